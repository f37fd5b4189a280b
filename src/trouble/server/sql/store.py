"""The database, from the event loop: queries run on threads, and appends share commits."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from trouble.server.sql import queries
from trouble.server.sql.database import Corrupt, DatabaseError, explained, shown, sqlite_file
from trouble.server.sql.queries import Row

P = ParamSpec("P")
S = TypeVar("S")
T = TypeVar("T")
_GAP_FOR_EACH, _LONGEST_GAP, _FULL_BATCH = 0.004, 0.04, 20
# A frozen PostgreSQL still answers TCP's keepalives, so only a deadline notices it.
_DEADLINE = 2.5


class Store:
    """Raises `DatabaseError` on any failure, after which a write may or may not have happened."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = sqlite_file(engine.url) is None
        self._threads = ThreadPoolExecutor(4 if self.is_shared else 1, "store")
        self._waiting: list[tuple[Row, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._is_silent = False
        # Whoever is told must `probe` until that succeeds.
        self.on_silence: Callable[[DatabaseError], None] = lambda _: None

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run one of `queries` in a transaction of its own. A silent database fails at once."""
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

    async def each(
        self, query: Callable[[Connection, list[S]], list[T]], items: list[S]
    ) -> list[T | Corrupt]:
        """Run a query with one answer for each item, so that a damaged one spoils no other."""
        try:
            return list(await self.run(query, items))
        except Corrupt as error:
            if len(items) < 2:
                return [error] * len(items)
        half = len(items) // 2
        return await self.each(query, items[:half]) + await self.each(query, items[half:])

    async def probe(self) -> None:
        """Find out whether writing works again."""
        await self._in_time(self.run_patiently(queries.beat))
        self._is_silent = False

    async def append(self, row: Row) -> bool:
        """Commit an entry durably. False if another writer took its version first."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((row, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return await stored

    def close(self) -> None:
        """Finish the queries that are under way."""
        self._threads.shutdown()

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

    def _silence(self) -> DatabaseError:
        return DatabaseError(f"The database {shown(self.engine.url)} does not answer.")

    async def _write_all(self) -> None:
        # Whatever arrives during one commit shares the next, so the disk is not the ceiling.
        gap = _LONGEST_GAP
        while self._waiting:
            # In one order everywhere, so that two servers' batches cannot deadlock.
            batch, self._waiting = sorted(self._waiting, key=lambda item: item[0].game), []
            began = time.monotonic()
            results: Sequence[bool | Exception]
            try:
                results = await self.each(queries.append, [row for row, _ in batch])
            except Exception as error:
                results = [error] * len(batch)
            for (_, stored), result in zip(batch, results, strict=True):
                if stored.done():
                    continue
                if isinstance(result, Exception):
                    stored.set_exception(result)
                else:
                    stored.set_result(result)
            # A commit costs far more than a row, so under load let a batch gather for the next.
            until_full = max(gap * _FULL_BATCH / len(batch), _GAP_FOR_EACH)
            gap = min(_GAP_FOR_EACH * len(batch), until_full, _LONGEST_GAP)
            await asyncio.sleep(gap - (time.monotonic() - began))
