"""The coach's answers for programs: frozen, and in English."""
# ruff: noqa: PLC0415 - `import trouble` loads no NumPy, so the first question does.

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from trouble.engine.game import Game
from trouble.engine.pieces import Colour, Move
from trouble.engine.position import Position
from trouble.narration.words import COLOUR_NAMES

if TYPE_CHECKING:
    from trouble.coach.reviews import Review


@dataclass(frozen=True, slots=True)
class Hint:
    """The move with the best chance, and why. It is `exact` if a solved table chose it."""

    move: Move
    reason: str
    exact: bool


def evaluate(position: Position) -> dict[Colour, float]:
    """Each colour's chance of winning, before or after a pop. Partners have the same chance."""
    from trouble.coach.ledger import standing

    return standing(position)


def hint(position: Position) -> Hint:
    """The best move for a pop that is waiting."""
    from trouble.coach import hints

    found = hints.hint(position, COLOUR_NAMES)
    return Hint(found.move, str(found.reason), found.exact)


def review(game: Game) -> Review:
    """A game as far as it has gone, with the fields of `trouble review --json`."""
    from trouble.coach import reviews

    return reviews.frozen(reviews.review(game))
