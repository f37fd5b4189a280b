"""The shipped puzzles, which `scripts/make_puzzles.py` writes. They are read when first needed."""

from dataclasses import dataclass
from functools import cache, cached_property
from hashlib import sha256
from importlib.resources import files
from typing import cast

from trouble.engine.messages import Words, say_as
from trouble.engine.pieces import Move
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.learn.themes import Theme

LEVELS: dict[int, Words] = {
    # Translators: this and the next two say how hard a puzzle is.
    1: say_as("puzzle level", "Easy"),
    2: say_as("puzzle level", "Tricky"),
    3: say_as("puzzle level", "Hard"),
}
_ID_LENGTH = 8


@dataclass(frozen=True)
class Puzzle:
    """A popped position in notation. `odds` are its moves' chances, from a table if `is_exact`."""

    edition: str
    notation: str
    theme: Theme
    level: int
    odds: tuple[float, ...]
    is_exact: bool

    @cached_property
    def id(self) -> str:
        """It depends on the edition and the position alone, so it outlives a new set."""
        return sha256(f"{self.edition} {self.notation}".encode()).hexdigest()[:_ID_LENGTH]

    @property
    def position(self) -> Position:
        return Position.parse(self.notation, Rules.edition(self.edition))

    @property
    def chances(self) -> dict[Move, float]:
        """Each legal move, with the chance that the mover wins after it."""
        return dict(zip(self.position.moves, self.odds, strict=True))

    @property
    def best(self) -> Move:
        return self.position.moves[self.odds.index(max(self.odds))]

    @property
    def margin(self) -> float:
        """How far the best move's chance is above the next one's."""
        *_, second, first = sorted(self.odds)
        return round(first - second, 4)

    def as_line(self) -> str:
        """Its line of the file."""
        odds = " ".join(f"{chance:.4f}" for chance in self.odds)
        source = "table" if self.is_exact else "search"
        return "\t".join((self.edition, self.notation, self.theme, str(self.level), odds, source))

    @classmethod
    def from_line(cls, line: str) -> "Puzzle":
        """The puzzle that `as_line` wrote."""
        edition, notation, theme, level, odds, source = line.split("\t")
        chances = tuple(map(float, odds.split()))
        return cls(edition, notation, cast(Theme, theme), int(level), chances, source == "table")


@cache
def shipped() -> dict[str, Puzzle]:
    """Every puzzle, by its id."""
    lines = (
        files("trouble.learn.puzzle_set").joinpath("puzzles.tsv").read_text("utf-8").splitlines()
    )
    return {puzzle.id: puzzle for puzzle in map(Puzzle.from_line, lines)}
