"""The saved form of a game. `docs/library.md` describes the format."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from trouble.engine import files
from trouble.engine.dice import Dice
from trouble.engine.errors import RecordError, TroubleError
from trouble.engine.game import Game, Seat, Step, apply_step, ended_early, is_opening
from trouble.engine.pieces import find_place, read_colour, read_power
from trouble.engine.position import Position
from trouble.engine.rules import Rules, written_options
from trouble.engine.text import listed, quoted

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
)
_KINDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}

T = TypeVar("T")


def to_data(game: Game) -> dict[str, Any]:
    """A game's record as JSON data."""
    opening = game._pops_for_start
    return _without_none(
        format=FORMAT,
        version=VERSION,
        options=written_options(game.position.rules),
        seats=[_without_none(colour=s.colour, name=s.name, bot=s.bot) for s in game.seats],
        dice=_without_none(kind=game.dice.kind, seed=game.dice.seed),
        opening=None if opening is None else [_step_data(step) for step in opening],
        start=str(game._start),
        pops=[_step_data(step) for step in game._steps],
        ended_early=ended_early(game) or None,
    )


def to_text(game: Game) -> str:
    """A game's record, with one seat or pop to a line."""
    lines = []
    for key, value in to_data(game).items():
        text = json.dumps(value, ensure_ascii=False)
        if isinstance(value, list) and value:
            rows = ",\n".join(f"    {json.dumps(row, ensure_ascii=False)}" for row in value)
            text = f"[\n{rows}\n  ]"
        lines.append(f'  "{key}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}\n"


def from_data(data: object) -> Game:
    """The game in a record's JSON data, replayed and checked."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(f'It is not a Trouble record: it has no "format": "{FORMAT}".')
    version = _field(data, "version", int)
    if version > VERSION:
        raise RecordError(
            f"It is in format version {quoted(version)}, from a newer Trouble. "
            f"This one reads up to version {VERSION}: upgrade to open it."
        )
    if version < 1:
        raise RecordError(f"There is no format version {quoted(version)}.")
    _only(data, _FIELDS)
    game = _set_up(data)
    for number, item in enumerate(_field(data, "pops", list), 1):
        with _at(f"Pop {number}"):
            if is_opening(game):
                raise RecordError("The pop for who starts is not finished.")
            apply_step(game, _read_step(item, game))
    if "ended_early" in data and _field(data, "ended_early", bool):
        with _at("ended_early"):
            game.end_early()
    _catch_up_dice(game)
    return game


def from_bytes(data: bytes) -> Game:
    """The game in a record file's contents."""
    return from_data(files.read_json(data))


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game's record to a file."""
    try:
        files.write_atomically(Path(path), to_text(game).encode())
    except OSError as error:
        raise RecordError(f"Cannot save to {str(path)!r}: {error.strerror}.") from error


def load(path: str | os.PathLike[str]) -> Game:
    """Read a game from a record file."""
    try:
        with Path(path).open("rb") as file:
            return from_bytes(file.read(files.MAX_BYTES + 1))
    except OSError as error:
        raise RecordError(f"Cannot open {str(path)!r}: {error.strerror}.") from error
    except RecordError as error:
        raise RecordError(f"Cannot open {str(path)!r}. {error}") from None


def _set_up(data: dict[str, Any]) -> Game:
    options, start_text = _field(data, "options", dict), _field(data, "start", str)
    seat_items, dice_data = _field(data, "seats", list), _field(data, "dice", dict)
    with _at("options"):
        rules = Rules.edition("classic", **options)
    with _at("start"):
        start = Position.parse(start_text, rules)
    with _at("dice"):
        dice = _read_dice(dice_data)
    with _at("seats"):
        seats = [_read_seat(item) for item in seat_items[:5]]
        game = Game(seats=seats, dice=dice, start=start)
    if "opening" not in data:
        return game
    game = Game(rules, seats, dice=dice)
    for number, item in enumerate(_field(data, "opening", list), 1):
        with _at(f"Opening pop {number}"):
            step = _read_step(item, game)
            if not is_opening(game) or step.move is not None or step.power:
                raise RecordError("It is not a pop for who starts.")
            game.pop(step.die)
    if game.position != start:
        raise RecordError(f"start: After the opening, the position is {game.position}.")
    return game


def _read_seat(item: object) -> Seat:
    seat = _only(item, ("colour", "name", "bot"))
    name = _field(seat, "name", str) if "name" in seat else ""
    bot = None if seat.get("bot") is None else _field(seat, "bot", str)
    if bot is not None and not (0 < len(bot) <= 200 and bot.isprintable()):
        raise RecordError(f"{quoted(bot)} is not a bot's name.")
    return Seat(read_colour(_field(seat, "colour", str)), name, bot)


def _read_dice(item: object) -> Dice:
    dice = _only(item, ("kind", "seed"))
    kind = _field(dice, "kind", str)
    if kind == "seeded":
        return Dice.seeded(_field(dice, "seed", int))
    if kind not in ("secure", "typed"):
        raise RecordError(f"The kind is secure, seeded or typed, not {quoted(kind)}.")
    return Dice() if kind == "secure" else Dice.typed()


def _read_step(item: object, game: Game) -> Step:
    step = _only(item, ("colour", "die", "power", "move"))
    colour = read_colour(_field(step, "colour", str))
    if game.position.die and game._steps:
        raise RecordError("The pop before it lacks its move.")
    if game.turn not in (colour, None):
        raise RecordError(f"It is {game.turn}'s turn, not {colour}'s.")
    move = find_place(_field(step, "move", str)) if "move" in step else None
    if "move" in step and move is None:
        raise RecordError(f"The move {quoted(step['move'])} is not H, 0 to 27 or F1 to F4.")
    power = read_power(step["power"]) if "power" in step else None
    return Step(colour, _field(step, "die", int), power, move)


def _catch_up_dice(game: Game) -> None:
    """Wind seeded dice on, so that a resumed game goes as it would have gone."""
    if game.dice.kind == "seeded":
        pops = sum(event.kind == "popped" for event in game.events)
        for _ in range(
            len(game._pops_for_start or ()) + pops * (1 + game.position.rules.power_die)
        ):
            game.dice.roll()


def _step_data(step: Step) -> dict[str, Any]:
    move = None if step.move is None else str(step.move)
    return _without_none(colour=step.colour, die=step.die, power=step.power, move=move)


def _without_none(**fields: object) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


def _only(item: object, known: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(item, dict):
        raise RecordError(f"Expected an object, not {quoted(item)}.")
    if "color" in item and "colour" not in item:
        item = {"colour" if key == "color" else key: value for key, value in item.items()}
    for key in item:
        if key not in known:
            raise RecordError(f"There is no field {quoted(key)} here, only {listed(known, 'and')}.")
    return item


def _field(data: dict[str, Any], key: str, kind: type[T]) -> T:
    if key not in data:
        raise RecordError(f'The field "{key}" is missing.')
    value = data[key]
    if type(value) is not kind:
        raise RecordError(f'"{key}" must be {_KINDS[kind]}, not {quoted(value)}.')
    return value


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except TroubleError as error:
        raise RecordError(f"{place}: {error}") from None
