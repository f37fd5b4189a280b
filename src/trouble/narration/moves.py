"""What a move would do, and why a peg cannot move."""

from trouble.engine.events import Event, ExtraPop, Finished, Moved
from trouble.engine.pieces import HOME, Colour, Move, Reason, Stuck
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.narration.words import Names, capital, journey, place_name, together

_BRIEFLY: dict[Reason, str] = {
    "own_peg": "Own peg in the way",
    "partner_peg": "Partner in the way",
    "shielded": "A shield is in the way",
    "safe_start": "That peg is safe on Start",
    "overshoot": "Too far for Finish",
    "stays_in_finish": "Already in Finish",
    "others_enter": "Everyone else comes out",
}


def move_label(position: Position, move: Move, names: Names) -> str:
    """A legal move with its outcome: "Step 12 to 17, bumps Sam"."""
    events = position.play(move)[1]
    parts = ["Bring a peg out" if move.source == HOME else journey(move.source, move.target)]
    moved = next(event for event in events if isinstance(event, Moved))
    if moved.warped:
        parts = [journey(move.source, move.path[-2]), f"warps to {move.target}"]
    if move.bumps:
        parts.append(f"bumps {together(dict.fromkeys(b.colour for b in move.bumps), names)}")
    if moved.shielded and position.shield(move.colour) != move.source:
        parts.append("takes the shield")
    parts += filter(None, map(_bonus, events))
    return capital(", ".join(parts))


def _bonus(event: Event) -> str | None:
    if isinstance(event, ExtraPop) and event.reason == "double_trouble":
        return "pops again"
    return "last peg in" if isinstance(event, Finished) else None


def needs(rules: Rules) -> str:
    """The pops that bring a peg out."""
    return "a 1 or a 6" if rules.one == "enter" else "a 6"


def briefly(reason: Reason, rules: Rules) -> str:
    """A reason in a few words, for a caption."""
    return f"Needs {needs(rules)}" if reason == "needs_six" else _BRIEFLY[reason]


def why_stuck(peg: Stuck, rules: Rules, names: Names) -> str:
    """Why one peg cannot move, as a sentence."""
    subject = "A peg at Home" if peg.source == HOME else f"The peg on {place_name(peg.source)}"
    if peg.by is not None and peg.at is not None:
        verb = "come out" if peg.source == HOME else "move"
        blocker = _blocker(peg.reason, peg.by, names)
        return f"{subject} cannot {verb}: {blocker} is on {place_name(peg.at)}."
    return {
        "needs_six": f"{subject} needs {needs(rules)} to come out.",
        "overshoot": f"{subject} would go past the end of Finish.",
        "stays_in_finish": f"{subject} is in, and stays where it is.",
        "others_enter": "On a 1 the popper moves nothing, and the others bring a peg out.",
    }[peg.reason]


def _blocker(reason: Reason, by: Colour, names: Names) -> str:
    return {
        "own_peg": f"another {by} peg",
        "partner_peg": f"a partner's {by} peg",
        "shielded": f"{names[by]}'s shielded peg",
        "safe_start": f"{names[by]}'s peg, safe on its Start,",
    }[reason]
