"""Where terminal games are saved, who may write to them, and which are waiting to be resumed."""

import hashlib
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from trouble.engine.errors import RecordError, TroubleError
from trouble.engine.game import Game
from trouble.folders import data_folder, write_private


class BeingPlayed(RecordError):
    """Another process is writing to this game."""


@contextmanager
def held(path: Path) -> Iterator[None]:
    """Lock a game's file. Load the game only after this, or another process may still change it."""
    real = Path(os.path.realpath(path))
    if (real.exists() and not real.is_file()) or not real.parent.is_dir():
        raise RecordError(f"Cannot save to {str(path)!r}: give a file in a folder that exists.")
    # The lock is beside the game, where every user finds it. It is released if the process dies.
    lock = FileLock(real.with_name(f".{real.name}.lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise BeingPlayed(
            f"The game in {path} is being played in another terminal. Quit it there first."
        ) from None
    except OSError as error:
        raise RecordError(f"Cannot save to {str(path)!r}: {error.strerror}.") from None
    try:
        yield
    finally:
        with suppress(OSError):  # After the release, the file could be another process's lock.
            Path(lock.lock_file).unlink()
        lock.release()


@contextmanager
def held_new(path: Path, advice: str) -> Iterator[None]:
    """Lock a file for a new game. Raises RecordError if it already has anything in it."""
    with held(path):
        if path.is_file() and path.stat().st_size:
            raise RecordError(f"{str(path)!r} already exists, and is left as it is. {advice}")
        yield


def new_path() -> Path:
    """A new path in the data folder, for a game with no --save."""
    name = f"{time.strftime('%Y-%m-%d-%H%M')}-{secrets.token_hex(3)}.json"
    return data_folder("terminal") / name


def remember(path: Path) -> None:
    """Offer this game next time. The game itself is safe even if the reminder cannot be kept."""
    with suppress(OSError, TroubleError):
        write_private(_reminder(path), os.fsencode(path.resolve()))


def forget(path: Path) -> None:
    """Stop offering this game. Its file stays."""
    with suppress(OSError, TroubleError):
        _reminder(path).unlink()


def hold_unfinished(holding: ExitStack) -> tuple[Path, Game] | None:
    """The newest game that is waiting to be resumed. It is locked until `holding` closes."""
    for reminder, path in _remembered():
        with ExitStack() as attempt:
            try:
                if path.is_file():
                    attempt.enter_context(held(path))
                game = Game.load(path)
            except BeingPlayed:
                print(f"The game in {path} is being played in another terminal.")
                continue
            except RecordError as error:
                print(f"{error} It is left as it is.")
                with suppress(OSError):
                    reminder.unlink()
                continue
            if not game.is_over:
                holding.push(attempt.pop_all())
                return path, game
    return None


def _remembered() -> list[tuple[Path, Path]]:
    found = []
    for reminder in data_folder("terminal", "unfinished").glob("*.txt"):
        with suppress(OSError):  # Another terminal has just finished that game.
            name = os.fsdecode(reminder.read_bytes().replace(b"\0", b""))
            found.append((reminder.stat().st_mtime_ns, reminder, Path(name)))
    return [(reminder, path) for _, reminder, path in sorted(found, reverse=True)]


def _reminder(path: Path) -> Path:
    digest = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]
    return data_folder("terminal", "unfinished") / f"{digest}.txt"
