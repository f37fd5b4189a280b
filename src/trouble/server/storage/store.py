"""The database, from the event loop: queries run on threads, and appends share commits."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine

from trouble.server.storage import queries
from trouble.server.storage.database import explained, sqlite_file
from trouble.server.storage.queries import Row

P = ParamSpec("P")
T = TypeVar("T")
_COMMIT_GAP = 0.008


class Store:
    """Raises `DatabaseError` on any failure, after which a write may or may not have happened."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_shared = sqlite_file(engine.url) is None
        self._threads = ThreadPoolExecutor(4 if self.is_shared else 1, "store")
        self._waiting: list[tuple[Row, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def run(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run one of `queries` in a transaction of its own."""

        def work() -> T:
            with explained(self.engine.url), self.engine.begin() as connection:
                return query(connection, *args, **kwargs)

        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def append(self, row: Row) -> bool:
        """Commit an entry durably. False if another writer took its version first."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((row, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        return bool(await stored)

    def close(self) -> None:
        """Finish the queries that are under way."""
        self._threads.shutdown()

    async def _write_all(self) -> None:
        # Whatever arrives during one commit shares the next, so the disk is not the ceiling.
        while self._waiting:
            # In one order everywhere, so that two servers' batches cannot deadlock.
            batch, self._waiting = sorted(self._waiting, key=lambda item: item[0].game), []
            began = time.monotonic()
            try:
                results = await self.run(queries.append, [row for row, _ in batch])
            except Exception as error:
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
            else:
                for (_, stored), result in zip(batch, results, strict=True):
                    if not stored.done():
                        stored.set_result(result)
            # A commit costs far more than a row, so under load let a few gather for the next.
            await asyncio.sleep(_COMMIT_GAP - (time.monotonic() - began))
