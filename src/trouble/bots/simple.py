"""A bot made from one of the scoring functions."""

import random

from trouble.bots import scores
from trouble.engine.errors import IllegalMoveError
from trouble.engine.messages import say
from trouble.engine.pieces import PLACE_AT, Move
from trouble.engine.position import Position, raw

KINDS = {
    "random": scores.RANDOM,
    "gentle": scores.GENTLE,
    "bumper": scores.BUMPER,
    "tactical": scores.TACTICAL,
}


class SimpleBot:
    """Plays the move that scores highest, and breaks ties with its own generator."""

    def __init__(self, name: str, seed: int | None) -> None:
        self._kind = KINDS[name]
        self._random = random.Random(seed)

    def choose(self, position: Position) -> Move:
        """One of `position.moves`."""
        moves = moves_to_choose_from(position)
        if len(moves) == 1:
            return moves[0]
        best = scores.favourites(self._kind, *raw(position))
        source = PLACE_AT[scores.pick(best, int(self._random.random() * 2**scores.TIEBREAK_BITS))]
        return next(move for move in moves if move.source == source)


def moves_to_choose_from(position: Position) -> tuple[Move, ...]:
    """The legal moves, of which there must be some."""
    moves = position.moves
    if not moves:
        raise IllegalMoveError(say("There is no move to choose: no pop is waiting."))
    return moves
