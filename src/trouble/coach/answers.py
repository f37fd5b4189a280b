"""The coach's answers for programs: frozen, and in English."""
# ruff: noqa: PLC0415 - `import trouble` loads no NumPy, so the first question does.

from trouble.coach.shapes import Hint, Review
from trouble.engine.errors import check_type
from trouble.engine.game import Game
from trouble.engine.pieces import COLOUR_NAMES, Colour
from trouble.engine.position import Position, check_position


def evaluate(position: Position) -> dict[Colour, float]:
    """Each colour's chance of winning, before or after a pop. Partners have the same chance."""
    from trouble.coach.ledger import win_chances

    check_position(position)
    return win_chances(position)


def hint(position: Position) -> Hint:
    """The best move for a pop that is waiting."""
    from trouble.coach import hints

    check_position(position)
    found = hints.hint(position, COLOUR_NAMES)
    return Hint(found.move, str(found.reason), found.exact)


def review(game: Game) -> Review:
    """A game as far as it has gone, with the fields of `trouble review --json`."""
    from trouble.coach import reviews

    check_type(game, Game, "Game.load(path)")
    return reviews.review(game)
