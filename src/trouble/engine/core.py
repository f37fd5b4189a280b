"""The rules of moving, decided here and nowhere else. `turn` combines them into a turn.

Everything is a plain integer, so that the engine can run these functions as they are and `lab`
can compile them with Numba. Keep to that subset of Python. Conditions are joined with `&` and `|`
where they differ from game to game, since code without branches becomes vector instructions.

A colour's pegs are a mask with bit `n` set for a peg `n` steps from that colour's own Start; bits
28 to 31 are its Finish lane, and pegs that are not in the mask are at Home. So `mask << n` is every
peg moved on by `n`, and `mask >> n` is the spaces from which a count of `n` ends on the mask.
A board is always seen from the colour whose turn it is.
"""

from trouble.engine.bits import count

# Numba takes only plain integers, so these names are for the reader: no checker tells them apart.
Code = int  # The options, as the bits below.
Spaces = int  # A mask with a bit for each step.
Space = int  # Spaces with one bit set, or none.
Clockwise = int  # A seat, as the number of places that it lies clockwise from the mover: 0 to 3.
Seats = int  # A mask with bit `n` for the seat `n` places clockwise.
Face = int  # Of the Power Die.

# The mover's pegs, the pegs of the three seats clockwise from the mover (0 for an empty seat),
# then every shielded space, counted from the mover's Start.
Board = tuple[Spaces, Spaces, Spaces, Spaces, Spaces]

RING = 28
SIDE = 7
START = 1
TRACK = (1 << RING) - 1
F1, F2, F3, F4 = (1 << RING + depth for depth in range(4))
FINISH = F1 | F2 | F3 | F4
SPACES = TRACK | FINISH
FROM_HOME = 1 << 32  # The source of a move that brings a peg out.
DOUBLE_TROUBLE_SPACES = 1 << 3 | 1 << 10 | 1 << 17 | 1 << 24
WARP_SPACES = 1 << 6 | 1 << 13 | 1 << 20 | 1 << 27  # Each lies half a ring from its other end.

# The bits of a Code, which `options` gives to the options' values. Solved tables are named by their
# code, so a bit never changes its meaning. The next flag takes the lowest bit above them all.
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
PEGS_SHIFT = 12  # Three bits hold the number of pegs.
MAX_POPS_SHIFT, MAX_POPS_BITS = 16, 20
MAX_POPS = (1 << MAX_POPS_BITS) - 1 << MAX_POPS_SHIFT
THREE_TRIES = 1 << 36
ANY_NUMBER = 1 << 37
THIRD_SIX_LOST = 1 << 38
NO_JUMPING = 1 << 39
BOUNCE = 1 << 40
STAY = 1 << 41
MUST_ENTER = 1 << 42
MUST_BUMP = 1 << 43
BUMP_POPS = 1 << 44
_LANES = NO_JUMPING | BOUNCE | STAY

# The faces of the Power Die. Without that die, every pop is BLANK.
BLANK, BOOST, FREE_START, SHIELD = range(4)


def power_face(side: int) -> Face:
    """The face on side 0 to 5 of the Power Die: three are blank, and then one has each power."""
    return max(side - 2, BLANK)


def pegs_each(rules: Code) -> int:
    """How many pegs a colour has."""
    return rules >> PEGS_SHIFT & 0b111


def max_pops(rules: Code) -> int:
    """The most pops in a turn, or 0 for no limit."""
    return (rules & MAX_POPS) >> MAX_POPS_SHIFT


def first_pegs(rules: Code) -> Spaces:
    """A colour's pegs when the game begins."""
    return START if rules & HEAD_START else 0


def is_finished(rules: Code, pegs: Spaces) -> bool:
    """Whether a colour has all its pegs in Finish."""
    return count(pegs & FINISH) == pegs_each(rules)


def from_seat(mask: Spaces, seat: Clockwise) -> Spaces:
    """Track spaces counted by the colour `seat` places clockwise, as the mover counts them."""
    # Each step grows by a side for each seat, and those that pass step 27 come round to 0.
    track, steps = mask & TRACK, SIDE * seat
    return (track << steps | track >> (RING - steps)) & TRACK


def to_seat(mask: Spaces, seat: Clockwise) -> Spaces:
    """The mover's track spaces, as the colour `seat` places clockwise counts them."""
    return from_seat(mask, 4 - seat)


def seen_from(board: Board, seat: Clockwise) -> Board:
    """The board as the colour `seat` places clockwise sees it."""
    own, left, across, right, shields = board
    if seat & 1:  # A quarter turn and a half turn make up any seat.
        own, left, across, right = left, across, right, own
    if seat & 2:
        own, left, across, right = across, right, own, left
    return own, left, across, right, to_seat(shields, seat)


def far_ends(spaces: Spaces) -> Spaces:
    """The other ends of the warps among these spaces."""
    return from_seat(spaces & WARP_SPACES, 2)


def closed_spaces(rules: Code, board: Board) -> Spaces:
    """Where the mover may not land: own, partner's, shielded and safe pegs."""
    own, left, across, right, shields = board
    closed = own
    if rules & POWER_DIE:
        closed |= shields
    if rules & TEAMS:
        closed |= from_seat(across, 2)
    if rules & SAFE_START:
        closed |= from_seat(left & START, 1) | from_seat(across & START, 2)
        closed |= from_seat(right & START, 3)
    return closed


def others_enter(rules: Code, die: int) -> bool:
    """Whether this pop brings everyone else out, instead of moving the popper."""
    return rules & ONE_OTHERS_ENTER != 0 and die == 1


def moves_in_finish(rules: Code) -> bool:
    """Whether a peg in Finish may go deeper."""
    return rules & (EXACT_FINISH | STAY) == EXACT_FINISH


def is_waiting(rules: Code, own: Spaces) -> bool:
    """Whether a colour has no peg on the track, and none in Finish that could still go deeper."""
    # If any peg has a gap ahead of it, then some peg has a free space right in front.
    room = ((own & FINISH) << 1) & FINISH & ~own if moves_in_finish(rules) else 0
    return (own & TRACK) | room == 0


def opens_home(rules: Code, own: Spaces, die: int, power: Face) -> bool:
    """Whether this pop lets a peg come out."""
    opens = (die == 6) | (power == FREE_START) | ((rules & ONE_ENTERS != 0) & (die == 1))
    return opens | is_waiting(rules, own) if rules & ANY_NUMBER else opens


def distance(die: int, power: Face) -> int:
    """How far this pop moves a peg that is already out."""
    return die + 2 if power == BOOST else die


def can_enter(rules: Code, own: Spaces, closed: Spaces) -> bool:
    """Whether the mover has a peg at Home, and Start is open to it."""
    return (count(own) < pegs_each(rules)) & (closed & START == 0)


def bounced(spaces: Spaces) -> Spaces:
    """Where counts of one, two and three past F4 come back to. A longer one ends nowhere."""
    return (spaces >> 2) & F3 | (spaces >> 4) & F2 | (spaces >> 6) & F1


def _behind(space: Space, steps: int) -> Spaces:
    """The spaces from which a count of `steps` would pass this one."""
    return space - (space >> (steps - 1))  # Subtracting a lower bit sets the bits between them.


def _by_lane(rules: Code, own: Spaces, moving: Spaces, steps: int) -> Spaces:
    """The pegs that can move under a house rule for Finish, given those that could without it."""
    if rules & STAY:
        return moving & TRACK
    if rules & NO_JUMPING:
        jumping = _behind(own & F1, steps) | _behind(own & F2, steps) | _behind(own & F3, steps)
        return moving & ~jumping
    free = FINISH & ~own
    beyond = (free & F3) << 2 | (free & F2) << 4 | (free & F1) << 6  # `bounced`, backward.
    return moving | (own & TRACK & (beyond >> steps))


def movable(rules: Code, board: Board, die: int, power: Face) -> Spaces:
    """The mover's pegs that have a way to use this pop, with FROM_HOME set if one can come out."""
    own, steps = board[0], distance(die, power)
    closed = closed_spaces(rules, board)
    enters = opens_home(rules, own, die, power) & can_enter(rules, own, closed)
    if rules & WARPS:
        closed |= far_ends(closed)
    if rules & EXACT_FINISH:  # The count must end on an open space, so not past F4.
        moving = own & ((SPACES & ~closed) >> steps)
    else:  # Finish always has room, so only a closed space on the track stops a peg.
        moving = own & TRACK & ~((closed & TRACK) >> steps)
    if rules & _LANES:
        moving = _by_lane(rules, own, moving, steps)
    return 0 if others_enter(rules, die) else moving | (FROM_HOME if enters else 0)


def entering_first(rules: Code, own: Spaces, pegs: Spaces) -> Spaces:
    """The movable pegs that `must_enter` allows: Home, else Start, else all of them."""
    clears_start = (count(own) < pegs_each(rules)) & (pegs & START != 0)
    return FROM_HOME if pegs & FROM_HOME else START if clears_start else pegs


def bumping_first(rules: Code, board: Board, pegs: Spaces, steps: int) -> Spaces:
    """The movable pegs that `must_bump` allows: the ones that bump, else all of them."""
    others = from_seat(board[1], 1) | from_seat(board[2], 2) | from_seat(board[3], 3)
    if rules & WARPS:
        others |= far_ends(others)
    bumping = pegs & (others >> steps | (FROM_HOME if others & START else 0))
    return bumping if bumping else pegs


def sources(rules: Code, board: Board, die: int, power: Face) -> Spaces:
    """The movable pegs that the mover may choose between, as a mask of sources."""
    pegs = movable(rules, board, die, power)
    if rules & MUST_ENTER:
        pegs = entering_first(rules, board[0], pegs)
    if rules & MUST_BUMP:
        pegs = bumping_first(rules, board, pegs, distance(die, power))
    return pegs


def landing(rules: Code, own: Spaces, source: Space, die: int, power: Face) -> Space:
    """The space where the count ends, before any warp."""
    space = START if source == FROM_HOME else source << distance(die, power)
    if rules & BOUNCE:
        return bounced(space) if space > SPACES else space
    if rules & EXACT_FINISH:
        return space
    free = FINISH & ~own
    shallower = free >> 1 | free >> 2 | free >> 3  # Spaces that have a free one beyond them.
    return free & ~shallower if space > TRACK else space


def warped(rules: Code, space: Space) -> Space:
    """Where a peg ends up when its count ends on `space`."""
    if rules & WARPS:
        return far_ends(space) if space & WARP_SPACES else space
    return space


def moved(rules: Code, board: Board, source: Space, landed: Space, power: Face) -> Board:
    """The board after a legal move whose count ends on `landed`, still seen from the mover."""
    own, left, across, right, shields = board
    target = warped(rules, landed)
    struck = landed | target
    if rules & POWER_DIE:
        takes_shield = (power == SHIELD) & (target & TRACK != 0)
        if takes_shield | (shields & source != 0):
            shields = (shields & ~own) | (target & TRACK)  # A colour has one, and none in Finish.
    return (
        (own & ~source) | target,
        left & ~to_seat(struck, 1),
        across & ~to_seat(struck, 2),
        right & ~to_seat(struck, 3),
        shields,
    )


def gains_from_one(rules: Code, playing: Seats, seat: Clockwise) -> bool:
    """Whether the mover's 1 lets this seat bring a peg out."""
    return (playing >> seat) & 1 != 0 and not (rules & TEAMS != 0 and seat == 2)


def entered(rules: Code, board: Board, seat: Clockwise) -> Board:
    """The board after this seat brings a peg out, if it can, still seen from the mover."""
    theirs = seen_from(board, seat)
    space = START if can_enter(rules, theirs[0], closed_spaces(rules, theirs)) else 0
    return seen_from(moved(rules, theirs, FROM_HOME, space, BLANK), 4 - seat)


def is_over(rules: Code, playing: Seats, finished: Seats) -> bool:
    """Whether the game has ended. Both masks may be counted from any one seat."""
    if rules & TEAMS:
        return finished & (finished >> 2) != 0  # Some seat and the one opposite.
    if rules & PLAY_ON:
        return count(playing & ~finished) < 2
    return finished != 0


def next_seat(racing: Seats) -> Clockwise:
    """Where the turn goes: to the first seat after the mover that has not finished."""
    return 1 if racing & 0b0010 else 2 if racing & 0b0100 else 3


def seats_from(seats: Seats, seat: Clockwise) -> Seats:
    """A mask of seats, as the colour `seat` places clockwise numbers them."""
    # The bits that fall off the bottom come round to the top.
    return (seats >> seat | seats << (4 - seat)) & 0b1111
