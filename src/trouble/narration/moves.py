"""What a move would do, and why a peg cannot move."""

from trouble.engine.core import RING
from trouble.engine.events import Event, ExtraPop, Finished, GameOver, Moved
from trouble.engine.messages import Words, paragraph, say
from trouble.engine.pieces import HOME, Colour, Move, Place, Reason, Stuck, bounces
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.narration.places import finish_number, on_place, to_place
from trouble.narration.words import Names, together

_BRIEFLY: dict[Reason, Words] = {
    # Translators: these flash on the board to say why no peg can move. Keep them short.
    "own_peg": say("Own peg in the way"),
    "partner_peg": say("Partner in the way"),
    "shielded": say("A shield is in the way"),
    "safe_start": say("That peg is safe on Start"),
    "overshoot": say("Too far for Finish"),
    "stays_in_finish": say("Already in Finish"),
    "others_enter": say("Everyone else comes out"),
    "third_six": say("A third 6: the turn is lost"),
    "no_jumping": say("No jumping in Finish"),
    "must_enter": say("You must come out"),
    "must_clear_start": say("You must clear Start"),
    "must_bump": say("You must bump"),
}
# The reasons that are the same for every peg.
_WHY_STUCK: dict[Reason, Words] = {
    "others_enter": say("On a 1 the popper moves nothing, and the others bring a peg out."),
    "third_six": say("A third 6 in a row moves nothing, and ends the turn."),
    "must_enter": say("A peg can come out, so it must."),
    "must_clear_start": say("The peg on Start must move, to make room for the next one."),
    "must_bump": say("Another peg can bump, so you must bump."),
}


def move_label(position: Position, move: Move, names: Names) -> Words:
    """A legal move with its outcome: "Step 12 to 17, bumps Sam"."""
    events = position.play(move)[1]
    label, last = _label(position, move, events, names), events[-1]
    if isinstance(last, ExtraPop) and last.reason != "six":
        # Translators: {move} is a move's label so far. This adds one more thing that it does.
        return say("{move}, pops again", move=label)
    return label


def move_and_after(position: Position, move: Move, names: Names, journey: Words = "") -> Words:
    """A legal move, and who pops next: "Step 12 to 17; then the turn ends.".

    `journey` takes the place of the words about steps.
    """
    events = position.play(move)[1]
    label = _label(position, move, events, names, journey)
    if isinstance(events[-1], GameOver):
        # Translators: {move} is a move's label, such as "Step 12 to 17, bumps Sam".
        return say("{move}; then the game is won.", move=label)
    if isinstance(events[-1], ExtraPop):
        return say("{move}; then pop again.", move=label)
    return say("{move}; then the turn ends.", move=label)


def _label(
    position: Position, move: Move, events: tuple[Event, ...], names: Names, journey: Words = ""
) -> Words:
    """A list of what a move does, each item added by a message that holds the list so far."""
    moved = next(event for event in events if isinstance(event, Moved))
    label = journey or _journey(move.source, move.path[-2] if moved.warped else move.target)
    if bounces(move.path):
        # Translators: {move} is a move's label so far. The peg counts back from the end of Finish.
        label = say("{move}, bouncing back", move=label)
    if moved.warped and journey:
        # Translators: {move} is a move's label so far. This adds one more thing that it does.
        label = say("{move}, takes the warp", move=label)
    elif moved.warped:
        # Translators: {move} is a move's label so far, and {number} is a step of the track.
        label = say("{move}, warps to {number}", move=label, number=move.target)
    if move.bumps:
        bumped = together(dict.fromkeys(bump.colour for bump in move.bumps), names)
        # Translators: {move} is a move's label so far. {names} is one player, or two.
        label = say("{move}, bumps {names}", move=label, names=bumped)
    if moved.shielded and position.shield(move.colour) != move.source:
        # Translators: {move} is a move's label so far. This adds one more thing that it does.
        label = say("{move}, takes the shield", move=label)
    if any(isinstance(event, Finished) for event in events):
        # Translators: {move} is a move's label so far. It brings the last peg into Finish.
        label = say("{move}, last peg in", move=label)
    return label


def _journey(source: Place, target: Place) -> Words:
    if source == HOME:
        return say("Bring a peg out")
    end = to_place(source, target)
    if source == 0:
        # Translators: a move's label. {target} is a place with the context "to a place".
        return say("Start to {target}", target=end)
    if source >= RING:
        return say("Finish {number} to {target}", number=finish_number(source), target=end)
    return say("Step {number} to {target}", number=source, target=end)


def briefly(reason: Reason, rules: Rules) -> Words:
    """A reason in a few words, for a caption."""
    if reason == "needs_six":
        return say("Needs a 1 or a 6") if rules.one == "enter" else say("Needs a 6")
    return _BRIEFLY[reason]


def why_stuck(peg: Stuck, rules: Rules, names: Names) -> Words:
    """Why one peg cannot move, as a sentence."""
    match peg.reason:
        case "needs_six":
            return _needs_six(rules)
        case reason if reason in _WHY_STUCK:
            return _WHY_STUCK[reason]
        case "no_jumping":
            place = on_place(peg.source)
            return say("The peg on {place} may not jump over a peg in Finish.", place=place)
        case "overshoot" if bounces_out(peg, rules):
            place = on_place(peg.source)
            return say("The peg on {place} would bounce right out of Finish.", place=place)
        case "overshoot":
            place = on_place(peg.source)
            return say("The peg on {place} would go past the end of Finish.", place=place)
        case "stays_in_finish":
            place = on_place(peg.source)
            return say("The peg on {place} is in, and stays where it is.", place=place)
    why = in_the_way(peg, names)
    if peg.source == HOME:
        # Translators: {why} is a whole clause, such as "another red peg is on Start".
        return say("A peg at Home cannot come out: {why}.", why=why)
    # Translators: {why} is a whole clause, such as "another red peg is on step 5".
    return say("The peg on {place} cannot move: {why}.", place=on_place(peg.source), why=why)


def _needs_six(rules: Rules) -> Words:
    needs = (
        say("A peg at Home needs a 1 or a 6 to come out.")
        if rules.one == "enter"
        else say("A peg at Home needs a 6 to come out.")
    )
    if rules.empty_track != "any_number":
        return needs
    return paragraph(needs, say("Any number will do only when no other peg has further to go."))


def bounces_out(peg: Stuck, rules: Rules) -> bool:
    """Whether a peg's count is so long that, bouncing, it would come back onto the track."""
    return peg.reason == "overshoot" and rules.lane == "bounce" and peg.source < RING


def in_the_way(peg: Stuck, names: Names) -> Words:
    """The peg that stops this one, as a whole clause to follow a colon."""
    assert peg.by is not None
    assert peg.at is not None
    name, place = names[peg.by], on_place(peg.at)
    if peg.reason == "shielded":
        # Translators: a whole clause, which follows a colon and says why a peg cannot move.
        return say("{name}'s shielded peg is on {place}", name=name, place=place)
    if peg.reason == "safe_start":
        # Translators: a whole clause, which follows a colon and says why a peg cannot move.
        return say("{name}'s peg, safe on its Start, is on {place}", name=name, place=place)
    return _own_peg(peg.by, place) if peg.reason == "own_peg" else _partners_peg(peg.by, place)


def _own_peg(colour: Colour, place: Words) -> Words:
    match colour:
        case "red":
            # Translators: a whole clause, which follows a colon. There is one for each colour.
            return say("another red peg is on {place}", place=place)
        case "green":
            return say("another green peg is on {place}", place=place)
        case "blue":
            return say("another blue peg is on {place}", place=place)
        case "yellow":
            return say("another yellow peg is on {place}", place=place)


def _partners_peg(colour: Colour, place: Words) -> Words:
    match colour:
        case "red":
            # Translators: a whole clause, which follows a colon. There is one for each colour.
            return say("a partner's red peg is on {place}", place=place)
        case "green":
            return say("a partner's green peg is on {place}", place=place)
        case "blue":
            return say("a partner's blue peg is on {place}", place=place)
        case "yellow":
            return say("a partner's yellow peg is on {place}", place=place)
