"""Who is sent a notice, when, and what it says.

Only the server that committed an entry acts on it, so several servers send no doubles. All of it
runs in tasks of its own, which no table waits for.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Set
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from trouble.app.store import StoreError
from trouble.engine.messages import ENGLISH, Words, all_of, say
from trouble.server.push.sending import Sender
from trouble.server.sql import subscriptions
from trouble.server.sql.store import SqlStore
from trouble.server.sql.subscriptions import Recipient
from trouble.table.names import seat_names
from trouble.table.permissions import Presence
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views.questions import about_entry
from trouble.web.catalogues import Catalogues

log = logging.getLogger("trouble")
Moment = tuple[int, int]  # The version at which a game began, and its pops so far.
# A move that is taken back and made again this soon, or a question asked twice, is no news.
_REPEAT_SECONDS = 600


class Wait(NamedTuple):
    """What a table is waiting for, and from the seats of which device."""

    kind: Literal["turn", "another_game"]
    holder: str


@dataclass
class Push:
    """What all of a server's tables send their notices with. Times are in seconds."""

    store: SqlStore
    sender: Sender = field(default_factory=Sender)
    catalogues: Catalogues = field(default_factory=Catalogues)
    # Time for a page to reload, and for other servers to say who is looking.
    pause: float = 1.0
    # Whoever looks away this soon may not have seen it: their screen was still showing the last
    # move, or their connection had died, which takes up to 30 seconds to notice.
    seen_after: float = 40.0
    retries: tuple[float, ...] = (5.0, 30.0)


class TableNotices:
    """One table's notices. `looking` gives the devices that are showing it, on any server."""

    def __init__(
        self,
        push: Push,
        game: str,
        table: Table,
        looking: Callable[[], Set[Device]],
        spawn: Callable[..., "asyncio.Task[None]"],
    ) -> None:
        self._push, self._game, self._table = push, game, table
        self._looking, self._spawn = looking, spawn
        self._waits = waits_at(table)
        self._tasks: dict[Wait, asyncio.Task[None]] = {}
        self._told: dict[Wait, tuple[Moment, float]] = {}  # When each was last sent a notice.

    def update(self, *, is_own_entry: bool) -> bool:
        """Call after each entry. Returns whether a notice may follow."""
        before, self._waits = self._waits, waits_at(self._table)
        for wait in self._tasks.keys() - self._waits:
            self._tasks.pop(wait).cancel()
        new = self._waits - before if is_own_entry else set()
        for wait in new:
            moment, at = self._told.get(wait, (None, 0.0))
            if moment != self._moment or time.monotonic() - at > _REPEAT_SECONDS:
                self._tasks[wait] = self._spawn(self._tell(wait, self._moment))
        return bool(new)

    @property
    def _moment(self) -> Moment:
        return self._table.round_began, self._table.game.pop_count

    def _is_due(self, wait: Wait) -> bool:
        nobody, seats = Presence(self._table), self._table.seats
        shown = (colour for device in self._looking() for colour in nobody.seats_of(device))
        return not self._table.paused and all(seats[c].holder != wait.holder for c in shown)

    async def _tell(self, wait: Wait, moment: Moment) -> None:
        seen = time.monotonic() + self._push.seen_after
        while True:
            await asyncio.sleep(self._push.pause)
            if self._moment != moment:  # They have popped.
                return
            if self._is_due(wait):
                break
            if time.monotonic() > seen:
                return
        if self._table.phase != "opening":  # Not every pop for who starts is counted.
            self._told[wait] = moment, time.monotonic()
        try:
            recipients = await self._recipients(wait.holder)
            await asyncio.gather(*(self._send(wait, each) for each in recipients))
        except StoreError as error:
            log.warning("A notice could not be sent. %s", error)

    async def _recipients(self, holder: str) -> list[Recipient]:
        """The holder's own subscriptions, or else those of its family's devices with no seat."""
        family = await self._push.store.run(subscriptions.in_family_of, holder)
        seated = {seat.holder for seat in self._table.seats.values()}
        own = [each for each in family if each.subscription.device == holder]
        return own or [each for each in family if each.subscription.device not in seated]

    async def _send(self, wait: Wait, recipient: Recipient) -> None:
        push, to = self._push, recipient.subscription
        language = push.catalogues.find(to.language) or ENGLISH
        title, body = map(language.text, _words(self._table, wait, to.device))
        notice = {"game": self._game, "title": title, "body": body, "language": language.code}
        outcome = await push.sender.send(recipient, notice)
        for seconds in push.retries:
            if outcome == "try_again":
                await asyncio.sleep(seconds)
                if not self._is_due(wait):
                    return
                outcome = await push.sender.send(recipient, notice)
        if outcome == "gone":
            await push.store.run(subscriptions.drop, to.endpoint)


def waits_at(table: Table) -> set[Wait]:
    """The people whom a table is waiting for. On one screen, nobody is kept waiting."""
    seat = table.seats[table.turn] if table.turn else None
    if seat and seat.holder and not seat.bot and len(table.players) > 1:
        return {Wait("turn", seat.holder)}
    asked = (table.seats[colour].holder for colour in table.waiting_for)
    return {Wait("another_game", holder) for holder in asked if holder}


def _words(table: Table, wait: Wait, device: str) -> tuple[Words, Words]:
    """A notice's title and its second line."""
    if table.question:
        return say("Would you like another game?"), about_entry(table, table.question.ask)
    assert table.turn
    names = seat_names(table)
    own = {names[c] for c, seat in table.seats.items() if seat.holder == wait.holder}
    others = [name for name in dict.fromkeys(names.values()) if name not in own]
    # Translators: the second line of a notification. Trouble is the game's name.
    players = say("Trouble · {names}", names=all_of(others)) if others else "Trouble"
    if len(own) == 1 and device == wait.holder:
        return say("Your turn!"), players
    return say("{name}'s turn!", name=names[table.turn]), players
