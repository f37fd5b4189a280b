"""The tables that one server, or one tab, holds in memory."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine, Set
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, TypeVar

from trouble.app import logs
from trouble.app.backlog import Backlog
from trouble.app.jobs import LONG_BYTES, Jobs
from trouble.app.room import Room
from trouble.app.run_cache import RunCache
from trouble.app.store import Corrupt, Head, Store, StoreError
from trouble.engine.dice import Dice
from trouble.engine.messages import say
from trouble.table import typed
from trouble.table.bot_moves import ChooseMove
from trouble.table.host import refuse
from trouble.table.log import replay
from trouble.table.log.summary import Summary, summarise
from trouble.table.ports import Logged, Work
from trouble.table.refusal import Damaged, Refusal, no_such_table
from trouble.table.state import Table

R = TypeVar("R", bound=Room)
T = TypeVar("T")
_RETRY_SECONDS = 0.5
_RECENT = 32  # Entries that a host is given, so that it knows a resent command without a query.


@dataclass(eq=False)
class Tables(Generic[R]):
    """Loads a table when it is wanted, and pauses them all while the store is down.

    It is also every host's `Clock`. `opening` runs only the replays that open a table, so that a
    player never waits behind results or reviews.
    """

    store: Store
    opening: Jobs
    choose_move: ChooseMove
    new_room: Callable[[str, Table, list[Logged], Any], R]
    takes_guests: bool = True
    own_bots: tuple[str, ...] = ()  # The names from `trouble serve --bot`.
    most: int = 1000
    dice: Dice = field(default_factory=Dice)
    outage: bool = False
    rooms: dict[str, R] = field(default_factory=dict)
    backlog: Backlog = field(default_factory=Backlog)
    runs: RunCache = field(default_factory=RunCache)
    _loading: dict[str, "asyncio.Task[None]"] = field(default_factory=dict)
    _tasks: set["asyncio.Task[Any]"] = field(default_factory=set)

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, work: Work) -> Callable[[], None]:
        loop = asyncio.get_running_loop()
        return loop.call_later(max(seconds, 0), lambda: self.spawn(work())).cancel

    def spawn(self, work: Coroutine[Any, Any, T]) -> "asyncio.Task[T]":
        """Run something in the background, until it ends or `stop` is called."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    async def stop(self) -> None:
        """Stop bots and background work. A commit that is under way still goes through."""
        self.outage = True
        tasks = [*self._tasks, *self._loading.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def room(self, game: str) -> R:
        """The live table with this id, up to date with its log."""
        if game not in self.rooms:
            if game not in self._loading:  # Its screens often come all at once.
                self._loading[game] = asyncio.ensure_future(self._load(game))
            await asyncio.shield(self._loading[game])
        if room := self.rooms.get(game):
            room.last_used = time.monotonic()
            if self.store.is_shared:
                await room.host.sync()
            if room.host.damage:
                raise room.host.damage
        return room if room and self.rooms.get(game) is room else await self.room(game)

    async def summary(self, head: Head) -> Summary:
        """How a table stands. Its round is replayed only if the stored summary will not do."""
        summary = await logs.stored_summary(self.store, head.game)
        if summary is None or summary.version != head.version or summary.in_doubt:
            summary = summarise((await self._open(head.game))[0])
        if summary.progress.bot_is_due and head.game not in self.rooms:
            self.spawn(self._wake(head.game))
        return summary

    @asynccontextmanager
    async def reporting_damage(self, game: str) -> AsyncIterator[None]:
        """Surrounds a job that replays this game's log."""
        try:
            yield
        except Damaged as damage:
            self.report(game, damage)
            await self._doubt_summary(game)
            raise

    def report(self, game: str, damage: Damaged) -> None:
        """Stop a live table that is damaged, unless the damage is in an earlier round."""
        room = self.rooms.get(game)
        if room and (room.host.damage or damage.version >= room.host.table.round_began):
            del self.rooms[game]
            room.host.mark_damaged(damage)
            self.spawn(self._doubt_summary(game))

    def report_record(self, kind: str, key: str) -> None:
        """Called for a record of a family that is damaged, whether or not it can be rebuilt."""

    async def leave(self, game: str, devices: Set[str]) -> bool:
        """Take a game off these lists, and delete it if it is on no other. False if on none."""
        outcome = await self.store.leave(game, devices) if game.isalnum() else None
        if outcome == "deleted":
            self.forget(game)
        elif outcome:
            with suppress(Corrupt, Refusal):  # It has left the list all the same.
                await (await self.room(game)).abandon(devices)
        return outcome is not None

    def forget(self, game: str) -> None:
        """Drop a table that has been deleted, and tell its screens."""
        if room := self.rooms.pop(game, None):
            for viewer in room.host.viewers:
                refuse(viewer, None, no_such_table())

    def drop_idle(self, seconds: float) -> None:
        """Drop the tables that no screen has been at for this long."""
        for game, room in list(self.rooms.items()):
            if not room.host.viewers and time.monotonic() - room.last_used > seconds:
                del self.rooms[game]

    async def catch_up(self) -> None:
        """Have each table read whatever another writer has added to its log."""
        rooms = dict(self.rooms)
        versions = {head.game: head.version for head in await self.store.heads(list(rooms))}
        for game, room in rooms.items():
            if game not in versions or versions[game] > room.host.table.version:
                self.spawn(room.host.sync())

    def pause(self, error: StoreError) -> None:
        """Pause every table until the store works again."""
        if not self.outage:
            self.set_outage(error)
            self.spawn(self._recover())

    def set_outage(self, error: StoreError | None) -> None:
        """Tell every screen that play is paused, or with None that it goes on."""
        self.outage = error is not None
        for room in self.rooms.values():
            room.host.refresh()

    async def _recover(self) -> None:
        while self.outage:
            await asyncio.sleep(_RETRY_SECONDS)
            with suppress(StoreError):
                await self.store.probe()
                await self.catch_up()  # A commit that failed may have been stored all the same.
                self.set_outage(None)

    async def _load(self, game: str) -> None:
        try:
            table, past = await self._open(game)
        finally:
            del self._loading[game]
        if len(self.rooms) >= self.most:
            self.drop_idle(1)
        if len(self.rooms) >= self.most:
            raise Refusal("too_many", say("This server is full. Please try again soon."))
        self.rooms[game] = self.new_room(game, table, past, self)
        self.rooms[game].host.refresh()  # It may be a bot's turn.

    async def _open(self, game: str) -> tuple[Table, list[Logged]]:
        """Replay the latest round, and save any summary or checkpoint that was missing."""
        log = await logs.read_round(self.store, game)
        async with self.reporting_damage(game):
            job = partial(logs.open_table, log)
            table, checkpoints = await self.opening.run(job, is_long=log.size > LONG_BYTES)
        with suppress(StoreError):  # They are worked out again next time.
            if checkpoints or summarise(table) != await logs.stored_summary(self.store, game):
                await self.store.save_summary(game, logs.summary_text(table), checkpoints)
        recent = log.rows[1:][-_RECENT:]
        return table, replay.logged(recent, table.version - len(recent) + 1)

    async def _wake(self, game: str) -> None:
        with suppress(StoreError, Refusal):
            await self.room(game)

    async def _doubt_summary(self, game: str) -> None:
        with suppress(StoreError):
            if (summary := await logs.stored_summary(self.store, game)) and not summary.in_doubt:
                doubted = replace(summary, in_doubt=True)
                await self.store.save_summary(game, typed.with_checksum(doubted))

    def _finished(self, task: "asyncio.Task[Any]") -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            logging.getLogger("trouble").error("A task failed.", exc_info=task.exception())
