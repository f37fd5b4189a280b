"""Copying every game and every family from one database to another."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import URL, Connection, delete, select

from trouble.app.store import StoreError
from trouble.server.sql.database import explained, opened, shown, sqlite_file
from trouble.server.sql.family_transfer import copy_families
from trouble.server.sql.queries import insert_new
from trouble.server.sql.salvage import Values
from trouble.server.sql.schema import commands, games, members, rounds, seat_links
from trouble.server.sql.source import Source
from trouble.table.log import replay
from trouble.table.refusal import Damaged


class Copied(NamedTuple):
    """How many sound games the source has, and how many of their entries the target lacked."""

    games: int
    entries: int
    damaged: dict[str, int]  # Each other game, and its first entry that is missing or wrong.
    families: int
    damaged_records: list[tuple[str, str]]  # The kind and key of each.
    lost: dict[str, int]  # These two are as in `Source`.
    unreadable: set[str]


def copy(source_url: URL, target_url: URL) -> Copied:
    """Bring the target up to one moment of the source, all at once or not at all."""
    if source_url == target_url:
        raise StoreError("The source and the target are the same database.")
    with opened(source_url, read_only=True) as source, opened(target_url) as target:
        if not sqlite_file(source_url):
            source.update_execution_options(isolation_level="REPEATABLE READ")
        with explained(target_url), source.connect() as reading, target.begin() as writing:
            return _copy_all(Source(reading), writing)


def _copy_all(source: Source, writing: Connection) -> Copied:
    found, entries, damaged = source.games(), 0, {}
    listed = defaultdict(list)
    for row in source.rows(members).rows:
        listed[row["game"]].append(row)
    for game in found:
        log = source.log(name := game["id"])
        query = select(commands).where(commands.c.game == name).order_by(commands.c.version)
        had = [row._asdict() for row in writing.execute(query)]
        try:
            replay.replay(replay.LogPart([replay.Row(row["version"], row["entry"]) for row in log]))
        except Damaged as damage:
            damaged[name] = damage.version
            if (
                had
            ):  # A sound copy is left alone. Otherwise its last good position can be had there.
                continue
        added = _copy_log(writing, game, log, had)
        entries += 0 if name in damaged else added
        for table, rows in ((members, listed[name]), (rounds, source.checkpoints(name))):
            if rows:
                writing.execute(insert_new(writing, table), rows)
    _copy_seat_links(source, writing, {game["id"] for game in found})
    of_games = len(found) - len(damaged), entries, damaged
    return Copied(*of_games, *copy_families(source, writing), source.lost, source.unreadable)


def _copy_seat_links(source: Source, writing: Connection, copied: set[str]) -> None:
    """A link that the source has cancelled goes from the target too."""
    found = source.rows(seat_links)
    gone = copied & set(writing.scalars(select(seat_links.c.game)))
    for game in gone if found.is_complete and not found.remains else ():
        writing.execute(delete(seat_links).filter_by(game=game))
    if rows := [row for row in found.rows if row["game"] in copied]:
        writing.execute(insert_new(writing, seat_links), rows)


def _copy_log(writing: Connection, game: Values, log: list[Values], had: list[Values]) -> int:
    if any(ours["entry"] != theirs["entry"] for ours, theirs in zip(had, log, strict=False)):
        raise StoreError(
            f"The game {game['id']} went on differently in {shown(writing.engine.url)}. "
            "Nothing was copied. Copy to an empty database instead."
        )
    if not had:
        writing.execute(insert_new(writing, games), game)
    if new := log[len(had) :]:
        writing.execute(commands.insert(), new)
    return len(new)
