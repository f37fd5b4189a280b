"""What it was about one pop, and its move, that changed a game."""

from trouble.engine.core import RING
from trouble.engine.events import Blocked, Bumped, Event, ExtraPop, Moved, Popped
from trouble.engine.messages import Words, paragraph, say
from trouble.engine.pieces import HOME
from trouble.engine.position import Position
from trouble.narration.words import Names, together


def what_happened(before: Position, after: Position, events: list[Event], names: Names) -> Words:
    """The pop, and then each thing that came of it."""
    popped = next(event for event in events if isinstance(event, Popped))
    moves = [event for event in events if isinstance(event, Moved)]
    own = next((move for move in moves if move.colour == popped.colour), None)
    bumps = dict.fromkeys((e.by, e.colour) for e in events if isinstance(e, Bumped))
    again = any(isinstance(event, ExtraPop) for event in events)
    return paragraph(
        _of_move(popped, own, names) if own else _of_no_move(popped, events, names),
        *(say("{name} bumped {other}.", name=names[by], other=names[c]) for by, c in bumps),
        _of_danger(before, after, own, names) if own and not bumps else None,
        say("That earned another pop.") if again and own else None,
    )


def _of_move(popped: Popped, move: Moved, names: Names) -> Words:
    pop: dict[str, Words | int] = {"name": names[popped.colour], "die": popped.die}
    if move.source == HOME:
        return say("{name} popped a {die} and brought a peg out.", **pop)
    if move.source < RING <= move.target:
        return say("{name} popped a {die} and moved into Finish.", **pop)
    if move.warped:
        return say("{name} popped a {die} and went through a warp.", **pop)
    return say("{name} popped a {die} and moved on.", **pop)


def _of_no_move(popped: Popped, events: list[Event], names: Names) -> Words:
    name = names[popped.colour]
    if invited := [event.colour for event in events if isinstance(event, Moved)]:
        others = together(invited, names)
        return say("{name} popped a 1, which brought {others} out.", name=name, others=others)
    if any(isinstance(event, Blocked) and event.reason == "third_six" for event in events):
        return say("{name} popped a third 6, and lost the turn.", name=name)
    return say("{name} popped a {die}, and could not move.", name=name, die=popped.die)


def _of_danger(before: Position, after: Position, move: Moved, names: Names) -> Words | None:
    was = [t.by for t in before.threats(move.colour) if t.place == move.source]
    now = [t.by for t in after.threats(move.colour) if t.place == move.target]
    if now and not was:
        others = together(list(dict.fromkeys(now)), names)
        return say("That peg came within reach of {others}.", others=others)
    if was and not now:
        others = together(list(dict.fromkeys(was)), names)
        return say("That peg got out of reach of {others}.", others=others)
    return None
