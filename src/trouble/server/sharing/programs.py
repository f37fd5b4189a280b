"""The two tunnel programs: where they are, how to start them, and what their output means."""

import json
import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import ClassVar

from trouble.engine.messages import Words, say
from trouble.engine.text import printable
from trouble.server.sharing.status import Status

# Installers that do not add to the path of a process that is already running.
USUAL_FOLDERS = (
    "/Applications/Tailscale.app/Contents/MacOS",
    "/opt/homebrew/bin",
    r"C:\Program Files\Tailscale",
    r"C:\Program Files (x86)\cloudflared",
)
_LINK = re.compile(r"https://[\w.:/?=&%-]+", re.ASCII)
_LINES_KEPT = 4


class Program:
    """An installed tunnel program."""

    name: ClassVar[str]
    about: ClassVar[Words]
    download: ClassVar[str]
    announcement: ClassVar[str]  # The next link after these words is the shared address.

    def __init__(self, path: str) -> None:
        self.path = path

    def command(self, port: int) -> list[str]:
        """What forwards to a port of this computer, until it is stopped."""
        raise NotImplementedError

    def obstacle(self) -> Status | None:
        """What must be done before the command is worth running."""
        return None

    def consent_link(self, line: str) -> str | None:
        """The page that a line of output asks its user to open."""
        return None

    def read(self, output: Iterable[str]) -> Iterator[Status]:
        """Each change that the command's output tells of. The last is for its end."""
        status, is_announced = Status("starting", self.name), False
        last: list[str] = []
        for line in filter(None, map(str.strip, output)):
            if status.state == "on":
                continue  # From now on it logs requests, whose addresses are invitations.
            last = [*last, printable(line)[:300]][-_LINES_KEPT:]
            is_announced |= self.announcement in line
            if is_announced and (url := _LINK.search(line)):
                yield (status := Status("on", self.name, url=url[0].rstrip("/").lower()))
            elif link := self.consent_link(line):
                yield (status := Status("consent", self.name, link=link))
        if status.state != "consent":  # Tailscale may ask for that and then exit.
            yield Status("failed", self.name, output="" if status.url else "\n".join(last))


class Tailscale(Program):
    """Tailscale Funnel."""

    name = "Tailscale"
    about = say("It needs an account. The address stays the same, so one link lasts for good.")
    download = "https://tailscale.com/download"
    announcement = "Available on the internet"

    def command(self, port: int) -> list[str]:
        return [self.path, "funnel", str(port)]

    def obstacle(self) -> Status | None:
        with suppress(subprocess.TimeoutExpired, ValueError):  # The command will say what is wrong.
            ask = [self.path, "status", "--json"]
            found = json.loads(
                subprocess.run(ask, capture_output=True, timeout=5, check=False).stdout
            )
            if found.get("BackendState", "Running") != "Running":
                return Status(
                    "sign_in", self.name, link=self.consent_link(found.get("AuthURL") or "")
                )
        return None

    def consent_link(self, line: str) -> str | None:
        found = _LINK.fullmatch(line)  # A link within a sentence is only for further reading.
        return found[0] if found else None


class Cloudflared(Program):
    """Cloudflare's quick tunnels."""

    name = "cloudflared"
    about = say("It needs no account. The address is new each time, so you send a new link.")
    download = "https://github.com/cloudflare/cloudflared/releases/latest"
    announcement = "quick Tunnel has been created"

    def command(self, port: int) -> list[str]:
        # With its user's own settings, it would forward to their other services instead.
        flags = ["--no-autoupdate", "--config", os.devnull]
        return [self.path, "tunnel", "--url", f"http://127.0.0.1:{port}", *flags]


PROGRAMS = (Tailscale, Cloudflared)  # The best first.


def find() -> Program | None:
    """The best one that is installed."""
    folders = os.pathsep.join([*os.get_exec_path(), *filter(os.path.isabs, USUAL_FOLDERS)])
    paths = ((kind, shutil.which(kind.name.lower(), path=folders)) for kind in PROGRAMS)
    return next((kind(path) for kind, path in paths if path), None)
