"""An extra pop or a power that a player earned but could not use. No event reports these.

Both functions take the position that `pop` or `play` was called on, and the events that it gave.
"""

from trouble.engine import turn
from trouble.engine.events import EXTRA_POPS, Event, ExtraPopReason, Moved, Popped
from trouble.engine.pieces import SPACE_OF, Power
from trouble.engine.position import Position, before_pop, raw


def denied_pop(before: Position, events: tuple[Event, ...]) -> ExtraPopReason | None:
    """Why another pop was earned, if only `max_pops` ended the turn."""
    kinds = {event.kind for event in events}
    if "turn_passed" not in kinds or "finished" in kinds:
        return None
    first, ints = events[0], raw(before)
    die = first.die if isinstance(first, Popped) else ints.die
    target = SPACE_OF[first.target] if isinstance(first, Moved) else 0
    return EXTRA_POPS.get(turn.earned(ints.rules, ints.counters, die, target, "bumped" in kinds))


def wasted_power(before: Position, events: tuple[Event, ...]) -> Power | None:
    """The Power Die's face, if it showed a power and a blank would have done just the same."""
    first = events[0]
    die, power = (
        (first.die, first.power) if isinstance(first, Popped) else (before.die, before.power)
    )
    if die is None or power is None or power == "blank":
        return None
    blank, blanks_events = before_pop(before).pop(die, "blank")
    if isinstance(first, Moved):
        same = [move for move in blank.moves if move.source == first.source]
        return power if same and blank.play(same[0])[1] == events else None
    # A pop that waits for its move is not settled yet, and a Boost may be what left it with none.
    return power if len(events) > 1 and len(blanks_events) > 1 else None
