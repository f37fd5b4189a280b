"""Where a user's games are kept."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from trouble.engine.errors import TroubleError
from trouble.engine.formats.files import write_atomically

PRIVATE = 0o600
# What we keep in the data folder. TROUBLE_DATA may name one that holds other things too.
_OURS = (
    "games.db*",
    "computer.key",
    "phones-*.json",
    "seats",
    "seats/*",
    "terminal",
    "terminal/**/*",
)


def data_folder(*inside: str) -> Path:
    """The user's data folder, or a folder in it, created if need be. Only the user can read it."""
    root = Path(os.environ.get("TROUBLE_DATA") or user_data_path("trouble", appauthor=False))
    folder = root.joinpath(*inside)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TroubleError(
            f"Cannot keep games in {folder}: {error.strerror}. "
            "Set TROUBLE_DATA to a folder that you can write to."
        ) from error
    with suppress(OSError):
        make_private(root.resolve(), *(path for ours in _OURS for path in root.glob(ours)))
    return folder


def make_private(*paths: Path) -> None:
    """Take away other users' access, where that is possible. A folder like /tmp is everyone's."""
    for path in paths:
        with suppress(OSError):
            mode = path.lstat().st_mode
            if mode & 0o077 and not (stat.S_ISLNK(mode) or mode & stat.S_ISVTX):
                path.chmod(mode & 0o700)


def write_private(path: Path, contents: str | bytes) -> None:
    """Write a file that only this user can read."""
    write_atomically(path, contents.encode() if isinstance(contents, str) else contents, PRIVATE)
