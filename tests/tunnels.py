"""Stand-ins for `tailscale` and `cloudflared`, neither of which can run without the internet.

They take the arguments and print the lines that the real ones do, going by those programs' source
(`serve_v2.go` and `serve_legacy.go`; `quick_tunnel.go`). Each forwards through a real Caddy.
"""

import json
import os
import secrets
import shlex
import signal
import sys
import time
from pathlib import Path

from tests.services import Caddy, free_port

CONSENT = "https://login.tailscale.test/f/funnel?node=n1"
SIGN_IN = "https://login.tailscale.test/a/123abc"


class Installed:
    """A folder of stand-ins, which must be all of `PATH`. Its files say how they behave."""

    def __init__(self, folder):
        self.folder, self._path = folder, os.environ["PATH"]
        folder.mkdir()
        (folder / "port").write_text(str(free_port()))

    def install(self, *names):
        root = Path(__file__).parents[1]
        for name in names:
            settings = ["/usr/bin/env", f"PATH={self._path}", f"PYTHONPATH={root}"]
            command = [*settings, sys.executable, "-m", "tests.tunnels", str(self.folder), name]
            (self.folder / name).write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
            (self.folder / name).chmod(0o755)

    def flag(self, name):
        """A file that stands for `signed-out`, `no-consent`, `no-permission` or `offline`."""
        return self.folder / name

    @property
    def pid(self):
        return int((self.folder / "pid").read_text())

    def proxy(self, url):
        """The proxy that is serving an address, for its `client` and `socket`."""
        name, port = url.removeprefix("https://").split(":")
        caddy = Caddy(self.folder / "caddy", name=name, port=int(port))
        assert caddy.has_certificate()
        return caddy


def tailscale(folder, arguments):
    is_out = (folder / "signed-out").exists()
    if arguments == ["status", "--json"]:
        state = {"BackendState": "NeedsLogin" if is_out else "Running"}
        own = {"Self": {"DNSName": "home.family.test."}, "AuthURL": SIGN_IN * is_out}
        return print(json.dumps(state | own))
    assert (arguments[0], len(arguments), is_out) == ("funnel", 2, False)
    if (folder / "no-consent").exists():
        print(
            f"\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n\n         {CONSENT}\n"
        )
        while (folder / "no-consent").exists():
            time.sleep(0.05)
        print("Success.")
    if (folder / "no-permission").exists():
        sys.exit(
            "sending serve config: Access denied: serve config denied\n\n"
            "To not require root, use 'sudo tailscale set --operator=$USER' once."
        )
    port = int((folder / "port").read_text())
    with Caddy(folder / "caddy", arguments[1], name="home.family.test", port=port) as caddy:
        print(f"Available on the internet:\n\n{caddy.url}/")
        print(f"|-- proxy http://127.0.0.1:{arguments[1]}\n\nPress Ctrl+C to exit.")
        return caddy.process.wait()


def cloudflared(folder, arguments):
    def log(level, text):
        print("2026-01-01T10:00:00Z", level, text, file=sys.stderr)

    assert arguments[:2] == ["tunnel", "--url"]
    assert arguments[arguments.index("--config") + 1] == os.devnull
    log("INF", "Thank you for trying it. See https://www.cloudflare.test/website-terms/")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        sys.exit(
            'failed to request quick Tunnel: Post "https://api.cloudflare.test/tunnel": no host'
        )
    name, port = f"new-{secrets.token_hex(3)}.family.test", arguments[2].rpartition(":")[2]
    with Caddy(folder / "caddy", port, name=name) as caddy:
        log("INF", "|  Your quick Tunnel has been created! Visit it at (it may take some time):  |")
        log("INF", f"|  {caddy.url}                |")
        log("INF", "Registered tunnel connection connIndex=0")
        return caddy.process.wait()


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    place, program, *given = sys.argv[1:]
    (Path(place) / "pid").write_text(str(os.getpid()))
    {"tailscale": tailscale, "cloudflared": cloudflared}[program](Path(place), given)
