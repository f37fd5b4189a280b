"""A live table. Every change takes one path: decide, commit, reply, broadcast."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from trouble.engine.dice import Dice
from trouble.engine.errors import TroubleError
from trouble.engine.events import Event
from trouble.engine.game import recent_events
from trouble.server import authority, pace, thinking, views
from trouble.server.authority import Device, TableCommand
from trouble.server.presence import Presence, Screen
from trouble.server.protocol import PROTOCOL, Emote, EventView, Reaction, Reply, State, You
from trouble.server.refusal import Refusal, no_such_table
from trouble.server.storage import queries
from trouble.server.storage.database import DatabaseError
from trouble.server.storage.notifier import Notifier
from trouble.server.storage.queries import Row
from trouble.server.storage.store import Store
from trouble.server.table import Entry, Table

UNAVAILABLE = "The game cannot be saved just now, so it is paused. It goes on by itself."
_REFUSALS_KEPT = 64


@dataclass
class Services:
    """What every room shares."""

    store: Store
    notifier: Notifier
    dice: Dice
    spawn: Callable[[Coroutine[Any, Any, None]], None]
    failed: Callable[[DatabaseError], None]
    forget: Callable[[str], None]
    outage: bool = False


class Room:
    """A cache of one table's log, with the screens that are watching it."""

    def __init__(self, game: str, table: Table, rows: list[Row], services: Services) -> None:
        self.id, self.table, self.presence = game, table, Presence()
        self.last_used = time.monotonic()
        self._services = services
        self._lock = asyncio.Lock()
        self._done = {row.key: row.version for row in rows if row.key}
        self._refused: dict[str, Reply] = {}
        self._announced: list[str] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._bot_ready = 0.0

    def join(self, screen: Screen) -> None:
        """Show a new screen the table and its recent past."""
        before = self._players_present()
        if not self.presence.screens:
            self._pace_bots(())
        self.presence.screens.append(screen)
        past = views.event_views(self.table, recent_events(self.table.game, 60))
        self._send([screen], [], past)
        self.announce(ask=True)
        if self._players_present() != before:
            self._send(self.presence.screens[:-1], [])
        self._schedule()

    def leave(self, screen: Screen) -> None:
        """Forget a screen."""
        before = self._players_present()
        self.presence.screens.remove(screen)
        self.last_used = time.monotonic()
        if self._players_present() != before:
            self.refresh()
        self.announce()

    async def submit(self, screen: Screen, command: TableCommand) -> None:
        """Carry out a command at most once, and always answer it."""
        key = f"{screen.device.name[:16]}:{command.id}"
        async with self._lock:
            try:
                await self._carry_out(screen, command, key)
            except DatabaseError as error:
                self._services.failed(error)
                answer(screen, refused(command.id, Refusal("unavailable", UNAVAILABLE)))
            except TroubleError as error:
                if len(self._refused) >= _REFUSALS_KEPT:
                    del self._refused[next(iter(self._refused))]
                answer(screen, self._refused.setdefault(key, refused(command.id, error)))

    def react(self, device: Device, emote: Emote) -> None:
        """Show everyone a player's reaction."""
        seats = authority.seats_of(self.table, device)
        if not seats:
            raise Refusal("forbidden", "You are watching. Only players can react.")
        message = Reaction(colour=seats[0], emote=emote).model_dump_json()
        self.relay(message)
        self._services.notifier.tell({"game": self.id, "relay": message})

    def relay(self, message: str) -> None:
        """Pass a message to this server's screens."""
        for screen in self.presence.screens:
            screen.send(message)

    def hear_presence(self, server: str, devices: list[str], *, asked: bool) -> None:
        """Note who is at this table on another server."""
        before = self._players_present()
        self.presence.hear(server, devices)
        if asked:
            self.announce(again=True)
        if self._players_present() != before:
            self.refresh()

    def announce(self, *, ask: bool = False, again: bool = False) -> None:
        """Tell other servers which players are here, if that is news or is wanted."""
        if self._services.store.is_shared:
            here = sorted(self.presence.local() & self._players())
            if ask or again or here != self._announced:
                self._services.notifier.tell({"game": self.id, "here": here, "ask": ask})
            self._announced = here

    def refresh(self) -> None:
        """Send every screen the table as it stands."""
        self._send(self.presence.screens, [])
        self._schedule()

    async def sync(self) -> None:
        """Read whatever another server, or a commit of unknown outcome, added to the log."""
        async with self._lock:
            try:
                await self._catch_up()
            except DatabaseError as error:
                self._services.failed(error)

    async def _carry_out(self, screen: Screen, command: TableCommand, key: str) -> None:
        fresh = False
        while key not in self._done:
            if key in self._refused:
                return answer(screen, self._refused[key])
            try:
                entry = await self._decide(screen.device, command)
            except TroubleError:
                # Refuse only on the log's word: this copy may be behind it.
                if fresh or not (self._services.store.is_shared or self._services.outage):
                    raise
            else:
                row = Row(self.id, self.table.version + 1, key, entry)
                if await self._services.store.append(row):
                    answer(screen, Reply(id=command.id, ok=True, version=row.version))
                    return self._committed(row)
            if not await self._catch_up():
                raise no_such_table()
            fresh = True
        return answer(screen, Reply(id=command.id, ok=True, version=self._done[key]))

    async def _decide(self, device: Device, command: TableCommand) -> Entry:
        table, present = self.table, self.presence.everyone()
        entry = authority.decide(table, command, device, present, self._services.dice)
        if entry["kind"] == "hint":
            names = views.shown_names(table)
            entry |= await asyncio.to_thread(thinking.advice, table.game.position, names)
        return entry

    async def _catch_up(self) -> bool:
        """Apply the entries that this copy lacks. False if the game has been deleted."""
        rows = await self._services.store.run(queries.read, self.id, self.table.version)
        for row in rows[1:]:
            self._apply(row)
        if not rows:
            self._services.forget(self.id)
        return bool(rows)

    def _committed(self, row: Row) -> None:
        self._apply(row)
        self._services.notifier.tell({"game": self.id, "version": row.version})

    def _apply(self, row: Row) -> None:
        if row.key:
            self._done[row.key] = row.version
        events = self.table.apply(row.entry)
        told = views.event_views(self.table, events) or views.notice(self.table, row.entry)
        self._send(self.presence.screens, told)
        self._pace_bots(events)
        self.announce()
        self._schedule()

    def _send(
        self, screens: list[Screen], events: list[EventView], past: list[EventView] | None = None
    ) -> None:
        if not screens:
            return
        table, present = self.table, self.presence.everyone()
        view = views.table_view(table, present, outage=self._services.outage)
        # All but `you` is the same for every screen, so it is serialised once.
        state = State(type="state", protocol=PROTOCOL, table=view, events=events, past=past)
        shared = state.model_dump_json(exclude_defaults=True)
        host = authority.host_of(table, present)
        for screen in screens:
            you = You(
                seats=authority.seats_of(table, screen.device), host=host in screen.device.hashes
            )
            screen.send(f'{shared[:-1]},"you":{you.model_dump_json()}}}')

    def _players(self) -> set[str]:
        holders = (chair.holder for chair in self.table.chairs.values())
        return {self.table.creator, *filter(None, holders)}

    def _players_present(self) -> set[str]:
        return self.presence.everyone() & self._players()

    def _pace_bots(self, events: tuple[Event, ...]) -> None:
        wait = pace.bot_wait(events, self.table.pace, can_take_back=self.table.chooser is not None)
        self._bot_ready = time.monotonic() + wait

    def _returning(self) -> Entry | None:
        """The entry that gives a lent seat back to a player who has returned."""
        for chair in self.table.chairs.values():
            if chair.lent_while_away and chair.holder in self.presence.local():
                return {"kind": "reclaim", "colour": chair.colour}
        return None

    def _bot_to_act(self) -> str | None:
        table = self.table
        waits = table.paused or self._services.outage or not self.presence.screens
        return None if waits or table.turn is None else table.chairs[table.turn].bot

    def _schedule(self) -> None:
        if self._timer:
            self._timer.cancel()
        returning = not self._services.outage and self._returning()
        if returning or self._bot_to_act():
            delay = 0 if returning else self._bot_ready - time.monotonic()
            self._timer = asyncio.get_running_loop().call_later(
                delay, lambda version: self._services.spawn(self._act(version)), self.table.version
            )

    async def _act(self, version: int) -> None:
        """Take the server's own step. If several servers try, the log's key lets one through."""
        async with self._lock:
            if version != self.table.version or not (entry := await self._own_entry()):
                return
            row = Row(self.id, version + 1, None, entry)
            try:
                if await self._services.store.append(row):
                    self._committed(row)
                else:
                    await self._catch_up()
            except DatabaseError as error:
                self._services.failed(error)

    async def _own_entry(self) -> Entry | None:
        bot, position = self._bot_to_act(), self.table.game.position
        if (returning := self._returning()) or bot is None:
            return returning
        if not position.moves:
            return authority.pop_entry(self.table, self._services.dice)
        return {"kind": "move", "source": await asyncio.to_thread(thinking.bot_move, bot, position)}


def refused(command_id: str | None, error: TroubleError) -> Reply:
    """The reply that names why a command changed nothing."""
    code = error.code if isinstance(error, Refusal) else "illegal"
    return Reply(id=command_id, ok=False, error=code, message=str(error))


def answer(screen: Screen, reply: Reply) -> None:
    """Send a reply to the screen that asked."""
    screen.send(reply.model_dump_json())
