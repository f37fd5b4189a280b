"""Sharing as a terminal shows it, and `trouble share` for a server that is already running."""

import json
import time
import urllib.request
from contextlib import suppress
from typing import Any

from trouble.engine.errors import TroubleError
from trouble.server.launch import stopping
from trouble.server.sharing import programs
from trouble.server.sharing.status import Status

_POLL_SECONDS = 0.5


def show(status: Status) -> None:
    """Print a change."""
    _print(str(status.words), status.link, status.output)


def require_program() -> None:
    """Raise an error that says what to install, if there is no tunnel program."""
    if programs.find() is None:
        choices = (f"  {p.name}: {p.about}\n    {p.download}" for p in programs.PROGRAMS)
        raise TroubleError("\n".join([str(Status("missing").words), *choices]))


def share_running_server(url: str, token: str) -> None:
    """Turn its sharing on, and show each change until Ctrl-C turns it off again."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ask(method: str) -> Any:
        headers = {"authorization": f"Bearer {token}", "accept-language": "en"}
        request = urllib.request.Request(f"{url}/app/sharing", None, headers, method=method)
        try:
            with opener.open(request, timeout=30) as response:
                return json.load(response)
        except OSError as error:
            raise TroubleError(
                f"The server at {url} has stopped, or is one that cannot share: {error}."
            ) from error

    print(f"Trouble is already running at {url}/. Ctrl-C stops sharing it.", flush=True)
    with stopping.counted(second_kills=True) as stops:
        shown, view = None, ask("POST")
        while True:
            if view != shown:
                _print(view["text"], view["link"], view["output"])
            if view["state"] in ("off", "missing"):
                return
            time.sleep(_POLL_SECONDS)
            shown, view = view, ask("DELETE" if stops.count else "GET")


def _print(*lines: str | None) -> None:
    with suppress(OSError):  # A server whose output nobody reads still serves.
        print(*filter(None, lines), sep="\n", flush=True)
