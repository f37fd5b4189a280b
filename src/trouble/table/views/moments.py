"""One step of a game that has been played: its chances, and a new game from there."""

from dataclasses import dataclass, field, replace
from itertools import islice

from trouble import coach
from trouble.coach.values import is_exact
from trouble.engine.game import Ply
from trouble.engine.messages import Language, say
from trouble.engine.options import option_text
from trouble.engine.pieces import Colour
from trouble.engine.position import Position
from trouble.table import setup
from trouble.table.bot_moves import STAND_IN
from trouble.table.commands.base import HINTS_OFF
from trouble.table.refusal import Refusal
from trouble.table.seats import TableSeat
from trouble.table.setup import NewSeat, NewTable
from trouble.table.state import Table
from trouble.table.types import about


@dataclass(slots=True, kw_only=True)
class MoveChance:
    """A legal move, and the mover's chance after it."""

    source: str
    chance: float
    shown: str
    is_played: bool


@dataclass(slots=True, kw_only=True)
class Chances:
    """Each move's chance where there is a choice, and otherwise each colour's."""

    title: str
    exact: bool
    moves: list[MoveChance] = field(metadata=about("In the order of the frame's moves."))
    colours: dict[Colour, str]


def chances_at(table: Table, step: int, language: Language) -> Chances:
    """The chances at a step. While the game goes on they count as hints."""
    if not (table.hints or table.game.is_over):
        raise Refusal("forbidden", HINTS_OFF.words)
    position, played = _at(table, step)
    from trouble.coach.reviews import percent  # noqa: PLC0415 - it loads NumPy

    moves, colours, text = [], {}, language.text
    if len(position.moves) < 2:
        title = say("Each player's chance of winning")
        colours = {c: text(percent(chance)) for c, chance in coach.evaluate(position).items()}
    else:
        title = (
            say("Each move's chance of the best place left")
            if position.winners
            else say("Each move's chance of winning")
        )
        moves = [
            MoveChance(
                source=str(move),
                chance=chance,
                shown=text(percent(chance)),
                is_played=played is not None and move == played.move,
            )
            for move, chance in coach.chances(position).items()
        ]
    return Chances(title=text(title), exact=is_exact(position), moves=moves, colours=colours)


def request_from(table: Table, step: int, own: set[Colour]) -> NewTable:
    """A table that goes on from a step. Bots play all but the `own` colours, or the mover's."""
    position, _ = _at(table, step)
    if position.turn is None:
        raise Refusal("illegal", say("The game is already over in this position."))
    played = {colour: each.seat for colour, each in (table.occupants | table.finishers).items()}
    own = own - set(position.done) if not position.rules.teams else own
    seats = [_new_seat(seat, is_own=colour in own) for colour, seat in played.items()]
    if not own:
        seats = [
            replace(s, kind="person", bot=None) if s.colour == position.turn else s for s in seats
        ]
    request = setup.as_request(table, ())
    places = {"play_on": option_text(True)} if position.rules.play_on else {}
    return replace(
        request,
        options=request.options | places,
        seats=seats,
        position=str(position),
        tutor=any(played[colour].tutor for colour in own),
    )


def _new_seat(seat: TableSeat, *, is_own: bool) -> NewSeat:
    if is_own:
        return NewSeat(
            colour=seat.colour, kind="person", name=seat.name, animal=seat.animal,
            little=seat.little, person=seat.person,
        )  # fmt: skip
    bot = seat.bot if seat.kind == "bot" else STAND_IN
    return NewSeat(colour=seat.colour, kind="bot", bot="expert" if bot == "perfect" else bot)


def _at(table: Table, step: int) -> tuple[Position, Ply | None]:
    """The position at a step, and what came next. A choice that is still to be made is refused."""
    game = table.game
    if step > table.step:
        raise Refusal("unknown", say("The game has not come that far."))
    if step == table.step and len(game.position.moves) > 1 and not game.is_over:
        raise Refusal("too_early", say("That move has not been made yet."))
    ply = next(islice(game.history(), step, None), None)
    return ply.before if ply else game.position, ply
