"""Which pegs one pop could bump. Every pop is played out, so no rule is repeated here."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from trouble.engine.events import Bumped
from trouble.engine.pieces import POWERS, Colour, Place, Power

if TYPE_CHECKING:
    from trouble.engine.position import Position


@dataclass(frozen=True, slots=True)
class Threat:
    """If `popper` began a turn with this pop, a peg of `by` could bump the peg on `place`."""

    place: Place
    by: Colour
    popper: Colour
    die: int
    power: Power | None


def threats_to(position: Position, colour: Colour) -> tuple[Threat, ...]:
    """The threats to one colour's pegs, hindmost first."""
    board = re.sub(r" (turn|pops|tries|sixes|die|power)=\S+", "", str(position))
    faces = POWERS if position.rules.power_die else (None,)
    found: dict[Threat, None] = {}
    for popper in () if position.is_over else position.colours:
        if popper in position.done:
            continue
        start = position.parse(f"{board} turn={popper}", position.rules)
        for die, power in ((die, power) for die in range(1, 7) for power in faces):
            popped, events = start.pop(die, power)
            for event in (*events, *(e for move in popped.moves for e in popped.play(move)[1])):
                if isinstance(event, Bumped) and event.colour == colour:
                    found[Threat(event.place, event.by, popper, die, power)] = None
    return tuple(sorted(found, key=lambda threat: threat.place))
