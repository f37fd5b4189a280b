"""The database that `trouble copy` reads: of any version, and perhaps damaged."""

from collections import Counter
from operator import itemgetter

from sqlalchemy import Connection, Table, inspect

from trouble.server.sql import salvage, shelves
from trouble.server.sql.database import explained
from trouble.server.sql.queries import new_code
from trouble.server.sql.salvage import Salvaged, Values
from trouble.server.sql.schema import commands, games, records, rounds, summaries
from trouble.table import typed
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.log.summary import Summary


class Source:
    """One moment of a database, which gives as much as it can still read."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.lost = Counter[str]()  # By table, the rows of which only a part was left.
        self.unreadable: set[str] = set()  # Tables that may have had rows of which nothing is left.
        with explained(connection.engine.url):
            self.tables = set(inspect(connection).get_table_names())  # An older one has fewer.

    def games(self) -> list[Values]:
        """Every game. One whose own row is lost is found by its entries, and gets a new code."""
        found = self.rows(games)
        ids = {game["id"] for game in found.remains}
        if not found.is_complete:
            logged = self._read(commands)
            ids |= {row["game"] for row in logged.rows + logged.remains}
        ids -= {game["id"] for game in found.rows}
        return found.rows + [{"id": game, "code": new_code()} for game in sorted(ids)]

    def log(self, game: str) -> list[Values]:
        """A game's entries. An empty one stands for each that is lost, and for a lost end."""
        found, log = self._read(commands, game=game), []
        blank = {"game": game, "version": 0, "key": None, "kind": "", "entry": "", "at": 0.0}
        for row in sorted(found.rows + found.remains, key=itemgetter("version")):
            log.append(blank | row)
            blank |= {"version": log[-1]["version"], "at": log[-1]["at"]}
        last, reaches = blank["version"], self._reaches(game)
        assert isinstance(last, int)
        if last < reaches or (last > reaches and not found.is_complete):
            log.append(blank | {"version": last + 1})
        return log

    def records(self) -> tuple[list[Values], bool]:
        """Every family's records, where a lost one has no text; and whether that is all."""
        old, new = self.rows(shelves.shelves), self.rows(records)
        rows = [*map(shelves.as_record, old.rows + old.remains), *new.rows]
        return rows + [row | {"text": ""} for row in new.remains], new.is_complete

    def rows(self, table: Table) -> Salvaged:
        """A whole table. What is missing from it is noted."""
        found = self._read(table)
        self.lost += Counter({table.name: len(found.remains)})
        self.unreadable |= set() if found.is_complete else {table.name}
        return found

    def checkpoints(self, game: str) -> list[Values]:
        """A game's rows of `rounds`. Any that are lost are worked out again from its log."""
        return self._read(rounds, game=game).rows

    def _reaches(self, game: str) -> int:
        """The last version that a game's checkpoints and summary know of."""
        known = [typed.load_checked(Checkpoint, r["checkpoint"]) for r in self.checkpoints(game)]
        last = [
            typed.load_checked(Summary, r["summary"]) for r in self._read(summaries, game=game).rows
        ]
        return max((each.version for each in (*known, *last) if each), default=1)

    def _read(self, table: Table, **wanted: str) -> Salvaged:
        if table.name not in self.tables:
            return Salvaged([], [], True)
        with explained(self._connection.engine.url):
            return salvage.read(self._connection, table, **wanted)
