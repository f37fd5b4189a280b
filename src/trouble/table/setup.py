"""The request for a new table, and the entries that set a table up."""

import zlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from trouble.bots.registry import NAMES, bot_name, is_own_name
from trouble.coach.values import is_exact
from trouble.engine.errors import PositionError, TroubleError
from trouble.engine.formats import record
from trouble.engine.game import Game
from trouble.engine.messages import Words, say
from trouble.engine.options import option_text
from trouble.engine.pieces import Colour
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.engine.text import MAX_RULES_NAME, tidy_name
from trouble.narration.rules import based_on
from trouble.table import head_starts
from trouble.table.bot_moves import STAND_IN
from trouble.table.head_starts import HeadStart
from trouble.table.log.entries import Arrange, Create, FirstSeat, Import
from trouble.table.permissions import Sender
from trouble.table.seats import TableSeat, typed_name
from trouble.table.state import Table
from trouble.table.types import Animal, Pace, Request, SeatKind, about

NO_GUESTS = say("In the travel edition, everyone plays on this one screen.")
NAME_FIELD = about("Tidied, and cut to 20 characters.") | {"max_length": 1000}
LITTLE_FIELD = about("A child who cannot read plays it, so the page talks and points.")
PERSON_FIELD = about(
    "Our pages' own. Without it, a name means your family's person of that name."
) | {"max_length": 32}


@dataclass(frozen=True, kw_only=True)
class NewSeat(Request):
    """A seat at a new table. A `person` seat is held by the device that creates the table."""

    colour: Colour
    kind: SeatKind
    name: str = field(default="", metadata=NAME_FIELD)
    animal: Animal | None = None
    bot: str | None = field(
        default=None,
        metadata=about("gentle, random, bumper, tactical, expert, or one of the server's own."),
    )
    little: bool = field(default=False, metadata=LITTLE_FIELD)
    head_start: HeadStart | None = None
    person: str | None = field(default=None, metadata=PERSON_FIELD)


@dataclass(frozen=True, kw_only=True)
class NewTable(Request):
    """A table to create."""

    edition: str = "classic"
    options: dict[str, Any] = field(
        default_factory=dict, metadata=about("Options that differ from the edition.")
    )
    rules_name: str = field(
        default="",
        metadata=about("The table's title. Tidied, and cut to 40 characters.")
        | {"max_length": 1000},
    )
    seats: list[NewSeat] = field(metadata={"min_length": 2, "max_length": 4})
    first: Colour | None = field(default=None, metadata=about("Who starts, such as the youngest."))
    position: str | None = field(
        default=None, metadata=about("A position to play from, in notation.")
    )
    pace: Pace = "normal"
    hints: bool = True
    tutor: bool = field(
        default=False, metadata=about("Our pages' own. The `person` seats begin with the tutor on.")
    )


def from_request(
    request: NewTable,
    device: str,
    *,
    takes_guests: bool = True,
    own_bots: Sequence[str] | None = None,
) -> Create:
    """The entry that creates the table asked for. An open seat needs `takes_guests`.

    `own_bots` are the server's. Without them, any name that one could have is let through, for a
    set-up that is only being kept or measured.
    """
    if own_bots is None:
        own_bots = [seat.bot for seat in request.seats if seat.bot and is_own_name(seat.bot)]
    if not takes_guests and any(seat.kind == "open" for seat in request.seats):
        raise TroubleError(NO_GUESTS)
    rules = Rules.edition(request.edition, **request.options)
    colours = [seat.colour for seat in request.seats]
    if len(set(colours)) < len(colours):
        raise PositionError(say("Two seats have the same colour."))
    start = Position.start(rules, colours, request.first)
    seats = []
    names: dict[Colour, Words] = {}
    for seat in request.seats:
        names[seat.colour] = name = typed_name(seat.name, seat.colour, names, rules)
        holder = device if seat.kind == "person" else None
        bot = usable_bot(seat.bot or "tactical", start, own_bots) if seat.kind == "bot" else None
        ahead = head_starts.checked(seat.head_start, rules)
        little, person = seat.little and not bot, seat.person if holder else None
        seats.append(FirstSeat(seat.colour, name, seat.animal, holder, bot, little, ahead, person))
    seats = _with_stale_marks_dropped(rules, seats)
    given = request.position
    if given is not None and any(seat.head_start for seat in seats):
        raise PositionError(say("A game from a position of your own cannot have a head start too."))
    edition = based_on(rules, request.edition)[0]
    entry = Create(
        edition=None if edition == based_on(rules)[0] else edition,
        creator=device,
        options=rules.options,
        seats=tuple(seats),
        pace=request.pace,
        hints=request.hints,
        first=request.first,
        position=None if given is None else str(Position.parse(given, rules)),
        rules_name=tidy_name(request.rules_name, MAX_RULES_NAME) or None,
        tutored=tuple(seat.colour for seat in seats if seat.holder and request.tutor) or None,
    )
    if Table(entry).game.is_over:
        raise PositionError(say("The game is already over in this position."))
    return entry


def plays_like(seat: FirstSeat | TableSeat) -> str:
    """The bot that Even it up takes a seat's player to be."""
    if seat.bot and is_own_name(seat.bot):
        return STAND_IN
    if seat.bot:
        return "expert" if seat.bot == "perfect" else seat.bot
    return "random" if seat.little else "bumper"


def fingerprint(options: dict[str, Any], seats: Iterable[FirstSeat]) -> str:
    """Names all that a head start from Even it up depends on."""
    players = sorted((s.colour, plays_like(s), s.little or _pegs_of(s)) for s in seats)
    return f"{zlib.crc32(repr((sorted(options.items()), players)).encode()):08x}"


def _pegs_of(seat: FirstSeat) -> str:
    return repr(seat.head_start and replace(seat.head_start, evened=None))


def is_evened(request: NewTable) -> bool:
    """Whether each head start from Even it up was worked out for these very rules and seats."""
    seats = [replace(s, head_start=None) if s.little else s for s in request.seats]
    entry = from_request(replace(request, seats=seats), "")
    marks = {s.head_start and s.head_start.evened for s in request.seats if s.little}
    return marks == {fingerprint(entry.options, entry.seats)}


def _with_stale_marks_dropped(rules: Rules, seats: list[FirstSeat]) -> list[FirstSeat]:
    """A head start that was worked out for another table counts as one that was set by hand."""
    current = fingerprint(rules.options, seats)
    return [
        replace(seat, head_start=replace(seat.head_start, evened=None))
        if seat.head_start and not (seat.little and seat.head_start.evened == current)
        else seat
        for seat in seats
    ]


def checked_rules(request: NewTable) -> Rules:
    """A request's rules. Raises `TroubleError` if no table can be made from it."""
    return Rules.edition("classic", **from_request(request, "").options)


def with_stand_ins(request: NewTable, own_bots: Sequence[str]) -> NewTable:
    """An earlier set-up, with a stand-in for each bot that is no longer here."""
    here = (None, *NAMES, *own_bots)
    seats = [seat if seat.bot in here else replace(seat, bot=STAND_IN) for seat in request.seats]
    return replace(request, seats=seats)


def changed(sender: Sender, request: NewTable, own_bots: Sequence[str]) -> Arrange:
    """The entry that changes a table, before `guests.with_guests` has seated its guests."""
    if request.position is not None:
        raise PositionError(say("A game from a position of your own needs a new table."))
    new = from_request(
        request, sender.device.name, takes_guests=sender.takes_guests, own_bots=own_bots
    )
    declined = _without_tutor(sender)
    tutored = [seat.colour for seat in new.seats if (seat.person or seat.colour) not in declined]
    return Arrange(
        options=new.options,
        seats=new.seats,
        pace=new.pace,
        hints=new.hints,
        first=new.first,
        edition=new.edition,
        rules_name=new.rules_name,
        tutored=tuple(colour for colour in tutored if colour in (new.tutored or ())) or None,
    )


def _without_tutor(sender: Sender) -> set[str]:
    """Who plays without the tutor, on a screen where somebody has it: ids, or else colours."""
    own = [sender.table.seats[colour] for colour in sender.seats]
    without = [seat.person or seat.colour for seat in own if not seat.tutor]
    return set(without) if len(without) < len(own) else set()


def as_request(table: Table, own: Collection[Colour]) -> NewTable:
    """The request that would leave the table as it is, from the `own` seats."""
    edition, options = based_on(table.rules, table.edition)
    seats = []
    for seat in table.seats.values():
        new = NewSeat(colour=seat.colour, kind="open", head_start=seat.head_start)
        if seat.colour in own:
            new = replace(
                new, kind="person", name=seat.name, animal=seat.animal, person=seat.person
            )
        elif seat.kind == "bot":
            new = replace(new, kind="bot", bot=seat.bot)
        seats.append(replace(new, little=seat.little))
    return NewTable(
        edition=edition,
        options={name: option_text(value) for name, value in options.items()},
        rules_name=table.rules_name or "",
        seats=seats,
        pace=table.pace,
        hints=table.hints,
        tutor=any(table.seats[colour].tutor for colour in own),
    )


def from_game(game: Game, device: str, *, pace: Pace = "normal", own_dice: bool = False) -> Import:
    """The entry that resumes a game at a new table, with every person's seat on this device."""
    return Import(
        creator=device,
        options=game.position.rules.options,
        seats=tuple(
            FirstSeat(s.colour, s.name, None, None if s.bot else device, s.bot) for s in game.seats
        ),
        pace=pace,
        record=record.to_data(game),
        own_dice=own_dice,
    )


def usable_bot(text: str, position: Position, own_bots: Sequence[str]) -> str:
    """The name of a bot, built in or the server's own, that can play a game here."""
    name = bot_name(text, own_bots)
    if name == "perfect" and not is_exact(position):
        raise TroubleError(say("This server has no solved table for this game. Choose expert."))
    return name
