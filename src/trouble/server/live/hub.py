"""The tables that this server holds in memory, and the housekeeping that they need."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Iterable
from contextlib import suppress
from typing import Any

from trouble.engine.dice import Dice
from trouble.engine.messages import Language, say
from trouble.server.archive import Archive
from trouble.server.limits import Limits
from trouble.server.live.room import Room, Services
from trouble.server.sql import queries
from trouble.server.sql.database import DatabaseError, shown
from trouble.server.sql.lists import Lists
from trouble.server.sql.notifier import Note, Notifier, PostgresNotifier
from trouble.server.sql.queries import Latest
from trouble.server.sql.store import Store
from trouble.table.refusal import Damaged, Refusal
from trouble.table.types import Device
from trouble.table.views import listing
from trouble.table.views.shapes import Listed, Reaction

log = logging.getLogger("trouble")
_TICK_SECONDS = 1.5
_RETRY_SECONDS = 0.5
_PRUNE_SECONDS = 86_400
_BOT_RUN_SECONDS, _MOST_WOKEN = 60, 200
_PAGE, _NOTED_AT_ONCE = 10, 20


class Hub:
    """Loads a table when it is wanted, and drops it when it is idle."""

    def __init__(self, store: Store, limits: Limits) -> None:
        self.store, self._limits = store, limits
        self.rooms: dict[str, Room] = {}
        notifier = PostgresNotifier(store.engine.url) if store.is_shared else Notifier()
        self.archive = Archive(store, limits)
        self.services = Services(
            store,
            self.archive,
            Lists(store),
            notifier,
            Dice(),
            self._spawn,
            self.failed,
            self.forget,
        )
        store.on_silence, self.archive.on_damage = self.failed, self._damaged
        self._opening: dict[str, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        """Begin listening to other servers, and keeping house."""
        self.services.notifier.start(self._hear, self._announce_all)
        self._spawn(self._keep_house())
        self._spawn(self._warm_up())
        self._spawn(self._prune_daily())
        log.info("Serving the games in %s.", shown(self.store.engine.url))

    async def stop(self) -> None:
        """Stop bots and housekeeping. A commit that is under way still goes through."""
        log.info("Stopping, with %d tables in memory.", len(self.rooms))
        self.services.outage = True
        tasks = [*self._tasks, *self._opening.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(DatabaseError):
            await self._note(self.rooms.values())
        await asyncio.to_thread(self.archive.close)
        await asyncio.to_thread(self.services.notifier.stop)

    async def room(self, game: str) -> Room:
        """The live table with this id, up to date with its log."""
        if game not in self.rooms:
            if game not in self._opening:  # Its screens often come all at once.
                self._opening[game] = asyncio.create_task(self._open(game))
            await asyncio.shield(self._opening[game])
        if room := self.rooms.get(game):
            room.last_used = time.monotonic()
            if self.store.is_shared:
                await room.host.sync()
            if room.host.damage:
                raise room.host.damage
        return room if room and self.rooms.get(game) is room else await self.room(game)

    async def listed(self, device: Device, language: Language, skip: int) -> list[Listed]:
        """A page of a device's games, newest first."""
        games = await self.store.run(queries.games_of, device.hashes)
        ends, now, lines = await self.archive.latest(games), time.time(), []
        changed = {game: end.at if (end := ends.get(game)) else now for game in games}
        for game in sorted(games, key=lambda game: -changed[game])[skip : skip + _PAGE]:
            try:
                seen = await self._glance(game, ends.get(game))
                lines.append(listing.listed(game, seen, changed[game], device, language))
            except Damaged:
                lines.append(listing.listed_as_damaged(game, changed[game], language))
            except Refusal as refusal:
                if refusal.code != "unknown":  # Or it was deleted a moment ago.
                    raise
        return lines

    def forget(self, game: str, code: int = 4404) -> None:
        """Drop a table that has been deleted, and tell its screens."""
        if room := self.rooms.pop(game, None):
            for outbox in room.outboxes:
                outbox.close(code)

    def failed(self, error: DatabaseError) -> None:
        """Pause every table until the database works again."""
        if not self.services.outage:
            log.error("Games are paused. %s", error)
            self._set_outage(True)
            self._spawn(self._recover())

    async def _open(self, game: str) -> None:
        try:
            table, past = await self.archive.open(game)
        finally:
            del self._opening[game]
        if len(self.rooms) >= self._limits.tables_in_memory:
            self._drop_idle(1)
        if len(self.rooms) >= self._limits.tables_in_memory:
            raise Refusal("too_many", say("This server is full. Please try again soon."))
        self.rooms[game] = Room(game, table, past, self.services)
        self.rooms[game].host.refresh()  # It may be a bot's turn.

    async def _glance(self, game: str, end: Latest | None) -> listing.Glance:
        room = self.rooms.get(game)
        if room and end and room.host.table.version >= end.version:
            return listing.glance(room.host.table)
        seen = await self.archive.glance(game)
        if seen.progress.bot_is_due:
            self._spawn(self._wake(game))
        return seen

    def _damaged(self, game: str, damage: Damaged) -> None:
        """Damage to an earlier round leaves the one that is being played alone."""
        room = self.rooms.get(game)
        if room and (room.host.damage or damage.version >= room.host.table.round_began):
            room.host.mark_damaged(damage)
            self.forget(game, 4422)

    async def _warm_up(self) -> None:
        # The server may have stopped between a bot's steps, with nobody there to come back.
        with suppress(DatabaseError):  # Listing or opening a game wakes it too.
            run = self.store.run_patiently
            for game in await run(queries.last_played, _BOT_RUN_SECONDS, _MOST_WOKEN):
                await self._wake(game)
        with suppress(DatabaseError):
            for game in await self.archive.long_and_unread():
                with suppress(Refusal):
                    await self.archive.glance(game)

    async def _wake(self, game: str) -> None:
        with suppress(DatabaseError, Refusal):
            await self.room(game)

    async def _note(self, rooms: Iterable[Room]) -> None:
        """Keep a glance of each table that has changed, for the lists that it is on."""
        changed = [room for room in rooms if room.noted < room.host.table.version]
        for start in range(0, len(changed), _NOTED_AT_ONCE):
            some = [
                room for room in changed[start : start + _NOTED_AT_ONCE] if not room.host.damage
            ]
            versions = {room: room.host.table.version for room in some}
            await self.archive.keep_glances({room.id: room.host.table for room in some})
            for room, version in versions.items():
                room.noted = version

    async def _recover(self) -> None:
        while True:
            await asyncio.sleep(_RETRY_SECONDS)
            try:
                await self.store.probe()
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
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self._drop_idle(self._limits.idle_seconds)
            self.archive.rest()
            if self.services.outage:
                continue
            try:
                if self.store.is_shared:
                    for room in self.rooms.values():
                        room.repeat_presence()
                    await self._compare_with_log()  # A wake-up is only a hint, and may be lost.
                await self._note(room for room in self.rooms.values() if not room.host.viewers)
            except DatabaseError as error:
                self.failed(error)

    async def _prune_daily(self) -> None:
        await asyncio.sleep(_TICK_SECONDS)
        while True:
            try:
                days = self._limits.unplayed_days
                await self.store.run_patiently(queries.prune, days, played_too=False)
            except DatabaseError as error:
                log.warning("Tables that were never played could not be deleted. %s", error)
            await asyncio.sleep(_PRUNE_SECONDS)

    async def _compare_with_log(self) -> None:
        for game, end in (await self.archive.latest(list(self.rooms))).items():
            if (room := self.rooms.get(game)) and (
                not end or end.version > room.host.table.version
            ):
                self._spawn(room.host.sync())

    def _drop_idle(self, seconds: float) -> None:
        for game, room in list(self.rooms.items()):
            if not room.host.viewers and time.monotonic() - room.last_used > seconds:
                self.rooms.pop(game).close()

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
