"""Reading JSON that came from anywhere, and writing files that are never half written."""

import json
import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from trouble.engine.errors import RecordError
from trouble.engine.messages import say
from trouble.engine.text import quoted

MAX_BYTES = 10_000_000


def read_json(
    data: bytes, most: int = MAX_BYTES, each_object: Callable[[dict[str, Any]], Any] = dict
) -> Any:
    """Parse a file's bytes, or say what is wrong with them. `each_object` may replace an object."""
    if len(data) > most:
        # Translators: in this file's messages, "it" is a saved game that cannot be opened.
        raise RecordError(say("It is over 10 MB, which is far more than any game."))
    try:
        return json.loads(
            data, object_pairs_hook=lambda pairs: each_object(_without_repeats(pairs))
        )
    except UnicodeDecodeError as error:
        raise RecordError(
            say("It is not UTF-8 or UTF-16 text, at byte {byte}.", byte=error.start)
        ) from None
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except RecursionError:
        raise RecordError(say("It is nested far too deeply to be a game.")) from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError(say("It holds a number that is far too long.")) from None


@contextmanager
def replacing(path: Path, mode: int | None = None) -> Iterator[BinaryIO]:
    """A scratch file beside `path`, which replaces it in one step once it is on the disk.

    Without a `mode`, it keeps the permissions of the file that it replaces.
    """
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(0, "it is not an ordinary file")
    scratch = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with scratch.open("wb") as file:
            with suppress(OSError):  # There is no file yet, or the disk has no permissions.
                scratch.chmod(mode or path.stat().st_mode & 0o777 | 0o600)
            yield file
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes, mode: int | None = None) -> None:
    """Replace a file's contents. It holds either the old ones or the new, never a part."""
    with replacing(path, mode=mode) as file:
        file.write(data)


def _not_json(error: json.JSONDecodeError) -> RecordError:
    where = {"line": error.lineno, "column": error.colno}
    if not error.doc.strip():
        return RecordError(say("It is empty."))
    if error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated"):
        return RecordError(say("It is cut short, at line {line}, column {column}.", **where))
    return RecordError(
        say("It is not valid JSON, at line {line}, column {column}.", **where),
        for_programmers=(
            f"It is not valid JSON ({error.msg}), at line {error.lineno}, column {error.colno}."
        ),
    )


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(
                say("The field {given} is given twice in one place.", given=quoted(key))
            )
        found[key] = value
    return found
