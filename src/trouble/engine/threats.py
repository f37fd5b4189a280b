"""Who could bump whom with one pop, as the pegs stand and under the rules in force."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, NamedTuple

from trouble.engine import core, turn
from trouble.engine.formats.notation import Contents
from trouble.engine.pieces import (
    COLOURS,
    HOME,
    PLACE_AT,
    POWERS,
    SPACE_OF,
    Colour,
    Place,
    Power,
    places_in,
)

# How the peg gets there: by coming out, by its count, or through a warp.
Way = Literal["entering", "counting", "warping"]


@dataclass(frozen=True, slots=True)
class Threat:
    """If `popper` began a turn with this pop, a peg of `by` could bump the peg on `place`."""

    place: Place
    by: Colour
    popper: Colour
    die: int
    power: Power | None


class PossibleBump(NamedTuple):
    """`by`'s peg on `source` could bump `colour`'s on `place`, with a count of `steps`."""

    steps: int
    by: Colour
    source: Place
    way: Way
    colour: Colour
    place: Place
    popper: Colour
    die: int
    face: core.Face


def possible_bumps_in(rules: core.Code, contents: Contents) -> list[PossibleBump]:
    """Every bump that anyone's next pop could bring, the shortest counts first."""
    racing = 0 if contents.over else contents.playing
    poppers = (c for i, c in enumerate(COLOURS) if racing >> i & 1 and c not in contents.done)
    return sorted(threat for popper in poppers for threat in _of_popper(rules, contents, popper))


def threats_to(rules: core.Code, contents: Contents, colour: Colour) -> tuple[Threat, ...]:
    """The threats to one colour's pegs, hindmost first, and then by popper and pop."""
    found = {
        (threat.place, COLOURS.index(threat.popper), threat.die, threat.face, threat.by)
        for threat in possible_bumps_in(rules, contents._replace(counters=0))
        if threat.colour == colour
    }
    return tuple(
        Threat(place, by, COLOURS[popper], die, POWERS[face] if rules & core.POWER_DIE else None)
        for place, popper, die, face, by in sorted(found)
    )


def _of_popper(rules: core.Code, contents: Contents, popper: Colour) -> Iterator[PossibleBump]:
    first = COLOURS.index(popper)
    board = core.seen_from(contents.board, (first - contents.mover) % 4)
    playing, seated = core.seats_from(contents.playing, first), COLOURS[first:] + COLOURS[:first]
    faces = range(len(POWERS)) if rules & core.POWER_DIE else (core.BLANK,)
    counters = contents.counters if first == contents.mover else 0  # A third 6 bumps nobody.
    for die, face in product(range(1, 7), faces):
        pop = popper, die, face
        for source in places_in(turn.legal(rules, board, counters, die, face)):
            landed = core.landing(rules, board[0], SPACE_OF[source], die, face)
            after = core.moved(rules, board, SPACE_OF[source], landed, face)
            for victim, space in _lost(board, after):
                direct = core.from_seat(space, victim) == landed
                way: Way = "entering" if source == HOME else "counting" if direct else "warping"
                place = PLACE_AT[space]
                steps = 0 if source == HOME else core.distance(die, face)
                yield PossibleBump(steps, popper, source, way, seated[victim], place, *pop)
        after = board
        for guest in (1, 2, 3) if core.others_enter(rules, die) else ():
            before, after = after, turn.invited(rules, after, playing, guest)
            for victim, space in _lost(before, after):
                by, place = seated[guest], PLACE_AT[space]
                yield PossibleBump(0, by, HOME, "entering", seated[victim], place, *pop)


def _lost(before: core.Board, after: core.Board) -> Iterator[tuple[core.Clockwise, core.Space]]:
    """The pegs that went Home. A seat that made the move has as many out as before, or more."""
    for seat in range(4):
        if after[seat].bit_count() < before[seat].bit_count():
            for place in places_in(before[seat] & ~after[seat]):
                yield seat, SPACE_OF[place]
