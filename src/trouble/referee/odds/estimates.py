"""Figures that come from a sample, and how much of a difference between them could be luck."""

from math import hypot, inf, sqrt
from typing import Literal, NamedTuple

# A page makes some thirty comparisons, and shows them as they fill in. At three deviations, luck
# passes for a difference once in 370 comparisons.
_DEVIATIONS = 3
_FEWEST = 30  # Games, below which a sample's own spread says too little.

Verdict = Literal["more", "less", "same"]


class Estimate(NamedTuple):
    """The truth is almost surely within `margin` of `value`."""

    value: float
    margin: float = 0

    def minus(self, other: "Estimate") -> "Estimate":
        return Estimate(self.value - other.value, hypot(self.margin, other.margin))

    @property
    def verdict(self) -> Verdict:
        """How it compares with 0. Whatever could be luck is the "same"."""
        return "same" if abs(self.value) <= self.margin else "more" if self.value > 0 else "less"


def share_of(wins: int, games: int) -> Estimate:
    """Games in 100. The margin is Agresti and Coull's, which stays sound near 0 and 100."""
    if games < _FEWEST:
        return Estimate(100 * wins / max(games, 1), inf)
    padded = games + _DEVIATIONS**2
    middle = (wins + _DEVIATIONS**2 / 2) / padded
    return Estimate(100 * wins / games, 100 * _DEVIATIONS * sqrt(middle * (1 - middle) / padded))


def mean_of(total: int, squares: int, games: int) -> Estimate:
    """The mean of a count for each game, from the sum of the counts and that of their squares."""
    if games < _FEWEST:
        return Estimate(total / max(games, 1), inf)
    variance = (games * squares - total**2) / (games * (games - 1))
    return Estimate(total / games, _DEVIATIONS * sqrt(variance / games))
