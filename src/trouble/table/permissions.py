"""What one device may do at a table, and why not. Commands and offers both ask here."""

from collections.abc import Set
from typing import NamedTuple

from trouble.engine.messages import Words, say
from trouble.engine.pieces import Colour
from trouble.table.seats import Chair
from trouble.table.state import Table
from trouble.table.terms import Device


class No(NamedTuple):
    """An objection. Every state asks about every action, and this is cheaper than an error."""

    words: Words
    code: str = "illegal"


WATCHING = No(say("You are watching. Only players can do that."), "forbidden")
TAKEN = No(say("That seat has been taken. You can watch the game."), "taken")
_NO_REACTING = No(say("You are watching. Only players can react."), "forbidden")
_IN_LOBBY = No(say("The game starts when every seat is taken."))
_NOT_YOUR_CHOICE = No(
    say("Only your own choice of peg can be taken back, until the next player pops.")
)
_PAUSED = No(say("The game is paused."), "paused")
_OVER = No(say("The game is over."))
_NO_HINTS = No(say("Hints are switched off at this table."))
_NO_CHOICE = No(say("A hint needs a choice between moves."))
_MOVE_FIRST = No(say("Move a peg before popping."))
_POP_FIRST = No(say("Pop before moving."))
_NOT_OVER = No(say("A rematch comes after the game has ended."))
_NO_PLACES_LEFT = No(say("Playing on needs a winner, and two colours still racing."))
_NO_GAME = No(say("No game is being played."))
_HOST_ENDS = No(say("Only the host can end the game."), "forbidden")
_HOST_ARRANGES = No(say("Only the host can change the game."), "forbidden")
_UNDER_WAY = No(say("The game has begun. It can be changed when it is over."))
_CLOSED = No(say("The host has closed this table."))
_NOBODY_TO_NUDGE = No(say("Only a person who is here can be nudged, once, on their turn."))
_NOT_YOUR_NAME = No(say("Only your own name can be changed."), "forbidden")
_NO_SUCH_SEAT = No(say("That colour has no seat at this table."))
_NOT_LENT = No(say("Only a seat that you lent can be taken back."))
_HOST_SEATS = No(say("Only the host can change another player's seat."), "forbidden")
_BEGUN = No(say("A seat can be removed only before the game starts."))
_NOT_OPEN = No(say("Only an open seat can be removed."))
_NEEDED = No(say("This game needs every one of its seats."))


def host_of(table: Table, present: Set[str]) -> str:
    """The creator, or the first player who is here while the creator is not."""
    candidates = [table.creator, *(chair.holder for chair in table.chairs.values())]
    return next((holder for holder in candidates if holder and holder in present), table.creator)


def is_away(chair: Chair, present: Set[str]) -> bool:
    """Whether a seat's holder has no screen at the table."""
    return chair.holder is not None and chair.holder not in present


def time_is_up(name: Words) -> Words:
    """Why a person's turn is, for one move, not theirs."""
    return say("Time is up. A bot makes this move for {name}.", name=name)


class Rights:
    """A device at a table as it stands. `present` is every device that has a screen there."""

    def __init__(self, table: Table, device: Device, present: Set[str]) -> None:
        self.table, self.device, self.present = table, device, present
        self.seats = [c.colour for c in table.chairs.values() if c.holder in device.hashes]
        self.is_host = host_of(table, present) in device.hashes
        self.is_player = self.is_host or bool(self.seats)
        self.lost = [
            c.colour
            for c in table.chairs.values()
            if c.lost_by and c.lost_by.holder in device.hashes and c.colour not in self.seats
        ]

    def against(self, action: str) -> No | None:
        """Why not, for a command that names no seat."""
        if self.table.closed and action != "arrange":
            return _CLOSED
        if action == "react":
            return None if self.seats else _NO_REACTING
        if not self.is_player:
            return WATCHING
        if action in ("pop", "move", "hint", "take_back"):
            return self._against_turn(action) or self._against_step(action)
        if action in ("arrange", "close"):
            return self._against_arranging(action)
        if action == "nudge":
            return None if self._may_nudge() else _NOBODY_TO_NUDGE
        if action == "rematch":
            return None if self.table.phase == "over" else _NOT_OVER
        if action == "play_on":
            return None if self.table.game.can_play_on else _NO_PLACES_LEFT
        if action != "adjust" and self.table.turn is None:
            return _NO_GAME
        return _HOST_ENDS if action == "end" and not self.is_host else None

    def against_seat(self, action: str, colour: Colour) -> No | None:
        """Why not, for a command about one seat."""
        chair = self.table.chairs.get(colour)
        if self.table.closed:
            return _CLOSED
        if action == "sit":
            return None if chair and chair.kind == "open" else TAKEN
        if action == "reclaim" and chair and chair.lost_by and colour in self.lost:
            return None if chair.lost_by.away or not chair.holder else TAKEN
        if not self.is_player:
            return WATCHING
        if chair is None:
            return _NO_SUCH_SEAT
        mine = colour in self.seats
        if action == "reclaim":
            return None if mine and chair.bot else _NOT_LENT
        if action == "rename":
            return None if mine else _NOT_YOUR_NAME
        if action == "lend" and self.table.nudged and colour == self.table.turn:
            return None
        if not (mine or self.is_host):
            return _HOST_SEATS
        if action == "lend" and not mine and chair.holder in self.present:
            return No(say("{name} is here.", name=self.table.names[colour]), "forbidden")
        return self._against_removing(chair) if action == "remove" else None

    def _against_arranging(self, action: str) -> No | None:
        table = self.table
        if not self.is_host or (table.closed and table.creator not in self.device.hashes):
            return _HOST_ARRANGES
        if action == "close":
            return None if table.phase == "lobby" else _UNDER_WAY
        return _UNDER_WAY if table.anyone_moved and table.phase != "over" else None

    def _may_nudge(self) -> bool:
        table = self.table
        if table.turn is None or table.turn in self.seats or table.nudged or table.paused:
            return False
        chair = table.chairs[table.turn]
        return not (chair.bot or table.hurried) and chair.holder in self.present

    def _against_turn(self, action: str) -> No | None:
        table = self.table
        if table.phase == "lobby":
            return _IN_LOBBY
        if action == "take_back":
            return None if table.chooser in self.seats else _NOT_YOUR_CHOICE
        if table.paused:
            return _PAUSED
        if (turn := table.turn) is None:
            return _OVER
        if turn not in self.seats or table.chairs[turn].bot:
            return No(say("It is {name}'s turn.", name=table.names[turn]), "not_your_turn")
        return No(time_is_up(table.names[turn]), "not_your_turn") if table.hurried else None

    def _against_step(self, action: str) -> No | None:
        position = self.table.game.position
        if action == "pop" and position.die:
            return _MOVE_FIRST
        if action == "move" and not position.die:
            return _POP_FIRST
        if action == "hint" and not self.table.hints:
            return _NO_HINTS
        return _NO_CHOICE if action == "hint" and len(position.moves) < 2 else None

    def _against_removing(self, chair: Chair) -> No | None:
        table = self.table
        if table.phase != "lobby":
            return _BEGUN
        if chair.kind != "open":
            return _NOT_OPEN
        spare = len(table.chairs) > 2 and not (table.rules.teams or table.from_position)
        return None if spare else _NEEDED
