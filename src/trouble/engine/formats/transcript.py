"""A record's contents, before they are replayed. `docs/library.md` describes the format."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, NamedTuple, TypeVar

from trouble.engine.dice import Dice
from trouble.engine.errors import RecordError, TroubleError, words_of
from trouble.engine.messages import Words, all_of, say
from trouble.engine.pieces import Colour, Place, Power, find_place, read_colour, read_power
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.engine.text import quoted

FORMAT = "trouble-record"
VERSION = 1
_FIELDS = (
    "format",
    "version",
    "options",
    "seats",
    "dice",
    "opening",
    "start",
    "pops",
    "ended_early",
    "table",  # Ignored here. `table/records.py` writes and reads it.
)

T = TypeVar("T")
SeatLine = tuple[Colour, str, str | None]  # A colour, its player's name, and its bot.


class Pop(NamedTuple):
    """One pop, and the source of its move if one was made."""

    colour: Colour
    die: int
    power: Power | None = None
    move: Place | None = None


class Transcript(NamedTuple):
    """Everything that rebuilds a game. `opening` is None if nobody pops for who starts."""

    seats: tuple[SeatLine, ...]
    dice: Dice
    opening: tuple[Pop, ...] | None
    start: Position
    pops: tuple[Pop, ...]
    ended_early: bool

    def to_data(self) -> dict[str, Any]:
        """As JSON data."""
        return _without_none(
            format=FORMAT,
            version=VERSION,
            options=self.start.rules.options,
            seats=[_without_none(colour=c, name=name, bot=bot) for c, name, bot in self.seats],
            dice=_without_none(kind=self.dice.kind, seed=self.dice.seed),
            opening=None if self.opening is None else [_pop_data(pop) for pop in self.opening],
            start=str(self.start),
            pops=[_pop_data(pop) for pop in self.pops],
            ended_early=self.ended_early or None,
        )

    def to_text(self) -> str:
        """As JSON."""
        return as_text(self.to_data())


def as_text(data: dict[str, Any]) -> str:
    """A record's JSON, with one seat or pop to a line."""
    lines = []
    for key, value in data.items():
        text = json.dumps(value, ensure_ascii=False)
        if isinstance(value, list) and value:
            rows = ",\n".join(f"    {json.dumps(row, ensure_ascii=False)}" for row in value)
            text = f"[\n{rows}\n  ]"
        lines.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_transcript(data: object) -> Transcript:
    """Parse a record's JSON data. Whether its pops and moves are legal is not checked here."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(
            say('It is not a Trouble record: it has no "format": "{format}".', format=FORMAT)
        )
    _check_version(_field(data, "version", int))
    _only(data, _FIELDS)
    options, start_text = _field(data, "options", dict), _field(data, "start", str)
    seat_items, dice_data = _field(data, "seats", list), _field(data, "dice", dict)
    with in_field("options"):
        rules = Rules.edition("classic", **options)
    with in_field("start"):
        start = Position.parse(start_text, rules)
    with in_field("dice"):
        dice = _read_dice(dice_data)
    with in_field("seats"):
        seats = tuple(_read_seat(item) for item in seat_items[:5])
    opening = _read_pops(_field(data, "opening", list), opening=True) if "opening" in data else None
    pops = _read_pops(_field(data, "pops", list), opening=False)
    ended_early = "ended_early" in data and _field(data, "ended_early", bool)
    return Transcript(seats, dice, opening, start, pops, ended_early)


def in_field(field: str) -> AbstractContextManager[None]:
    """Any mistake inside becomes a RecordError that names this field."""
    return _at(field)


def in_pop(number: int, *, opening: bool) -> AbstractContextManager[None]:
    """Any mistake inside becomes a RecordError that names this pop."""
    if opening:
        return _at(say("Opening pop {number}", number=number))
    # Translators: which pop of a saved game is wrong. It fills "{where}: {problem}".
    return _at(say("Pop {number}", number=number))


@contextmanager
def _at(where: Words) -> Iterator[None]:
    try:
        yield
    except TroubleError as error:
        words = say("{where}: {problem}", where=where, problem=words_of(error))
        raise RecordError(words, for_programmers=f"{where}: {error}") from None


def _check_version(version: int) -> None:
    if version > VERSION:
        raise RecordError(
            say(
                "It is in format version {given}, from a newer Trouble. "
                "This one reads up to version {newest}: upgrade to open it.",
                given=quoted(version),
                newest=VERSION,
            )
        )
    if version < 1:
        raise RecordError(say("There is no format version {given}.", given=quoted(version)))


def _read_seat(item: object) -> SeatLine:
    seat = _only(item, ("colour", "name", "bot"))
    name = _field(seat, "name", str) if "name" in seat else ""
    bot = None if seat.get("bot") is None else _field(seat, "bot", str)
    if bot is not None and not (0 < len(bot) <= 200 and bot.isprintable()):
        raise RecordError(say("{given} is not a bot's name.", given=quoted(bot)))
    return read_colour(_field(seat, "colour", str)), name, bot


def _read_dice(item: object) -> Dice:
    dice = _only(item, ("kind", "seed"))
    kind = _field(dice, "kind", str)
    if kind == "seeded":
        return Dice.seeded(_field(dice, "seed", int))
    if kind not in ("secure", "typed"):
        raise RecordError(
            # Translators: secure, seeded and typed are words in the file, so keep them.
            say("The kind is secure, seeded or typed, not {given}.", given=quoted(kind))
        )
    return Dice() if kind == "secure" else Dice.typed()


def _read_pops(items: list[object], *, opening: bool) -> tuple[Pop, ...]:
    pops = []
    for number, item in enumerate(items, 1):
        with in_pop(number, opening=opening):
            pops.append(_read_pop(item))
    return tuple(pops)


def _read_pop(item: object) -> Pop:
    pop = _only(item, ("colour", "die", "power", "move"))
    colour = read_colour(_field(pop, "colour", str))
    move = find_place(_field(pop, "move", str)) if "move" in pop else None
    if "move" in pop and move is None:
        raise RecordError(
            say("The move {given} is not H, 0 to 27 or F1 to F4.", given=quoted(pop["move"]))
        )
    power = read_power(pop["power"]) if "power" in pop else None
    return Pop(colour, _field(pop, "die", int), power, move)


def _pop_data(pop: Pop) -> dict[str, Any]:
    move = None if pop.move is None else str(pop.move)
    return _without_none(colour=pop.colour, die=pop.die, power=pop.power, move=move)


def _without_none(**fields: object) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def _only(item: object, known: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(item, dict):
        raise RecordError(say("Expected an object, not {given}.", given=quoted(item)))
    if "color" in item and "colour" not in item:
        item = {"colour" if key == "color" else key: value for key, value in item.items()}
    for key in item:
        if key not in known:
            raise RecordError(
                say(
                    "There is no field {given} here, only {fields}.",
                    given=quoted(key),
                    fields=all_of(known),
                )
            )
    return item


def _field(data: dict[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise RecordError(say('The field "{field}" is missing.', field=key))
    value = data[key]
    if type(value) is not kind:
        raise RecordError(_wrong_kind(key, kind, quoted(value)))
    return value


def _wrong_kind(field: str, kind: type, given: str) -> Words:
    facts = {"field": field, "given": given}
    return {
        dict: say('"{field}" must be an object, not {given}.', **facts),
        list: say('"{field}" must be a list, not {given}.', **facts),
        str: say('"{field}" must be text, not {given}.', **facts),
        int: say('"{field}" must be a whole number, not {given}.', **facts),
        bool: say('"{field}" must be true or false, not {given}.', **facts),
    }[kind]
