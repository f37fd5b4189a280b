"""The simple bots, each a function that scores one move.

Like `engine.core`, this is the subset of Python that Numba compiles. Scores are integers, so a
bot chooses the same compiled and interpreted.
"""

from trouble.engine import core
from trouble.engine.bits import count, lowest, nth
from trouble.engine.core import Board

RANDOM, GENTLE, BUMPER, TACTICAL = 0, 1, 2, 3

# What `tactical` thinks pegs are worth, in tenths of a step.
_OUT = 130
_STEP = 10
_SAFELY_IN = 20
_DEEPER = 10
_ON_START = 40
_SHIELDED = 30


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
    value = _OUT * count(pegs) + _STEP * steps(pegs & core.TRACK)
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
    return loss


def gentle(before: Board, after: Board) -> int:
    """Bumps only when every move does."""
    return -bumps(before, after)


def bumper(before: Board, after: Board, source: int) -> int:
    """Bumps, else comes out, else moves its leading peg, which also breaks ties."""
    if bumps(before, after):
        return 2 * core.HOME + (source & core.SPACES)
    return source


def tactical(rules: int, after: Board, playing: int, again: bool) -> int:
    """Weighs its progress and its danger against what its opponents have left."""
    own, left, across, right, shields = after
    value = 6 * worth(rules, own) - danger(rules, after, playing)
    if own & core.START and count(own) < core.pegs_each(rules):
        value -= 6 * _ON_START
    value += 6 * _SHIELDED * count(own & shields) + 6 * 5 * _STEP * again
    rivals = worth(rules, left) + worth(rules, right)
    if rules & core.TEAMS:
        return value - 6 * rivals
    return value - 12 * (rivals + worth(rules, across)) // count(playing)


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
    """One of the sources, evenly, given a whim from 0 to 11."""
    return nth(sources, whim * count(sources) // 12)
