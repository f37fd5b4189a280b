"""Where a user's games are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path

from trouble.engine.errors import TroubleError


def data_folder(*inside: str) -> Path:
    """The user's data folder, or a folder in it, created if need be."""
    root = os.environ.get("TROUBLE_DATA") or user_data_path("trouble", appauthor=False)
    folder = Path(root, *inside)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TroubleError(
            f"Cannot keep games in {folder}: {error.strerror}. "
            "Set TROUBLE_DATA to a folder that you can write to."
        ) from error
    return folder


def write_private(name: str | os.PathLike[str], text: str) -> None:
    """Write a file that only this user can read."""
    with open(name, "w", encoding="utf-8", opener=lambda p, f: os.open(p, f, 0o600)) as file:
        file.write(text)
