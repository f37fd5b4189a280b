"""Head starts. A head start changes only the starting position, never the dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from trouble.engine.core import RING, SIDE
from trouble.engine.errors import PositionError
from trouble.engine.messages import Words, paragraph, say, say_count
from trouble.engine.pieces import COLOURS, Colour
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.table.types import Request, about

_DEEPEST_FIRST = ("F4", "F3", "F2")
_TOO_MANY = say("A head start must leave at least one peg to bring into Finish.")


@dataclass(frozen=True)
class HeadStart(Request):
    """How far ahead a seat begins every game at its table."""

    on_start: bool = field(default=False, metadata=about("One peg begins on Start."))
    in_finish: int = field(default=0, metadata=about("Pegs that begin in Finish.") | {"ge": 0})
    steps: int | None = field(
        default=None,
        metadata=about(
            "One peg begins this many steps past Start. Where the rules put a peg on Start, it is "
            "that one."
        )
        | {"ge": 0, "le": RING - 1},
    )
    evened: str | None = field(
        default=None,
        metadata=about("Our pages' own: names the table that Even it up worked it out for.")
        | {"max_length": 16},
    )


Ahead = Mapping[Colour, HeadStart | None]


def checked(asked: HeadStart | None, rules: Rules) -> HeadStart | None:
    """The part of a requested head start that the rules do not give everyone, or None."""
    if asked is None:
        return None
    on_start = (asked.on_start or asked.steps == 0) and not rules.head_start
    added = replace(asked, on_start=on_start, steps=asked.steps or None)
    if added.steps and not 0 < added.steps < RING:
        raise PositionError(say("A head start can be 27 steps at most."))
    if added.in_finish + max(len(_on_track(added, rules)), 1) > rules.pegs:
        raise PositionError(_TOO_MANY)
    return added if on_start or added.in_finish or added.steps else None


def closed_steps(colour: Colour, ahead: Ahead) -> set[int]:
    """The steps on which a colour's peg may not begin: the others' Starts, and their pegs."""
    return {
        (SIDE * (COLOURS.index(other) - COLOURS.index(colour)) + steps) % RING
        for other, start in ahead.items()
        for steps in (0, (start and start.steps) or 0)
        if other != colour
    }


def start_position(rules: Rules, ahead: Ahead, first: Colour | None) -> Position:
    """The position before the first pop."""
    fields = [f"turn={first}"] if first else []
    for colour, given in ahead.items():
        start = given or HeadStart()
        if start.steps in closed_steps(colour, ahead) - {0}:
            raise PositionError(
                say("A head start cannot put a peg on another colour's peg or Start.")
            )
        pegs = [*_DEEPEST_FIRST[: start.in_finish], *map(str, _on_track(start, rules))]
        fields.append(f"{colour}={','.join(pegs)}")
    return Position.parse(" ".join(fields), rules)


def _on_track(start: HeadStart, rules: Rules) -> list[int]:
    if rules.head_start:
        return [start.steps or 0]
    return [0] * start.on_start + ([start.steps] if start.steps else [])


def describe(start: HeadStart, name: Words) -> Words:
    """A seat's head start, in a sentence or two."""
    if not start.steps:
        return _without_steps(start, name)
    along = say_count(
        "{name} begins with a peg {count} space past Start.",
        "{name} begins with a peg {count} spaces past Start.",
        start.steps,
        name=name,
    )
    more = say_count(
        "{count} more begins in Finish.", "{count} more begin in Finish.", start.in_finish
    )
    another = say("Another begins on Start.") if start.on_start else None
    return paragraph(along, another, more if start.in_finish else None)


def _without_steps(start: HeadStart, name: Words) -> Words:
    if not start.in_finish:
        return say("{name} begins with a peg on Start.", name=name)
    if start.on_start:
        return say_count(
            "{name} begins with a peg on Start, and {count} peg in Finish.",
            "{name} begins with a peg on Start, and {count} pegs in Finish.",
            start.in_finish,
            name=name,
        )
    return say_count(
        "{name} begins with {count} peg in Finish.",
        "{name} begins with {count} pegs in Finish.",
        start.in_finish,
        name=name,
    )
