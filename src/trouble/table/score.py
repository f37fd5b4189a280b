"""The running score. A win belongs to a player, who is known by name, and not to a colour."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from trouble.engine.game import Game
from trouble.engine.messages import Words
from trouble.engine.pieces import Colour
from trouble.narration.board import ranks
from trouble.table.chairs import Chair, Look


class Occupant(NamedTuple):
    """Who is in a seat at one moment, such as the end of a game."""

    chair: Chair
    name: Words
    look: Look
    wins: int


@dataclass
class Score:
    """Each player's wins at one table."""

    wins: Counter[str] = field(default_factory=Counter)

    def of(self, name: Words) -> int:
        """A player's wins."""
        return self.wins[_key(name)]

    def add(self, winners: list[Words]) -> None:
        """Count one game. A player with two colours wins it once."""
        self.wins.update({_key(name) for name in winners})

    def rename(self, old: Words, new: Words) -> None:
        """Wins go with a corrected name, unless that name has wins of its own."""
        if self.of(old) and not self.of(new):
            self.wins[_key(new)] = self.wins.pop(_key(old))


def leaders(game: Game, *, anyone_moved: bool) -> list[Colour]:
    """Who won a game that is over, or got furthest in it. Nobody did, if all are level."""
    best = [colour for colour, rank in ranks(game).items() if rank == 1]
    if game.position.winners:
        return best
    return best if anyone_moved and len(best) < len(game.seats) else []


def _key(name: Words) -> str:
    return str(name).casefold()
