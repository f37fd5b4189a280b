"""The coach: win chances, hints and reviews."""

from trouble.coach.answers import evaluate, hint, review
from trouble.coach.values import chances

__all__ = ["chances", "evaluate", "hint", "review"]
