"""Write the puzzles' file: python -m scripts.puzzles

It needs the `lab` extra, and the solved tables of classic, modern, warp and quick.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product
from pathlib import Path

import numpy as np

from scripts.puzzles import candidates, habits, values
from trouble.learn import puzzle_set
from trouble.learn.puzzles import Puzzle
from trouble.learn.themes import THEMES

FILE = Path(puzzle_set.__file__).with_name("puzzles.tsv")
EDITIONS = ("classic", "modern", "warp", "power", "quick")
PARTS = [f"{edition}-{players}" for edition, players in product(EDITIONS, (2, 4))]
WANTED = {1: 40, 2: 55, 3: 40}  # The most of each level, in each part.
_CHOICES = 30_000
_POOL = {1: 1200, 2: 2000, 3: 2000}  # To pick from.
_PROMISING = 0.025  # The network's margin, below which rollouts seldom confirm two points.
_HABIT_SHARE, _HABIT_LEAD = 0.5, 4  # A habit may solve this share, and so many puzzles more.
_RARE = ("warp", "shield")  # Only one edition has each, so it supplies more of them.


def pool(part: str, seed: int, *, exact: bool) -> list[tuple[int, Puzzle]]:
    """Possible puzzles, each with its game. Unless they are `exact`, their odds are unconfirmed."""
    edition, players = part.split("-")
    played = islice(candidates.choices(edition, int(players), seed), _CHOICES)
    games = {position: game for game, position in played}
    found, levels = [], Counter[int]()
    for position, odds in zip(games, values.at_a_glance(list(games), exact=exact), strict=True):
        if not candidates.is_open(odds, values.MARGIN if exact else _PROMISING):
            continue
        level = candidates.level(position, position.moves[odds.index(max(odds))])
        if levels[level] < _POOL[level] and (theme := candidates.theme(position, odds)):
            levels[level] += 1
            found.append(
                (games[position], Puzzle(edition, str(position), theme, level, odds, exact))
            )
    return found


def confirmed(puzzle: Puzzle) -> Puzzle | None:
    """The puzzle with its final odds, if they bear it out."""
    if puzzle.is_exact:
        return puzzle
    position = puzzle.position
    if not (odds := values.agreed(position)) or candidates.theme(position, odds) != puzzle.theme:
        return None
    final = replace(puzzle, odds=odds)
    return final if final.best == puzzle.best else None


def picked(offered: list[tuple[int, Puzzle]], level: int, used: set[int]) -> Iterator[Puzzle]:
    """Puzzles of a level, from games not yet `used`.

    Each is the one that does least for the themes, and the habits, that are ahead so far.
    """
    offered = [(game, puzzle) for game, puzzle in offered if puzzle.level == level]
    solves = np.array([habits.successes(p.position, p.odds.index(max(p.odds))) for _, p in offered])
    themes = np.array([[p.theme == theme for theme in THEMES] for _, p in offered])
    crowding = np.array([0.3 if theme in _RARE else 1 for theme in THEMES]) / 8
    games = np.array([game for game, _ in offered])
    left, taken = ~np.isin(games, list(used)), np.zeros(len(offered), bool)
    while True:
        leads = (solves[taken] - _HABIT_SHARE).sum(axis=0)
        allowed = left & ((level == 1) | (leads + solves - _HABIT_SHARE <= _HABIT_LEAD).all(axis=1))
        if not allowed.any():
            return
        ahead = np.exp(leads / 2)
        cost = themes @ (themes[taken].sum(axis=0) * crowding)
        if level > 1:
            cost += solves @ ahead / ahead.sum() * ahead.max()
        index = np.where(allowed, cost, np.inf).argmin()
        left[index] = False
        if puzzle := confirmed(offered[index][1]):
            taken[index] = True
            left &= games != games[index]
            used.add(int(games[index]))
            yield puzzle


def made(part: str, seed: int, *, exact: bool) -> list[Puzzle]:
    """One edition's puzzles for two players, or for four. No two come from one game."""
    offered, used = pool(part, seed, exact=exact), set[int]()
    hardest_first = sorted(WANTED.items(), reverse=True)
    return [
        p for level, count in hardest_first for p in islice(picked(offered, level, used), count)
    ]


def audit(part: str, seed: int, count: int) -> str:
    """How the puzzles that would be kept with no table fare against the table."""
    offered = [puzzle for _, puzzle in pool(part, seed, exact=False)]
    sample = [
        p for level in WANTED for p in islice((p for p in offered if p.level == level), count)
    ]
    kept = [final for puzzle in sample if (final := confirmed(puzzle))]
    exact = values.at_a_glance([puzzle.position for puzzle in kept], exact=True)
    pairs = [(p, replace(p, odds=odds)) for p, odds in zip(kept, exact, strict=True)]
    same = [(ours, true) for ours, true in pairs if ours.best == true.best]
    error = np.mean([abs(ours.margin - true.margin) for ours, true in same])
    return (
        f"{part}: kept {len(kept)} of {len(sample)}. The table has the same best move in "
        f"{len(same)}, two points ahead in {sum(t.margin >= values.MARGIN for _, t in same)}. "
        f"Margins are off by {100 * error:.2f} points on average."
    )


def _has_table(part: str) -> bool:
    """Whether the solver can value a part."""
    return part.endswith("-2") and not part.startswith("power")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS, help="make only these")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--audit", type=int, metavar="N", help="try N of a level against the table")
    parser.add_argument("--no-tables", action="store_true", help="use search and rollouts for all")
    given = parser.parse_args()
    for part in given.parts:
        if given.audit:
            if _has_table(part):
                print(audit(part, given.seed, given.audit), flush=True)
            continue
        began = time.process_time()
        new = made(part, given.seed, exact=_has_table(part) and not given.no_tables)
        old = map(Puzzle.from_line, FILE.read_text("utf-8").splitlines())
        others = [p for p in old if f"{p.edition}-{len(p.position.colours)}" != part]
        ordered = sorted(
            new + others, key=lambda p: (EDITIONS.index(p.edition), p.level, p.notation)
        )
        FILE.write_text("".join(f"{p.as_line()}\n" for p in ordered), "utf-8", newline="\n")
        print(f"{part}: {len(new)} puzzles in {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
