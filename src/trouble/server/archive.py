"""Reading stored tables: only the rounds that are needed, checked, and away from live play."""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from trouble.engine.messages import say
from trouble.family import shelf
from trouble.server import jobs
from trouble.server.lanes import Lane, ProcessLane
from trouble.server.limits import Limits
from trouble.server.sql import queries, shelves, shortcuts
from trouble.server.sql.database import Corrupt, DatabaseError
from trouble.server.sql.queries import Latest, Stored
from trouble.server.sql.shortcuts import Noted, Span
from trouble.server.sql.store import Store
from trouble.table.log import replay
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.ports import Logged
from trouble.table.refusal import Damaged, Refusal, no_such_table
from trouble.table.state import Table
from trouble.table.views import listing

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger("trouble")
_PAGE = 1024  # Entries in one query, so that a commit never waits long behind a read.
# Text up to here is one ordinary game, and takes about a tenth of a second.
LONG_BYTES = 48_000
_LONG_VERSIONS = 2000
_TAIL = 32


class Read(NamedTuple):
    """Part of a game's log, not yet checked."""

    game: str
    rows: list[Stored]
    checkpoint: Checkpoint | None

    @property
    def log(self) -> replay.Stretch:
        return replay.Stretch([(row.version, row.text) for row in self.rows], self.checkpoint)

    @property
    def is_long(self) -> bool:
        return sum(len(str(row.text)) for row in self.rows) > LONG_BYTES


class Lanes:
    """A lane for short jobs, and one for long ones."""

    def __init__(self, short: int, long: int) -> None:
        self.short, self.long = Lane(short), ProcessLane(long)

    async def run(self, job: Callable[[], T], *, is_long: bool) -> T:
        """Run a job in the lane for its length."""
        return await (self.long if is_long else self.short).run(job)


class Archive:
    """Opening a table has lanes of its own, so that it never waits behind results or reviews."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self._store = store
        self.opening = Lanes(limits.tables_in_memory, limits.long_jobs)
        self.answering = Lanes(limits.short_jobs, limits.long_jobs)
        self.on_damage: Callable[[str, Damaged], None] = lambda *_: None

    def rest(self) -> None:
        """Stop the processes that are idle."""
        for lanes in (self.opening, self.answering):
            lanes.long.rest()

    def close(self) -> None:
        """Stop every lane."""
        for lanes in (self.opening, self.answering):
            lanes.long.close()
            lanes.short.close()

    async def read(self, game: str, **which: Any) -> Read:
        """The part of a log that `shortcuts.span` chooses."""
        if not (game.isascii() and game.isalnum()):
            raise no_such_table()
        span = Span()
        with suppress(Corrupt):
            span = await self._store.run(shortcuts.span, game, **which)
        first = span.checkpoint.version if span.checkpoint else 1
        rows = await self.rows(game, first, span.last)
        if not rows and await self._store.run(queries.code_of, game) is None:
            raise no_such_table()
        if rows and rows[-1].version < span.reaches:
            rows.append(Stored(rows[-1].version + 1, None, ""))
        return Read(game, rows, span.checkpoint)

    async def rows(self, game: str, first: int, last: int | None = None) -> list[Stored]:
        """Entries from one version on. One that cannot be read comes last, with no text."""
        rows: list[Stored] = []
        size = _PAGE
        while True:
            start = rows[-1].version + 1 if rows else first
            try:
                page = await self._store.run(queries.read, game, start, last, size)
            except Corrupt:
                if size == 1:
                    return [*rows, Stored(start, None, "")]
                size //= 2
                continue
            rows += page
            if len(page) < size:
                return rows

    async def answer(
        self,
        read: Read,
        job: Callable[Concatenate[replay.Stretch, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run one of `jobs`. A review is always long."""
        is_long = read.is_long or job is jobs.review_json
        return await self._run(
            self.answering, read, partial(job, read.log, *args, **kwargs), is_long
        )

    async def last_good(self, game: str) -> jobs.Download:
        """A damaged game's record. If nothing of a round adds up, it is of the round before."""
        number = None
        while True:
            read = await self.read(game, number=number)
            with suppress(Damaged):
                return await self.answer(read, jobs.last_good)
            if read.checkpoint is None:
                raise Refusal("damaged", say("Sorry, nothing of this game can be rescued."))
            number = read.checkpoint.round - 1

    async def open(self, game: str) -> tuple[Table, list[Logged]]:
        """A table as it stands, and its last entries."""
        read = await self.read(game)
        job = partial(jobs.open_table, read.log)
        table, checkpoints = await self._run(self.opening, read, job, read.is_long)
        if checkpoints:
            await self.keep_checkpoints(game, checkpoints)
        tail = read.rows[1:][-_TAIL:]
        return table, [Logged(v, key, replay.parsed(text, v, v)) for v, key, text in tail]

    async def glance(self, game: str) -> listing.Glance:
        """How a table stands. Its round is replayed only if that has changed since it was noted."""
        with suppress(Corrupt):
            if seen := await self._store.run(shortcuts.glance, game):
                return seen
        table, _ = await self.open(game)
        await self.keep_glances({game: table})
        return listing.glance(table)

    async def keep_checkpoints(self, game: str, some: list[Checkpoint]) -> None:
        """Keep how rounds began."""
        with suppress(Corrupt):
            await self._store.run(shortcuts.add_checkpoints, game, some)

    async def keep_glances(self, tables: dict[str, Table]) -> None:
        """Keep how tables stand now."""
        noted = [Noted(game, t.round_began, listing.glance(t)) for game, t in tables.items()]
        with suppress(Corrupt):
            await self._store.run(shortcuts.add_glances, noted)

    async def long_and_unread(self) -> list[str]:
        """The games whose first opening would be slow."""
        return await self._store.run_patiently(shortcuts.long_and_unread, _LONG_VERSIONS)

    async def latest(self, games: list[str]) -> dict[str, Latest | None]:
        """The end of each game's log, or None if it has gone. An unreadable one is left out."""
        found = zip(games, await self._store.each(queries.latest, games), strict=True)
        return {game: end for game, end in found if not isinstance(end, Corrupt)}

    async def fill_shelf(self, devices: Collection[str]) -> None:
        """Read what has happened at a device's tables onto its shelf."""
        tables = await self._store.run(shelves.tables, devices)
        ends = await self.latest([table.game for table in tables])
        for table in tables:
            if (end := ends.get(table.game)) and end.version > table.read:
                with suppress(Corrupt):  # The other tables still count.
                    await self._shelve(table, end)

    def report(self, game: str, damage: Damaged) -> None:
        """Name a damaged game in the server's log, and stop it if it is live."""
        _warn_once(self, game, damage.version)
        self.on_damage(game, damage)

    async def _shelve(self, table: shelves.Unread, end: Latest) -> None:
        cards: list[shelf.Card] = []
        since: int | None = table.read
        while since is not None:  # Damage spoils only its own round.
            read = await self.read(table.game, since=since)
            found, damaged_at = await self.answer(read, shelf.reading, table.device, since)
            cards += found
            if damaged_at is None:
                break
            since = await self._store.run(shortcuts.next_round, table.game, max(damaged_at, since))
        version = read.rows[-1].version if read.rows else end.version
        await self._store.run(shelves.add, table, version, end.at, cards)

    async def _run(self, lanes: Lanes, read: Read, job: Callable[[], T], is_long: bool) -> T:
        try:
            return await lanes.run(job, is_long=is_long)
        except Damaged as damage:
            self.report(read.game, damage)
            with suppress(DatabaseError):  # The damage may be older than the glance's digest.
                await self._store.run(shortcuts.doubt_glance, read.game)
            raise


@lru_cache(maxsize=1024)
def _warn_once(_: Archive, game: str, version: int) -> None:
    log.error("The game %s is damaged at entry %d of its log. Other games go on.", game, version)
