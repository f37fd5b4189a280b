"""The simple bots, each a function that scores one move.

Like `engine.core`, this is the subset of Python that Numba compiles. Scores are integers, so a
bot chooses the same compiled and interpreted.
"""

from trouble.engine import core
from trouble.engine.bits import count, lowest, nth
from trouble.engine.core import Board

RANDOM, GENTLE, BUMPER, TACTICAL = 0, 1, 2, 3
WHIM_BITS = 24

# What `tactical` thinks pegs are worth, in tenths of a step. Fitted to solved positions.
_OUT = 135
_OUT_WHEN_INVITED = 35  # Where every 1 brings the others out, Home is no great hardship.
_STEP = 10
_LAST_SIDE = 20
_SAFELY_IN = 45
_DEEPER = 10
_SHIELDED = 20
_ANOTHER_POP = 65
_LAST_SIDE_SPACES = 0b1111111 << 21


def bumps(before: Board, after: Board) -> int:
    """How many pegs a move sent Home."""
    return count(before[1] ^ after[1]) + count(before[2] ^ after[2]) + count(before[3] ^ after[3])


def steps(pegs: int) -> int:
    """The sum of the pegs' step numbers, counted one binary digit at a time."""
    return (
        count(pegs & 0xAAAAAAAA)
        + 2 * count(pegs & 0xCCCCCCCC)
        + 4 * count(pegs & 0xF0F0F0F0)
        + 8 * count(pegs & 0xFF00FF00)
        + 16 * count(pegs & 0xFFFF0000)
    )


def worth(rules: int, pegs: int) -> int:
    """What a colour would lose if these pegs went Home."""
    finish = pegs & core.FINISH
    depth = steps(finish >> core.RING) if rules & core.EXACT_FINISH else 3 * count(finish)
    out = _OUT_WHEN_INVITED if rules & core.ONE_OTHERS_ENTER else _OUT
    value = out * count(pegs) + _STEP * steps(pegs & core.TRACK)
    return value + (_STEP * core.RING + _SAFELY_IN) * count(finish) + _DEEPER * depth


def strikes(rules: int, board: Board, die: int) -> int:
    """The track spaces on which the mover could bump a peg with this die."""
    legal = core.sources(rules, board, die, core.BLANK)
    struck = ((legal & core.TRACK) << die | legal >> 32) & core.TRACK
    if rules & core.WARPS:
        struck |= core.from_seat(struck & core.WARP_SPACES, 2)
    return struck


def danger(rules: int, board: Board, playing: int) -> int:
    """Six times the worth that the mover can expect to lose to each opponent's next pop."""
    loss = 0
    for seat in range(1, 4):
        if playing >> seat & 1:
            theirs = core.seen_from(board, seat)
            for die in range(1, 7):
                loss += worth(rules, board[0] & core.from_seat(strikes(rules, theirs, die), seat))
            if rules & core.ONE_OTHERS_ENTER:  # Anyone else's 1 strikes where the seat's own 6 can.
                start = core.from_seat(strikes(rules, theirs, 6) & core.START, seat)
                loss += (count(playing) - 1) * worth(rules, board[0] & start)
    return loss


def gentle(before: Board, after: Board) -> int:
    """Bumps only when every move does."""
    return -bumps(before, after)


def bumper(before: Board, after: Board, source: int) -> int:
    """Bumps, else comes out, else moves its leading peg, which also breaks ties."""
    if bumps(before, after):
        return 2 * core.FROM_HOME + (source & core.SPACES)
    return source


def rivals_worth(rules: int, board: Board, spaces: int) -> int:
    """The worth of the opponents' pegs on some of the mover's track spaces."""
    return (
        worth(rules, board[1] & core.to_seat(spaces, 1))
        + worth(rules, board[2] & core.to_seat(spaces, 2))
        + worth(rules, board[3] & core.to_seat(spaces, 3))
    )


def tactical(rules: int, after: Board, playing: int, again: bool) -> int:
    """Weighs its progress and its danger against what its opponents have, and could lose to it."""
    own, left, across, right, shields = after
    value = worth(rules, own) + _LAST_SIDE * count(own & _LAST_SIDE_SPACES)
    value += _SHIELDED * count(own & shields) + _ANOTHER_POP * again
    rivals = worth(rules, left) + worth(rules, right)
    if not rules & core.TEAMS:
        rivals += worth(rules, across)
    quarry = 0
    for die in range(1, 7):
        quarry += rivals_worth(rules, after, strikes(rules, after, die))
    # The more sides there are, the less one opponent's loss is the mover's gain.
    sides = 2 if rules & core.TEAMS else count(playing)
    return 60 * value - 7 * danger(rules, after, playing) + (11 * quarry - 90 * rivals) // sides


def score(
    bot: int, rules: int, board: Board, playing: int, pops: int, die: int, power: int, source: int
) -> int:
    """How much a bot likes one legal move."""
    landed = core.landing(rules, board[0], source, die, power)
    after = core.moved(rules, board, source, landed, power)
    if bot == GENTLE:
        return gentle(board, after)
    if bot == BUMPER:
        return bumper(board, after, source)
    again = core.pops_again(rules, after[0], pops, die, core.warped(rules, landed))
    return tactical(rules, after, playing, again)


def favourites(
    bot: int, rules: int, board: Board, playing: int, pops: int, die: int, power: int
) -> int:
    """The sources of the legal moves that a bot scores highest. `random` likes them all."""
    legal = core.sources(rules, board, die, power)
    if bot == RANDOM or count(legal) < 2:
        return legal
    best, top = 0, 0
    while legal:
        source = lowest(legal)
        legal ^= source
        value = score(bot, rules, board, playing, pops, die, power, source)
        if best == 0 or value > top:
            best, top = source, value
        elif value == top:
            best |= source
    return best


def pick(sources: int, whim: int) -> int:
    """One of the sources, evenly, given a random number of `WHIM_BITS` bits."""
    return nth(sources, whim * count(sources) >> WHIM_BITS)
