"""Sentences for a screen, whose board has no numbers. They say "the front peg", and no step."""

from collections.abc import Iterable, Iterator, Sequence

from trouble.engine.core import RING
from trouble.engine.events import Blocked, Bumped, Event, Moved
from trouble.engine.messages import Words, paragraph, say, say_count
from trouble.engine.pieces import HOME, Move, Place, Stuck, bounces
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.narration.moves import bounces_out, why_stuck
from trouble.narration.places import finish_number
from trouble.narration.words import Names

Pegs = Sequence[Place]  # Where one colour's pegs are.


def which_peg(pegs: Pegs, place: Place) -> Words:
    """One of a colour's pegs, by its order on the track."""
    if place == HOME:
        # Translators: these eight fill {peg}, as a subject or an object. Word the rest to suit.
        return say("a peg from Home")
    if place >= RING:
        return say("a peg in Finish")
    ahead, behind = sum(place < p < RING for p in pegs), sum(HOME < p < place for p in pegs)
    if not ahead:
        return say("the front peg") if behind else say("the peg on the track")
    if not behind:
        return say("the back peg")
    if ahead == behind:
        return say("the middle peg")
    return (
        say("the second peg from the front") if ahead == 1 else say("the second peg from the back")
    )


def shown(event: Event, pegs: Pegs, rules: Rules, names: Names) -> Words | None:
    """What happened, if its usual sentence names a step. `pegs` are its colour's, beforehand."""
    if isinstance(event, Moved) and event.source != HOME:
        shield = say("That peg has the shield.") if event.shielded else None
        return paragraph(_moved(event, which_peg(pegs, event.source), names[event.colour]), shield)
    if isinstance(event, Blocked):
        stuck = next((peg for peg in event.pegs if peg.reason == event.reason), None)
        if why := stuck and _obstacle(stuck, pegs, rules, names):
            # Translators: {why} is a whole clause, such as "the front peg may not jump in Finish".
            return say("{name} cannot move: {why}.", name=names[event.colour], why=why)
    return None


def why_not(stuck: Stuck, position: Position, names: Names) -> Words:
    """Why a peg of the colour that has popped cannot move."""
    assert position.turn
    why = _obstacle(stuck, position.pegs(position.turn), position.rules, names)
    # Translators: {why} is a whole clause, such as "the front peg may not jump in Finish".
    return say("Not that one: {why}.", why=why) if why else why_stuck(stuck, position.rules, names)


def journey(position: Position, move: Move) -> Words:
    """How a legal move's label begins: which peg moves, and how far."""
    peg = which_peg(position.pegs(move.colour), move.source)
    if move.source == HOME:
        return say("Bring a peg out")
    if move.source >= RING:
        # Translators: a move's label, like "Bring a peg out". {space} is 1 to 3.
        return say("Move the peg on Finish {space} deeper", space=finish_number(move.source))
    if move.target >= RING:
        # Translators: a move's label, like "Bring a peg out". {peg} is such as "the front peg".
        return say("Move {peg} into Finish", peg=peg)
    moved = next(event for event in position.play(move)[1] if isinstance(event, Moved))
    hops = len(moved.path) - moved.warped
    return say_count("Move {peg} by {count} space", "Move {peg} by {count} spaces", hops, peg=peg)


def not_allowed(stuck: Stuck, position: Position, names: Names) -> Words:
    """Why a peg of the colour whose turn it is cannot move, as a ruling says it."""
    assert position.turn
    why = _obstacle(stuck, position.pegs(position.turn), position.rules, names)
    # Translators: {why} is a whole clause, such as "the front peg may not jump in Finish".
    return say("Not allowed: {why}.", why=why) if why else why_stuck(stuck, position.rules, names)


def pegs_before(events: Iterable[Event], after: Position) -> list[Pegs]:
    """For each of the events that led to a position, where its colour's pegs were."""

    def backwards() -> Iterator[Pegs]:
        pegs = {colour: list(after.pegs(colour)) for colour in after.colours}
        for event in reversed(list(events)):
            if isinstance(event, Moved):
                pegs[event.colour][pegs[event.colour].index(event.target)] = event.source
            elif isinstance(event, Bumped):
                pegs[event.colour][pegs[event.colour].index(HOME)] = event.place
            yield tuple(pegs[event.colour]) if isinstance(event, Moved | Blocked) else ()

    return list(backwards())[::-1]


def _moved(event: Moved, peg: Words, name: Words) -> Words:
    if bounces(event.path):
        return say(
            "{name} moves {peg} to the end of Finish, and it bounces back.", name=name, peg=peg
        )
    if event.source >= RING:
        return say("{name} moves a peg deeper into Finish.", name=name)
    if event.target >= RING:
        return say("{name} moves {peg} into Finish.", name=name, peg=peg)
    hops = say_count(
        "{name} moves {peg} {count} space.",
        "{name} moves {peg} {count} spaces.",
        len(event.path) - event.warped,
        name=name,
        peg=peg,
    )
    if not event.warped:
        return hops
    is_ahead = event.target > event.path[-2]
    return paragraph(hops, say("It warps ahead.") if is_ahead else say("It warps back."))


def _obstacle(stuck: Stuck, pegs: Pegs, rules: Rules, names: Names) -> Words | None:
    """A clause on what stops one peg, or None for a reason that is about no place."""
    peg = which_peg(pegs, stuck.source)
    match stuck.reason:
        case "overshoot" if bounces_out(stuck, rules):
            # Translators: this and the next seven are whole clauses, which follow a colon.
            return say("{peg} would bounce right out of Finish", peg=peg)
        case "overshoot":
            return say("{peg} would go past the end of Finish", peg=peg)
        case "no_jumping":
            return say("{peg} may not jump over another in Finish", peg=peg)
        case "stays_in_finish":
            return say("a peg in Finish stays where it is")
        case "own_peg":
            return say("{peg} would land on its own colour", peg=peg)
        case "partner_peg":
            return say("{peg} would land on its partner", peg=peg)
        case "shielded" if stuck.by:
            return say("{peg} would land on {name}'s shielded peg", peg=peg, name=names[stuck.by])
        case "safe_start" if stuck.by:
            name = names[stuck.by]
            return say(
                "{peg} would land on {name}'s peg, which is safe on its Start", peg=peg, name=name
            )
    return None
