"""Where terminal games are saved, and which of them are waiting to be resumed."""

import hashlib
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from trouble.engine.errors import RecordError, TroubleError
from trouble.engine.files import write_atomically
from trouble.engine.game import Game
from trouble.folders import data_folder


def new_path() -> Path:
    """A file for a game that was not given one."""
    name = f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}.json"
    return data_folder("terminal") / name


def refuse_to_overwrite(path: Path) -> None:
    """Keep whatever is in a file that a new game was asked to save to."""
    if path.is_file() and path.stat().st_size:
        raise RecordError(
            f"{str(path)!r} already exists, and is left as it is. "
            "Choose another name, or use --resume to go on with a saved game."
        )


def remember(path: Path) -> None:
    """Offer this game next time. The game itself is safe even if the reminder cannot be kept."""
    with suppress(OSError, TroubleError):
        write_atomically(_reminder(path), os.fsencode(path.resolve()))


def forget(path: Path) -> None:
    """Stop offering this game. Its file stays."""
    with suppress(OSError, TroubleError):
        _reminder(path).unlink()


def unfinished() -> Iterator[tuple[Path, Game]]:
    """The games to offer, newest first."""
    reminders = data_folder("terminal", "unfinished").glob("*.txt")
    for reminder in sorted(reminders, key=lambda file: -file.stat().st_mtime_ns):
        path = Path(os.fsdecode(reminder.read_bytes().replace(b"\0", b"")))
        try:
            game = Game.load(path)
        except RecordError as error:
            print(f"{error} It is left as it is.")
            reminder.unlink()
            continue
        if not game.is_over:
            yield path, game


def _reminder(path: Path) -> Path:
    digest = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]
    return data_folder("terminal", "unfinished") / f"{digest}.txt"
