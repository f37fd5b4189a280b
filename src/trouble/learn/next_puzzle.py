"""Which puzzle comes next: one that suits a person's results, or a missed one that is due again."""

from collections.abc import Iterable, Mapping
from datetime import date
from random import Random
from typing import NamedTuple

from trouble.learn.attempts import Attempt
from trouble.learn.puzzles import LEVELS, Puzzle
from trouble.learn.themes import Theme

_RUNGS = 5  # First answers that must be right to climb a level.
_SLIP = 2  # Rungs that a miss costs, so a person settles where they solve about two in three.
_HOUR = 3_600_000
# A missed puzzle is due after this many other answers or hours. If solved, it comes once more.
_OTHERS, _SOON, _LATER = 5, 12 * _HOUR, 72 * _HOUR


class Standing(NamedTuple):
    """What a person's attempts come to. `tried` and `due` begin with the longest ago."""

    level: int
    tried: list[str]
    solved: set[str]
    due: list[str]


class _Wait(NamedTuple):
    """When a missed puzzle is due: at a time, or sooner at a count of answers."""

    until: int
    answers: int | None

    def is_over(self, now: int, answers: int) -> bool:
        return now >= self.until or (self.answers is not None and answers >= self.answers)


def standing(puzzles: Mapping[str, Puzzle], attempts: Iterable[Attempt], now: int) -> Standing:
    """Only a first answer moves the level, and solving a missed puzzle counts once it is due."""
    answers = [attempt for attempt in attempts if attempt.task in puzzles]
    rung, top = 0, _RUNGS * len(LEVELS) - 1
    tried: dict[str, None] = {}
    waits: dict[str, _Wait] = {}
    solved = set()
    for count, attempt in enumerate(answers):
        task = attempt.task
        harder_by = puzzles[task].level - _level(rung)
        if task not in tried and attempt.solved and harder_by >= 0:
            rung = min(rung + 1, top)
        elif task not in tried and not attempt.solved and harder_by <= 0:
            rung = max(rung - _SLIP, 0)
        tried.pop(task, None)
        tried[task] = None
        if not attempt.solved:
            waits[task] = _Wait(attempt.at + _SOON, count + 1 + _OTHERS)
        elif task not in waits or waits[task].is_over(attempt.at, count):
            solved.add(task)
            if task in waits and waits.pop(task).answers:
                waits[task] = _Wait(attempt.at + _LATER, None)
    due = [task for task in tried if task in waits and waits[task].is_over(now, len(answers))]
    return Standing(_level(rung), list(tried), solved, due)


def _level(rung: int) -> int:
    return 1 + rung // _RUNGS


def choose(
    puzzles: Mapping[str, Puzzle], own: Standing, theme: Theme | None, after: str, random: Random
) -> Puzzle:
    """One that is due, or else a new one at the nearest level, or else the one tried longest ago.

    It is never `after`. Someone who goes on from a puzzle with no answers kept gets all the levels.
    """
    fitting = {key: p for key, p in puzzles.items() if key != after and theme in (None, p.theme)}
    if due := [key for key in own.due if key in fitting]:
        return fitting[due[0]]
    tried = set(own.tried)
    if new := [puzzle for key, puzzle in fitting.items() if key not in tried]:
        level = random.choice((1, 1, 1, 2, 2, 3)) if after and not tried else own.level
        nearest = min({p.level for p in new}, key=lambda each: (abs(each - level), each))
        return random.choice([puzzle for puzzle in new if puzzle.level == nearest])
    return next(fitting[key] for key in own.tried if key in fitting)


def of_the_day(puzzles: Mapping[str, Puzzle], day: date) -> Puzzle:
    """The same for everyone. None comes twice until all have come."""
    return puzzles[sorted(puzzles)[day.toordinal() % len(puzzles)]]
