"""Shares of wins, with confidence intervals."""

from dataclasses import dataclass
from math import sqrt

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations.


@dataclass(frozen=True, slots=True)
class Share:
    """Wins, their share of all the games, and a 95% confidence interval for that share."""

    name: str
    wins: int
    share: float
    low: float
    high: float


def paired_share(name: str, wins: int, squares: int, deals: int, games_in_a_deal: int) -> Share:
    """Wins in games that share their dice. Such games are one deal, and only deals are independent.

    `squares` is the sum of the square of each deal's wins. As in Agresti and Coull's interval,
    about two deals that were all won and two that were all lost are added, so that few deals, or
    deals that all went alike, never give a narrow interval.
    """
    if deals == 0:
        return Share(name, 0, 0.0, 0.0, 1.0)
    count = deals + _Z**2
    middle = (wins / games_in_a_deal + _Z**2 / 2) / count
    variance = (squares / games_in_a_deal**2 + _Z**2 / 2) / count - middle**2
    reach = _Z * sqrt(variance / count)
    won = wins / (deals * games_in_a_deal)
    return Share(name, wins, won, max(middle - reach, 0.0), min(middle + reach, 1.0))


def share(name: str, wins: int, games: int) -> Share:
    """Wins with Wilson's interval, which stays sound for few games and for shares near 0 or 1."""
    if games == 0:
        return Share(name, 0, 0.0, 0.0, 1.0)
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    low, high = middle - reach if wins else 0.0, middle + reach if wins < games else 1.0
    return Share(name, wins, wins / games, low, high)
