"""Where pops come from."""

import random
import secrets
from typing import Literal, Self

from trouble.engine.errors import IllegalMoveError
from trouble.engine.messages import say
from trouble.engine.pieces import POWER_SIDES, Power

DiceKind = Literal["secure", "seeded", "typed"]


class Dice:
    """A source of pops. `Dice()` cannot be predicted, and has no seed to leak."""

    def __init__(self) -> None:
        self.kind: DiceKind = "secure"
        self.seed: int | None = None
        self._random: random.Random | None = None

    @classmethod
    def seeded(cls, seed: int) -> Self:
        """Dice that give the same pops for the same seed, on every Python version."""
        dice = cls()
        dice.kind, dice.seed, dice._random = "seeded", seed, random.Random(seed)
        return dice

    @classmethod
    def typed(cls) -> Self:
        """A real die: every face is given to `Game.pop`."""
        dice = cls()
        dice.kind = "typed"
        return dice

    def roll(self) -> int:
        """A number from 1 to 6."""
        if self.kind == "typed":
            raise IllegalMoveError(say("This game uses a real die: say what it shows."))
        if self._random is None:
            return secrets.randbelow(6) + 1
        return int(self._random.random() * 6) + 1  # Only random() repeats across versions.


def roll_power(dice: Dice) -> Power:
    """A face of the Power Die."""
    return POWER_SIDES[dice.roll() - 1]
