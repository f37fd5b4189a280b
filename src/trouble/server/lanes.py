"""Where slow work runs, so that it never holds up a move.

Short work takes its turn on one thread. Long work takes its turn in another process, because a
busy thread would keep Python's lock from every table, and could not be stopped.
"""

import asyncio
import pickle
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from trouble.engine.messages import say
from trouble.table.refusal import Refusal

T = TypeVar("T")
_IDLE_SECONDS = 60


class Lane:
    """A queue of at most `limit` jobs. One that is cancelled while it waits never runs."""

    def __init__(self, limit: int) -> None:
        self._limit, self.jobs = limit, 0
        self._thread = ThreadPoolExecutor(1, "lane")

    async def run(self, job: Callable[[], T]) -> T:
        """Wait for a job's turn, and return its result."""
        if self.jobs >= self._limit:
            raise Refusal("too_many", say("This server is busy. Please try again in a moment."))
        self.jobs += 1
        try:
            return await self._run(job)
        finally:
            self.jobs -= 1

    def close(self) -> None:
        """Stop, without the jobs that are waiting."""
        self._thread.shutdown(cancel_futures=True)

    async def _run(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)


class ProcessLane(Lane):
    """Its jobs and their results are pickled. One that is cancelled while it runs is killed."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit)
        self.process: subprocess.Popen[bytes] | None = None
        self._turn, self._last_used = asyncio.Lock(), 0.0

    def rest(self) -> None:
        """Give back the memory of a process that has had nothing to do for a while."""
        if not self.jobs and time.monotonic() - self._last_used > _IDLE_SECONDS:
            self._kill()

    def close(self) -> None:
        self._kill()
        super().close()

    async def _run(self, job: Callable[[], T]) -> T:
        async with self._turn:
            if self.process is None or self.process.poll() is not None:
                self._kill()
                self.process = _start()
            process = self.process
            try:
                worked, result = await super()._run(lambda: _ask(process, job))
            except BaseException:
                self._kill()
                raise
            self._last_used = time.monotonic()
        if not worked:
            raise result
        answer: T = result
        return answer

    def _kill(self) -> None:
        if process := self.process:
            self.process = None
            process.kill()
            self._thread.submit(_reap, process)  # After the job that may be reading from it.


def _start() -> subprocess.Popen[bytes]:
    # -P keeps the current folder's files from being imported. Ctrl-C is for the server alone.
    command = [sys.executable, "-P", "-m", "trouble.server.worker"]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, start_new_session=True)


def _ask(process: subprocess.Popen[bytes], job: Callable[[], object]) -> tuple[bool, Any]:
    assert process.stdin
    assert process.stdout
    try:
        pickle.dump(job, process.stdin)
        process.stdin.flush()
        answer: tuple[bool, Any] = pickle.load(process.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):  # The system took it, perhaps for memory.
        raise Refusal(
            "unavailable", say("That could not be worked out. Please try again.")
        ) from None
    return answer


def _reap(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        pass
