"""Commands about the turn in progress."""

from dataclasses import dataclass, field
from typing import Literal

from trouble.coach.hints import reason
from trouble.engine.dice import Dice, roll_power
from trouble.engine.messages import Words, say
from trouble.engine.position import legal_move
from trouble.narration.moves import move_label
from trouble.narration.pointing import which_peg
from trouble.table.commands.base import HINTS_OFF, Notice, Objection, TableCommand, Tools
from trouble.table.commands.tutor import doubt_about
from trouble.table.log import entries
from trouble.table.names import shown_names
from trouble.table.permissions import Sender
from trouble.table.state import Table

_IN_LOBBY = Objection(say("The game starts when every seat is taken."))
_MOVE_FIRST = Objection(say("Move a peg before popping."))
_POP_FIRST = Objection(say("Pop before moving."))
_NO_CHOICE = Objection(say("A hint needs a choice between moves."))
_NOT_YOUR_CHOICE = Objection(
    say("Only your own choice of peg can be taken back, until the next player pops.")
)
_NOBODY_TO_NUDGE = Objection(say("Only a person who is here can be nudged, once, on their turn."))


@dataclass(frozen=True, kw_only=True)
class Pop(TableCommand):
    """Pop the dome."""

    type: Literal["pop"]

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        if objection := _unless_on_turn(sender):
            return objection
        return _MOVE_FIRST if sender.table.game.position.die else None

    async def entry(self, sender: Sender, tools: Tools) -> entries.Pop:
        return next_pop(sender.table, tools.dice)


@dataclass(frozen=True, kw_only=True)
class Move(TableCommand):
    """Move the peg on `source`. If your tutor has a `doubt` about it, nothing moves yet."""

    type: Literal["move"]
    source: str = field(metadata={"max_length": 8})

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        if objection := _unless_on_turn(sender):
            return objection
        return None if sender.table.game.position.die else _POP_FIRST

    async def entry(self, sender: Sender, tools: Tools) -> entries.Move | entries.Doubt:
        source = str(legal_move(sender.table.game.position, self.source).source)
        return await doubt_about(sender.table, source, tools) or entries.Move(source)


@dataclass(frozen=True, kw_only=True)
class Hint(TableCommand):
    """Ask the coach for the best move. The whole table sees the answer."""

    type: Literal["hint"]

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        if objection := _unless_on_turn(sender):
            return objection
        if not sender.table.hints:
            return HINTS_OFF
        if len(sender.table.game.position.moves) < 2:
            return _NO_CHOICE
        return None

    @staticmethod
    def is_useful(table: Table) -> bool:
        return not table.hint

    async def entry(self, sender: Sender, tools: Tools) -> entries.Hint:
        return entries.Hint(await tools.choose_move(None, sender.table.game.position))

    @staticmethod
    def notice(table: Table, entry: entries.Hint) -> Notice:
        position, names = table.game.position, shown_names(table)
        move = legal_move(position, entry.source)
        label, why = move_label(position, move, names), reason(position, move, names)
        name = _name_on_turn(table)
        # Translators: {move} is a move's label, and {why} is the reason that it is good.
        words = say("A hint for {name}: {move}. {why}.", name=name, move=label, why=why)
        peg = which_peg(position.pegs(move.colour), move.source)
        shown = say("A hint for {name}: move {peg}. {why}.", name=name, peg=peg, why=why)
        return Notice(words, table.turn, caption=why, shown=shown)


@dataclass(frozen=True, kw_only=True)
class TakeBack(TableCommand):
    """Undo your last choice of peg. The die stays."""

    type: Literal["take_back"]

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        if sender.table.chooser in sender.seats:
            return None
        return _IN_LOBBY if sender.table.phase == "lobby" else _NOT_YOUR_CHOICE

    def staleness(self, table: Table) -> Objection | None:
        """Bots may have played since the choice, and the take-back still means the same."""
        return None if table.saw_choice(self.version) else super().staleness(table)

    async def entry(self, sender: Sender, tools: Tools) -> entries.TakeBack:
        return entries.TakeBack()

    @staticmethod
    def notice(table: Table, entry: entries.TakeBack) -> Notice:
        return Notice(say("{name} takes the move back.", name=_name_on_turn(table)), table.turn)


@dataclass(frozen=True, kw_only=True)
class Nudge(TableCommand):
    """Remind the player whose turn it is."""

    type: Literal["nudge"]

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        table = sender.table
        if (turn := table.turn) and not (table.nudged or table.paused or table.timed_out):
            seat = table.seats[turn]
            if turn not in sender.seats and not seat.bot and turn in sender.present.seats:
                return None
        return _NOBODY_TO_NUDGE

    async def entry(self, sender: Sender, tools: Tools) -> entries.Nudge:
        return entries.Nudge()

    @staticmethod
    def notice(table: Table, entry: entries.Nudge) -> Notice:
        return Notice(say("{name}, it is your go!", name=_name_on_turn(table)), table.turn)


def next_pop(table: Table, dice: Dice) -> entries.Pop:
    """The first pop that a take-back undid, if there is one, or else a new one."""
    if table.kept_pops:
        return table.kept_pops[0]
    with_power = table.rules.power_die and table.phase == "playing"
    return entries.Pop(dice.roll(), roll_power(dice) if with_power else None)


def time_is_up(name: Words) -> Words:
    """The sentence for a person whose timer has run out."""
    return say("Time is up. A bot makes this move for {name}.", name=name)


def _unless_on_turn(sender: Sender) -> Objection | None:
    table = sender.table
    if table.paused:
        return Objection(say("The game is paused."), "paused")
    if (turn := table.turn) is None:
        return _IN_LOBBY if table.phase == "lobby" else Objection(say("The game is over."))
    if turn not in sender.seats or table.seats[turn].bot:
        return Objection(say("It is {name}'s turn.", name=table.names[turn]), "not_your_turn")
    return Objection(time_is_up(table.names[turn]), "not_your_turn") if table.timed_out else None


def _name_on_turn(table: Table) -> Words:
    assert table.turn
    return shown_names(table)[table.turn]
