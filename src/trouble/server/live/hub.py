"""A server's tables, with its housekeeping and the notes from other servers."""

import asyncio
import logging
from collections.abc import Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import lru_cache, partial

from anyio.from_thread import BlockingPortal

from trouble.app.store import StoreError
from trouble.app.tables import Tables
from trouble.bots.registry import is_own_name
from trouble.engine.position import Position
from trouble.server.bots.pool import BotPool
from trouble.server.jobs import JobQueue
from trouble.server.limits import Limits
from trouble.server.live.outbox import Outbox
from trouble.server.live.room import SharedRoom
from trouble.server.push.notices import Push
from trouble.server.sql import pruning, queries
from trouble.server.sql.database import shown
from trouble.server.sql.notifier import Note, Notifier, PostgresNotifier
from trouble.server.sql.store import SqlStore
from trouble.table import bot_moves
from trouble.table.refusal import Damaged, Refusal
from trouble.table.views.shapes import Reaction

log = logging.getLogger("trouble")
_TICK_SECONDS = 1.5
_PRUNE_SECONDS = 86_400
_BOT_RUN_SECONDS, _MOST_WOKEN = 60, 200
_thinkers = ThreadPoolExecutor(2, "think")  # For bots and hints alone.


class Hub(Tables[SharedRoom]):
    """`answering` runs the jobs of operations. `bots` are each `module:Class` by its name."""

    store: SqlStore
    opening: JobQueue

    def __init__(
        self, store: SqlStore, limits: Limits, portal: BlockingPortal, bots: Mapping[str, str]
    ) -> None:
        self._bots = {name: BotPool(name, spec, limits.bot_seconds) for name, spec in bots.items()}
        self._limits = limits
        self._notifier = PostgresNotifier(store.engine.url) if store.is_shared else Notifier()
        self.push = Push(store)
        self.answering = JobQueue(portal, limits.short_jobs, limits.long_jobs)
        opening = JobQueue(portal, limits.tables_in_memory, limits.long_jobs)
        new_room = partial(SharedRoom, self._notifier, self.push)
        super().__init__(
            store,
            opening,
            self._choose_move,
            new_room,
            own_bots=tuple(bots),
            most=limits.tables_in_memory,
        )
        store.on_silence = self.pause

    def start(self) -> None:
        """Begin listening to other servers, and keeping house."""
        self._notifier.start(self._hear, self._announce_all)
        for pool in self._bots.values():
            pool.start()
        for work in (self._keep_house, self._wake_bots, self._prune_daily):
            self.spawn(work())
        log.info("Serving the games in %s.", shown(self.store.engine.url))

    async def stop(self) -> None:
        log.info("Stopping, with %d tables in memory.", len(self.rooms))
        await super().stop()
        for close in (self.opening.close, self.answering.close, self._notifier.stop):
            await asyncio.to_thread(close)
        for pool in self._bots.values():
            await asyncio.to_thread(pool.close)

    def report(self, game: str, damage: Damaged) -> None:
        where = f"at entry {damage.version} of its log"
        _log_once(self, f"The game {game} is damaged {where}. Other games go on.")
        super().report(game, damage)

    def report_record(self, kind: str, key: str) -> None:
        _log_once(self, f"A family's {kind} record {key!r} is damaged.")

    def reconnect(self, hashes: Collection[str]) -> None:
        """Have some devices' screens connect again on every server: their family has changed."""
        for each in hashes:
            self._notifier.tell({"device": each})
        self._hang_up(set(hashes))

    def set_outage(self, error: StoreError | None) -> None:
        super().set_outage(error)
        if error:
            log.error("Games are paused. %s", error)
        else:
            log.info("The database works again, and games go on.")
            self._announce_all()

    async def _choose_move(self, bot: str | None, position: Position) -> str:
        if bot in self._bots and (source := await self._bots[bot].choose(position)):
            return source
        if bot and bot not in self._bots and is_own_name(bot):
            _log_once(self, f"No --bot names {bot}, so a stand-in plays its games.")
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_thinkers, bot_moves.choose, bot, position)

    async def _wake_bots(self) -> None:
        """The server may have stopped between a bot's steps, with nobody there to come back."""
        with suppress(StoreError):  # Listing or opening a game wakes it too.
            run = self.store.run_patiently
            for head in await run(queries.last_played, _BOT_RUN_SECONDS, _MOST_WOKEN):
                with suppress(Refusal):
                    await self.summary(head)

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.drop_idle(self._limits.idle_seconds)
            if self.store.is_shared and not self.outage:
                for room in self.rooms.values():
                    room.repeat_presence()
                try:
                    await self.catch_up()  # Another server's note may have been lost.
                except StoreError as error:
                    self.pause(error)

    async def _prune_daily(self) -> None:
        await asyncio.sleep(_TICK_SECONDS)
        while True:
            try:
                await self.store.run_patiently(pruning.sweep, self._limits.unplayed_days)
                await self.catch_up()  # A screen may still be at one of them.
            except StoreError as error:
                log.warning("Tables that were never played could not be deleted. %s", error)
            await asyncio.sleep(_PRUNE_SECONDS)

    def _announce_all(self) -> None:
        for room in self.rooms.values():
            room.announce(ask=bool(room.host.viewers))

    def _hang_up(self, hashes: set[str]) -> None:
        for viewer in (viewer for room in self.rooms.values() for viewer in room.host.viewers):
            if isinstance(viewer, Outbox) and viewer.device.hashes & hashes:
                viewer.close(4409)

    def _hear(self, server: str, note: Note) -> None:
        if "device" in note:
            return self._hang_up({note["device"]})
        room = self.rooms.get(note["game"])
        if room is None:
            return None
        if "here" in note:
            room.hear_presence(server, note["here"], note.get("hidden", []), asked=note["ask"])
        elif "reaction" in note:
            room.host.relay(Reaction(**note["reaction"]))
        elif note.get("version", 0) > room.host.table.version:
            self.spawn(room.host.sync())


@lru_cache(maxsize=1024)
def _log_once(_: Hub, line: str) -> None:
    log.error("%s", line)
