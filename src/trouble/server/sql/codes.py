"""Which table a short code leads to. A code lapses, so old games give a guesser nothing to hit."""

import hashlib
import time

from sqlalchemy import Connection

from trouble.server.sql import families, queries

LIFE = 86_400  # Seconds from a table's last entry, or from when its code was last shown.
_SHOWN = "shown"  # A kind of key, which only marks a time.
_RECENT = 3600  # A code that is shown so soon after an entry is not worth a write.


def is_fresh(connection: Connection, game: str) -> bool:
    """Whether a table was played at lately, or its code shown."""
    return _idle_for(connection, game) < LIFE or families.has_key(connection, _SHOWN, _mark(game))


def note_shown(connection: Connection, game: str) -> None:
    """Someone is about to read out a table's code, so it must work, however old the table is."""
    if _idle_for(connection, game) > _RECENT:
        families.set_key(connection, _SHOWN, _mark(game), _mark(game), LIFE)


def _idle_for(connection: Connection, game: str) -> float:
    (head,) = queries.heads(connection, [game])
    return time.time() - (head.at if head else 0)


def _mark(game: str) -> str:
    """Not the id itself, as the row may outlast its game."""
    return hashlib.sha256(f"{_SHOWN} {game}".encode()).hexdigest()
