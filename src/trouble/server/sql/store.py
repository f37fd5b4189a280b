"""The `Store` that is a SQL database. Queries run on threads, and appends share commits."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Concatenate, Literal, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from trouble.app.store import Commit, Corrupt, Head, RestoredLog, SavedCheckpoint, StoreError
from trouble.family.family import Record
from trouble.server.sql import families, queries
from trouble.server.sql.database import explained, shown, sqlite_file
from trouble.table.log.replay import Row

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")
_PAGE = 1024  # Entries in one query, so that a commit never waits long behind a read.
# Seconds from one commit to the next on a busy server, since a commit costs far more than a row.
_BUSY_GAP = 0.012
# A frozen PostgreSQL still answers TCP's keepalives, so only a deadline notices it.
_DEADLINE = 2.5
_CHECK_SECONDS = 10


class SqlStore:
    """`app/store.py` describes its methods. `run` is for the queries that only a server has."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = sqlite_file(engine.url) is None
        self._threads = ThreadPoolExecutor(4 if self.is_shared else 1, "store")
        self._waiting: list[tuple[Commit, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._is_silent = False
        self._is_sound, self._next_check = True, 0.0
        # Called when the database stops answering. Every call then fails until `probe` succeeds.
        self.on_silence: Callable[[StoreError], None] = lambda _: None

    async def append(self, commit: Commit) -> bool:
        if commit.row.version == 1:
            return await self.run(queries.create, commit)
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((commit, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return await stored

    async def read(self, game: str, first: int, last: int | None = None) -> list[Row]:
        rows: list[Row] = []
        size = _PAGE
        while True:
            start = rows[-1].version + 1 if rows else first
            try:
                page = await self.run(queries.read, game, start, last, size)
            except Corrupt:
                if size == 1:
                    return [*rows, Row(start, "")]
                size //= 2
                continue
            rows += page
            if len(page) < size:
                return rows

    async def find(self, game: str, key: str, after: int) -> int | None:
        return await self.run(queries.find, game, key, after)

    async def heads(self, games: Sequence[str]) -> list[Head]:
        found = zip(games, await self._each(queries.heads, list(games)), strict=True)
        return [Head(game, 0, 0) if isinstance(h, Corrupt) else h for game, h in found if h]

    async def summary(self, game: str) -> str | None:
        with suppress(Corrupt):
            return await self.run(queries.summary, game)
        return None

    async def checkpoints(self, game: str) -> list[SavedCheckpoint]:
        with suppress(Corrupt):
            return await self.run(queries.checkpoints, game)
        return []

    async def save_summary(
        self, game: str, summary: str, checkpoints: Sequence[SavedCheckpoint] = ()
    ) -> None:
        await self.run(queries.save_summary, game, summary, checkpoints)

    async def games_of(self, devices: Collection[str]) -> list[str]:
        return await self.run(queries.games_of, devices)

    async def leave(self, game: str, devices: Collection[str]) -> Literal["kept", "deleted"] | None:
        if not await self.run(queries.leave, game, devices):
            return None
        with suppress(Corrupt):  # A game that cannot be deleted has left the list all the same.
            if await self.run(queries.delete_unwanted, game):
                return "deleted"
        return "kept"

    async def restore(self, log: RestoredLog) -> bool:
        return await self.run_patiently(queries.restore, log)

    async def records(self, family: str, tables: Sequence[str] | None) -> tuple[int, list[Record]]:
        with suppress(Corrupt):
            return await self.run(families.read, family, tables)
        return await self.run(families.read_damaged, family, tables)

    async def write_records(self, family: str, revision: int, changes: Sequence[Record]) -> bool:
        return await self.run(families.write, family, revision, changes)

    async def probe(self) -> None:
        await self._in_time(self.run_patiently(queries.beat))
        self._is_silent = False

    async def can_start_games(self) -> bool:
        """False if damage stops new games. That takes reading whole tables, so it is cached."""
        await self.heads([])
        if time.monotonic() >= self._next_check:
            try:
                self._is_sound = await self.run(queries.can_start_games)
            except Corrupt:
                self._is_sound = False
            self._next_check = time.monotonic() + _CHECK_SECONDS
        return self._is_sound

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run a query in a transaction of its own. A database that does not answer fails it."""
        if self._is_silent:
            raise self._silence()
        return await self._in_time(self.run_patiently(query, *args, **kwargs))

    async def run_patiently(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """The same with no deadline, for housekeeping that goes through every game."""

        def work() -> T:
            with explained(self.engine.url), self.engine.begin() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def close(self) -> None:
        """Finish the queries that are under way."""
        self._threads.shutdown()

    async def _each(
        self, query: Callable[[Connection, list[S]], list[T]], items: list[S]
    ) -> list[T | Corrupt]:
        """Run a query with one answer for each item, so that a damaged one spoils no other."""
        try:
            return list(await self.run(query, items))
        except Corrupt as error:
            if len(items) < 2:
                return [error] * len(items)
        half = len(items) // 2
        return await self._each(query, items[:half]) + await self._each(query, items[half:])

    async def _in_time(self, answer: Awaitable[T]) -> T:
        if not self.is_shared:
            return await answer
        try:
            async with asyncio.timeout(_DEADLINE):
                return await answer
        except TimeoutError:
            self._is_silent = True
            self.on_silence(error := self._silence())
            raise error from None

    def _silence(self) -> StoreError:
        return StoreError(f"The database {shown(self.engine.url)} does not answer.")

    async def _write_all(self) -> None:
        """Whatever arrives during one commit shares the next."""
        while self._waiting:
            # In one order everywhere, so that two servers' batches cannot deadlock.
            batch, self._waiting = sorted(self._waiting, key=lambda item: item[0].game), []
            next_commit = time.monotonic() + _BUSY_GAP
            results: Sequence[bool | Exception]
            try:
                results = await self._each(queries.append, [commit for commit, _ in batch])
            except Exception as error:
                results = [error] * len(batch)
            for (_, stored), result in zip(batch, results, strict=True):
                if stored.done():
                    continue
                if isinstance(result, Exception):
                    stored.set_exception(result)
                else:
                    stored.set_result(result)
            if len(batch) > 1:
                await asyncio.sleep(next_commit - time.monotonic())
