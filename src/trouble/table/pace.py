"""How long things take on screen. Bots wait for the same times, so no screen falls behind."""

from collections.abc import Iterable, Mapping

from trouble.engine.events import Event, Moved
from trouble.engine.pieces import Colour
from trouble.table.seats import TableSeat
from trouble.table.types import Pace

Seats = Mapping[Colour, TableSeat]

_SCALE: dict[Pace, float] = {"slow": 1.6, "normal": 1, "fast": 0.55, "instant": 0}
_HOP_MS: dict[Pace, int] = {"slow": 650, "normal": 160, "fast": 90, "instant": 0}
_COUNTED_HOP_MS = 520  # Long enough for a voice to count a little player's hops.
_EVENT_MS = {
    "popped": 550,
    "popped_for_start": 900,
    "tied": 900,
    "started": 800,
    "bumped": 700,
    "blocked": 700,
    "extra_pop": 300,
    "finished": 700,
    "game_over": 600,
}
# A bot's events are shown faster, since people care less about its die than their own.
_BOT_MS = {"popped": 400, "popped_for_start": 650, "blocked": 440, "extra_pop": 180}
_BOT_HOP_SHARE = 0.75
_ENTER_MS, _WARP_MS, _THINK_MS, _REMARK_MS = 340, 600, 100, 750
_TAKE_BACK_MS, _TIME_UP_MS = 1200, 2800
_SHORTEST_MS = 10
_ACTING_MS, _MEAN_HOPS = 1500, 3.2  # A person's time for a pop or a move, and a move's length.


def event_ms(event: Event, pace: Pace, seats: Seats | None = None) -> int:
    """The time that a screen gives to one event, at a table with these seats."""
    colour = getattr(event, "colour", None)
    seat = seats.get(colour) if seats and colour else None
    bot, scale = bool(seat and seat.bot), _SCALE[pace]
    if not isinstance(event, Moved):
        usual = _EVENT_MS.get(event.kind, 0)
        return round((_BOT_MS.get(event.kind, usual) if bot else usual) * scale)
    if event.source < 0:
        return round(_ENTER_MS * scale)
    hop = _HOP_MS[pace] * (_BOT_HOP_SHARE if bot else 1)
    if seat and seat.little and not bot and pace in ("slow", "normal"):
        hop = max(hop, _COUNTED_HOP_MS)
    return round((len(event.path) - event.warped) * hop + event.warped * _WARP_MS * scale)


def remark_ms(pace: Pace) -> int:
    """The time to read a remark."""
    return round(_REMARK_MS * _SCALE[pace])


def time_up_ms(pace: Pace) -> int:
    """The time to read, or hear, why a bot is about to move for a person."""
    return round(_TIME_UP_MS * _SCALE[pace])


def bot_wait(shown_ms: Iterable[int], pace: Pace, *, for_take_back: bool) -> float:
    """Seconds until a bot may act, after events that take this long to show."""
    pause = _TAKE_BACK_MS if for_take_back else max(_THINK_MS * _SCALE[pace], _SHORTEST_MS)
    return (sum(shown_ms) + pause) / 1000


def minutes(pops: float, stuck: float, bumps: float) -> float:
    """About how long people take over a game at the normal pace. `stuck` pops have no move."""
    pop = _ACTING_MS + _EVENT_MS["popped"] + _EVENT_MS["extra_pop"] / 6
    move = _ACTING_MS + _MEAN_HOPS * _HOP_MS["normal"]
    shown = stuck * _EVENT_MS["blocked"] + bumps * _EVENT_MS["bumped"]
    return (pops * pop + (pops - stuck) * move + shown) / 60_000
