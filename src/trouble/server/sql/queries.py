"""The queries about games. Each runs inside a transaction that the caller holds."""

import secrets
import time
from collections.abc import Collection
from itertools import compress
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    Connection,
    Insert,
    Table,
    bindparam,
    cast,
    delete,
    exists,
    func,
    select,
    text,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite

from trouble.server.sql.schema import commands, games, members, pulse, shelves
from trouble.table.log import entries

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


_LAST_VERSION = 2**31 - 1


class Row(NamedTuple):
    """An entry to add to a log. `key` names the command that made it, and is None for a bot's."""

    game: str
    version: int
    key: str | None
    entry: entries.Entry


class Stored(NamedTuple):
    """An entry as the database holds it, not yet checked."""

    version: int
    key: str | None
    text: str


class Latest(NamedTuple):
    """A log's last version, and when that was written."""

    version: int
    at: float


def insert_new(connection: Connection, table: Table) -> Insert:
    """An insert that skips a row whose key is taken."""
    statement: Insert = _INSERTS[connection.dialect.name](table).on_conflict_do_nothing()
    return statement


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


def new_code() -> str:
    """A game's short code."""
    return f"{secrets.randbelow(10**9):09}"


def create(connection: Connection, first: entries.Beginning) -> tuple[str, str]:
    """Start a log. Returns the game's id and its short code."""
    while True:
        game = "".join(secrets.choice(_ID_LETTERS) for _ in range(12))
        code = new_code()
        statement = insert_new(connection, games).execution_options(preserve_rowcount=True)
        if connection.execute(statement, {"id": game, "code": code}).rowcount:
            break
    entry = {"game": game, "version": 1, "kind": first.kind, "entry": first.text, "at": time.time()}
    connection.execute(commands.insert(), entry)
    connection.execute(members.insert(), {"game": game, "device": first.creator})
    return game, code


def append(connection: Connection, rows: list[Row]) -> list[bool]:
    """Add entries. Each is False if its version was taken, or its game is gone."""
    values = [_columns(row) for row in rows]
    if connection.execute(_APPEND[connection.dialect.name], values).rowcount == len(rows):
        stored = [True] * len(rows)
    else:  # Rare, and the count does not say which rows lost.
        stored = [_is_stored(connection, each) for each in values]
    for row in compress(rows, stored):
        if isinstance(row.entry, entries.Sit):
            member = {"game": row.game, "device": row.entry.holder}
            connection.execute(insert_new(connection, members), member)
    return stored


def read(
    connection: Connection,
    game: str,
    first: int = 1,
    last: int | None = None,
    limit: int | None = None,
) -> list[Stored]:
    """A game's log, from one version on."""
    query = select(commands.c.version, commands.c.key, commands.c.entry).order_by(
        commands.c.version
    )
    wanted = commands.c.game == game, commands.c.version.between(first, last or _LAST_VERSION)
    return list(map(Stored._make, connection.execute(query.where(*wanted).limit(limit))))


def find(connection: Connection, game: str, key: str, after: int) -> int | None:
    """The version of a command's entry, if it comes after some version."""
    wanted = commands.c.game == game, commands.c.version > after, commands.c.key == key
    version: int | None = connection.scalar(select(commands.c.version).where(*wanted))
    return version


def latest(connection: Connection, ids: list[str]) -> list[Latest | None]:
    """The end of each of these games' logs, or None for one that has no log."""
    found: dict[str, Latest] = {}
    for start in range(0, len(ids) or 1, 500):
        query = select(games.c.id, number(_last(commands.c.version)), number(_last(commands.c.at)))
        rows = connection.execute(query.where(games.c.id.in_(ids[start : start + 500])))
        found |= {game: Latest(version, at) for game, version, at in rows if version}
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


def keep(connection: Connection, wanted: list[tuple[str, set[str]]]) -> list[str]:
    """Put each game on its devices' lists, if it still exists. Returns the games."""
    ids = [game for game, _ in wanted]
    found = select(members.c.game, members.c.device).where(members.c.game.in_(ids))
    listed = set(map(tuple, connection.execute(found)))
    for game, devices in wanted:
        rows = [{"game": game, "device": each} for each in devices if (game, each) not in listed]
        if rows and connection.scalar(select(games.c.id).filter_by(id=game).with_for_update()):
            connection.execute(insert_new(connection, members), rows)
    return ids


def last_played(connection: Connection, seconds: float, limit: int) -> list[str]:
    """The games that changed within some seconds of the latest change to any."""
    changed = number(_last(commands.c.at)).label("changed")
    found = connection.execute(select(games.c.id, changed).order_by(changed.desc()).limit(limit))
    newest = [(game, at) for game, at in found if at]
    return [game for game, at in newest if at > newest[0][1] - seconds]


def prune(connection: Connection, days: float, *, played_too: bool, dry_run: bool = False) -> int:
    """Delete the games that have not changed for some days, and count them."""
    cutoff = time.time() - days * 86_400
    old = [_last(commands.c.at) < cutoff]
    if not played_too:
        played = commands.c.kind.in_(("pop", "move", "import"))
        old.append(~exists().where(commands.c.game == games.c.id, played))
    if dry_run:
        return connection.scalar(select(func.count()).select_from(games).where(*old)) or 0
    count = connection.execute(delete(games).where(*old)).rowcount
    if played_too:  # A shelf goes whole, once its device has no game left and nothing recent.
        recent = select(shelves.c.device).where(shelves.c.at >= cutoff).correlate(None)
        in_use = select(members.c.device).union(recent)
        connection.execute(delete(shelves).where(shelves.c.device.not_in(in_use)))
    return count


def beat(connection: Connection) -> None:
    """Make a write that changes no game, and look at the page where SQLite adds entries."""
    connection.execute(update(pulse).values(at=time.time()))
    if connection.dialect.name == "sqlite":
        connection.execute(text("SELECT max(rowid) FROM commands"))


def _is_stored(connection: Connection, values: dict[str, Any]) -> bool:
    """Whether the log holds this very row, down to the moment at which it was written."""
    same = (column == values[column.name] for column in commands.c)
    return connection.scalar(select(commands.c.version).where(*same)) is not None


def _last(column: Column[Any]) -> Any:
    """A column of each game's last entry."""
    own = select(column).where(commands.c.game == games.c.id)
    return own.order_by(commands.c.version.desc()).limit(1).scalar_subquery()


def _columns(row: Row) -> dict[str, Any]:
    game, version, key, entry = row
    return {
        "game": game,
        "version": version,
        "before": version - 1,
        "key": key,
        "kind": entry.kind,
        "entry": entries.to_text(entry),
        "at": time.time(),
    }
