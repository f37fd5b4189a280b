"""Commands about a whole game, or the table and its settings."""

from dataclasses import dataclass, field
from typing import Literal

from trouble.engine.messages import say
from trouble.table.commands.base import (
    HOST_CHANGES,
    UNDER_WAY,
    Notice,
    Objection,
    TableCommand,
    Tools,
    host_only,
)
from trouble.table.log import entries
from trouble.table.permissions import Sender
from trouble.table.state import Table
from trouble.table.types import Emote, Pace, Phrase, about

_NO_GAME = Objection(say("No game is being played."))
_HOST_ENDS = Objection(say("Only the host can end the game."), "forbidden")


@dataclass(frozen=True, kw_only=True)
class Pause(TableCommand):
    """Make people and bots wait."""

    type: Literal["pause"]
    needs_exact_version = False

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        return None if sender.table.turn else _NO_GAME

    @staticmethod
    def is_useful(table: Table) -> bool:
        return not table.paused

    async def entry(self, sender: Sender, tools: Tools) -> entries.Pause:
        return entries.Pause()

    @staticmethod
    def notice(table: Table, entry: entries.Pause) -> Notice:
        return Notice(say("The game is paused."))


@dataclass(frozen=True, kw_only=True)
class Resume(TableCommand):
    """End a pause."""

    type: Literal["resume"]
    needs_exact_version = False

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        return None if sender.table.turn else _NO_GAME

    @staticmethod
    def is_useful(table: Table) -> bool:
        return table.paused

    async def entry(self, sender: Sender, tools: Tools) -> entries.Resume:
        return entries.Resume()

    @staticmethod
    def notice(table: Table, entry: entries.Resume) -> Notice:
        return Notice(say("The game goes on."))


@dataclass(frozen=True, kw_only=True)
class End(TableCommand):
    """End the game now, and give places by progress."""

    type: Literal["end"]

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        if sender.table.turn is None:
            return _NO_GAME
        return host_only(sender, _HOST_ENDS)

    def staleness(self, table: Table) -> Objection | None:
        """Any version from the current game will do."""
        if self.version < table.round_began:
            return Objection(say("That was another game."), "stale")
        return None

    async def entry(self, sender: Sender, tools: Tools) -> entries.End:
        return entries.End()

    @staticmethod
    def notice(table: Table, entry: entries.End) -> Notice:
        return Notice(say("The game ends here."))


@dataclass(frozen=True, kw_only=True)
class Close(TableCommand):
    """Stop waiting for players. Only `arrange` opens the table again."""

    type: Literal["close"]
    needs_exact_version = False

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        in_lobby = sender.table.phase == "lobby"
        return host_only(sender, HOST_CHANGES) or (None if in_lobby else UNDER_WAY)

    async def entry(self, sender: Sender, tools: Tools) -> entries.Close:
        return entries.Close()

    @staticmethod
    def notice(table: Table, entry: entries.Close) -> Notice:
        return Notice(say("The host has closed this table."))


@dataclass(frozen=True, kw_only=True)
class Adjust(TableCommand):
    """Change the table's pace, its hints or its timer."""

    type: Literal["adjust"]
    pace: Pace | None = None
    hints: bool | None = None
    timer: Literal[0, 15, 30, 60] | None = field(
        default=None, metadata=about("Seconds until a bot makes a person's move. 0 is no timer.")
    )
    needs_exact_version = False

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        return None

    async def entry(self, sender: Sender, tools: Tools) -> entries.Adjust:
        table = sender.table
        hints = table.hints if self.hints is None else self.hints
        seconds = table.timer if self.timer is None else self.timer
        return entries.Adjust(self.pace or table.pace, hints, seconds or None)


@dataclass(frozen=True, kw_only=True)
class React(TableCommand):
    """Show the table a reaction. It is not stored."""

    type: Literal["react"]
    emote: Emote
    phrase: Phrase | None = field(default=None, metadata=about("A stock phrase to go with it."))
    needs_exact_version = False
    open_to_watchers = True

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        if not sender.seats:
            return Objection(say("You are watching. Only players can react."), "forbidden")
        return None
