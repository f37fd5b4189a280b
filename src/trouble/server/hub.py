"""The tables that this server holds in memory, and the housekeeping that they need."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from trouble.engine.dice import Dice
from trouble.engine.messages import say
from trouble.server.limits import Limits
from trouble.server.room import Room, Services, as_log
from trouble.server.storage import queries
from trouble.server.storage.database import DatabaseError, shown
from trouble.server.storage.notifier import Note, Notifier, PostgresNotifier
from trouble.server.storage.store import Store
from trouble.table.host import Logged
from trouble.table.refusal import Refusal, no_such_table
from trouble.table.shapes import Reaction
from trouble.table.state import replay

log = logging.getLogger("trouble")
_TICK_SECONDS = 2.0
_RETRY_SECONDS = 0.5
_PRUNE_SECONDS = 86_400
_BOT_RUN_SECONDS, _MOST_WOKEN = 60, 200


class Hub:
    """Loads a table when it is wanted, and drops it when it is idle."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self.store, self._limits = store, limits
        self.rooms: dict[str, Room] = {}
        notifier = PostgresNotifier(store.engine.url) if store.is_shared else Notifier()
        self.services = Services(store, notifier, Dice(), self._spawn, self.failed, self.forget)
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        """Begin listening to other servers, and keeping house."""
        self.services.notifier.start(self._hear, self._announce_all)
        self._spawn(self._keep_house())
        self._spawn(self._wake_bots())
        log.info("Serving the games in %s.", shown(self.store.engine.url))

    async def stop(self) -> None:
        """Stop bots and housekeeping. A commit that is under way still goes through."""
        log.info("Stopping, with %d tables in memory.", len(self.rooms))
        self.services.outage = True
        for task in list(self._tasks):
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.to_thread(self.services.notifier.stop)

    async def room(self, game: str) -> Room:
        """The live table with this id, up to date with its log."""
        if game not in self.rooms:
            past = await self.log_of(game)
            table = await asyncio.to_thread(replay, [logged.entry for logged in past])
            if len(self.rooms) >= self._limits.tables_in_memory:
                self._drop_idle(1)
            if len(self.rooms) >= self._limits.tables_in_memory:
                raise Refusal("too_many", say("This server is full. Please try again soon."))
            if game not in self.rooms:
                self.rooms[game] = Room(game, table, past, self.services)
                self.rooms[game].host.refresh()  # It may be a bot's turn.
        room = self.rooms[game]
        room.last_used = time.monotonic()
        if self.store.is_shared:
            await room.host.sync()
        return room if self.rooms.get(game) is room else await self.room(game)

    async def log_of(self, game: str) -> list[Logged]:
        """A game's whole log, from the database."""
        well_formed = game.isascii() and game.isalnum()
        rows = await self.store.run(queries.read, game) if well_formed else []
        if not rows:
            raise no_such_table()
        return as_log(rows)

    def forget(self, game: str) -> None:
        """Drop a table that has been deleted, and tell its screens."""
        if room := self.rooms.pop(game, None):
            for outbox in room.outboxes:
                outbox.close(4404)

    def failed(self, error: DatabaseError) -> None:
        """Pause every table until the database works again."""
        if not self.services.outage:
            log.error("Games are paused. %s", error)
            self._set_outage(True)
            self._spawn(self._recover())

    async def _wake_bots(self) -> None:
        """The server may have stopped between a bot's steps, with nobody there to come back."""
        with suppress(DatabaseError, Refusal):  # Listing or opening a game wakes it too.
            for game in await self.store.run(queries.last_played, _BOT_RUN_SECONDS, _MOST_WOKEN):
                await self.room(game)

    async def _recover(self) -> None:
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            try:
                await self.store.run(queries.beat)
                await self._compare_with_log()
            except DatabaseError:
                continue
            log.info("The database works again, and games go on.")
            self._set_outage(False)
            self._announce_all()
            return

    def _set_outage(self, outage: bool) -> None:
        self.services.outage = outage
        for room in self.rooms.values():
            room.host.refresh()

    async def _keep_house(self) -> None:
        next_prune = 0.0
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self._drop_idle(self._limits.idle_seconds)
            if self.services.outage:
                continue
            try:
                if self.store.is_shared:
                    for room in self.rooms.values():
                        room.repeat_presence()
                    await self._compare_with_log()  # A wake-up is only a hint, and may be lost.
                if time.monotonic() > next_prune:
                    next_prune = time.monotonic() + _PRUNE_SECONDS
                    await self.store.run(
                        queries.prune, self._limits.unplayed_days, played_too=False
                    )
            except DatabaseError as error:
                self.failed(error)

    async def _compare_with_log(self) -> None:
        ids = list(self.rooms)
        heads = await self.store.run(queries.heads, ids)
        for game in ids:
            if game not in heads:
                self.forget(game)
            elif game in self.rooms and heads[game] > self.rooms[game].host.table.version:
                self._spawn(self.rooms[game].host.sync())

    def _drop_idle(self, seconds: float) -> None:
        for game, room in list(self.rooms.items()):
            if not room.host.viewers and time.monotonic() - room.last_used > seconds:
                del self.rooms[game]

    def _announce_all(self) -> None:
        for room in self.rooms.values():
            room.announce(ask=bool(room.host.viewers))

    def _hear(self, server: str, note: Note) -> None:
        room = self.rooms.get(note["game"])
        if room is None:
            return
        if "here" in note:
            room.hear_presence(server, note["here"], asked=note["ask"])
        elif "reaction" in note:
            room.host.relay(Reaction(**note["reaction"]))
        elif note.get("version", 0) > room.host.table.version:
            self._spawn(room.host.sync())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A table's task failed.", exc_info=task.exception())
