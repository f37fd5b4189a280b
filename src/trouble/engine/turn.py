"""The turn, written once: what a pop does, whether it earns another and why, and who pops next.

`Position`, the bots' search and the simulator all run these functions, and the solver asks
`extra_pop`. Like `core`, this is the subset of Python that Numba compiles.
"""

from trouble.engine import core
from trouble.engine.core import Board, Clockwise, Code, Face, Seats, Space, Spaces

# What a turn has counted so far, side by side in one integer. It is 0 when a turn begins. Each
# count is kept only under the option that needs it, and the next one takes the bits above them all.
Counters = int
POPS = (1 << core.MAX_POPS_BITS) - 1  # Pops completed, without the misses.
TRIES_SHIFT = core.MAX_POPS_BITS  # Two bits: misses in a row under `three_tries`.
SIXES_SHIFT = TRIES_SHIFT + 2  # Two bits: sixes in a row.

# Why the mover pops again. A pop that earns one in several ways has the first of these reasons.
Why = int
NO_POP, FOR_SIX, FOR_DOUBLE_TROUBLE, FOR_BUMP, SECOND_TRY, THIRD_TRY = range(6)


def tries(counters: Counters) -> int:
    """Misses so far."""
    return (counters >> TRIES_SHIFT) & 0b11


def sixes(counters: Counters) -> int:
    """Sixes in a row so far."""
    return (counters >> SIXES_SHIFT) & 0b11


def is_lost(rules: Code, counters: Counters, die: int) -> bool:
    """Whether this pop is a third 6 that moves nothing and ends the turn."""
    return rules & core.THIRD_SIX_LOST != 0 and (die == 6) & (sixes(counters) == 2)


def legal(rules: Code, board: Board, counters: Counters, die: int, power: Face) -> Spaces:
    """The sources of the legal moves."""
    pegs = core.sources(rules, board, die, power)
    return 0 if is_lost(rules, counters, die) else pegs


def invited(rules: Code, board: Board, playing: Seats, seat: Clockwise) -> Board:
    """The board after the mover's 1 has brought this seat out, if it does."""
    return core.entered(rules, board, seat) if core.gains_from_one(rules, playing, seat) else board


def resolved(
    rules: Code, board: Board, playing: Seats, die: int, power: Face, source: Space
) -> Board:
    """The board after a pop, still seen from the mover. `source` is 0 if nothing can move."""
    if core.others_enter(rules, die):
        board = invited(rules, board, playing, 1)
        board = invited(rules, board, playing, 2)
        return invited(rules, board, playing, 3)
    landed = core.landing(rules, board[0], source, die, power)
    return core.moved(rules, board, source, landed, power)


def earned(rules: Code, counters: Counters, die: int, target: Space, bumped: bool) -> Why:
    """Why a pop earns another, before any limit. `target` is 0 if nothing moved."""
    why = NO_POP
    if rules & core.BUMP_POPS:
        why = FOR_BUMP if bumped & (target != 0) else why
    if rules & core.DOUBLE_TROUBLE:
        why = FOR_DOUBLE_TROUBLE if target & core.DOUBLE_TROUBLE_SPACES else why
    six = (die == 6) & ((target != 0) | (rules & core.BLOCKED_SIX_POPS != 0))
    if rules & core.THIRD_SIX_LOST:
        six &= not is_lost(rules, counters, die)
    return FOR_SIX if six else why


def extra_pop(
    rules: Code, own: Spaces, counters: Counters, die: int, target: Space, bumped: bool
) -> Why:
    """Why the mover does pop again. `own` is its pegs after the pop."""
    why = earned(rules, counters, die, target, bumped)
    if rules & core.MAX_POPS:
        why = why if (counters & POPS) + 1 < core.max_pops(rules) else NO_POP
    if rules & core.THREE_TRIES:
        # A blocked 6 follows `blocked_six`, and a 1 that brings the others out ends the turn.
        missed = (target == 0) & (die != 6) & (not core.others_enter(rules, die))
        if missed & core.is_waiting(rules, own) & (tries(counters) < 2):
            why = SECOND_TRY + tries(counters)
    return NO_POP if core.is_finished(rules, own) else why


def counted(rules: Code, counters: Counters, why: Why) -> Counters:
    """The counters for an extra pop. Any other kind of pop ends a run of misses or of sixes."""
    pops = counters & POPS
    after = pops + 1 if rules & core.MAX_POPS else 0
    if rules & core.THIRD_SIX_LOST:
        after |= (sixes(counters) + 1) << SIXES_SHIFT if why == FOR_SIX else 0
    if rules & core.THREE_TRIES:
        after = pops | (tries(counters) + 1) << TRIES_SHIFT if why >= SECOND_TRY else after
    return after


def after_pop(
    rules: Code, before: Board, after: Board, racing: Seats, counters: Counters, die: int
) -> tuple[Why, Clockwise, Counters]:
    """Why the mover pops again if it does, whose pop is next, and the counters for that pop."""
    bumped = (before[1] ^ after[1]) | (before[2] ^ after[2]) | (before[3] ^ after[3]) != 0
    why = extra_pop(rules, after[0], counters, die, after[0] & ~before[0], bumped)
    if why:
        return why, 0, counted(rules, counters, why)
    return why, core.next_seat(racing), 0
