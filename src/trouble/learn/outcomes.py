"""What a move leaves behind: who could bump whom, and how the mover could get into Finish.

All of it is about one pop, as the pegs stand. Odds are counted in the 36 ways that two dice can
fall, so without the Power Die each face counts for six.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from trouble.engine import core, turn
from trouble.engine.core import RING
from trouble.engine.events import ExtraPop
from trouble.engine.pieces import COLOURS, HOME, Colour, Move, Place
from trouble.engine.position import Position, possible_bumps, raw, side_of
from trouble.engine.threats import PossibleBump

Peg = tuple[Colour, Place]
WAYS = 36


class Outcome:
    """A legal move, and the board that it leaves."""

    def __init__(self, position: Position, move: Move) -> None:
        self.position, self.move, self.rules = position, move, position.rules
        self.after, self.events = position.play(move)
        self.colour, self.side = move.colour, side_of(position, move.colour)
        last = self.events[-1]
        self.extra_pop = last.reason if isinstance(last, ExtraPop) else None
        self.goes_in = move.source < RING <= move.target
        leap = move.target - move.path[-2] if len(move.path) > 1 else 0
        self.warp = leap if abs(leap) == RING // 2 else 0
        self.spaces = core.distance(*raw(position)[-2:])

    @cached_property
    def threats(self) -> list[PossibleBump]:
        """The bumps that the mover's side could suffer."""
        return [each for each in bumps_in(self.after) if each.colour in self.side]

    @cached_property
    def targets(self) -> list[PossibleBump]:
        """The bumps that the mover could make."""
        return [each for each in bumps_in(self.after) if each.by == each.popper == self.colour]

    @cached_property
    def ways_in(self) -> int:
        """In how many of the 36 ways the mover's next pop could take a peg into Finish."""
        if self.after.turn is None:
            return 0
        rules, board, _, counters, _, _ = raw(self.after)
        seat = (COLOURS.index(self.colour) - COLOURS.index(self.after.turn)) % 4
        board, counters = core.seen_from(board, seat), 0 if seat else counters
        faces = [core.power_face(side) if self.rules.power_die else core.BLANK for side in range(6)]
        return sum(
            (turn.legal(rules, board, counters, die, face) & core.TRACK) << core.distance(die, face)
            > core.TRACK
            for die in range(1, 7)
            for face in faces
        )

    def now(self, peg: Peg) -> Peg:
        """Where a peg of the position is after the move."""
        return (self.colour, self.move.target) if peg == (self.colour, self.move.source) else peg

    def threats_to(self, peg: Peg) -> list[PossibleBump]:
        """The threats, after the move, to a peg of the position."""
        now = self.now(peg)
        return [each for each in self.threats if (each.colour, each.place) == now]

    def ways(self, bumps: Iterable[PossibleBump]) -> int:
        """How many of the 36 ways bring one of these bumps, added up over those who pop."""
        pops = {(each.popper, each.die, each.face) for each in bumps}
        if not self.rules.power_die:
            return 6 * len(pops)
        return sum(core.power_face(side) == face for _, _, face in pops for side in range(6))

    def own_pegs(self) -> list[Peg]:
        """The pegs of the mover's side that were not yet in Finish. Those at Home count as one."""
        pegs = {(c, place) for c in self.side for place in self.position.pegs(c)}
        return sorted(peg for peg in pegs if HOME <= peg[1] < RING)


@lru_cache(maxsize=256)
def outcome(position: Position, move: Move) -> Outcome:
    """The outcome of a legal move, shared by all who ask about it."""
    return Outcome(position, move)


@lru_cache(maxsize=256)
def bumps_in(position: Position) -> list[PossibleBump]:
    """Every bump that anyone's next pop could bring."""
    return possible_bumps(position)
