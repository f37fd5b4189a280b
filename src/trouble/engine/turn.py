"""The turn, written once: what a pop does, whether it earns another and why, and who pops next.

`Position`, the bots' search and the simulator all run these functions, and the solver asks
`extra_pop`. Like `core`, this is the subset of Python that Numba compiles.
"""

from trouble.engine import core
from trouble.engine.core import Board, Clockwise, Code, Face, Seats, Space, Spaces

# What a turn has counted so far, side by side in one integer. It is 0 when a turn begins. The pops
# that are completed take the lowest bits, and are counted only under `max_pops`.
Counters = int
POPS = (1 << core.MAX_POPS_BITS) - 1

# Why the mover pops again.
Why = int
NO_POP, FOR_SIX, FOR_DOUBLE_TROUBLE = range(3)


def invited(rules: Code, board: Board, playing: Seats, seat: Clockwise) -> Board:
    """The board after the mover's 1 has brought this seat out, if it does."""
    return core.entered(rules, board, seat) if core.gains_from_one(rules, playing, seat) else board


def resolved(
    rules: Code, board: Board, playing: Seats, die: int, power: Face, source: Space
) -> Board:
    """The board after a pop, still seen from the mover. `source` is 0 if nothing can move."""
    landed = core.landing(rules, board[0], source, die, power)
    board = core.moved(rules, board, source, landed, power)
    if core.others_enter(rules, die):
        board = invited(rules, board, playing, 1)
        board = invited(rules, board, playing, 2)
        board = invited(rules, board, playing, 3)
    return board


def earned(rules: Code, die: int, target: Space) -> Why:
    """Why a pop earns another, before any limit. `target` is 0 if nothing moved."""
    why = NO_POP
    if rules & core.DOUBLE_TROUBLE:
        why = FOR_DOUBLE_TROUBLE if target & core.DOUBLE_TROUBLE_SPACES else why
    six = (die == 6) & ((target != 0) | (rules & core.BLOCKED_SIX_POPS != 0))
    return FOR_SIX if six else why


def extra_pop(rules: Code, own: Spaces, counters: Counters, die: int, target: Space) -> Why:
    """Why the mover does pop again. `own` is its pegs after the pop."""
    why = earned(rules, die, target)
    if rules & core.MAX_POPS:
        why = why if (counters & POPS) + 1 < core.max_pops(rules) else NO_POP
    return NO_POP if core.is_finished(rules, own) else why


def counted(rules: Code, counters: Counters) -> Counters:
    """The counters for the extra pop."""
    return counters + 1 if rules & core.MAX_POPS else 0


def handed_on(
    rules: Code, before: Board, after: Board, racing: Seats, counters: Counters, die: int
) -> tuple[Why, Clockwise, Counters]:
    """Why the mover pops again if it does, whose pop is next, and the counters for that pop."""
    why = extra_pop(rules, after[0], counters, die, after[0] & ~before[0])
    if why:
        return why, 0, counted(rules, counters)
    return why, core.next_seat(racing), 0
