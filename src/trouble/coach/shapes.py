"""What the coach hands to programs. A chance is from 0 to 1, and a step indexes `positions()`."""

from collections.abc import Mapping
from dataclasses import dataclass

from trouble.engine.pieces import Colour, Move


@dataclass(frozen=True, slots=True)
class Hint:
    """The move with the best chance, and why. It is `exact` if a solved table chose it."""

    move: Move
    reason: str
    exact: bool


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """A pop, with its move, that changed the game. `step` is the position just after it."""

    step: int
    text: str
    shown: str  # `text` for a board with no numbers.


@dataclass(frozen=True, slots=True)
class CostlyChoice:
    """In the position at `step`, the move `better` had `cost` more chance than the one `played`."""

    step: int
    played: str
    better: str
    cost: float
    text: str
    shown: str  # `text` for a board with no numbers.


@dataclass(frozen=True, slots=True)
class PlayerReview:
    """What became of a colour's chance: `luck` and `others` add to it, and `errors` take away."""

    colour: Colour
    name: str
    luck: float
    errors: float
    others: float
    choices: int
    text: str
    costliest: tuple[CostlyChoice, ...]


@dataclass(frozen=True, slots=True)
class Review:
    """`chances[step]` is each colour's chance of winning in that position."""

    exact: bool
    note: str
    chances: tuple[Mapping[Colour, float], ...]
    turning_points: tuple[TurningPoint, ...]
    players: tuple[PlayerReview, ...]


@dataclass(frozen=True, slots=True)
class LookBack(Review):
    """A review for people to read. A player of two colours is in `players` once, as the first."""

    answer: str  # To "Luck or skill?", in one sentence.
