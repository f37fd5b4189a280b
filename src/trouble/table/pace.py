"""How long things take on screen. Bots wait for the same times, so no screen falls behind."""

from collections.abc import Iterable

from trouble.engine.events import Event, Moved
from trouble.table.terms import Pace

_SCALE: dict[Pace, float] = {"slow": 1.5, "normal": 1, "fast": 0.5, "instant": 0}
_HOP_MS: dict[Pace, int] = {"slow": 650, "normal": 190, "fast": 95, "instant": 0}
_EVENT_MS = {
    "popped": 650,
    "popped_for_start": 1000,
    "tied": 900,
    "started": 800,
    "bumped": 650,
    "blocked": 700,
    "extra_pop": 250,
    "finished": 700,
    "game_over": 900,
}
_ENTER_MS, _WARP_MS, _THINK_MS = 380, 450, 300
_TAKE_BACK_MS = 2500
_SHORTEST_MS = 10


def event_ms(event: Event, pace: Pace) -> int:
    """The time that a screen gives to one event."""
    if not isinstance(event, Moved):
        return round(_EVENT_MS.get(event.kind, 0) * _SCALE[pace])
    if event.source < 0:
        return round(_ENTER_MS * _SCALE[pace])
    return len(event.path) * _HOP_MS[pace] + round(event.warped * _WARP_MS * _SCALE[pace])


def bot_wait(events: Iterable[Event], pace: Pace, *, can_take_back: bool) -> float:
    """Seconds from some events until a bot may act."""
    pause = _TAKE_BACK_MS if can_take_back else max(_THINK_MS * _SCALE[pace], _SHORTEST_MS)
    return (sum(event_ms(event, pace) for event in events) + pause) / 1000


# Mean minutes for two, three and four `bumper` bots at the normal pace, if every pop and move also
# takes a person a second and a half. A test keeps them honest.
MINUTES = {
    "classic": (7, 12, 17),
    "two-pop": (7, 12, 18),
    "modern": (6, 11, 19),
    "warp": (5, 9, 12),
    "power": (5, 8, 12),
    "quick": (3, 4, 5),
    "junior": (3, 4, 5),
}
