"""What each pop can lead to, for code that looks at millions of positions.

These are the moves of `Position.pop` and `Position.play`, without their objects and events, in the
subset of Python that Numba compiles.
"""

from collections.abc import Callable
from typing import Any

from trouble.engine import core, turn
from trouble.engine.bits import lowest
from trouble.engine.core import Board, Code, Seats

# The columns of an array of states, each seen from its mover. BOARD is five columns wide.
RULES, BOARD, PLAYING, COUNTERS = 0, 1, 6, 7
STATE_COLUMNS = 8
# A popped state goes on with two more columns: the die and the Power Die's face.
# An outcome is the next state, then its move, how far clockwise the turn went, and whether it won.
SOURCE, SEAT, WON = 8, 9, 10
OUTCOME_COLUMNS = 11

Lister = Callable[[Any, Any, Any], int]  # `list_outcomes`, compiled or not.


def finished_seats(rules: Code, board: Board) -> Seats:
    """The seats that have all their pegs in Finish."""
    return (
        core.is_finished(rules, board[0])
        | core.is_finished(rules, board[1]) << 1
        | core.is_finished(rules, board[2]) << 2
        | core.is_finished(rules, board[3]) << 3
    )


def list_outcomes(popped: Any, outcomes: Any, firsts: Any) -> int:
    """Write what each pop can lead to, and where each pop's rows begin. Returns their number."""
    written = 0
    for index in range(len(popped)):
        rules, own, left, across, right, shields, playing, counters, die, power = popped[index]
        board = own, left, across, right, shields
        legal = turn.legal(rules, board, counters, die, power)
        firsts[index] = written
        while legal or written == firsts[index]:
            source = lowest(legal)
            legal ^= source
            after = turn.resolved(rules, board, playing, die, power, source)
            finished = playing & finished_seats(rules, after)
            racing = playing & ~finished
            _, seat, counted = turn.after_pop(rules, board, after, racing, counters, die)
            a, b, c, d, e = core.seen_from(after, seat)
            seats = core.seats_from(playing, seat)
            won = 1 if core.is_over(rules, playing, finished) else 0
            outcomes[written] = rules, a, b, c, d, e, seats, counted, source, seat, won
            written += 1
    return written
