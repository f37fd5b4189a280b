"""One sentence for each event."""

from collections.abc import Sequence
from typing import assert_never

from trouble.engine import events as e
from trouble.engine.messages import Words, say
from trouble.engine.pieces import HOME, Colour, bounces
from trouble.engine.rules import Rules
from trouble.narration.moves import bounces_out, briefly, in_the_way
from trouble.narration.places import from_place, on_place, to_place
from trouble.narration.words import Names, players, together

_EXTRA_POP_CAPTIONS: dict[e.ExtraPopReason, Words] = {
    # Translators: these five flash on the board, so keep them short.
    "six": say("Pop again!"),
    "double_trouble": say("Double Trouble! Pop again"),
    "bump": say("A bump! Pop again"),
    "second_try": say("Second try of three"),
    "third_try": say("Last try of three"),
}


def sentence(event: e.Event, rules: Rules, names: Names) -> Words:
    """What happened, in plain words."""
    if isinstance(event, e.PoppedForStart | e.Tied | e.Started):
        return _opening(event, names)
    if isinstance(event, e.GameOver):
        return wins(event.winners, names)
    name = names[event.colour]
    match event:
        case e.Popped():
            return _popped(event, name)
        case e.Moved():
            return _moved(event, name)
        case e.Bumped():
            # Translators: both are players. A peg that belongs to {other} goes back.
            return say("{name} bumps {other} back Home!", name=names[event.by], other=name)
        case e.Blocked():
            return _blocked(event, rules, names)
        case e.ExtraPop():
            return _extra_pop(event.reason, name)
        case e.TurnPassed():
            return say("{name}'s turn.", name=name)
        case e.Finished():
            return _finished(event.order if rules.play_on and not rules.teams else None, name)
        case _:
            assert_never(event)


def caption(event: e.Event, rules: Rules) -> Words | None:
    """A few words to show on the board, for an event that moves no peg."""
    if isinstance(event, e.Blocked):
        return briefly(event.reason, rules)
    if isinstance(event, e.ExtraPop):
        return _EXTRA_POP_CAPTIONS[event.reason]
    return None


def wins(winners: Sequence[Colour], names: Names) -> Words:
    """Who has won: one colour, or a team."""
    if len(who := players(winners, names)) == 1:
        return say("{name} wins!", name=who[0])
    return say("{names} win!", names=together(winners, names))


def _opening(event: e.PoppedForStart | e.Tied | e.Started, names: Names) -> Words:
    if isinstance(event, e.Tied):
        return say("{names} tie, and pop again.", names=together(event.colours, names))
    name = names[event.colour]
    if isinstance(event, e.PoppedForStart):
        return say("{name} pops a {die} to see who starts.", name=name, die=event.die)
    return say("{name} starts.", name=name)


def _popped(event: e.Popped, name: Words) -> Words:
    """The pop alone. What a Power Die face does depends on the board, and is in `remarks`."""
    match event.power:
        case "boost":
            # Translators: Boost, Start and Shield are the faces of the Power Die.
            return say("{name} pops a {die}, with Boost.", name=name, die=event.die)
        case "start":
            return say("{name} pops a {die}, with Start.", name=name, die=event.die)
        case "shield":
            return say("{name} pops a {die}, with Shield.", name=name, die=event.die)
    return say("{name} pops a {die}.", name=name, die=event.die)


def _extra_pop(reason: e.ExtraPopReason, name: Words) -> Words:
    match reason:
        case "six":
            return say("{name} pops again.", name=name)
        case "double_trouble":
            return say("Double Trouble! {name} pops again.", name=name)
        case "bump":
            return say("{name} pops again, for the bump.", name=name)
        case "second_try":
            return say("{name} pops again: the second try of three.", name=name)
        case "third_try":
            return say("{name} pops again: the last try of three.", name=name)


def _moved(event: e.Moved, name: Words) -> Words:
    if event.source == HOME:
        if event.shielded:
            return say("{name} brings a peg out, with the shield.", name=name)
        return say("{name} brings a peg out.", name=name)
    landed = event.path[-2] if event.warped else event.target
    who = {
        "name": name,
        "source": from_place(event.source),
        "target": to_place(event.source, landed),
    }
    if bounces(event.path):
        return say(
            "{name} moves from {source} to the end of Finish, and bounces back to {target}.", **who
        )
    if event.warped and event.shielded:
        # Translators: {number} is the step at the warp's other end.
        return say(
            "{name} moves from {source} to {target}, and warps to {number}, with the shield.",
            number=event.target,
            **who,
        )
    if event.warped:
        # Translators: {number} is the step at the warp's other end.
        return say(
            "{name} moves from {source} to {target}, and warps to {number}.",
            number=event.target,
            **who,
        )
    if event.shielded:
        return say("{name} moves from {source} to {target}, with the shield.", **who)
    # Translators: {source} and {target} have the contexts "from a place" and "to a place".
    return say("{name} moves from {source} to {target}.", **who)


def _blocked(event: e.Blocked, rules: Rules, names: Names) -> Words:
    name = names[event.colour]
    match event.reason:
        case "needs_six" if rules.one == "enter":
            return say("{name} needs a 1 or a 6 to come out.", name=name)
        case "needs_six":
            return say("{name} needs a 6 to come out.", name=name)
        case "third_six":
            return say("A third 6 in a row: {name} loses the turn.", name=name)
        case "others_enter" if rules.teams:
            return say("On a 1, {name} stays put and the other team brings a peg out.", name=name)
        case "others_enter":
            return say("On a 1, {name} stays put and everyone else brings a peg out.", name=name)
    peg = next(peg for peg in event.pegs if peg.reason == event.reason)
    if bounces_out(peg, rules):
        return say(
            "{name} cannot move: the peg on {place} would bounce right out of Finish.",
            name=name,
            place=on_place(peg.source),
        )
    if peg.reason == "overshoot":
        return say(
            "{name} cannot move: the peg on {place} would go past the end of Finish.",
            name=name,
            place=on_place(peg.source),
        )
    if peg.reason == "no_jumping":
        return say(
            "{name} cannot move: the peg on {place} may not jump over a peg in Finish.",
            name=name,
            place=on_place(peg.source),
        )
    why = in_the_way(peg, names)
    if peg.source == HOME:
        # Translators: {why} is a whole clause. Put it after a colon if "as" would reorder it.
        return say("{name} cannot move: a peg at Home is blocked, as {why}.", name=name, why=why)
    # Translators: {why} is a whole clause. Put it after a colon if "as" would reorder it.
    return say(
        "{name} cannot move: the peg on {place} is blocked, as {why}.",
        name=name,
        place=on_place(peg.source),
        why=why,
    )


def _finished(place: int | None, name: Words) -> Words:
    """The last colour never finishes, so there is no sentence for 4th place."""
    match place:
        case 1:
            return say("{name} has every peg in Finish, in 1st place!", name=name)
        case 2:
            return say("{name} has every peg in Finish, in 2nd place!", name=name)
        case 3:
            return say("{name} has every peg in Finish, in 3rd place!", name=name)
    return say("{name} has every peg in Finish!", name=name)
