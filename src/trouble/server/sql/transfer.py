"""Copying every game and every shelf from one database to another."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import URL, Connection, Select, Table, inspect, select

from trouble.app.store import Corrupt, StoreError
from trouble.server.sql.database import (
    explained,
    opened,
    shown,
    sqlite_file,
)
from trouble.server.sql.queries import insert_new, new_code
from trouble.server.sql.schema import commands, games, members, rounds, summaries
from trouble.table import typed
from trouble.table.log import replay
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.log.summary import Summary
from trouble.table.refusal import Damaged

Values = dict[str, Any]


class Copied(NamedTuple):
    """How many sound games the source has, and how many of their entries the target lacked."""

    games: int
    entries: int
    damaged: dict[str, int]  # Each other game, and its first entry that is missing or wrong.
    unreadable: set[str]  # The database's other tables that could not be read to their end.


class _Source:
    """One moment of a database, which gives as much as it can still read."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.unreadable: set[str] = set()
        with explained(connection.engine.url):
            self._tables = set(inspect(connection).get_table_names())  # An older one has fewer.

    def games(self) -> list[Values]:
        """Every game. One whose own row is lost is found by its entries, and gets a new code."""
        found, is_whole = self.rows(games)
        if not is_whole:
            logged = {row["game"] for row in self._try(select(commands.c.game).distinct()) or ()}
            lost = logged - {game["id"] for game in found}
            found += [{"id": game, "code": new_code()} for game in sorted(lost)]
        return found

    def log(self, game: str) -> list[Values]:
        """A game's entries, with an empty one wherever some are lost."""
        log, is_whole = self.rows(commands, game)
        if is_whole and log and log[-1]["version"] >= self._reaches(game):
            return log
        log.append(_lost_entry(game, log))
        for start in self.rows(rounds, game)[0]:  # A later round can be read on its own.
            if not is_whole and start["version"] > log[-1]["version"]:
                later, is_whole = self.rows(commands, game, start["version"])
                log += later
                if later and not is_whole:
                    log.append(_lost_entry(game, log))
        return log

    def rows(
        self, table: Table, game: str | None = None, since: int = 0
    ) -> tuple[list[Values], bool]:
        """A table's rows, or one game's from a version on, in order; and whether that is all."""
        if table.name not in self._tables:
            return [], True
        scan = select(table).where(table.c.version >= since) if since else select(table)
        query = scan.order_by(*table.primary_key)
        if game is not None:  # An expression keeps the scan away from the index.
            query, scan = query.where(table.c.game == game), scan.where(table.c.game + "" == game)
        if (whole := self._try(query)) is not None:
            return _typed(table, whole), True
        if (whole := self._try(scan)) is not None:
            return sorted(
                _typed(table, whole), key=itemgetter(*table.primary_key.columns.keys())
            ), True
        rows: list[Values] = []
        while row := self._try(query.offset(len(rows)).limit(1)):
            rows += row
        if game is None or table is members:
            self.unreadable.add(table.name)
        return _typed(table, rows), False

    def _reaches(self, game: str) -> int:
        """The last version that a game's checkpoints and summary know of."""
        known = [
            typed.load_checked(Checkpoint, r["checkpoint"]) for r in self.rows(rounds, game)[0]
        ]
        last = [typed.load_checked(Summary, r["summary"]) for r in self.rows(summaries, game)[0]]
        return max((each.version for each in (*known, *last) if each), default=1)

    def _try(self, query: Select[Any]) -> list[Values] | None:
        with self._unless_corrupt():
            return [row._asdict() for row in self._connection.execute(query)]
        return None

    @contextmanager
    def _unless_corrupt(self) -> Iterator[None]:
        connection = self._connection
        # A failure ends a PostgreSQL transaction, unless there is a savepoint to go back to.
        guard = nullcontext if connection.dialect.name == "sqlite" else connection.begin_nested
        with suppress(Corrupt), explained(connection.engine.url), guard():
            yield


def copy(source_url: URL, target_url: URL) -> Copied:
    """Add what the target lacks, from one moment of the source, all at once or not at all."""
    if source_url == target_url:
        raise StoreError("The source and the target are the same database.")
    with opened(source_url, read_only=True) as source, opened(target_url) as target:
        if not sqlite_file(source_url):
            source.update_execution_options(isolation_level="REPEATABLE READ")
        with explained(target_url), source.connect() as reading, target.begin() as writing:
            return _copy_all(_Source(reading), writing)


def _copy_all(source: _Source, writing: Connection) -> Copied:
    found, entries, damaged = source.games(), 0, {}
    for game in found:
        log = source.log(game["id"])
        query = select(commands).where(commands.c.game == game["id"]).order_by(commands.c.version)
        had = [row._asdict() for row in writing.execute(query)]
        try:
            replay.replay(replay.LogPart([replay.Row(row["version"], row["entry"]) for row in log]))
        except Damaged as damage:
            damaged[game["id"]] = damage.version
            if not had:  # Its last good position can be had there too. A sound copy is left alone.
                _copy_game(source, writing, game, log, [])
        else:
            entries += _copy_game(source, writing, game, log, had)
    return Copied(len(found) - len(damaged), entries, damaged, source.unreadable)


def _copy_game(
    source: _Source, writing: Connection, game: Values, log: list[Values], had: list[Values]
) -> int:
    if had[: len(log)] != log[: len(had)]:
        raise StoreError(
            f"The game {game['id']} went on differently in {shown(writing.engine.url)}. "
            "Nothing was copied. Copy to an empty database instead."
        )
    if not had:
        writing.execute(insert_new(writing, games), game)
    if new := log[len(had) :]:
        writing.execute(commands.insert(), new)
    for table in (members, rounds):
        if rows := source.rows(table, game["id"])[0]:
            writing.execute(insert_new(writing, table), rows)
    return len(new)


def _lost_entry(game: str, log: Sequence[Values]) -> Values:
    """Stands for what could not be read, so that the copy is not taken for a whole game."""
    version, at = (log[-1]["version"], log[-1]["at"]) if log else (0, 0.0)
    return {"game": game, "version": version + 1, "key": None, "kind": "", "entry": "", "at": at}


def _typed(table: Table, rows: list[Values]) -> list[Values]:
    """SQLite lets damage put anything in a column, and the target would refuse it.

    A time becomes the one before it. A row with any other number spoiled is lost.
    """
    kinds = {column.name: column.type.python_type for column in table.c}
    kept: list[Values] = []
    for row in rows:
        for name, value in row.items():
            if kinds[name] is str and value is not None:
                row[name] = str(value).replace("\0", "?")
            elif kinds[name] is float and not isinstance(value, float):
                row[name] = kept[-1][name] if kept else 0.0
        if all(isinstance(row[name], int) for name in row if kinds[name] is int):
            kept.append(row)
    return kept
