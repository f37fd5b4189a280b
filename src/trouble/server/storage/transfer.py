"""Copying every game and every shelf from one database to another."""

from typing import NamedTuple

from sqlalchemy import URL, Connection, delete, inspect, select

from trouble.server.storage.database import DatabaseError, explained, opened, shown, sqlite_file
from trouble.server.storage.queries import insert_new
from trouble.server.storage.schema import commands, games, members, shelves


class Copied(NamedTuple):
    """How many games the source has, and how many entries the target lacked."""

    games: int
    entries: int


def copy(source_url: URL, target_url: URL) -> Copied:
    """Add what the target lacks, from one moment of the source, all at once or not at all."""
    if source_url == target_url:
        raise DatabaseError("The source and the target are the same database.")
    with opened(source_url, read_only=True) as source, opened(target_url) as target:
        if not sqlite_file(source_url):
            source.update_execution_options(isolation_level="REPEATABLE READ")
        with explained(target_url), source.begin() as reading, target.begin() as writing:
            with explained(source_url):
                found = reading.execute(select(games.c.id, games.c.code)).all()
            entries = sum(_copy_game(reading, writing, game, code) for game, code in found)
            _copy_shelves(reading, writing)
    return Copied(len(found), entries)


def _copy_game(reading: Connection, writing: Connection, game: str, code: str) -> int:
    log = select(commands).where(commands.c.game == game).order_by(commands.c.version)
    with explained(reading.engine.url):
        rows = reading.execute(log).all()
        people = reading.execute(select(members).where(members.c.game == game)).all()
    had = writing.execute(log).all()
    if had[: len(rows)] != rows[: len(had)]:
        raise DatabaseError(
            f"The game {game} went on differently in {shown(writing.engine.url)}. "
            "Nothing was copied. Copy to an empty database instead."
        )
    if not had:
        writing.execute(games.insert(), {"id": game, "code": code})
    if new := rows[len(had) :]:
        writing.execute(commands.insert(), [row._asdict() for row in new])
    if people:
        writing.execute(insert_new(writing, members), [row._asdict() for row in people])
    return len(new)


def _copy_shelves(reading: Connection, writing: Connection) -> None:
    with explained(reading.engine.url):
        has_shelves = inspect(reading).has_table(shelves.name)  # Version 1 has none.
        rows = reading.execute(select(shelves)).all() if has_shelves else []
    for row in rows:
        # At the same version the source wins, since a player may have been removed there.
        same = shelves.c.device == row.device, shelves.c.game == row.game
        writing.execute(delete(shelves).where(*same, shelves.c.version <= row.version))
        writing.execute(insert_new(writing, shelves), row._asdict())
