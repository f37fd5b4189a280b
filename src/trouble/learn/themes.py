"""What a choice is about. A theme's key is stored, so it never changes."""

from typing import Literal

from trouble.engine.core import RING
from trouble.engine.messages import Words, say_as
from trouble.engine.pieces import HOME, Move
from trouble.engine.position import Position
from trouble.learn.outcomes import bumps_in, outcome
from trouble.learn.reasons import Topic, points

Theme = Literal["bump", "escape", "landing", "chase", "out", "finish", "double", "warp", "shield"]

THEMES: dict[Theme, Words] = {
    # Translators: this and the next eight are kinds of puzzle, and of mistake. Keep them short.
    "bump": say_as("theme", "Bump or run?"),
    "escape": say_as("theme", "Get away"),
    "landing": say_as("theme", "Look before you land"),
    "chase": say_as("theme", "Give chase"),
    "out": say_as("theme", "Coming out"),
    "finish": say_as("theme", "The last lane"),
    "double": say_as("theme", "Double Trouble"),
    "warp": say_as("theme", "Warps"),
    "shield": say_as("theme", "Shields"),
}
_OF_TOPIC: dict[Topic, Theme] = {"chase": "chase", "out": "out", "finish": "finish"}


def theme_of(position: Position, best: Move, other: Move) -> Theme | None:
    """What the choice between two legal moves is about, or None if it is just the race.

    Something that either move does in plain sight comes first, and else the best move's weightiest
    advantage.
    """
    if best == other:
        return None
    first, second = outcome(position, best), outcome(position, other)
    in_sight: dict[Theme, object] = {
        "finish": best.colour in first.after.done,
        "warp": first.warp or second.warp,
        "bump": best.bumps or other.bumps,
        "shield": position.power == "shield",
        "out": HOME in (best.source, other.source),
        "double": "double_trouble" in (first.extra_pop, second.extra_pop),
    }
    if theme := next((theme for theme, is_so in in_sight.items() if is_so), None):
        return theme
    if max(best.target, other.target) >= RING:
        return "finish"
    topic = next((p.topic for p in points(position, best, other) if p.weight > 0), None)
    if topic == "danger":
        peg = best.colour, best.source
        was_chased = any((each.colour, each.place) == peg for each in bumps_in(position))
        return "escape" if was_chased else "landing"
    return _OF_TOPIC.get(topic) if topic else None
