"""The simple bots, each a function that scores one move.

Like `engine.core`, this is the subset of Python that Numba compiles. Scores are integers, so a
bot chooses the same compiled and interpreted.
"""

from trouble.engine import core, turn
from trouble.engine.bits import count, lowest, nth
from trouble.engine.core import Board, Code, Face, Seats, Space, Spaces
from trouble.engine.turn import Counters

RANDOM, GENTLE, BUMPER, TACTICAL = 0, 1, 2, 3
HASTY = 4  # `tactical` without its look at the next pops. It stands in where that is too slow.
# Each of these follows one of the usual tips, and moves at random where it has nothing to say.
COME_OUT, BUMP, SPREAD_OUT, WATCH_BEHIND, RUSH = range(5, 10)
TIEBREAK_BITS = 24

# What `tactical` thinks pegs are worth, in tenths of a step. Fitted to solved positions.
_OUT = 135  # Being out of Home at all.
_OUT_WHEN_INVITED = 35  # Where every 1 brings the others out, being at Home costs little.
_STEP = 10
_LAST_SIDE = 20  # Being on the last side of the board before Finish.
_SAFELY_IN = 45  # Being in Finish, beyond the steps that it took.
_DEEPER = 10  # Each space further into Finish, which leaves room for the others.
_SHIELDED = 20
_ANOTHER_POP = 65
_LAST_SIDE_SPACES = 0b1111111 << 21

# How `tactical` weighs one worth against another, fitted likewise. Danger and targets are sums over
# the six faces, so an expected loss counts for 6 x 7 / 60 of its worth, which is 70%.
_OWN_WEIGHT = 60
_DANGER_WEIGHT = 7  # What it could lose to the opponents' next pops.
_TARGETS_WEIGHT = 11  # What it could bump with its own next pop.
_RIVALS_WEIGHT = 90  # What the opponents have. Like the targets, it is shared among the sides.

_ANY_BUMP = 2 * core.FROM_HOME  # To `bumper`, more than any move that does not bump.


def bumps(before: Board, after: Board) -> int:
    """How many pegs a move sent Home."""
    return count(before[1] ^ after[1]) + count(before[2] ^ after[2]) + count(before[3] ^ after[3])


def steps(pegs: Spaces) -> int:
    """The sum of the pegs' step numbers, counted one binary digit at a time."""
    # Each mask holds the steps whose number has that digit: 0xAAAAAAAA is the odd steps.
    return (
        count(pegs & 0xAAAAAAAA)
        + 2 * count(pegs & 0xCCCCCCCC)
        + 4 * count(pegs & 0xF0F0F0F0)
        + 8 * count(pegs & 0xFF00FF00)
        + 16 * count(pegs & 0xFFFF0000)
    )


def worth(rules: Code, pegs: Spaces) -> int:
    """What a colour would lose if these pegs went Home."""
    finish = pegs & core.FINISH
    # With no exact count, a peg in Finish is as good as one on F4, which is three spaces deep.
    depth = steps(finish >> core.RING) if rules & core.EXACT_FINISH else 3 * count(finish)
    out = _OUT_WHEN_INVITED if rules & core.ONE_OTHERS_ENTER else _OUT
    value = out * count(pegs) + _STEP * steps(pegs & core.TRACK)
    return value + (_STEP * core.RING + _SAFELY_IN) * count(finish) + _DEEPER * depth


def bump_spaces(rules: Code, board: Board, die: int) -> int:
    """The track spaces on which the mover could bump a peg with this die."""
    legal = core.sources(rules, board, die, core.BLANK)
    entering = core.START if legal & core.FROM_HOME else 0
    struck = ((legal & core.TRACK) << die | entering) & core.TRACK
    if rules & core.WARPS:
        struck |= core.far_ends(struck)
    return struck


def danger(rules: Code, board: Board, playing: Seats) -> int:
    """Six times the worth that the mover can expect to lose to each opponent's next pop."""
    loss = 0
    for seat in range(1, 4):
        if playing >> seat & 1:
            theirs = core.seen_from(board, seat)
            for die in range(1, 7):
                loss += worth(
                    rules, board[0] & core.from_seat(bump_spaces(rules, theirs, die), seat)
                )
            if rules & core.ONE_OTHERS_ENTER:  # Anyone else's 1 bumps where the seat's own 6 can.
                start = core.from_seat(bump_spaces(rules, theirs, 6) & core.START, seat)
                loss += (count(playing) - 1) * worth(rules, board[0] & start)
    return loss


def gentle(before: Board, after: Board) -> int:
    """Bumps only when every move does."""
    return -bumps(before, after)


def bumper(before: Board, after: Board, source: Space) -> int:
    """Bumps, else comes out, else moves its leading peg, which also breaks ties."""
    # A source is its own score: the further on, the higher its bit, and FROM_HOME is the highest.
    if bumps(before, after):
        return _ANY_BUMP + (source & core.SPACES)
    return source


def rivals_worth(rules: Code, board: Board, spaces: Spaces) -> int:
    """The worth of the opponents' pegs on some of the mover's track spaces."""
    return (
        worth(rules, board[1] & core.to_seat(spaces, 1))
        + worth(rules, board[2] & core.to_seat(spaces, 2))
        + worth(rules, board[3] & core.to_seat(spaces, 3))
    )


def tactical(rules: Code, after: Board, playing: Seats, again: bool, hasty: bool) -> int:
    """Weighs its progress and its danger against what its opponents have, and could lose to it."""
    own, left, across, right, shields = after
    value = worth(rules, own) + _LAST_SIDE * count(own & _LAST_SIDE_SPACES)
    value += _SHIELDED * count(own & shields) + _ANOTHER_POP * again
    rivals = worth(rules, left) + worth(rules, right)
    if not rules & core.TEAMS:
        rivals += worth(rules, across)
    targets, risk = 0, 0
    if not hasty:
        risk = danger(rules, after, playing)
        for die in range(1, 7):
            targets += rivals_worth(rules, after, bump_spaces(rules, after, die))
    # The more sides there are, the less one opponent's loss is the mover's gain.
    sides = 2 if rules & core.TEAMS else count(playing)
    against_rivals = (_TARGETS_WEIGHT * targets - _RIVALS_WEIGHT * rivals) // sides
    return _OWN_WEIGHT * value - _DANGER_WEIGHT * risk + against_rivals


def by_tip(
    tip: int, rules: Code, before: Board, after: Board, playing: Seats, source: Space
) -> int:
    """How well a move follows one tip."""
    if tip == COME_OUT:
        return source >> 32
    if tip == BUMP:
        return bumps(before, after)
    if tip == SPREAD_OUT:  # The gap between the two closest pegs, up to one side of the board.
        track, gap = after[0] & core.TRACK, 1
        while gap < core.SIDE and not track & track >> gap:
            gap += 1
        return gap
    if tip == WATCH_BEHIND:
        return -danger(rules, after, playing)
    return source & core.TRACK


def score(
    bot: int,
    rules: Code,
    board: Board,
    playing: Seats,
    counters: Counters,
    die: int,
    power: Face,
    source: Space,
) -> int:
    """A bot's score for one legal move. Higher is better."""
    landed = core.landing(rules, board[0], source, die, power)
    after = core.moved(rules, board, source, landed, power)
    if bot == GENTLE:
        return gentle(board, after)
    if bot == BUMPER:
        return bumper(board, after, source)
    if bot >= COME_OUT:
        return by_tip(bot, rules, board, after, playing, source)
    why = turn.after_pop(rules, board, after, playing, counters, die)[0]
    return tactical(rules, after, playing, why != turn.NO_POP, bot == HASTY)


def favourites(
    bot: int, rules: Code, board: Board, playing: Seats, counters: Counters, die: int, power: Face
) -> int:
    """The sources of the legal moves that a bot scores highest. For `random`, all of them."""
    legal = turn.legal(rules, board, counters, die, power)
    if bot == RANDOM or count(legal) < 2:
        return legal
    best, top = 0, 0
    while legal:
        source = lowest(legal)
        legal ^= source
        value = score(bot, rules, board, playing, counters, die, power, source)
        if best == 0 or value > top:
            best, top = source, value
        elif value == top:
            best |= source
    return best


def pick(sources: Spaces, tiebreak: int) -> Space:
    """One of the sources, evenly, given a random number of `TIEBREAK_BITS` bits."""
    return nth(sources, (tiebreak * count(sources)) >> TIEBREAK_BITS)
