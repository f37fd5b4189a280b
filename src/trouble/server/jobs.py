"""Where a server runs slow work, so that it never holds up a move.

Short jobs take turns on one thread. Long ones take turns in another process, because a busy thread
would keep Python's lock from every table, and could not be stopped.
"""

import asyncio
import os
import signal
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process
from anyio.from_thread import BlockingPortal

from trouble.app.jobs import InSteps, finish
from trouble.engine.messages import say
from trouble.table.refusal import Refusal

T = TypeVar("T")
TRY_AGAIN = say("That could not be worked out. Please try again.")


class JobQueue:
    """Holds at most so many short and long jobs. A job that is cancelled is dropped or killed.

    `portal` leads to an event loop of its own, as the server's cannot start processes on Windows.
    """

    def __init__(self, portal: BlockingPortal, most_short: int, most_long: int) -> None:
        self._portal, self._most = portal, {False: most_short, True: most_long}
        self._thread, self._one_process = ThreadPoolExecutor(1, "job"), CapacityLimiter(1)
        self.waiting = Counter[bool]()  # By whether they are long.
        os.environ["PYTHONSAFEPATH"] = "1"  # Or a worker would import the current folder's files.

    async def run(self, job: Callable[[], T], *, is_long: bool = False) -> T:
        if self.waiting[is_long] >= self._most[is_long]:
            raise Refusal("too_many", say("This server is busy. Please try again in a moment."))
        self.waiting[is_long] += 1
        try:
            if is_long:
                return await asyncio.wrap_future(self._portal.start_task_soon(self._in_pool, job))
            return await asyncio.wrap_future(self._thread.submit(job))
        finally:
            self.waiting[is_long] -= 1

    async def run_in_steps(self, job: Callable[[], InSteps[T]]) -> T:
        return await self.run(partial(finish, job), is_long=True)

    def close(self) -> None:
        """Stop the thread, without the jobs that are waiting."""
        self._thread.shutdown(cancel_futures=True)

    async def _in_pool(self, job: Callable[[], T]) -> T:
        try:
            return await to_process.run_sync(
                _in_worker, job, cancellable=True, limiter=self._one_process
            )
        except BrokenWorkerProcess:  # The system ended it, perhaps for its memory.
            raise Refusal("unavailable", TRY_AGAIN) from None


def _in_worker(job: Callable[[], T]) -> T:
    _prepare_worker()
    return job()


@cache
def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this.
    if sys.platform != "win32":
        os.nice(5)
