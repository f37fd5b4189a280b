"""Lazy ways to choose a move. None should solve most of a level above the first."""

from collections.abc import Callable
from itertools import permutations

from trouble import Position
from trouble.engine.pieces import HOME
from trouble.learn.outcomes import Outcome, outcome

Liking = Callable[[Outcome], int]

_IN_SIGHT: dict[str, Liking] = {
    "bump": lambda played: bool(played.move.bumps),
    "come out": lambda played: played.move.source == HOME,
    "go into Finish": lambda played: played.goes_in,
    "pop again": lambda played: bool(played.extra_pop),
    "warp ahead": lambda played: played.warp,
    "leave Start": lambda played: played.move.source == 0,
}
_COUNTED: dict[str, Liking] = {
    "leave the fewest pegs in reach": lambda played: -len({t.place for t in played.threats}),
    "leave the fewest pops that bump": lambda played: -played.ways(played.threats),
    "land out of reach": lambda played: all(t.place != played.move.target for t in played.threats),
    "aim at most": lambda played: played.ways(played.targets),
}
_LAST_RESORTS: dict[str, Liking] = {
    "any peg": lambda _: 0,
    "the front peg": lambda played: played.move.source,
    "the back peg": lambda played: -played.move.source,
    "the back peg that is out": lambda played: -(played.move.source % 33),
}

_ALWAYS = [(name, 1) for name in _IN_SIGHT]
_NEVER = [(name, -1) for name in _IN_SIGHT]
_RULES = [
    (),
    *((rule,) for rule in (*_ALWAYS, *_NEVER, *((name, 1) for name in _COUNTED))),
    *permutations(_ALWAYS, 2),
    (("bump", -1), ("come out", 1)),
    (("bump", -1), ("come out", -1)),
    (("bump", 1), ("come out", -1)),
]
_HABITS = [(*rules, (last, 1)) for rules in _RULES for last in _LAST_RESORTS]
NAMES = [", else ".join(name if sign > 0 else f"never {name}" for name, sign in h) for h in _HABITS]


def successes(position: Position, best: int) -> list[float]:
    """How often each habit picks the move at the index `best`. It breaks a tie at random."""
    likings = _IN_SIGHT | _COUNTED | _LAST_RESORTS
    outcomes = [outcome(position, move) for move in position.moves]
    liked = [{name: liking(played) for name, liking in likings.items()} for played in outcomes]
    found = []
    for habit in _HABITS:
        scores = [[sign * move[name] for name, sign in habit] for move in liked]
        found.append((scores[best] == max(scores)) / scores.count(max(scores)))
    return found
