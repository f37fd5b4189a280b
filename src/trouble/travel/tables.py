"""What the worker gives a table's host: a log in IndexedDB, a clock, a way to think, and screens.

Every tab has a worker of its own, so the log is shared: of two entries for one version, it keeps
the first, and the other host catches up.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from trouble.engine.dice import Dice
from trouble.engine.errors import words_of
from trouble.engine.messages import Language
from trouble.engine.position import Position
from trouble.table import bot_moves
from trouble.table.host import Host, refuse
from trouble.table.log import entries
from trouble.table.ports import Logged, Work
from trouble.table.refusal import Damaged, Refusal, Unavailable, no_such_table
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views import listing
from trouble.table.views.shapes import Listed, Outgoing, State
from trouble.travel import archive
from trouble.travel.browser import SHELL, Browser, NotDownloaded, StorageError

# Every person's seat is this device's, also in a backup that another device made.
DEVICE = Device("travel", frozenset({"travel"}))
_RETRY_SECONDS = 2.0
_IDLE_KEPT = 4


class Screen:
    """A page at a table. `address` is the request by which it connected."""

    device = DEVICE

    def __init__(self, browser: Browser, address: int, language: Language) -> None:
        self._browser, self._address, self.language = browser, address, language

    def send(self, message: Outgoing) -> None:
        """Pass on a message. No guest can reach this table, so no seat is offered for one."""
        if isinstance(message, State):
            seats = {c: [a for a in all if a != "open"] for c, all in message.actions.seats.items()}
            actions = replace(message.actions, seats={c: all for c, all in seats.items() if all})
            message = replace(message, actions=actions)
        self._browser.post(self._address, told=message, brief=isinstance(message, State))


class KeptLog:
    """One table's log."""

    is_shared = True

    def __init__(self, game: str, tables: "Tables") -> None:
        self._game, self._tables = game, tables

    @property
    def is_down(self) -> bool:
        return self._tables.outage

    async def append(self, logged: Logged) -> bool:
        row = {"version": logged.version, "key": logged.key, "entry": entries.to_text(logged.entry)}
        with self._pausing():
            return bool(await self._tables.browser.store("append", self._game, row))

    async def read(self, after: int) -> list[Logged] | None:
        with self._pausing():
            rows = await archive.rows_from(self._tables.browser, self._game, after)
        if rows is None:
            self._tables.forget(self._game)
            return None
        if rows[0]["version"] != after:  # Not even the entry that the host has.
            raise Damaged(after)
        return archive.as_log(rows, after)[1:]

    async def find(self, key: str, after: int) -> int | None:
        with self._pausing():
            rows = await archive.rows_from(self._tables.browser, self._game, after + 1)
        return next((row["version"] for row in rows or () if row["key"] == key), None)

    @contextmanager
    def _pausing(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._tables.failed(error)
            raise Unavailable from error


class Tables:
    """The tables that this tab has in memory. It is also their clock."""

    def __init__(self, browser: Browser, language: Language) -> None:
        self.browser, self.language = browser, language
        self.outage = False
        self._hosts: dict[str, Host] = {}
        self._tasks: set[asyncio.Task[Any]] = set()

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, work: Work) -> Callable[[], None]:
        loop = asyncio.get_running_loop()
        return loop.call_later(max(seconds, 0), lambda: self.spawn(self._attempt(work))).cancel

    def spawn(self, work: Coroutine[Any, Any, Any]) -> "asyncio.Task[Any]":
        """Run something in the background."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def host(self, game: str) -> Host:
        """The live table with this id, up to date with its log."""
        if game in self._hosts:
            await self._hosts[game].sync()
        if game not in self._hosts:
            table, past = await archive.open_table(self.browser, game)
            host = Host(table, past, KeptLog(game, self), self, self._think, Dice())
            host.on_change = lambda: self._changed(game)
            for idle in [id for id, each in self._hosts.items() if not each.viewers][:-_IDLE_KEPT]:
                del self._hosts[idle]
            self._hosts.setdefault(game, host)
            self._changed(game)
        if damage := self._hosts[game].damage:
            raise damage
        return self._hosts[game]

    async def sync(self) -> None:
        """Read whatever another tab has added."""
        for host in list(self._hosts.values()):
            await host.sync()

    def forget(self, game: str) -> None:
        """Drop a table that has been deleted, and tell its screens."""
        if host := self._hosts.pop(game, None):
            for screen in host.viewers:
                refuse(screen, None, no_such_table())

    async def listed(self, game: str, table: Table, at: float = 0) -> Listed:
        """A table's line on the home page. It is kept, so that the page need not wait for us."""
        line = listing.listed(game, listing.glance(table), at, DEVICE, self.language)
        with suppress(StorageError):
            await self.browser.store("noteLine", game, table.version, line)
        return line

    def failed(self, error: StorageError) -> None:
        """Pause every table until storage works again."""
        if not self.outage:
            self._set_outage(error)
            self.spawn(self._recover())

    async def _recover(self) -> None:
        while self.outage:
            await asyncio.sleep(_RETRY_SECONDS)
            with suppress(StorageError):
                await self.browser.store("probe")
                await self.sync()
                self._set_outage(None)

    def _set_outage(self, error: StorageError | None) -> None:
        self.outage = error is not None
        self._complain(error)
        for host in self._hosts.values():
            host.refresh()

    def _complain(self, error: Refusal | None) -> None:
        self.browser.post(SHELL, problem=self.language.text(words_of(error)) if error else "")

    def _changed(self, game: str) -> None:
        if (host := self._hosts.get(game)) and not host.damage:
            table = host.table
            if table.round > 1 and table.round_began == table.version:
                self.spawn(archive.keep_checkpoint(self.browser, game, table.checkpoint()))
            self.spawn(self.listed(game, table))

    async def _think(self, bot: str | None, position: Position) -> str:
        return await self.browser.run(lambda: bot_moves.choose(bot, position))

    async def _attempt(self, work: Work) -> None:
        """The expert cannot move until NumPy has come. Meanwhile the table takes other commands."""
        complained = False
        while True:
            try:
                await work()
                break
            except NotDownloaded as error:
                complained = True
                self._complain(error)
                await asyncio.sleep(_RETRY_SECONDS)
        if complained:
            self._complain(None)
