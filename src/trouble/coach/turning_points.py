"""Sentences for a review's turning points: what one pop and its move did."""

from collections.abc import Iterator

from trouble.engine.core import RING
from trouble.engine.events import Blocked, Bumped, Event, ExtraPop, Moved, Popped
from trouble.engine.messages import Words, paragraph, say, say_count
from trouble.engine.pieces import HOME, Colour, Move
from trouble.engine.position import Position, possible_bumps
from trouble.narration.places import from_place, to_place
from trouble.narration.pointing import which_peg
from trouble.narration.words import Names, together


def what_happened(
    before: Position, after: Position, events: list[Event], names: Names, *, by_steps: bool = True
) -> Words:
    """The pop, and then each thing that came of it. A peg goes by its step, or by its order."""
    popped = next(event for event in events if isinstance(event, Popped))
    moves = [event for event in events if isinstance(event, Moved)]
    own = next((move for move in moves if move.colour == popped.colour), None)
    pairs = dict.fromkeys((e.by, e.colour) for e in events if isinstance(e, Bumped))
    # Translators: both are players. Here and below, {others} is one player or a list.
    bumps = [say("{name} bumped {other}.", name=names[by], other=names[c]) for by, c in pairs]
    if own is None:
        return paragraph(_of_no_move(popped, events, names), *bumps)
    moved = of_move(popped, own, names, None if by_steps else peg_of(before, own))
    if after.winners:
        # Translators: "that" is the move in the sentence before.
        return paragraph(moved, say("That won the game."))
    results: list[Words | None] = [*(bumps or _of_reach(before, after, own, names))]
    if any(isinstance(event, ExtraPop) for event in events):
        results.append(say("That earned another pop."))
    return paragraph(moved, *results or [_of_race(own)])


def better_pop(popped: Position, die: int, names: Names) -> Words:
    """What a better pop would have allowed."""
    moves = popped.moves
    if any(popped.play(move)[0].winners for move in moves):
        # Translators: {die} is a number from 1 to 6, wherever it is met.
        return say("A {die} would have won the game.", die=die)
    if bumps := next((move.bumps for move in moves if move.bumps), None):
        others = together(list(dict.fromkeys(bump.colour for bump in bumps)), names)
        return say("A {die} could have bumped {others}.", die=die, others=others)
    if any(move.source < RING <= move.target for move in moves):
        return say("A {die} could have brought a peg into Finish.", die=die)
    if any(move.source == HOME for move in moves):
        return say("A {die} could have brought a peg out.", die=die)
    return say("A {die} would have been better.", die=die)


def ends(move: Move | Moved) -> dict[str, Words]:
    """The arguments of "from {source} to {target}"."""
    return {"source": from_place(move.source), "target": to_place(move.source, move.target)}


def peg_of(position: Position, move: Move | Moved) -> Words:
    """The peg that a move takes from a position, such as "the front peg"."""
    return which_peg(position.pegs(move.colour), move.source)


def of_move(popped: Popped, move: Moved, names: Names, peg: Words | None) -> Words:
    """A pop and its move, which is told by its steps unless `peg` names the peg."""
    pop: dict[str, Words | int] = {"name": names[popped.colour], "die": popped.die}
    if move.source == HOME:
        return say("{name} popped a {die} and brought a peg out.", **pop)
    if move.source < RING <= move.target:
        return say("{name} popped a {die} and moved into Finish.", **pop)
    if peg and move.warped:
        return say("{name} popped a {die} and moved {peg} through a warp.", peg=peg, **pop)
    if peg and popped.power == "boost":
        return say("{name} popped a {die} with Boost, and moved {peg}.", peg=peg, **pop)
    if peg:
        return say("{name} popped a {die} and moved {peg}.", peg=peg, **pop)
    pop |= ends(move)
    if move.warped:
        return say("{name} popped a {die} and went by a warp from {source} to {target}.", **pop)
    if popped.power == "boost":
        return say("{name} popped a {die} with Boost, and went from {source} to {target}.", **pop)
    return say("{name} popped a {die} and went from {source} to {target}.", **pop)


def _of_no_move(popped: Popped, events: list[Event], names: Names) -> Words:
    name = names[popped.colour]
    if invited := [event.colour for event in events if isinstance(event, Moved)]:
        others = together(invited, names)
        return say("{name} popped a 1, which brought {others} out.", name=name, others=others)
    if any(isinstance(event, Blocked) and event.reason == "third_six" for event in events):
        return say("{name} popped a third 6, and lost the turn.", name=name)
    return say("{name} popped a {die}, and could not move.", name=name, die=popped.die)


def _of_reach(before: Position, after: Position, move: Moved, names: Names) -> Iterator[Words]:
    """How the move changed who could bump its peg, and whom that peg could bump."""
    (hunters, prey), (new_hunters, new_prey) = (
        _within_reach(position, move.colour, place)
        for position, place in ((before, move.source), (after, move.target))
    )
    if came := [colour for colour in new_hunters if colour not in hunters]:
        yield say("That peg came within reach of {others}.", others=together(came, names))
    elif hunters and not new_hunters:
        yield say("That peg got out of reach of {others}.", others=together(hunters, names))
    if found := [colour for colour in new_prey if colour not in prey]:
        yield say("That peg was then one pop from bumping {others}.", others=together(found, names))
    elif prey and not new_prey and move.source != HOME:
        yield say(
            "That peg was no longer one pop from bumping {others}.", others=together(prey, names)
        )


def _within_reach(
    position: Position, colour: Colour, place: int
) -> tuple[list[Colour], list[Colour]]:
    """The colours that could bump a peg, and those that it could bump."""
    every = possible_bumps(position)
    hunters = {threat.by for threat in every if (threat.colour, threat.place) == (colour, place)}
    prey = {threat.colour for threat in every if (threat.by, threat.source) == (colour, place)}
    colours = position.colours
    return [c for c in colours if c in hunters], [c for c in colours if c in prey]


def _of_race(move: Moved) -> Words | None:
    if not 0 < move.target < RING:
        return None
    return say_count(
        "That left the peg {count} space from Finish.",
        "That left the peg {count} spaces from Finish.",
        RING - move.target,
    )
