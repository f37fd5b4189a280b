"""The host of a live table. Every change takes one path: decide, commit, reply, broadcast.

It owns commands, bots, pace and take-backs. Whoever runs it gives it a log, a clock, a function
that chooses bots' moves, and viewers to send to.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence, Set
from contextlib import suppress
from functools import partial

from trouble.engine.dice import Dice
from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import Language
from trouble.engine.pieces import Colour
from trouble.table import pace
from trouble.table.bot_moves import ChooseMove
from trouble.table.commands import Change, React
from trouble.table.commands.base import Tools
from trouble.table.commands.turns import next_pop
from trouble.table.log import entries, replay
from trouble.table.permissions import Presence
from trouble.table.ports import Clock, Log, Logged, Viewer
from trouble.table.refusal import Damaged, Unavailable, code_of, no_such_table
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views.audience import Audience
from trouble.table.views.shapes import EventView, Outgoing, Reaction, Reply

_REFUSALS_KEPT, _KEYS_KEPT = 64, 32
_UNWATCHED_STEP = 1.5  # Seconds, so that a page that is only reloading misses little.
_TIMER_BOT = "tactical"


class Host:
    """Runs one table for the viewers that are watching it. `past` is its log's last entries.

    `takes_guests` is false where no other device can connect, so that no seat may be left open.
    `own_bots` are the names that `choose_move` knows beside the built-in ones.
    """

    def __init__(
        self,
        table: Table,
        past: Iterable[Logged],
        log: Log,
        clock: Clock,
        choose_move: ChooseMove,
        dice: Dice,
        *,
        takes_guests: bool = True,
        own_bots: tuple[str, ...] = (),
    ) -> None:
        self.table = table
        self._audience = Audience(table, log, clock, takes_guests=takes_guests)
        self.viewers = self._audience.viewers
        self.on_change: Callable[[], None] = lambda: None  # After each entry, and on damage.
        # Called with a command that has been allowed, to fill in who its people are.
        self.identify: Callable[[Device, Change], Awaitable[Change]] | None = None
        self._log, self._clock, self._choose_move, self._dice = log, clock, choose_move, dice
        self._own_bots = own_bots
        self._lock = asyncio.Lock()
        latest = list(past)[-_KEYS_KEPT:]
        # The version that each recent command made, by its key.
        self._versions = {logged.key: logged.version for logged in latest if logged.key}
        self._known_after = table.version - len(latest)  # `_versions` is complete from here on.
        self.damage: Damaged | None = None
        self._refused: dict[str, TroubleError] = {}
        self._cancel_timer: Callable[[], None] = lambda: None
        self._bot_ready = 0.0

    def here(self) -> Set[Device]:
        """The devices of this host's own viewers."""
        return self._audience.here

    def present(self) -> Presence:
        """Who is at the table, on this server or another."""
        return self._audience.present

    def join(self, viewer: Viewer) -> None:
        """Show a new viewer the table and its recent past."""
        if self.damage:
            return refuse(viewer, None, self.damage)
        if not self.viewers or (self.table.timer and self._timer_awaits_someone()):
            self._pace_bots([])
        waited = max(self._clock.now() - self._bot_ready, 0) if self.table.timer else None
        self._audience.add(viewer, waited)
        return self._schedule()

    def leave(self, viewer: Viewer) -> None:
        """Forget a viewer."""
        if not self.damage:
            self._audience.remove(viewer)
            self._schedule()

    def set_remote_devices(self, devices: frozenset[Device]) -> None:
        """Set which devices are at this table through other servers."""
        self._audience.set_remote_devices(devices)

    def refresh(self) -> None:
        """Send every viewer the table as it stands."""
        self._audience.refresh()
        self._schedule()

    async def submit(self, viewer: Viewer, command: Change) -> None:
        """Carry out a command at most once, and always answer it."""
        key = f"{viewer.device.name[:16]}:{command.id}"
        async with self._lock:
            try:
                await self._carry_out(viewer, command, key)
            except (Unavailable, Damaged) as error:
                refuse(viewer, command.id, error)
            except TroubleError as error:
                if len(self._refused) >= _REFUSALS_KEPT:
                    del self._refused[next(iter(self._refused))]
                self._refused[key] = error.with_traceback(None)
                refuse(viewer, command.id, error)

    async def abandon(self, devices: Set[str]) -> None:
        """Keep nobody waiting for devices that have deleted the game from their list."""
        async with self._lock:
            table = self.table
            own = tuple(c for c, seat in table.seats.items() if seat.holder in devices)
            if set(own) & set(table.waiting_for):
                await self._commit(entries.NotNow(own))
            elif table.phase == "lobby" and table.creator not in devices:
                for colour in own:
                    await self._commit(entries.Open(colour, ""))
            elif table.phase == "lobby" and not table.closed:
                await self._commit(entries.Close())

    async def correct(self, corrections: Callable[[Table], Sequence[entries.Next]]) -> None:
        """Change seats for a reason from outside the table, such as a name that was corrected."""
        async with self._lock:
            for _ in range(2 * len(self.table.seats)):  # A new animal, and an outfit.
                for entry in corrections(self.table)[:1]:
                    await self._commit(entry)

    def react(self, device: Device, command: React) -> Reaction:
        """Show the viewers a player's reaction."""
        sender = self._audience.sender(device)
        command.check(sender)
        reaction = Reaction(colour=sender.seats[0], emote=command.emote, phrase=command.phrase)
        self.relay(reaction)
        return reaction

    def relay(self, message: Outgoing) -> None:
        """Pass a message to every viewer."""
        for viewer in self.viewers:
            viewer.send(message)

    async def sync(self) -> None:
        """Apply any entries added by another server, or by a commit whose outcome was unknown."""
        async with self._lock:
            with suppress(Unavailable, Damaged):
                await self._catch_up()

    def mark_damaged(self, damage: Damaged) -> None:
        """Stop the table and send its viewers the error, because its log cannot be replayed."""
        if self.damage is None:
            self.damage = damage
            self._cancel_timer()
            for viewer in self.viewers:
                refuse(viewer, None, damage)
            self._audience.dismiss()
            self.on_change()

    async def _carry_out(self, viewer: Viewer, command: Change, key: str) -> None:
        caught_up = False
        while not (version := await self._version_of(key, command.version)):
            if key in self._refused:
                return refuse(viewer, command.id, self._refused[key])
            try:
                entry = await self._decide(viewer.device, command)
            except TroubleError:
                # This copy may be behind the log, so read the log and try again before refusing.
                if caught_up or not (self._log.is_shared or self._log.is_down):
                    raise
            else:
                logged = Logged(self.table.version + 1, key, entry)
                if await self._append(logged):
                    viewer.send(Reply(id=command.id, ok=True, version=logged.version))
                    return self._apply(logged)
            if not await self._catch_up():
                raise no_such_table()
            caught_up = True
        return viewer.send(Reply(id=command.id, ok=True, version=version))

    async def _version_of(self, key: str, sent_at: int) -> int | None:
        """The version of a command's entry, if it is already in the log."""
        if key in self._versions or sent_at >= self._known_after:
            return self._versions.get(key)
        return await self._log.find(key, sent_at)

    async def _decide(self, device: Device, command: Change) -> entries.Next:
        sender = self._audience.sender(device)
        command.check(sender)
        command = await self.identify(device, command) if self.identify else command
        return await command.entry(sender, Tools(self._dice, self._choose_move, self._own_bots))

    async def _catch_up(self) -> bool:
        """Apply the entries that this copy lacks. False if the table has been deleted."""
        try:
            found = await self._log.read(self.table.version)
            for logged in found or ():
                self._apply(logged)
        except Damaged as damage:
            self.mark_damaged(damage)
            raise
        return found is not None

    async def _append(self, logged: Logged) -> bool:
        if self.damage:
            raise self.damage
        return await self._log.append(logged)

    def _apply(self, logged: Logged) -> None:
        if logged.key:
            self._versions[logged.key] = logged.version
            if len(self._versions) > _KEYS_KEPT:
                self._known_after = self._versions.pop(next(iter(self._versions)))
        table, entry = self.table, logged.entry
        before = table.game.position
        events = replay.add(table, entry)
        self._pace_bots(self._audience.broadcast(entry, before, events))
        self._schedule()
        self.on_change()

    def _pace_bots(self, shown: list[EventView]) -> None:
        table = self.table
        may_take_back = table.chooser is not None and not table.undoes_bots
        wait = pace.bot_wait((e.ms for e in shown), table.pace, for_take_back=may_take_back)
        self._bot_ready = self._clock.now() + wait

    def _reclaim_for_returner(self) -> entries.Reclaim | None:
        """The entry that gives a lent seat back to a player who has returned."""
        for seat in self.table.seats.values():
            if seat.lent_while_away and seat.colour in self._seats_here():
                return entries.Reclaim(seat.colour)
        return None

    def _bot_to_act(self) -> str | None:
        """The name of the bot that should pop or move now, if any.

        With nobody watching, bots play only as far as a person's turn, and not at a new table.
        """
        table = self.table
        if table.paused or self._log.is_down or table.turn is None:
            return None
        bot = table.seats[table.turn].bot or (_TIMER_BOT if table.timed_out else None)
        return (
            bot
            if bot and (self.viewers or (table.version > 1 and table.has_people_racing))
            else None
        )

    def _seats_here(self) -> set[Colour]:
        return {colour for device in self.here() for colour in self.present().seats_of(device)}

    def _timer_awaits_someone(self) -> bool:
        return not self._seats_here() or self.table.timer_waits(self.present().seats)

    def _timer_runs(self) -> bool:
        """Whether the turn timer is running. It needs a player here, not only watchers."""
        table = self.table
        waits = table.paused or self._log.is_down
        return bool(table.timer and table.turn) and not waits and not self._timer_awaits_someone()

    def _schedule(self) -> None:
        self._cancel_timer()
        if self.damage:
            return
        if not self._log.is_down and (self.table.agreed or self._reclaim_for_returner()):
            wait = 0.0
        elif self._bot_to_act():
            wait = self._bot_ready - self._clock.now() if self.viewers else _UNWATCHED_STEP
        elif self._timer_runs():
            wait = self._bot_ready + self.table.timer - self._clock.now()
        else:
            return
        self._cancel_timer = self._clock.later(wait, partial(self._act, self.table.version))

    async def _act(self, version: int) -> None:
        """Commit the host's own next entry. If several servers try, the log accepts one."""
        async with self._lock:
            if version == self.table.version and (entry := await self._own_entry()):
                await self._commit(entry)

    async def _commit(self, entry: entries.Next) -> None:
        logged = Logged(self.table.version + 1, None, entry)
        with suppress(Unavailable, Damaged):
            if await self._append(logged):
                self._apply(logged)
            else:
                await self._catch_up()

    async def _own_entry(self) -> entries.Next | None:
        bot, position = self._bot_to_act(), self.table.game.position
        if due := self.table.agreed or self._reclaim_for_returner():
            return due
        if bot is None:
            return entries.TimeUp() if self._timer_runs() else None
        if not position.moves:
            return next_pop(self.table, self._dice)
        return entries.Move(await self._choose_move(bot, position))


def refuse(viewer: Viewer, command_id: str | None, error: TroubleError) -> None:
    """Tell a viewer why its command changed nothing."""
    viewer.send(answer_to(command_id, error, viewer.language))


def answer_to(command_id: str | None, error: TroubleError, language: Language) -> Reply:
    """The reply that refuses a command."""
    message = language.text(words_of(error))
    return Reply(id=command_id, ok=False, error=code_of(error), message=message)
