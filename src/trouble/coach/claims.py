"""Reasons for a hint: claims that are true of one move, and not of the moves compared with it.

A peg is *in reach* of a colour that could bump it with one pop, as the pegs stand. A partner's pegs
count as the mover's own, and the *leading* peg is the one furthest along the track.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from trouble.engine.core import RING
from trouble.engine.events import ExtraPop
from trouble.engine.pieces import HOME, Colour, Move, Place
from trouble.engine.position import Position, possible_bumps, side_of
from trouble.engine.threats import PossibleBump

Kind = Literal[
    "only_move",
    "wins",
    "last_peg",
    "bumps",
    "bumps_leader",
    "first_out",
    "another_out",
    "into_finish",
    "double_trouble",
    "warps_forward",
    "avoids_warp",
    "shields",
    "off_their_start",
    "gets_away",
    "escapes_warp",
    "clears_start",
    "out_of_reach",
    "all_safe",
    "fewest_in_reach",
    "deeper",
    "lines_up",
    "stays_behind",
    "leader_on",
    "plain",
]
_ESCAPES: dict[str, Kind] = {
    "entering": "off_their_start",
    "counting": "gets_away",
    "warping": "escapes_warp",
}


class Claim(NamedTuple):
    """A reason before it is worded: its kind, whom it is about, and its spaces or pegs."""

    kind: Kind
    colours: tuple[Colour, ...] = ()
    number: int = 0


def claim(position: Position, move: Move, rivals: Sequence[Move]) -> Claim:
    """The most important claim that is true of `move` and of none of `rivals`."""
    if not rivals:
        return Claim("only_move")
    before = possible_bumps(position)
    own, *others = (_Outcome(position, before, each) for each in (move, *rivals))
    for find in (_gains(own), _safety(own, others), _prospects(own)):
        for found in find:
            if not any(_matches(other, found) for other in others):
                return found
    return Claim("plain")


class _Outcome:
    """A move, and the board that it leaves."""

    def __init__(self, position: Position, before: list[PossibleBump], move: Move) -> None:
        self.position, self.move = position, move
        self.after, events = position.play(move)
        self.extra_pop = events[-1].reason if isinstance(events[-1], ExtraPop) else None
        self.side = side_of(position, move.colour)
        self.was_in_reach = {(s.colour, s.place) for s in before if s.colour in self.side}
        self.chasers = [s for s in before if (s.colour, s.place) == (move.colour, move.source)]
        self.goes_in = move.source < RING <= move.target
        leap = move.target - move.path[-2] if len(move.path) > 1 else 0
        self.warps_forward, self.warps_back = leap == RING // 2, leap == -RING // 2

    @cached_property
    def possible_bumps(self) -> list[PossibleBump]:
        return possible_bumps(self.after)

    @cached_property
    def threats(self) -> list[PossibleBump]:
        return [threat for threat in self.possible_bumps if threat.colour in self.side]

    @cached_property
    def in_reach(self) -> set[tuple[Colour, Place]]:
        return {(threat.colour, threat.place) for threat in self.threats}

    def escapes(self, colour: Colour) -> bool:
        """Whether the moved peg was in this colour's reach, and no longer is."""
        now = (colour, self.move.colour, self.move.target)
        return any(threat.by == colour for threat in self.chasers) and all(
            (threat.by, threat.colour, threat.place) != now for threat in self.threats
        )

    def bumped_leaders(self) -> list[Colour]:
        return [b.colour for b in self.move.bumps if b.place == _leader(self.position, b.colour)]


def _gains(own: _Outcome) -> Iterator[Claim]:
    move = own.move
    if move.colour in own.after.done:
        yield Claim("wins" if move.colour in own.after.winners else "last_peg")
    if move.bumps:
        yield Claim("bumps", tuple(dict.fromkeys(bump.colour for bump in move.bumps)))
        yield from (Claim("bumps_leader", (colour,)) for colour in own.bumped_leaders())
    if move.source == HOME:
        yield Claim("first_out" if _leader(own.position, move.colour) is None else "another_out")
    if own.goes_in:
        yield Claim("into_finish")
    if own.extra_pop == "double_trouble":
        yield Claim("double_trouble")
    if own.warps_forward:
        yield Claim("warps_forward")
    if not own.warps_back:
        yield Claim("avoids_warp")


def _safety(own: _Outcome, others: list[_Outcome]) -> Iterator[Claim]:
    """None of these is said of a move that leaves more pegs in reach than another would."""
    move = own.move
    safest = all(len(own.in_reach) <= len(other.in_reach) for other in others)
    # It is no escape to run into somebody else's reach, or to leave another peg within reach.
    if safest and own.in_reach <= own.was_in_reach:
        shielded = own.after.shield(move.colour) == move.target
        for threat in own.chasers:
            kind = "shields" if shielded else _ESCAPES[threat.way]
            yield Claim(kind, (threat.by,), threat.steps if kind == "gets_away" else 0)
    if move.source == 0 and HOME in own.position.pegs(move.colour):
        yield Claim("clears_start")
    if safest:
        for colour in own.position.colours:
            if all(threat.by != colour for threat in own.threats):
                yield Claim("out_of_reach", (colour,))
        yield Claim("fewest_in_reach" if own.in_reach else "all_safe", (), len(own.in_reach))


def _prospects(own: _Outcome) -> Iterator[Claim]:
    move = own.move
    if move.source >= RING:
        yield Claim("deeper")
    aims = [s for s in own.possible_bumps if s.by == move.colour and s.way == "counting"]
    yield from (Claim("lines_up", (s.colour,), s.steps) for s in aims if s.source == move.target)
    yield from (Claim("stays_behind", (s.colour,)) for s in aims if s.source != move.target)
    if move.source == _leader(own.position, move.colour) and move.source < move.target < RING:
        yield Claim("leader_on")


def _matches(other: _Outcome, found: Claim) -> bool:
    """Whether another move does as much as a claim says, even if in a different way."""
    move, colours = other.move, found.colours
    match found.kind:
        case "bumps":
            same = set(colours) <= {bump.colour for bump in move.bumps}
        case "bumps_leader":
            same = colours[0] in other.bumped_leaders()
        case "into_finish":
            same = other.goes_in
        case "double_trouble":
            same = other.extra_pop is not None
        case "warps_forward":
            same = other.warps_forward
        case "avoids_warp":
            same = not other.warps_back
        case "shields" | "off_their_start" | "gets_away" | "escapes_warp":
            same = other.escapes(colours[0])
        case "out_of_reach":
            same = all(threat.by != colours[0] for threat in other.threats)
        case "all_safe" | "fewest_in_reach":
            same = len(other.in_reach) <= found.number
        case "deeper":
            same = move.source >= RING
        case "lines_up" | "stays_behind":
            same = any((s.by, s.colour) == (move.colour, colours[0]) for s in other.possible_bumps)
        case _:  # The rest are about a peg that only one move can use.
            same = False
    return same


def _leader(position: Position, colour: Colour) -> Place | None:
    return max((place for place in position.pegs(colour) if 0 <= place < RING), default=None)
