"""The tutor, who asks "Sure?" before a costly move. `Move` asks it about each choice."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from trouble.coach.hints import reason
from trouble.engine.errors import TroubleError
from trouble.engine.messages import Words, paragraph, say
from trouble.engine.pieces import Colour
from trouble.engine.position import legal_move
from trouble.table import bot_moves
from trouble.table.commands.base import HINTS_OFF, Notice, Objection, SeatCommand, Tools
from trouble.table.log import entries
from trouble.table.names import isolated, shown_names
from trouble.table.permissions import Sender
from trouble.table.seats import TableSeat
from trouble.table.state import Table

_NOT_YOURS = Objection(say("Only a seat's own player can switch its tutor."), "forbidden")


@dataclass(frozen=True, kw_only=True)
class Tutor(SeatCommand):
    """Switch the tutor on or off for one of your seats, and for its partner if you play both."""

    type: Literal["tutor"]
    colour: Colour
    on: bool = True

    @staticmethod
    def objection(sender: Sender, seat: TableSeat) -> Objection | None:
        if seat.colour not in sender.seats:
            return _NOT_YOURS
        return None if sender.table.hints else HINTS_OFF

    @staticmethod
    def is_useful(sender: Sender, seat: TableSeat) -> bool:
        return not seat.program

    async def entry(self, sender: Sender, tools: Tools) -> entries.Tutor:
        return entries.Tutor(self.colour, self.on)

    @staticmethod
    def notice(table: Table, entry: entries.Tutor) -> Notice:
        name = isolated(table.names[entry.colour])
        if entry.on:
            return Notice(say("The tutor is on for {name}.", name=name), entry.colour)
        return Notice(say("The tutor is off for {name}.", name=name), entry.colour)


async def doubt_about(table: Table, source: str, tools: Tools) -> entries.Doubt | None:
    """The tutor's question about a legal move, if any. It asks once, and not after a hint."""
    position = table.game.position
    if table.is_tutored and len(position.moves) > 1 and not (table.doubt or table.hint):
        with suppress(TroubleError):  # A coach that is busy or not downloaded holds up no move.
            better = await tools.choose_move(bot_moves.tutor_for(source), position)
            return None if better == source else entries.Doubt(source, better)
    return None


def why(table: Table, doubt: entries.Doubt) -> Words:
    """What the better move does that the chosen one does not."""
    position = table.game.position
    better, chosen = legal_move(position, doubt.better), legal_move(position, doubt.source)
    found = reason(position, better, shown_names(table), chosen)
    # Translators: {reason} says why that move is good, as in "Clears Start for your next peg".
    return say("Another move looks stronger: {reason}.", reason=found)


def question(table: Table, doubt: entries.Doubt) -> Notice:
    """What the whole table is told."""
    assert table.turn
    asks = say("The tutor asks {name}: sure?", name=shown_names(table)[table.turn])
    return Notice(paragraph(asks, why(table, doubt)), table.turn, caption=asks)
