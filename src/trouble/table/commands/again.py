"""Commands that lead to another game. After a result they ask first, and wait for every answer."""

from dataclasses import dataclass
from typing import Literal

from trouble.engine.messages import say
from trouble.table.bot_moves import STAND_IN
from trouble.table.commands.base import (
    HOST_CHANGES,
    UNDER_WAY,
    Notice,
    Objection,
    TableCommand,
    Tools,
    host_only,
)
from trouble.table.guests import with_guests
from trouble.table.log import entries
from trouble.table.permissions import Sender
from trouble.table.setup import NewTable, changed
from trouble.table.state import Table

_NOT_OVER = Objection(say("A rematch comes after the game has ended."))
_NO_PLACES_LEFT = Objection(say("Playing on needs a winner, and two colours still racing."))
_WAITING = Objection(say("The table is waiting for the others to answer."))
_NOT_ASKED = Objection(say("Nobody is waiting for your answer."))
_NOBODY_TO_LEAVE_OUT = Objection(say("There is nobody to go on without."))


class _AboutTheResult(TableCommand):
    """Several people may send these at once, so another's answer does not make one stale."""

    def staleness(self, table: Table) -> Objection | None:
        """It must have been sent since the game ended, and have seen any change that is asked."""
        question = table.question
        since = question.version if question and question.ask.change else table.ended_at
        if table.phase == "over" and since <= self.version <= table.version:
            return None
        return super().staleness(table)


@dataclass(frozen=True, kw_only=True)
class Rematch(_AboutTheResult):
    """Ask for the next game, or agree to the one that is asked. It begins when all have agreed."""

    type: Literal["rematch"]

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        if sender.table.phase != "over":
            return _NOT_OVER
        return _unless_awaited(sender) if _is_asking(sender.table, "rematch", "arrange") else None

    async def entry(self, sender: Sender, tools: Tools) -> entries.Next:
        own, agrees = tuple(sender.seats), _is_asking(sender.table, "rematch", "arrange")
        return _or_begin(sender, entries.Agree(own) if agrees else entries.Ask("rematch", own))

    @staticmethod
    def notice(table: Table, entry: entries.Rematch) -> Notice:
        return Notice(say("A new game begins."))


@dataclass(frozen=True, kw_only=True)
class PlayOn(_AboutTheResult):
    """Ask to go on for places, just after a win, or agree to. All who still race must agree."""

    type: Literal["play_on"]

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        if not sender.table.game.can_play_on:
            return _NO_PLACES_LEFT
        return _unless_awaited(sender) if _is_asking(sender.table, "play_on") else None

    async def entry(self, sender: Sender, tools: Tools) -> entries.Next:
        own, agrees = tuple(sender.seats), _is_asking(sender.table, "play_on")
        return _or_begin(sender, entries.Agree(own) if agrees else entries.Ask("play_on", own))

    @staticmethod
    def notice(table: Table, entry: entries.PlayOn) -> Notice:
        return Notice(say("Play goes on for places."))


@dataclass(frozen=True, kw_only=True)
class Arrange(TableCommand):
    """Change the rules and the seats, between games. Guests keep the seats that are `open`.

    After a result, those guests are asked first.
    """

    type: Literal["arrange"]
    table: NewTable
    needs_exact_version = False
    works_when_closed = True

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        table = sender.table
        if table.closed and not sender.is_creator:
            return HOST_CHANGES
        under_way = table.anyone_moved and table.phase != "over"
        return host_only(sender, HOST_CHANGES) or (UNDER_WAY if under_way else None)

    async def entry(self, sender: Sender, tools: Tools) -> entries.Next:
        table, own = sender.table, tuple(sender.seats)
        change = changed(sender, self.table, tools.own_bots)
        if table.phase == "over":
            return _or_begin(sender, entries.Ask("arrange", own, change))
        return with_guests(change, table.seats.values(), own)

    @staticmethod
    def notice(table: Table, entry: entries.Arrange) -> Notice:
        return Notice(say("The host has changed the game."))


@dataclass(frozen=True, kw_only=True)
class NotNow(_AboutTheResult):
    """Say no to what the table is asking, or take your own question back."""

    type: Literal["not_now"]

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        question = sender.table.question
        if question is None or set(sender.seats) & set(question.declined):
            return _NOT_ASKED
        return None

    async def entry(self, sender: Sender, tools: Tools) -> entries.NotNow:
        return entries.NotNow(tuple(sender.seats))


@dataclass(frozen=True, kw_only=True)
class LeaveOut(TableCommand):
    """Go on without whoever said "Not now", or else has not answered. Bots play their seats."""

    type: Literal["leave_out"]

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        missing = sender.table.holding_up
        return _NOBODY_TO_LEAVE_OUT if not missing or set(missing) & set(sender.seats) else None

    async def entry(self, sender: Sender, tools: Tools) -> entries.LeaveOut:
        return entries.LeaveOut(tuple(sender.seats), sender.table.holding_up, STAND_IN)


def _is_asking(table: Table, *kinds: str) -> bool:
    return bool(table.question and table.question.ask.what in kinds and not table.question.declined)


def _unless_awaited(sender: Sender) -> Objection | None:
    return None if set(sender.seats) & set(sender.table.waiting_for) else _WAITING


def _or_begin(sender: Sender, entry: entries.Ask | entries.Agree) -> entries.Next:
    """This entry; or if it would leave nobody to wait for, the one that does what was asked."""
    return sender.table.after(entry).agreed or entry
