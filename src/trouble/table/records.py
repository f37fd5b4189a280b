"""Records with a `table` field, which holds the animals, the running score and the settings."""

from dataclasses import asdict, replace
from typing import Any, get_args

from trouble.engine.errors import RecordError
from trouble.engine.formats import files, record
from trouble.engine.formats.transcript import as_text, in_field
from trouble.engine.game import Game
from trouble.engine.messages import say
from trouble.engine.pieces import COLOURS, Colour
from trouble.engine.rules import Rules
from trouble.engine.text import MAX_RULES_NAME, quoted, tidy_name
from trouble.table import head_starts, setup
from trouble.table.head_starts import HeadStart
from trouble.table.log.entries import FirstSeat, Import
from trouble.table.score import leaders
from trouble.table.seats import TableSeat, titles
from trouble.table.state import Table
from trouble.table.types import Animal, Pace


def save(table: Table) -> str:
    """The current game's record. `table` is left out if everything in it has its default."""
    played = table.occupants | table.finishers
    won = leaders(table.game, anyone_moved=table.anyone_moved) if table.finishers else []
    winners = {played[colour].name for colour in table.game.position.winners or won}
    wins = {c: max(one.wins - (one.name in winners), 0) for c, one in played.items()}
    seats = {
        seat.colour: _non_default(
            animal=(seat.animal, None),
            little=(seat.little, False),
            wins=(wins[seat.colour], 0),
            head_start=(seat.head_start and _without_none(asdict(seat.head_start)), None),
        )
        for seat in (one.seat for one in played.values())
    }
    kept = _non_default(
        seats=({colour: seat for colour, seat in seats.items() if seat}, {}),
        pace=(table.pace, "normal"),
        hints=(table.hints, True),
        first=(table.first or _youngest(table.game), _youngest(table.game)),
        rules_name=(table.rules_name, None),
    )
    return as_text(record.to_data(table.game) | ({"table": kept} if kept else {}))


def reopen(contents: bytes, device: str) -> Import:
    """The entry that resumes a record at a new table, with the settings in its `table` field."""
    data = files.read_json(contents)
    game = record.from_data(data)
    entry, rules = setup.from_game(game, device), game.position.rules
    with in_field("table"):
        kept = _of_type(data.get("table", {}), dict)
        seats = _of_type(kept.get("seats", {}), dict)
        entry = replace(
            entry,
            seats=_without_default_names(
                [_seat(s, _of_type(seats.get(s.colour, {}), dict), rules) for s in entry.seats],
                rules,
            ),
            wins={s.colour: n for s in entry.seats if (n := _wins(seats.get(s.colour, {})))}
            or None,
            pace=_one_of(kept.get("pace", "normal"), get_args(Pace)),
            hints=_of_type(kept.get("hints", True), bool),
            first=_one_of(kept.get("first", _youngest(game)), (None, *COLOURS)),
            rules_name=tidy_name(_of_type(kept.get("rules_name", ""), str), MAX_RULES_NAME) or None,
        )
        head_starts.start_position(rules, {s.colour: s.head_start for s in entry.seats}, None)
    return entry


def _without_none(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _youngest(game: Game) -> Colour | None:
    """The colour that started, if the rule is that the youngest starts."""
    began = next(game.history(), None)
    start = began.before if began else game.position
    return start.turn if start.rules.first == "youngest" else None


def _wins(kept: dict[str, Any]) -> int:
    wins: int = _of_type(kept.get("wins", 0), int)
    _checked(wins, 0 <= wins < 100_000)
    return wins


def _seat(seat: FirstSeat, kept: dict[str, Any], rules: Rules) -> FirstSeat:
    ahead = _of_type(kept.get("head_start", {}), dict)
    asked = HeadStart(
        _of_type(ahead.get("on_start", False), bool),
        _one_of(_of_type(ahead.get("in_finish", 0), int), (0, 1, 2, 3)),
        _of_type(ahead["steps"], int) if "steps" in ahead else None,
        _of_type(ahead.get("evened", ""), str)[:16] or None,
    )
    return replace(
        seat,
        animal=_one_of(kept.get("animal"), (None, *get_args(Animal))),
        little=_of_type(kept.get("little", False), bool) and not seat.bot,
        head_start=head_starts.checked(asked, rules),
    )


def _without_default_names(seats: list[FirstSeat], rules: Rules) -> tuple[FirstSeat, ...]:
    """Clear names that equal their English default, such as "Fox", so that they are translated."""

    def names(some: list[FirstSeat]) -> dict[Colour, str]:
        return {c: str(name) for c, name in titles(map(TableSeat.from_entry, some), rules).items()}

    for seat in tuple(seats):
        fewer = [replace(other, name="") if other is seat else other for other in seats]
        if names(fewer) == names(seats):
            seats = fewer
    return tuple(seats)


def _non_default(**fields: tuple[object, object]) -> dict[str, object]:
    """From `name=(value, default)`, the values that differ from their defaults."""
    return {name: value for name, (value, default) in fields.items() if value != default}


def _of_type(value: Any, kind: type) -> Any:
    return _checked(value, type(value) is kind)


def _one_of(value: Any, allowed: tuple[object, ...]) -> Any:
    return _checked(value, value in allowed)


def _checked(value: Any, is_valid: bool) -> Any:
    if not is_valid:
        raise RecordError(say("It cannot hold {value} there.", value=quoted(value)))
    return value
