"""One pop and its move, strung together from the functions of `engine.core`.

This is what `Position.pop` and `Position.play` do, without their objects and events, for code that
looks at millions of positions. It is the subset of Python that Numba compiles.
"""

from collections.abc import Callable
from typing import Any

from trouble.engine import core
from trouble.engine.bits import lowest
from trouble.engine.core import Board

# The columns of an array of states, each seen from its mover. BOARD is five columns wide.
RULES, BOARD, PLAYING, POPS = 0, 1, 6, 7
STATE_COLUMNS = 8
# A popped state goes on with its pop.
DIE, POWER = 8, 9
# An outcome is the next state, then its move, how far clockwise the turn went, and whether it won.
SOURCE, SEAT, WON = 8, 9, 10
OUTCOME_COLUMNS = 11

Lister = Callable[[Any, Any, Any], int]  # `list_outcomes`, compiled or not.


def _invited(rules: int, board: Board, playing: int, seat: int) -> Board:
    return core.entered(rules, board, seat) if core.gains_from_one(rules, playing, seat) else board


def resolved(
    rules: int, board: Board, playing: int, die: int, power: int, source: int
) -> tuple[Board, int]:
    """The board after a pop, and where the peg ended. `source` is 0 if nothing can move."""
    landed = core.landing(rules, board[0], source, die, power)
    board = core.moved(rules, board, source, landed, power)
    if core.others_enter(rules, die):
        board = _invited(rules, board, playing, 1)
        board = _invited(rules, board, playing, 2)
        board = _invited(rules, board, playing, 3)
    return board, core.warped(rules, landed)


def handed_on(
    rules: int, own: int, racing: int, pops: int, die: int, target: int
) -> tuple[int, int]:
    """How many places clockwise the next pop is, and the pops completed in that turn."""
    again = core.pops_again(rules, own, pops, die, target)
    counted = again & (core.max_pops(rules) != 0)
    return 0 if again else core.next_seat(racing), pops + 1 if counted else 0


def finished_seats(rules: int, board: Board) -> int:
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
        rules, own, left, across, right, shields, playing, pops, die, power = popped[index]
        board = own, left, across, right, shields
        legal = core.sources(rules, board, die, power)
        firsts[index] = written
        while legal or written == firsts[index]:
            source = lowest(legal)
            legal ^= source
            after, target = resolved(rules, board, playing, die, power, source)
            finished = playing & finished_seats(rules, after)
            seat, made = handed_on(rules, after[0], playing & ~finished, pops, die, target)
            a, b, c, d, e = core.seen_from(after, seat)
            seats = core.seats_from(playing, seat)
            won = 1 if core.is_over(rules, playing, finished) else 0
            outcomes[written] = rules, a, b, c, d, e, seats, made, source, seat, won
            written += 1
    return written
