"""Slow work in the worker. It has one thread, so a long job lets commands go between its steps."""

import asyncio
from collections.abc import Callable, Set
from dataclasses import dataclass
from typing import TypeVar

from trouble.app.jobs import InSteps
from trouble.travel.browser import SHELL, Browser

T = TypeVar("T")


@dataclass
class WorkerJobs:
    """Progress is posted to `address`. `commands` are those that are being carried out."""

    browser: Browser
    address: int = SHELL
    commands: Set["asyncio.Task[None]"] = frozenset()

    async def run(self, job: Callable[[], T], *, is_long: bool = False) -> T:
        async def work() -> T:
            return job()

        return await self.browser.with_packs(work)

    async def run_in_steps(self, job: Callable[[], InSteps[T]]) -> T:
        return await self.browser.with_packs(lambda: self._finish(job()))

    async def pause(self, progress: float) -> None:
        """Tell the page how much is done, and let commands go first."""
        self.browser.post(self.address, progress=progress)
        await asyncio.sleep(0)
        while self.commands:
            await asyncio.wait(self.commands)

    async def _finish(self, steps: InSteps[T]) -> T:
        try:
            while True:
                await self.pause(next(steps))
        except StopIteration as end:
            result: T = end.value
            return result
