"""The rules of Trouble, decided here and nowhere else.

Everything is a plain integer, so that the engine can run these functions as they are and `lab`
can compile them with Numba. Keep to that subset of Python.

A colour's pegs are a mask with bit `n` set for a peg `n` steps from that colour's own Start; bits
28 to 31 are its Finish lane, and pegs that are not in the mask are at Home. One space is a mask
with one bit set. A board is always seen from the colour whose turn it is.
"""

from trouble.engine.bits import count

# The mover's pegs, the pegs of the three seats clockwise from the mover (0 for an empty seat),
# then every shielded space, counted from the mover's Start.
Board = tuple[int, int, int, int, int]

RING = 28
SIDE = 7
START = 1
TRACK = (1 << RING) - 1
FINISH = 0b1111 << RING
SPACES = TRACK | FINISH
FROM_HOME = 1 << 32  # The source of a move that brings a peg out.
DOUBLE_TROUBLE_SPACES = 1 << 3 | 1 << 10 | 1 << 17 | 1 << 24
WARP_SPACES = 1 << 6 | 1 << 13 | 1 << 20 | 1 << 27

# `rules` is these flags, with the number of pegs and `max_pops` (0 for no limit) above them.
ONE_ENTERS = 1 << 0
ONE_OTHERS_ENTER = 1 << 1
BLOCKED_SIX_POPS = 1 << 2
EXACT_FINISH = 1 << 3
DOUBLE_TROUBLE = 1 << 4
WARPS = 1 << 5
POWER_DIE = 1 << 6
PLAY_ON = 1 << 7
TEAMS = 1 << 8
HEAD_START = 1 << 9
SAFE_START = 1 << 10
PEGS_SHIFT = 12
MAX_POPS_SHIFT = 16

# The faces of the Power Die. Without that die, every pop is BLANK.
BLANK, BOOST, FREE_START, SHIELD = 0, 1, 2, 3


def pegs_each(rules: int) -> int:
    """How many pegs a colour has."""
    return rules >> PEGS_SHIFT & 7


def max_pops(rules: int) -> int:
    """The most pops in a turn, or 0 for no limit."""
    return rules >> MAX_POPS_SHIFT


def first_pegs(rules: int) -> int:
    """A colour's pegs when the game begins."""
    return START if rules & HEAD_START else 0


def is_finished(rules: int, pegs: int) -> bool:
    """Whether a colour has all its pegs in Finish."""
    return count(pegs & FINISH) == pegs_each(rules)


def from_seat(mask: int, seat: int) -> int:
    """Track spaces counted by the colour `seat` places clockwise, as the mover counts them."""
    track = mask & TRACK
    return (track << SIDE * seat | track >> RING - SIDE * seat) & TRACK


def to_seat(mask: int, seat: int) -> int:
    """The mover's track spaces, as the colour `seat` places clockwise counts them."""
    return from_seat(mask, 4 - seat)


def seen_from(board: Board, seat: int) -> Board:
    """The board as the colour `seat` places clockwise sees it."""
    own, left, across, right, shields = board
    if seat & 1:
        own, left, across, right = left, across, right, own
    if seat & 2:
        own, left, across, right = across, right, own, left
    return own, left, across, right, to_seat(shields, seat)


def closed_spaces(rules: int, board: Board) -> int:
    """Where the mover may not land: own, partner's, shielded and safe pegs."""
    own, left, across, right, shields = board
    closed = own
    if rules & POWER_DIE:
        closed |= shields
    if rules & TEAMS:
        closed |= from_seat(across, 2)
    if rules & SAFE_START:
        closed |= (left & START) << SIDE | (across & START) << 2 * SIDE
        closed |= (right & START) << 3 * SIDE
    return closed


def others_enter(rules: int, die: int) -> bool:
    """Whether this pop brings everyone else out, instead of moving the popper."""
    return rules & ONE_OTHERS_ENTER != 0 and die == 1


def opens_home(rules: int, die: int, power: int) -> bool:
    """Whether this pop lets a peg come out."""
    return (die == 6) | (power == FREE_START) | ((rules & ONE_ENTERS != 0) & (die == 1))


def distance(die: int, power: int) -> int:
    """How far this pop moves a peg that is already out."""
    return die + 2 if power == BOOST else die


def can_enter(rules: int, own: int, closed: int) -> bool:
    """Whether the mover has a peg at Home, and Start is open to it."""
    return (count(own) < pegs_each(rules)) & (closed & START == 0)


def sources(rules: int, board: Board, die: int, power: int) -> int:
    """The mover's pegs that can use this pop, with FROM_HOME set if one can come out."""
    own = board[0]
    closed = closed_spaces(rules, board)
    entering = FROM_HOME if opens_home(rules, die, power) & can_enter(rules, own, closed) else 0
    if rules & WARPS:
        closed |= from_seat(closed & WARP_SPACES, 2)
    if rules & EXACT_FINISH:
        moving = own & (SPACES & ~closed) >> distance(die, power)
    else:
        moving = own & TRACK & ~((closed & TRACK) >> distance(die, power))
    return 0 if others_enter(rules, die) else moving | entering


def landing(rules: int, own: int, source: int, die: int, power: int) -> int:
    """The space where the count ends, before any warp."""
    space = START if source == FROM_HOME else source << distance(die, power)
    if rules & EXACT_FINISH:
        return space
    free = FINISH & ~own
    deepest = free & ~(free >> 1 | free >> 2 | free >> 3)
    return deepest if space > TRACK else space


def warped(rules: int, space: int) -> int:
    """Where a peg ends up when its count ends on `space`."""
    if rules & WARPS:
        return from_seat(space, 2) if space & WARP_SPACES else space
    return space


def moved(rules: int, board: Board, source: int, landed: int, power: int) -> Board:
    """The board after a legal move whose count ends on `landed`, still seen from the mover."""
    own, left, across, right, shields = board
    target = warped(rules, landed)
    struck = landed | target
    if rules & POWER_DIE:
        takes_shield = (power == SHIELD) & (target & TRACK != 0)
        if takes_shield | (shields & source != 0):
            shields = shields & ~own | target & TRACK
    return (
        own & ~source | target,
        left & ~to_seat(struck, 1),
        across & ~to_seat(struck, 2),
        right & ~to_seat(struck, 3),
        shields,
    )


def gains_from_one(rules: int, playing: int, seat: int) -> bool:
    """Whether the mover's 1 invites this seat out. Bit `n` of `playing` is seat `n`."""
    return playing >> seat & 1 != 0 and not (rules & TEAMS != 0 and seat == 2)


def entered(rules: int, board: Board, seat: int) -> Board:
    """The board after this seat brings a peg out, if it can, still seen from the mover."""
    theirs = seen_from(board, seat)
    space = START if can_enter(rules, theirs[0], closed_spaces(rules, theirs)) else 0
    return seen_from(moved(rules, theirs, FROM_HOME, space, BLANK), 4 - seat)


def pops_again(rules: int, own: int, pops: int, die: int, target: int) -> bool:
    """Whether the mover pops again, after `pops` earlier pops in this turn.

    `own` is the mover's pegs after the move, and `target` is 0 if nothing could move.
    """
    earned = (die == 6) & ((target != 0) | (rules & BLOCKED_SIX_POPS != 0))
    if rules & DOUBLE_TROUBLE:
        earned |= target & DOUBLE_TROUBLE_SPACES != 0
    if max_pops(rules):
        earned &= pops + 1 < max_pops(rules)
    return earned & (not is_finished(rules, own))


def is_over(rules: int, playing: int, finished: int) -> bool:
    """Whether the game has ended. Both masks have one bit for each seat, from any one seat."""
    if rules & TEAMS:
        return finished & finished >> 2 != 0
    if rules & PLAY_ON:
        return count(playing & ~finished) < 2
    return finished != 0


def next_seat(racing: int) -> int:
    """How many places clockwise the turn goes, given the seats that have not finished."""
    return 1 if racing & 2 else 2 if racing & 4 else 3


def seats_from(seats: int, seat: int) -> int:
    """A mask of seats, as the colour `seat` places clockwise numbers them."""
    return (seats >> seat | seats << 4 - seat) & 0b1111
