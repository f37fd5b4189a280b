"""The web app manifest, which lets a browser install a server's site or the travel edition."""

import json
from collections.abc import Callable


def manifest(asset: Callable[[str], str]) -> bytes:
    """The manifest of the site whose front page it lies beside. `asset` gives a file's address."""
    icons = [
        {"src": asset(f"img/app-{size}.png"), "sizes": f"{size}x{size}", "purpose": use}
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    colours = {"background_color": "#170f45", "theme_color": "#170f45"}
    about = {"name": "Trouble", "start_url": "./", "scope": "./", "display": "standalone"}
    return json.dumps(about | colours | {"icons": icons}, indent=1).encode()
