"""The running score. A win belongs to a player, who is known by name, and not to a colour."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from trouble.engine.game import Game
from trouble.engine.messages import Words
from trouble.engine.pieces import Colour
from trouble.narration.board import ranks
from trouble.narration.words import Names
from trouble.table.seats import Look, TableSeat


class Occupant(NamedTuple):
    """Who is in a seat at one moment, such as the end of a game."""

    seat: TableSeat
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

    def move_wins(
        self, before: Names, now: Names, seats: list[Colour], *, same_player: bool
    ) -> None:
        """Keep wins with their players, when some seats have been renamed or have changed hands.

        The other seats may be numbered anew, as when "Fox 2" becomes the only "Fox". If one
        takes a name that already has wins, the two names swap their wins.
        """
        moves = {_key(before[c]): _key(name) for c, name in now.items() if c not in seats}
        left = [old for old in moves if old not in moves.values()]
        moves |= dict(zip([new for new in moves.values() if new not in moves], left, strict=False))
        if same_player:  # Wins go with a corrected name, unless that name has wins of its own.
            old, new = _key(before[seats[0]]), _key(now[seats[0]])
            taken = any(moves.get(key, key) == new for key in self.wins)
            if not taken and moves.get(old, old) not in map(_key, now.values()):
                moves[old] = new
        self.wins = Counter(moves.get(key, key) for key in self.wins.elements())

    def follow_people(self, before: Mapping[str, Words], now: Mapping[str, Words]) -> None:
        """Keep wins with the people whose names, by id, differ in a new set-up."""
        moves = {
            _key(before[person]): _key(name) for person, name in now.items() if person in before
        }
        self.wins = Counter(moves.get(key, key) for key in self.wins.elements())

    def carry_in(self, wins: Mapping[Colour, int], names: Names) -> None:
        """Begin from a record's score."""
        self.wins = Counter({_key(names[c]): count for c, count in wins.items() if count > 0})


def leaders(game: Game, *, anyone_moved: bool) -> list[Colour]:
    """Who won a game that is over, or got furthest in it. Empty if all are level."""
    best = [colour for colour, rank in ranks(game).items() if rank == 1]
    if game.position.winners:
        return best
    return best if anyone_moved and len(best) < len(game.seats) else []


def _key(name: Words) -> str:
    return str(name).casefold()
