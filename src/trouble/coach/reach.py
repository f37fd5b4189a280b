"""Who could bump whom with one pop, as the pegs stand and under the rules in force."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from trouble.engine import core, turn
from trouble.engine.pieces import COLOURS, HOME, PLACE_AT, SPACE_OF, Colour, Place, places_in
from trouble.engine.position import Position, raw

Way = Literal["entering", "counting", "warping"]


class Shot(NamedTuple):
    """`by`'s peg on `source` could bump `colour`'s on `place`, with a count of `steps`."""

    steps: int
    by: Colour
    source: Place
    way: Way
    colour: Colour
    place: Place


def shots(position: Position) -> list[Shot]:
    """Every bump that one pop could bring, whoever popped it, the shortest counts first."""
    racing = [] if position.is_over else set(position.colours) - set(position.done)
    return sorted({shot for popper in racing for shot in _of_popper(position, popper)})


def _of_popper(position: Position, popper: Colour) -> Iterator[Shot]:
    assert position.turn is not None
    rules, board, playing, counters = raw(position)[:4]
    first = COLOURS.index(popper)
    seat = (first - COLOURS.index(position.turn)) % 4
    board, playing = core.seen_from(board, seat), core.seats_from(playing, seat)
    seated = COLOURS[first:] + COLOURS[:first]
    # The shield face moves a peg just as a blank does.
    faces = (core.BLANK, core.BOOST, core.FREE_START) if rules & core.POWER_DIE else (core.BLANK,)
    for die, face in ((die, face) for die in range(1, 7) for face in faces):
        for source in places_in(turn.legal(rules, board, 0 if seat else counters, die, face)):
            landed = core.landing(rules, board[0], SPACE_OF[source], die, face)
            after = core.moved(rules, board, SPACE_OF[source], landed, face)
            for victim, space in _lost(board, after):
                direct = core.from_seat(space, victim) == landed
                way: Way = "entering" if source == HOME else "counting" if direct else "warping"
                steps = 0 if source == HOME else core.distance(die, face)
                yield Shot(steps, popper, source, way, seated[victim], PLACE_AT[space])
    if core.others_enter(rules, 1):
        for guest in (1, 2, 3):
            before, board = board, turn.invited(rules, board, playing, guest)
            for victim, space in _lost(before, board):
                yield Shot(0, seated[guest], HOME, "entering", seated[victim], PLACE_AT[space])


def _lost(before: core.Board, after: core.Board) -> Iterator[tuple[core.Clockwise, core.Space]]:
    """The pegs that went Home. A seat that made the move has as many out as before, or more."""
    for seat in range(4):
        if after[seat].bit_count() < before[seat].bit_count():
            for place in places_in(before[seat] & ~after[seat]):
                yield seat, SPACE_OF[place]
