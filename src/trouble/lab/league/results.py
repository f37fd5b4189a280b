"""What a league found."""

from dataclasses import dataclass

from trouble.engine.rules import Rules
from trouble.lab.statistics import Share


@dataclass(frozen=True, slots=True)
class Mistake:
    """A choice. `position` has its die, the moves are sources, and `cost` is a chance of 0 to 1."""

    position: str
    played: str
    best: str
    cost: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """One bot's wins in all its games, and `against` each of the league's bots but itself.

    `skill` is over `judged` choices, and is None if they are too few.
    """

    name: str
    wins: int
    share: float
    low: float
    high: float
    against: tuple[Share | None, ...]
    skill: float | None
    judged: int
    mistakes: tuple[Mistake, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class League:
    """`games` is the number for each pair, `capped` a total, and `bots` has the strongest first."""

    rules: Rules
    seed: int
    games: int
    bots: tuple[Standing, ...]
    cap: int
    capped: int
    interrupted: bool
