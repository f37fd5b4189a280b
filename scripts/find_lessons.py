"""Finds the lessons' positions in seeded games, and writes them with their exact chances.

    trouble solve --edition classic
    python scripts/find_lessons.py

Each test below says what a lesson's sentences claim of the better move and of the other one.
"""

import json
import random
import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise

from trouble.coach.values import chances, is_exact
from trouble.engine.core import RING, SIDE
from trouble.engine.pieces import HOME, Move
from trouble.engine.position import Position
from trouble.learn.lessons import POSITIONS_FILE, RULES

SEED, GAMES = 1, 20_000
LEAST_MARGIN = 0.03
PLAIN_MARGIN = 0.08  # A wider lead than this is no clearer to a child, but an emptier board is.
WORTH_OF_A_PEG = 0.015
MOST_ON_TRACK = 5
HALF, NEARLY_IN, HARDLY_BEGUN, BLUES_START = RING // 2, RING - 6, 4, RING // 2


def on_track(position: Position, colour: str) -> list[int]:
    return [place for place in position.pegs(colour) if 0 <= place < RING]


def in_reach(position: Position) -> set[int]:
    return {threat.place for threat in position.threats("red")}


class Option:
    """One of red's moves, and the board that it leaves."""

    def __init__(self, position: Position, move: Move) -> None:
        self.before, self.source, self.target = position, move.source, move.target
        self.after = position.play(move)[0]
        self.victim = move.bumps[0].place if move.bumps else None
        self.racing = on_track(self.after, "red")
        self.blues = [(place + BLUES_START) % RING for place in on_track(position, "blue")]
        self.gap = min([SIDE, *(ahead - behind for behind, ahead in pairwise(self.racing))])
        self.is_front = move.source == max(on_track(position, "red"), default=None)
        self.goes_in = move.source < RING <= move.target
        self.is_hop = self.victim is None and move.source != HOME and move.target < RING
        # After a 6 red pops again, so a threat would not be what it seems.
        self.is_plain = self.is_hop and self.after.turn == "blue"

    @cached_property
    def in_reach(self) -> set[int]:
        return in_reach(self.after)

    @cached_property
    def was_chased(self) -> bool:
        return self.source in in_reach(self.before)

    @property
    def passes_blue(self) -> bool:
        return any(self.source < space < self.target for space in self.blues)


def _bumps(option: Option, least: int, most: int = RING) -> bool:
    return option.victim is not None and least <= option.victim <= most


def _saved(best: Option, other: Option) -> bool:
    return best.was_chased and not best.in_reach and other.in_reach == {best.source}


TESTS: dict[str, Callable[[Option, Option], bool]] = {
    "second_peg": lambda best, other: (
        best.source == HOME
        and best.victim is None
        and other.is_hop
        and len(best.racing) == 2
        and max(best.after.pegs("red")) < HALF
        and not best.in_reach
        and not other.in_reach
    ),
    "out_with_a_bump": lambda best, other: (
        best.source == HOME and best.victim is not None and other.is_hop and not best.in_reach
    ),
    "six_bumps": lambda best, other: (
        other.source == HOME and other.victim is None and _bumps(best, HALF + 1)
    ),
    "bump_near_finish": lambda best, other: _bumps(best, NEARLY_IN) and other.is_plain,
    "two_bumps": lambda best, other: _bumps(best, HALF + 1) and _bumps(other, 1, SIDE),
    "small_bump": lambda best, other: (
        _bumps(other, 1, HARDLY_BEGUN) and best.source == HOME and best.victim is None
    ),
    "bunch_in_reach": lambda best, other: (
        best.is_plain
        and other.is_plain
        and len(best.racing) == 2
        and other.gap <= 2 < 5 <= best.gap
        and (len(best.in_reach), len(other.in_reach)) == (1, 2)
    ),
    "bunch_blocks": lambda best, other: (
        best.is_plain
        and other.is_plain
        and len(best.racing) == 2
        and other.gap <= 2 < SIDE == best.gap
        and not best.in_reach
        and not other.in_reach
    ),
    "spread_into_reach": lambda best, other: (
        best.is_plain
        and other.is_plain
        and len(best.racing) == 2
        and best.gap <= 2 < SIDE == other.gap
        and not other.passes_blue
        and not best.in_reach
        and other.in_reach == {other.target}
    ),
    "run_away": lambda best, other: (
        best.is_plain
        and other.is_plain
        and best.source != BLUES_START
        and best.target - best.source > 2
        and all((best.target - space) % RING > 6 for space in best.blues)
        and _saved(best, other)
    ),
    "blues_start": lambda best, other: (
        best.is_plain
        and other.is_plain
        and other.target == BLUES_START
        and HOME in other.after.pegs("blue")
        and not best.in_reach
        and not other.was_chased
        and other.in_reach == {BLUES_START}
    ),
    "worth_the_risk": lambda best, other: (
        _bumps(best, NEARLY_IN)
        and other.is_plain
        and best.in_reach == {best.target}
        and not other.in_reach
    ),
    "run_in": lambda best, other: (
        best.is_front and best.goes_in and other.is_plain and _saved(best, other)
    ),
    "save_the_front": lambda best, other: (
        best.is_front
        and best.is_plain
        and other.is_plain
        and best.source != BLUES_START
        and len(best.racing) == 2
        and best.source - other.source >= SIDE
        and (best.in_reach, other.in_reach) == ({other.source}, {best.source})
    ),
    "rush_past": lambda best, other: (
        other.is_front
        and best.is_plain
        and other.is_plain
        and other.passes_blue
        and best.target < other.source
        and other.target != BLUES_START
        and not best.in_reach
        and other.in_reach == {other.target}
    ),
}


def clutter(position: Position) -> int:
    return sum(len(on_track(position, colour)) for colour in position.colours)


def two_way_choices(dice: random.Random) -> Iterator[Position]:
    """Red's choices between two moves on a clear board, in games of random moves."""
    for _ in range(GAMES):
        position = Position.start(RULES)
        while not position.is_over:
            position = position.pop(dice.randint(1, 6))[0]
            if moves := position.moves:
                if position.turn == "red" and len(moves) == 2:
                    yield from [position] * (clutter(position) <= MOST_ON_TRACK)
                position = position.play(dice.choice(moves))[0]


def main() -> None:
    if not is_exact(Position.start(RULES)):
        sys.exit("Solve the rules first: trouble solve --edition classic")
    found: dict[str, list[tuple[float, str, dict[str, float]]]] = {key: [] for key in TESTS}
    for position in dict.fromkeys(two_way_choices(random.Random(SEED))):
        odds = chances(position)
        worse, better = sorted(odds, key=odds.__getitem__)
        margin = odds[better] - odds[worse]
        if margin < LEAST_MARGIN or not 0.4 < odds[better] < 0.8:
            continue
        best, other = Option(position, better), Option(position, worse)
        clearness = min(margin, PLAIN_MARGIN) - WORTH_OF_A_PEG * clutter(position) + margin / 100
        stored = {str(move): round(chance, 4) for move, chance in odds.items()}
        for key, test in TESTS.items():
            if test(best, other):
                found[key].append((clearness, str(position), stored))
    print(", ".join(f"{key}: {len(candidates)}" for key, candidates in found.items()))
    chosen: dict[str, dict[str, object]] = {}
    for key, candidates in found.items():
        taken = {each["position"] for each in chosen.values()}
        _, text, stored = max(each for each in candidates if each[1] not in taken)
        chosen[key] = {"position": text, "chances": stored}
    lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(each)}" for key, each in chosen.items())
    POSITIONS_FILE.write_text(f"{{\n{lines}\n}}\n", "utf-8")


if __name__ == "__main__":
    main()
