"""One sentence for each event."""

from typing import assert_never

from trouble.engine import events as e
from trouble.engine.pieces import HOME, Power
from trouble.engine.rules import Rules
from trouble.narration.moves import needs, why_stuck
from trouble.narration.words import ORDINALS, Names, journey, together

POWER_EFFECTS: dict[Power, str] = {
    "blank": "no power",
    "boost": "Boost: move two more",
    "start": "Start: a peg may come out",
    "shield": "Shield: the peg that moves is protected",
}


def sentence(event: e.Event, rules: Rules, names: Names) -> str:
    """What happened, in plain words."""
    if isinstance(event, e.PoppedForStart | e.Tied | e.Started):
        return _opening(event, names)
    if isinstance(event, e.GameOver):
        verb = "wins" if len(event.winners) == 1 else "win"
        return f"{together(event.winners, names)} {verb}!"
    name = names[event.colour]
    match event:
        case e.Popped(_, die, power):
            effect = f", with {POWER_EFFECTS[power]}" if power and power != "blank" else ""
            return f"{name} pops a {die}{effect}."
        case e.Moved():
            return _moved(event, name)
        case e.Bumped(_, _, by):
            return f"{names[by]} bumps {name} back Home!"
        case e.Blocked():
            return _blocked(event, rules, names)
        case e.ExtraPop(_, reason):
            return (
                "Double Trouble! " if reason == "double_trouble" else ""
            ) + f"{name} pops again."
        case e.TurnPassed():
            return f"{name}'s turn."
        case e.Finished(_, order):
            place = f", in {ORDINALS[order - 1]} place" if rules.play_on and not rules.teams else ""
            return f"{name} has every peg in Finish{place}!"
        case _:
            assert_never(event)


def _opening(event: e.PoppedForStart | e.Tied | e.Started, names: Names) -> str:
    if isinstance(event, e.PoppedForStart):
        return f"{names[event.colour]} pops a {event.die} to see who starts."
    if isinstance(event, e.Tied):
        return f"{together(event.colours, names)} tie, and pop again."
    return f"{names[event.colour]} starts."


def _moved(event: e.Moved, name: str) -> str:
    shield = ", with the shield" if event.shielded else ""
    if event.source == HOME:
        return f"{name} brings a peg out{shield}."
    if event.warped:
        trip = journey(event.source, event.path[-2])
        return f"{name} moves from {trip}, and warps to {event.target}{shield}."
    return f"{name} moves from {journey(event.source, event.target)}{shield}."


def _blocked(event: e.Blocked, rules: Rules, names: Names) -> str:
    name = names[event.colour]
    if event.reason == "needs_six":
        return f"{name} needs {needs(rules)} to come out."
    if event.reason == "others_enter":
        others = "the other team brings" if rules.teams else "everyone else brings"
        return f"On a 1, {name} stays put and {others} a peg out."
    peg = next(peg for peg in event.pegs if peg.reason == event.reason)
    why = why_stuck(peg, rules, names).replace(" cannot move:", " is blocked, as")
    why = why.replace(" cannot come out:", " is blocked, as")
    return f"{name} cannot move: {why[0].lower()}{why[1:]}"
