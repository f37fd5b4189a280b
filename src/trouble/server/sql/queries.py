"""The queries about games. Each runs inside a transaction that the caller holds."""

import secrets
import time
from collections.abc import Collection, Sequence
from itertools import compress
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Insert,
    Select,
    Table,
    bindparam,
    cast,
    delete,
    desc,
    exists,
    func,
    select,
    text,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from trouble.app.store import Commit, Head, RestoredLog, SavedCheckpoint
from trouble.server.sql import salvage, schema
from trouble.server.sql.schema import commands, games, members, pulse, rounds, summaries
from trouble.table.log.replay import Row

_LAST_VERSION = 2**31 - 1


def insert_new(connection: Connection, table: Table) -> Insert:
    """An insert that skips a row whose key is taken."""
    statement: Insert = _INSERTS[connection.dialect.name](table).on_conflict_do_nothing()
    return statement.execution_options(preserve_rowcount=True)


def number(column: Any) -> Any:
    """A column of numbers. SQLite lets damage put anything there, which is then read as 0."""
    return cast(column, column.type)


_INSERTS: dict[str, Any] = {"sqlite": sqlite.insert, "postgresql": postgresql.insert}
_VALUES = select(*(bindparam(column.name, type_=column.type) for column in commands.c)).where(
    exists().where(commands.c.game == bindparam("game"), commands.c.version == bindparam("before"))
)
# Appends only straight after the entry that the writer knew, so a log never has a gap.
_APPEND = {
    name: insert(commands)
    .from_select(list(commands.c), _VALUES)
    .on_conflict_do_nothing()
    .execution_options(preserve_rowcount=True)
    for name, insert in _INSERTS.items()
}
_SUMMARISE = {
    name: insert(summaries).on_conflict_do_update(
        index_elements=[summaries.c.game], set_={"summary": insert(summaries).excluded.summary}
    )
    for name, insert in _INSERTS.items()
}


def new_code() -> str:
    """A game's short code."""
    return f"{secrets.randbelow(10**9):09}"


def create(connection: Connection, first: Commit) -> bool:
    """Start a log, and give its game a short code. False if the game exists."""
    if not _add_game(connection, first.game):
        return False
    connection.execute(commands.insert(), _columns(first))
    _add_the_rest(connection, [first])
    return True


def append(connection: Connection, commits: list[Commit]) -> list[bool]:
    """Add entries. Each is False if its version was taken, or its game is gone."""
    values = [_columns(commit) | {"before": commit.row.version - 1} for commit in commits]
    if connection.execute(_APPEND[connection.dialect.name], values).rowcount == len(commits):
        stored = [True] * len(commits)
    else:  # Rare, and the count does not say which rows lost.
        stored = [_is_stored(connection, each) for each in values]
    _add_the_rest(connection, list(compress(commits, stored)))
    return stored


def restore(connection: Connection, log: RestoredLog) -> bool:
    """Add a backup's entries to a log, or start one with them."""
    game = log.game
    if log.had:
        connection.execute(select(games.c.id).filter_by(id=game).with_for_update())
        if [head and head.version for head in heads(connection, [game])] != [log.had]:
            return False
    elif not _add_game(connection, game):
        return False
    rows = [
        {"game": game, "version": row.version, "kind": kind, "entry": row.text, "at": log.at}
        for row, kind in zip(log.rows, log.kinds, strict=True)
    ]
    if rows:
        connection.execute(commands.insert(), rows)
        save_summary(connection, game, log.summary, log.checkpoints)
    connection.execute(insert_new(connection, members), {"game": game, "device": log.member})
    return True


def save_summary(
    connection: Connection, game: str, text: str, some: Sequence[SavedCheckpoint]
) -> None:
    """Replace a game's summary and some of its checkpoints, unless the game has gone."""
    if connection.scalar(select(games.c.id).filter_by(id=game).with_for_update(key_share=True)):
        connection.execute(_SUMMARISE[connection.dialect.name], {"game": game, "summary": text})
        for checkpoint in some:
            _save_checkpoint(connection, game, checkpoint)


def summary(connection: Connection, game: str) -> str | None:
    """A game's summary."""
    text: str | None = connection.scalar(select(summaries.c.summary).filter_by(game=game))
    return text


def checkpoints(connection: Connection, game: str) -> list[SavedCheckpoint]:
    """A game's checkpoints, by round."""
    query = select(number(rounds.c.round), number(rounds.c.version), rounds.c.checkpoint)
    found = connection.execute(query.where(rounds.c.game == game).order_by(rounds.c.round))
    return list(map(SavedCheckpoint._make, found))


def read(
    connection: Connection,
    game: str,
    first: int = 1,
    last: int | None = None,
    limit: int | None = None,
) -> list[Row]:
    """A game's log, from one version on."""
    query = select(commands.c.version, commands.c.entry, commands.c.key).order_by(
        commands.c.version
    )
    wanted = commands.c.game == game, commands.c.version.between(first, last or _LAST_VERSION)
    return list(map(Row._make, connection.execute(query.where(*wanted).limit(limit))))


def find(connection: Connection, game: str, key: str, after: int) -> int | None:
    """The version of a command's entry, if it comes after some version."""
    wanted = commands.c.game == game, commands.c.version > after, commands.c.key == key
    version: int | None = connection.scalar(select(commands.c.version).where(*wanted))
    return version


def heads(connection: Connection, ids: list[str]) -> list[Head | None]:
    """The head of each of these games, or None for one that does not exist."""
    found: dict[str, Head] = {}
    for start in range(0, len(ids) or 1, 500):
        query = _heads().where(games.c.id.in_(ids[start : start + 500]))
        found |= {row.id: Head._make(row) for row in connection.execute(query)}
    return [found.get(game) for game in ids]


def code_of(connection: Connection, game: str) -> str | None:
    """A game's short code."""
    code: str | None = connection.scalar(select(games.c.code).where(games.c.id == game))
    return code


def game_with_code(connection: Connection, code: str) -> str | None:
    """The game that a short code leads to."""
    game: str | None = connection.scalar(select(games.c.id).where(games.c.code == code))
    return game


def games_of(connection: Connection, devices: Collection[str]) -> list[str]:
    """The games on a device's list."""
    own = select(members.c.game).where(members.c.device.in_(devices))
    return list(connection.scalars(own.distinct()))


def leave(connection: Connection, game: str, devices: Collection[str]) -> bool:
    """Take a game off a device's list. False if it was not on it."""
    mine = delete(members).where(members.c.game == game, members.c.device.in_(devices))
    return bool(connection.execute(mine).rowcount)


def delete_unwanted(connection: Connection, game: str) -> bool:
    """Delete a game if it is on nobody's list. Returns whether it is gone."""
    if not connection.scalar(select(games.c.id).where(games.c.id == game).with_for_update()):
        return True
    unwanted = ~exists().where(members.c.game == game)
    return bool(connection.execute(delete(games).where(games.c.id == game, unwanted)).rowcount)


def last_played(connection: Connection, seconds: float, limit: int) -> list[Head]:
    """The games that changed within some seconds of the latest change to any."""
    newest = list(map(Head._make, connection.execute(_heads().order_by(desc("at")).limit(limit))))
    return [head for head in newest if head.at > newest[0].at - seconds]


def can_start_games(connection: Connection) -> bool:
    """Whether the tables are sound that every new game and every request needs."""
    is_sound = all(
        salvage.is_sound(connection, each.name) for each in (games, members, schema.devices)
    )
    if is_sound and connection.dialect.name == "sqlite":  # Only the last page of these is needed.
        for table in (commands, summaries):
            connection.execute(text(f"SELECT max(rowid) FROM {table.name}"))
    connection.rollback()
    return is_sound


def beat(connection: Connection) -> None:
    """Make a write that changes no game, and look at the page where SQLite adds entries."""
    connection.execute(update(pulse).values(at=time.time()))
    if connection.dialect.name == "sqlite":
        connection.execute(text("SELECT max(rowid) FROM commands"))


def _is_stored(connection: Connection, values: dict[str, Any]) -> bool:
    """Whether the log holds this very row, down to the moment at which it was written."""
    same = (column == values[column.name] for column in commands.c)
    return connection.scalar(select(commands.c.version).where(*same)) is not None


def last_entry(column: Column[Any]) -> Any:
    """A column of each game's last entry."""
    own = select(column).where(commands.c.game == games.c.id)
    return own.order_by(commands.c.version.desc()).limit(1).scalar_subquery()


def _add_game(connection: Connection, game: str) -> bool:
    """Add a game's row, with a short code that is free. False if the game exists."""
    insert = insert_new(connection, games)
    while not connection.execute(insert, {"id": game, "code": new_code()}).rowcount:
        if code_of(connection, game):
            return False
    return True


def _heads() -> Select[Any]:
    version, at = (
        func.coalesce(number(last_entry(c)), 0) for c in (commands.c.version, commands.c.at)
    )
    return select(games.c.id, version, at.label("at"))


def _columns(commit: Commit) -> dict[str, Any]:
    version, entry, key = commit.row
    row = {"game": commit.game, "version": version, "key": key, "kind": commit.kind}
    return row | {"entry": entry, "at": time.time()}


def _add_the_rest(connection: Connection, stored: list[Commit]) -> None:
    """Write what goes with each entry: its summary, and any checkpoint and members."""
    if rows := [{"game": commit.game, "summary": commit.summary} for commit in stored]:
        connection.execute(_SUMMARISE[connection.dialect.name], rows)
    if rows := [{"game": c.game, "device": device} for c in stored for device in c.members]:
        connection.execute(insert_new(connection, members), rows)
    for commit in stored:
        if commit.checkpoint:
            _save_checkpoint(connection, commit.game, commit.checkpoint)


def _save_checkpoint(connection: Connection, game: str, saved: SavedCheckpoint) -> None:
    row = {"game": game, "round": saved.round}
    connection.execute(delete(rounds).filter_by(**row))
    connection.execute(rounds.insert(), row | {"version": saved.version, "checkpoint": saved.text})
