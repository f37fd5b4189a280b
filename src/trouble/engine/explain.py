"""What `core` decides, spelled out: a move's path and bumps, and why a peg is stuck."""

from functools import cache, lru_cache

from trouble.engine import core
from trouble.engine.bits import count
from trouble.engine.core import Board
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
_MOST_TELLING: tuple[Reason, ...] = (
    "others_enter",
    "shielded",
    "safe_start",
    "partner_peg",
    "own_peg",
    "overshoot",
    "needs_six",
    "stays_in_finish",
)


def describe_move(mover: int, before: Board, after: Board, source: int, landed: int) -> Move:
    """The move that turned one board into the other. `mover` is an index into COLOURS."""
    target = after[0] & ~before[0]
    return _move(
        mover,
        source,
        landed,
        target,
        (before[1] ^ after[1], before[2] ^ after[2], before[3] ^ after[3]),
    )


@cache
def _move(mover: int, source: int, landed: int, target: int, lost: tuple[int, int, int]) -> Move:
    path = [Place(step) for step in range(PLACE_AT[source] + 1, PLACE_AT[landed] + 1)]
    if target != landed:
        path.append(PLACE_AT[target])
    bumps = [
        Bump(COLOURS[(mover + seat) % 4], PLACE_AT[core.to_seat(space, seat)])
        for space in dict.fromkeys((landed, target))
        for seat, pegs in enumerate(lost, 1)
        if core.to_seat(space, seat) & pegs
    ]
    return Move(COLOURS[mover], PLACE_AT[source], PLACE_AT[target], tuple(path), tuple(bumps))


def move_events(move: Move, after: Board) -> list[Event]:
    """The events of a move, given the board that it left."""
    shielded = after[4] & SPACE_OF[move.target] != 0
    events: list[Event] = [_moved(move.colour, move.source, move.path, shielded)]
    for bump in move.bumps:
        events.append(Bumped(bump.colour, bump.place, move.colour))
    return events


@cache
def _moved(colour: Colour, source: Place, path: tuple[Place, ...], shielded: bool) -> Moved:
    warped = len(path) > 1 and path[-2] + 1 != path[-1]
    return Moved(colour, source, path[-1], path, warped, shielded)


def stuck_pegs(rules: int, mover: int, board: Board, die: int, power: int) -> tuple[Stuck, ...]:
    """The reason for each of the mover's pegs that cannot use this pop. Home counts once."""
    own = board[0]
    pegs = own | (core.FROM_HOME if count(own) < core.pegs_each(rules) else 0)
    stuck = places_in(pegs & ~core.sources(rules, board, die, power))
    return tuple([_why(rules, mover, board, place, die, power) for place in stuck])


def blocked(rules: int, mover: int, board: Board, die: int, power: int) -> Blocked:
    """The event for a colour with no move."""
    if not core.closed_spaces(rules, board) & ~board[0]:
        board = (board[0], 0, 0, 0, 0)  # No other colour is in the way, so share one answer.
    return _blocked(rules, mover, board, die, power)


@lru_cache(maxsize=8192)
def _blocked(rules: int, mover: int, board: Board, die: int, power: int) -> Blocked:
    pegs = stuck_pegs(rules, mover, board, die, power)
    # Pegs that are safely in are seldom what a player is asking about.
    racing = [peg.reason for peg in pegs if peg.source < core.RING]
    return Blocked(COLOURS[mover], min(racing, key=_MOST_TELLING.index), pegs)


def closed_start(rules: int, mover: int, board: Board) -> Stuck:
    """Why a peg cannot come out, although the pop allows it."""
    return _in_the_way(rules, mover, board, HOME, core.START)


def _why(rules: int, mover: int, board: Board, place: Place, die: int, power: int) -> Stuck:
    if core.others_enter(rules, die):
        return _plain(place, "others_enter")
    if place == HOME and not core.opens_home(rules, die, power):
        return _plain(place, "needs_six")
    if place == 31 or (place >= core.RING and not rules & core.EXACT_FINISH):
        return _plain(place, "stays_in_finish")
    landed = core.landing(rules, board[0], SPACE_OF[place], die, power)
    if landed > core.SPACES:
        return _plain(place, "overshoot")
    space = landed if landed & core.closed_spaces(rules, board) else core.warped(rules, landed)
    return _in_the_way(rules, mover, board, place, space)


@cache
def _plain(place: Place, reason: Reason) -> Stuck:
    return Stuck(place, reason)


def _in_the_way(rules: int, mover: int, board: Board, place: Place, space: int) -> Stuck:
    if space & board[0]:
        return Stuck(place, "own_peg", COLOURS[mover], PLACE_AT[space])
    seat = next(seat for seat in (1, 2, 3) if core.from_seat(board[seat], seat) & space)
    reason: Reason = "shielded" if space & board[4] else "safe_start"
    if rules & core.TEAMS and seat == 2:
        reason = "partner_peg"
    return Stuck(place, reason, COLOURS[(mover + seat) % 4], PLACE_AT[space])
