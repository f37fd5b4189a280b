"""Sentences that no event has: the Power Die's effect, and an extra pop lost to the limit."""

from trouble.engine.events import Event, Moved, Popped
from trouble.engine.messages import Words, say, say_count
from trouble.engine.pieces import Power
from trouble.engine.position import Position, before_pop
from trouble.engine.unused_bonuses import denied_pop, wasted_power

_EFFECTS: dict[Power, Words] = {
    "boost": say("Boost: a peg that is out moves two more."),
    "start": say("Start: a peg may come out."),
    "shield": say("Shield: the peg that moves is protected."),
}
_WASTED: dict[Power, Words] = {
    "boost": say("Boost does nothing this time."),
    "start": say("The Start face does nothing this time."),
    "shield": say("Shield does nothing this time."),
}


def of_power(before: Position, events: tuple[Event, ...]) -> Words | None:
    """The sentence about the Power Die, if any, to follow a pop's or a move's."""
    first = events[0]
    if isinstance(first, Popped) and first.power in _EFFECTS:
        popped = before.pop(first.die, first.power)[0]
        wasted = _always_wasted(popped) if popped.die else wasted_power(before, events)
        return (_WASTED if wasted else _EFFECTS)[first.power]
    # Moving another peg instead of coming out is a choice, so it gets no remark.
    if isinstance(first, Moved) and before.power in ("boost", "shield"):
        news = wasted_power(before, events) and not _always_wasted(before)
        return _WASTED[before.power] if news else None
    return None


def of_limit(before: Position, events: tuple[Event, ...]) -> Words | None:
    """Why the turn ends although its last pop earned another."""
    if not (before.rules.max_pops and denied_pop(before, events)):
        return None
    return say_count(
        "No extra pop: a turn has only {count} pop.",
        "No extra pop: a turn has only {count} pops.",
        before.rules.max_pops,
    )


def _always_wasted(popped: Position) -> bool:
    """Whether a blank would have allowed the same moves, with the same results."""
    blank = before_pop(popped).pop(popped.die or 0, "blank")[0]
    return blank.moves == popped.moves and all(
        wasted_power(popped, popped.play(move)[1]) for move in popped.moves
    )
