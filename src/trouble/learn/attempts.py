"""A person's answers to puzzles, and the lessons that they have finished."""

import re
from dataclasses import dataclass

TASK = re.compile(r"[\w-]{1,40}", re.ASCII)


@dataclass(frozen=True, slots=True, order=True)
class Attempt:
    """`task` is a puzzle's id, or `lesson-KEY`. `at` is in milliseconds since 1970."""

    person: str
    task: str
    at: int
    solved: bool
