"""What `core` and `turn` have already answered, kept so that `Position` need not ask again.

No rule is decided here. Each question is first cut down to what its answer depends on, so that
many positions share it. Every answer is immutable, and the caches are bounded.

A rule that lets other colours' pegs decide a move must be in `core.closed_spaces`, or else be named
in `legal_routes`. One that lets the board earn a pop in a new way must be given to `next_pop`.
"""

from dataclasses import dataclass
from functools import cache, lru_cache

from trouble.engine import core, explain, turn
from trouble.engine.bits import lowest
from trouble.engine.core import TRACK, Board, Clockwise, Code, Face, Seats, Space, Spaces
from trouble.engine.events import EXTRA_POPS, Event, ExtraPop, TurnPassed
from trouble.engine.pieces import COLOURS, Move

_extra_pop, _turn_passed = cache(ExtraPop), cache(TurnPassed)


@dataclass(frozen=True, slots=True)
class Route:
    """One way for a peg to go, as it is when there is no bump and no shield."""

    source: Space
    landed: Space
    target: Space
    steps: int  # As `explain.describe_move` takes it.
    # Where it would bump each seat clockwise, counted from that seat's own Start.
    left: Spaces
    across: Spaces
    right: Spaces
    # One for each of COLOURS.
    moves: tuple[Move, ...]
    events: tuple[tuple[Event, ...], ...]


def legal_routes(
    rules: Code, board: Board, counters: turn.Counters, die: int, power: Face
) -> tuple[Route, ...]:
    """The routes of the legal moves, from Home to the leading peg."""
    own = board[0]
    if (
        rules & core.MUST_BUMP
        or not explain.is_clear(rules, board, die, power)
        or (counters and turn.is_lost(rules, counters, die))
    ):
        return _routes_from(rules, own, turn.legal(rules, board, counters, die, power), die, power)
    return _routes_alone(rules, own, die, power)


@lru_cache(maxsize=8192)
def _routes_alone(rules: Code, own: Spaces, die: int, power: Face) -> tuple[Route, ...]:
    """The legal routes when only the mover's own pegs decide them."""
    return _routes_from(rules, own, core.sources(rules, (own, 0, 0, 0, 0), die, power), die, power)


def _routes_from(
    rules: Code, own: Spaces, sources: Spaces, die: int, power: Face
) -> tuple[Route, ...]:
    steps = core.distance(die, power) if rules & core.BOUNCE else 0
    routes: tuple[Route, ...] = ()
    while sources:
        source = sources & core.FROM_HOME or lowest(sources)
        sources ^= source
        routes += (_route(rules, source, core.landing(rules, own, source, die, power), steps),)
    return routes


@lru_cache(maxsize=2048)  # One set of rules has about 200.
def _route(rules: Code, source: Space, landed: Space, steps: int) -> Route:
    # On a board with other pegs everywhere, the ones that go are the ones that it would bump.
    crowded = source & core.SPACES, TRACK, TRACK, TRACK, 0
    return _route_to(core.moved(rules, crowded, source, landed, core.BLANK), source, landed, steps)


@lru_cache(maxsize=1024)  # All sets of rules share these, and need about 500 between them.
def _route_to(crowded: Board, source: Space, landed: Space, steps: int) -> Route:
    target, left, across, right, _ = crowded
    before, after = (source & core.SPACES, 0, 0, 0, 0), (target, 0, 0, 0, 0)
    red = explain.describe_move(0, before, after, source, landed, steps)
    moves = tuple([Move(colour, red.source, red.target, red.path, ()) for colour in COLOURS])
    events = tuple([explain.move_events(move, after) for move in moves])
    bumps = TRACK ^ left, TRACK ^ across, TRACK ^ right
    return Route(source, landed, target, steps, *bumps, moves, events)


@lru_cache(maxsize=4096)
def next_pop(
    rules: Code,
    mover: int,
    racing: Seats,
    counters: turn.Counters,
    die: int,
    target: Space,
    bumped: bool,
    parked: Spaces | None,
) -> tuple[Event, Clockwise, turn.Counters]:
    """The event that says whose pop is next, that colour's seat, and the counters for that pop.

    `racing` is counted from red. `parked` is the mover's pegs, or None if any is on the track.
    """
    own = TRACK | target if parked is None else parked
    before, after = (own ^ target, int(bumped), 0, 0, 0), (own, 0, 0, 0, 0)
    racing = core.seats_from(racing, mover)
    why, seat, counters = turn.after_pop(rules, before, after, racing, counters, die)
    colour = COLOURS[(mover + seat) % 4]
    return _extra_pop(colour, EXTRA_POPS[why]) if why else _turn_passed(colour), seat, counters
