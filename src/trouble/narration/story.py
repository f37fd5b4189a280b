"""The short story of a finished game, with something kind for everyone."""

from collections import Counter
from typing import NamedTuple

from trouble.engine.core import RING
from trouble.engine.events import Bumped, Moved, Popped
from trouble.engine.game import Game, history, progress
from trouble.engine.pieces import Colour
from trouble.engine.position import side_of
from trouble.narration.words import Names, counted

_WAITED = {
    "red": ("Good sport", "was ready all along."),
    "green": ("Just warming up", "has the whole board still to explore."),
    "blue": ("Cool and calm", "is owed a 6 next time."),
    "yellow": ("Saving the best", "kept the big moves for the rematch."),
}


class Award(NamedTuple):
    """One line of the story."""

    colour: Colour
    title: str
    text: str


def story(game: Game, names: Names) -> list[Award]:
    """The best comeback, the most bumps and the longest wait, then a word for anyone left out."""
    bumps = Counter(event.by for event in game.events if isinstance(event, Bumped))
    awards = []
    for title, scores, least, text in (
        ("Best comeback", _comebacks(game), 6, "was {} steps behind, and caught up."),
        ("Most bumps", bumps, 1, "sent {pegs} back Home."),
        ("Most patient", _waits(game), 3, "waited {} pops in a row for a move, and kept going."),
    ):
        for colour, score in scores.most_common(1):
            if score >= least:
                told = text.format(score, pegs=counted(score, "peg"))
                awards.append(Award(colour, title, f"{names[colour]} {told}"))
    praised = {award.colour for award in awards}
    rest = [colour for colour in game.position.colours if colour not in praised]
    return awards + [_kind_word(game, colour, names[colour]) for colour in rest]


def _comebacks(game: Game) -> Counter[Colour]:
    """For each colour, the largest gap to the leader that it later closed."""
    behind: Counter[Colour] = Counter()
    closed: Counter[Colour] = Counter()
    for _, position, _ in history(game):
        steps = {
            colour: sum(progress(position, member) for member in side_of(position, colour))
            for colour in position.colours
        }
        for colour, own in steps.items():
            behind[colour] = max(behind[colour], max(steps.values()) - own)
            if own == max(steps.values()):
                closed[colour] = behind[colour]
    return closed


def _waits(game: Game) -> Counter[Colour]:
    running: Counter[Colour] = Counter()
    longest: Counter[Colour] = Counter()
    for before, after, events in history(game):
        if before.turn and isinstance(events[0], Popped):
            running[before.turn] = 0 if after.moves else running[before.turn] + 1
            longest[before.turn] = max(longest[before.turn], running[before.turn])
    return longest


def _kind_word(game: Game, colour: Colour, name: str) -> Award:
    own = [event for event in game.events if getattr(event, "colour", None) == colour]
    bumped = sum(isinstance(event, Bumped) for event in own)
    safe = sum(place >= RING for place in game.position.pegs(colour))
    steps = sum(len(event.path) for event in own if isinstance(event, Moved))
    if bumped > 1:
        return Award(colour, "Never gave up", f"{name} was bumped {bumped} times, and played on.")
    if safe:
        return Award(colour, "Safe and sound", f"{name} brought {counted(safe, 'peg')} to Finish.")
    if steps > 5:
        return Award(colour, "Great hopper", f"{name} hopped {counted(steps, 'space')}.")
    title, text = _WAITED[colour]
    return Award(colour, title, f"{name} {text}")
