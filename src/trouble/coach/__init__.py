"""The coach: win chances, hints and reviews."""

from trouble.coach.answers import evaluate, hint, review
from trouble.coach.shapes import CostlyChoice, Hint, PlayerReview, Review, TurningPoint
from trouble.coach.values import chances

__all__ = [
    "CostlyChoice",
    "Hint",
    "PlayerReview",
    "Review",
    "TurningPoint",
    "chances",
    "evaluate",
    "hint",
    "review",
]
