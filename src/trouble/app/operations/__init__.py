"""The operations that the server and the travel edition share. Importing this declares them."""

from trouble.app.operation import OPERATIONS
from trouble.app.operations import (
    backups,
    family,
    games,
    learning,
    lessons,
    mistakes,
    odds,
    prizes,
    puzzle_rules,
    puzzles,
    referee,
    results,
    together,
)

__all__ = [
    "OPERATIONS",
    "backups",
    "family",
    "games",
    "learning",
    "lessons",
    "mistakes",
    "odds",
    "prizes",
    "puzzle_rules",
    "puzzles",
    "referee",
    "results",
    "together",
]
