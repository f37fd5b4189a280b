"""The details behind what `core` decides: a move's path and bumps, and why a peg is stuck."""

from functools import cache, lru_cache

from trouble.engine import core, turn
from trouble.engine.bits import count
from trouble.engine.core import Board, Code, Face, Space, Spaces
from trouble.engine.events import Blocked, Bumped, Event, Moved
from trouble.engine.pieces import (
    COLOURS,
    HOME,
    PLACE_AT,
    SPACE_OF,
    Bump,
    Colour,
    Move,
    Place,
    Reason,
    Stuck,
    places_in,
)

# A peg in the way is more of a surprise than a peg at Home, so it is the reason to lead with.
_REASON_PRIORITY: tuple[Reason, ...] = (
    "shielded",
    "safe_start",
    "partner_peg",
    "own_peg",
    "no_jumping",
    "overshoot",
    "needs_six",
    "stays_in_finish",
)


_F4 = PLACE_AT[core.F4]


def describe_move(
    mover: int, before: Board, after: Board, source: Space, landed: Space, steps: int
) -> Move:
    """The move that turned one board into the other. `mover` is an index into COLOURS.

    `steps` is the move's count if the rules let a peg bounce back from F4, and otherwise 0.
    """
    target = after[0] & ~before[0]
    return _move(
        mover,
        source,
        landed,
        target,
        steps,
        (before[1] ^ after[1], before[2] ^ after[2], before[3] ^ after[3]),
    )


@cache
def _move(
    mover: int, source: Space, landed: Space, target: Space, steps: int, lost: tuple[int, int, int]
) -> Move:
    bumps = [
        Bump(COLOURS[(mover + seat) % 4], PLACE_AT[core.to_seat(space, seat)])
        for space in dict.fromkeys((landed, target))
        for seat, pegs in enumerate(lost, 1)
        if pegs and core.to_seat(space, seat) & pegs
    ]
    path = _path(source, landed, target, steps)
    return Move(COLOURS[mover], PLACE_AT[source], PLACE_AT[target], path, tuple(bumps))


@cache
def _path(source: Space, landed: Space, target: Space, steps: int) -> tuple[Place, ...]:
    start, end = PLACE_AT[source], PLACE_AT[landed]
    furthest = _F4 if start + steps > _F4 else end
    out, back = range(start + 1, furthest + 1), range(furthest - 1, end - 1, -1)
    path = tuple([PLACE_AT[1 << step] for step in (*out, *back)])
    return path if target == landed else (*path, PLACE_AT[target])


def move_events(move: Move, after: Board) -> tuple[Event, ...]:
    """The events of a move, given the board that it left."""
    shielded = after[4] & SPACE_OF[move.target] != 0
    events: tuple[Event, ...] = (_moved(move.colour, move.source, move.path, shielded),)
    for bump in move.bumps:
        events += (Bumped(bump.colour, bump.place, move.colour),)
    return events


@cache
def _moved(colour: Colour, source: Place, path: tuple[Place, ...], shielded: bool) -> Moved:
    warped = len(path) > 1 and abs(path[-1] - path[-2]) > 1
    return Moved(colour, source, path[-1], path, warped, shielded)


def stuck_pegs(rules: Code, mover: int, board: Board, die: int, power: Face) -> tuple[Stuck, ...]:
    """The reason for each of the mover's pegs that cannot use this pop. Home counts once."""
    stuck = places_in(_pegs(rules, board) & ~core.sources(rules, board, die, power))
    return tuple([_why(rules, mover, board, place, die, power) for place in stuck])


def blocked(
    rules: Code, mover: int, board: Board, counters: turn.Counters, die: int, power: Face
) -> Blocked:
    """The event for a colour with no move."""
    if counters and turn.is_lost(rules, counters, die):
        return _all_stuck(rules, mover, board, "third_six")
    if core.others_enter(rules, die):
        return _all_stuck(rules, mover, board, "others_enter")
    if is_clear(rules, board, die, power):
        board = (board[0], 0, 0, 0, 0)  # The other colours make no difference, so share one answer.
    return _blocked(rules, mover, board, die, power)


def is_clear(rules: Code, board: Board, die: int, power: Face) -> bool:
    """True only if no other colour's peg closes a space where this pop could end."""
    closed = core.closed_spaces(rules, board) & ~board[0]
    if not closed:
        return True
    ends = core.START | board[0] << core.distance(die, power)
    return not closed & (ends | core.far_ends(ends))


def _all_stuck(rules: Code, mover: int, board: Board, reason: Reason) -> Blocked:
    pegs = [_plain(place, reason) for place in places_in(_pegs(rules, board))]
    return Blocked(COLOURS[mover], reason, tuple(pegs))


@lru_cache(maxsize=8192)
def _blocked(rules: Code, mover: int, board: Board, die: int, power: Face) -> Blocked:
    pegs = stuck_pegs(rules, mover, board, die, power)
    # Pegs that are safely in are seldom what a player is asking about.
    racing = [peg.reason for peg in pegs if peg.source < core.RING]
    return Blocked(COLOURS[mover], min(racing, key=_REASON_PRIORITY.index), pegs)


def closed_start(rules: Code, mover: int, board: Board) -> Stuck:
    """Why a peg cannot come out, although the pop allows it."""
    return _in_the_way(rules, mover, board, HOME, core.START)


def _pegs(rules: Code, board: Board) -> Spaces:
    return board[0] | (core.FROM_HOME if count(board[0]) < core.pegs_each(rules) else 0)


def _why(rules: Code, mover: int, board: Board, place: Place, die: int, power: Face) -> Stuck:
    own, source = board[0], SPACE_OF[place]
    if (able := core.movable(rules, board, die, power)) & source:
        return _plain(place, _forced(rules, own, able, source))
    if place == HOME and not core.opens_home(rules, own, die, power):
        return _plain(place, "needs_six")
    if place == _F4 or (place >= core.RING and not core.moves_in_finish(rules)):
        return _plain(place, "stays_in_finish")
    # A peg that is already in Finish never bounces.
    landed = core.landing(
        rules & ~core.BOUNCE if place >= core.RING else rules, own, source, die, power
    )
    if not landed & core.SPACES:
        return _plain(place, "overshoot")
    closed = core.closed_spaces(rules, board)
    if landed & core.FINISH & ~closed:  # It has a free space to go to, so a peg bars the way.
        ahead = next(peg for peg in places_in(own & core.FINISH) if peg > place)
        return Stuck(place, "no_jumping", COLOURS[mover], ahead)
    space = landed if landed & closed else core.warped(rules, landed)
    return _in_the_way(rules, mover, board, place, space)


def _forced(rules: Code, own: Spaces, able: Spaces, source: Space) -> Reason:
    """Why another peg has to move instead of this one, which could."""
    left = core.entering_first(rules, own, able) if rules & core.MUST_ENTER else able
    if left & source:
        return "must_bump"
    return "must_enter" if left == core.FROM_HOME else "must_clear_start"


@cache
def _plain(place: Place, reason: Reason) -> Stuck:
    return Stuck(place, reason)


def _in_the_way(rules: Code, mover: int, board: Board, place: Place, space: Space) -> Stuck:
    if space & board[0]:
        return Stuck(place, "own_peg", COLOURS[mover], PLACE_AT[space])
    seat = next(seat for seat in (1, 2, 3) if core.from_seat(board[seat], seat) & space)
    reason: Reason = "shielded" if space & board[4] else "safe_start"
    if rules & core.TEAMS and seat == 2:
        reason = "partner_peg"
    return Stuck(place, reason, COLOURS[(mover + seat) % 4], PLACE_AT[space])
