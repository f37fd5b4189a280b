"""The first entry of a table's log, from a request or from a record."""

from collections.abc import Iterable
from dataclasses import asdict

from trouble.bots.registry import bot_name
from trouble.coach.values import is_exact
from trouble.engine import record
from trouble.engine.errors import PositionError, TroubleError
from trouble.engine.pieces import Colour, opposite
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.engine.text import tidy_name, unique_name
from trouble.narration import levels
from trouble.server.protocol import NewTable
from trouble.server.table import Chair, Entry, Table


def from_request(request: NewTable, device: str) -> Entry:
    """The entry that creates the table asked for."""
    rules = Rules.edition(request.edition, **request.options)
    colours = [seat.colour for seat in request.seats]
    if len(set(colours)) < len(colours):
        raise PositionError("Two seats have the same colour.")
    start = Position.start(rules, colours, request.first)
    chairs: list[Chair] = []
    for seat in request.seats:
        chair = Chair(
            seat.colour, "", seat.animal, holder=device if seat.kind == "person" else None
        )
        wish = tidy_name(seat.name) or (seat.animal or "").title()
        if seat.kind == "bot":
            chair.bot = usable_bot(seat.bot or "tactical", start)
            wish = wish or bot_title(chair.bot)
        chair.name = seat_name(wish, chair.colour, chairs, rules)
        chairs.append(chair)
    entry = _entry("create", rules, chairs, device)
    entry |= {"first": request.first, "pace": request.pace, "hints": request.hints}
    if request.position is not None:
        entry["position"] = str(Position.parse(request.position, rules))
    if Table(entry).game.is_over:
        raise PositionError("The game is already over in this position.")
    return entry


def from_record(data: bytes, device: str) -> Entry:
    """The entry that opens a record, with every person's seat on this device."""
    game = record.from_bytes(data)
    chairs = [Chair(s.colour, s.name, None, None if s.bot else device, s.bot) for s in game.seats]
    return _entry("import", game.position.rules, chairs, device) | {"record": record.to_data(game)}


def usable_bot(text: str, position: Position) -> str:
    """The name of a built-in bot that this server can run in a game."""
    name = bot_name(text)
    if name == "perfect" and not is_exact(position):
        raise TroubleError("This server has no solved table for this game. Choose expert.")
    return name


def bot_title(bot: str) -> str:
    """What to call a bot's seat."""
    return str(levels.bot_title(bot))


def seat_name(wish: str, colour: Colour, chairs: Iterable[Chair], rules: Rules) -> str:
    """A tidy name that no opponent has. One player may have both of a team's colours."""
    own_side = (colour, opposite(colour)) if rules.teams else (colour,)
    taken = [chair.name for chair in chairs if chair.colour not in own_side]
    return unique_name(tidy_name(wish) or colour.title(), taken)


def _entry(kind: str, rules: Rules, chairs: list[Chair], device: str) -> Entry:
    return {
        "kind": kind,
        "creator": device,
        "options": rules.options,
        "seats": [asdict(chair) for chair in chairs],
        "pace": "normal",
        "hints": True,
    }
