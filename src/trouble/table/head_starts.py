"""Head starts. A head start changes only the starting position, never the dice."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from trouble.engine.errors import PositionError
from trouble.engine.messages import Words, say, say_count
from trouble.engine.pieces import Colour
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.table.types import Request, about

_DEEPEST_FIRST = ("F4", "F3", "F2")


@dataclass(frozen=True)
class HeadStart(Request):
    """How far ahead a seat begins every game at its table."""

    on_start: bool = field(default=False, metadata=about("One peg begins on Start."))
    in_finish: int = field(default=0, metadata=about("Pegs that begin in Finish.") | {"ge": 0})


def ladder(rules: Rules) -> list[HeadStart]:
    """Every head start that these rules allow, from none to the largest."""
    starts = (False,) if rules.head_start else (False, True)
    return [HeadStart(out, in_finish) for in_finish in range(rules.pegs) for out in starts]


def checked(asked: HeadStart | None, rules: Rules) -> HeadStart | None:
    """The part of a requested head start that the rules do not give everyone, or None."""
    if asked and asked.in_finish >= rules.pegs:
        raise PositionError(say("A head start must leave at least one peg to bring into Finish."))
    added = asked and HeadStart(asked.on_start and not rules.head_start, asked.in_finish)
    return None if added == HeadStart() else added


def start_position(
    rules: Rules, ahead: Mapping[Colour, HeadStart | None], first: Colour | None
) -> Position:
    """The position before the first pop."""
    fields = [f"turn={first}"] if first else []
    for colour, given in ahead.items():
        start = given or HeadStart()
        pegs = [*_DEEPEST_FIRST[: start.in_finish], *["0"] * (start.on_start or rules.head_start)]
        fields.append(f"{colour}={','.join(pegs)}")
    return Position.parse(" ".join(fields), rules)


def describe(start: HeadStart, name: Words) -> Words:
    """A seat's head start, as a sentence."""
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
