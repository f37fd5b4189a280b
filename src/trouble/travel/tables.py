"""A tab's tables. Every tab has a worker of its own, and they share one store."""

import asyncio
from collections.abc import Callable
from functools import partial

from trouble.app.room import Room
from trouble.app.store import StoreError
from trouble.app.tables import Tables
from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import Language
from trouble.engine.position import Position
from trouble.table import bot_moves
from trouble.table.ports import Work
from trouble.table.types import Device
from trouble.table.views.shapes import Outgoing, State
from trouble.travel.browser import SHELL, Browser, NotDownloaded
from trouble.travel.jobs import WorkerJobs
from trouble.travel.store import BrowserStore

# Every person's seat is this device's, also in a backup that another device made.
DEVICE = Device("travel", frozenset({"travel"}))
_RETRY_SECONDS = 2.0


class Screen:
    """A page at a table. `address` is the request by which it connected."""

    device = DEVICE

    def __init__(self, browser: Browser, address: int, language: Language) -> None:
        self._browser, self._address, self.language = browser, address, language

    def send(self, message: Outgoing) -> None:
        """Pass on a message."""
        self._browser.post(self._address, told=message, brief=isinstance(message, State))


class TabTables(Tables[Room]):
    """Whatever holds up play is shown on the shell's line."""

    def __init__(self, browser: Browser, language: Language) -> None:
        store, jobs = BrowserStore(browser), WorkerJobs(browser)
        super().__init__(store, jobs, self._choose_move, Room, takes_guests=False)
        self._browser, self._language = browser, language

    def later(self, seconds: float, work: Work) -> Callable[[], None]:
        return super().later(seconds, partial(self._until_downloaded, work))

    def set_outage(self, error: StoreError | None) -> None:
        self._show(error)
        super().set_outage(error)

    def _show(self, error: TroubleError | None) -> None:
        self._browser.post(SHELL, problem=self._language.text(words_of(error)) if error else "")

    async def _choose_move(self, bot: str | None, position: Position) -> str:
        return await self.opening.run(partial(bot_moves.choose, bot, position))

    async def _until_downloaded(self, work: Work) -> None:
        """The expert cannot move until NumPy has come. Meanwhile the table takes other commands."""
        is_shown = False
        while True:
            try:
                await work()
                break
            except NotDownloaded as error:
                is_shown = True
                self._show(error)
                await asyncio.sleep(_RETRY_SECONDS)
        if is_shown:
            self._show(None)
