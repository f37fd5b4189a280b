"""Reading JSON that came from anywhere, and writing files that are never half written."""

import codecs
import json
import os
import secrets
from pathlib import Path
from typing import Any

from trouble.engine.errors import RecordError
from trouble.engine.text import quoted

MAX_BYTES = 10_000_000


def read_json(data: bytes) -> Any:
    """Parse a record's bytes, as any editor may have saved them."""
    if len(data) > MAX_BYTES:
        raise RecordError("It is over 10 MB, which is far more than any game.")
    if not data.strip():
        raise RecordError("It is empty.")
    try:
        text = data.decode(json.detect_encoding(data)).lstrip(codecs.BOM_UTF8.decode())
    except UnicodeDecodeError as error:
        raise RecordError(f"It is not UTF-8 or UTF-16 text, at byte {error.start}.") from None
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        cut_short = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "It is cut short" if cut_short else f"It is not valid JSON ({error.msg})"
        raise RecordError(f"{cause}, at line {error.lineno}, column {error.colno}.") from None
    except RecursionError:
        raise RecordError("It is nested far too deeply to be a game.") from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError("It holds a number that is far too long.") from None


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file in one step, after its new contents are on the disk."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(0, "it is not an ordinary file")
    partial = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise RecordError(f"The field {quoted(key)} is given twice in one place.")
        found[key] = value
    return found
