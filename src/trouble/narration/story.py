"""The short story of a finished game, with something kind for everyone."""

from collections import Counter
from typing import NamedTuple

from trouble.engine.core import RING
from trouble.engine.events import Bumped, Moved, Popped
from trouble.engine.game import Game
from trouble.engine.messages import Words, say, say_count
from trouble.engine.pieces import Colour
from trouble.engine.position import side_of
from trouble.engine.standing import progress
from trouble.narration.words import Names


class Award(NamedTuple):
    """One line of the story."""

    colour: Colour
    title: Words
    text: Words


def story(game: Game, names: Names) -> list[Award]:
    """The best comeback, the most bumps and the longest wait, then a line for each other player."""
    bumps = Counter(event.by for event in game.events if isinstance(event, Bumped))
    awards = [
        Award(colour, *praise(names[colour], score))
        for scores, least, praise in (
            (_comebacks(game), 6, _best_comeback),
            (bumps, 1, _most_bumps),
            (_waits(game), 3, _most_patient),
        )
        for colour, score in scores.most_common(1)
        if score >= least
    ]
    praised = {award.colour for award in awards}
    rest = [colour for colour in game.position.colours if colour not in praised]
    return awards + [Award(colour, *_kind_word(game, colour, names[colour])) for colour in rest]


def _best_comeback(name: Words, steps: int) -> tuple[Words, Words]:
    # Translators: an award after the game. Its title must suit a player of any gender.
    return say("Best comeback"), say_count(
        "{name} was {count} step behind, and caught up.",
        "{name} was {count} steps behind, and caught up.",
        steps,
        name=name,
    )


def _most_bumps(name: Words, pegs: int) -> tuple[Words, Words]:
    return say("Most bumps"), say_count(
        "{name} sent {count} peg back Home.", "{name} sent {count} pegs back Home.", pegs, name=name
    )


def _most_patient(name: Words, pops: int) -> tuple[Words, Words]:
    # Translators: an award after the game. Its title must suit a player of any gender.
    return say("Most patient"), say_count(
        "{name} waited {count} pop in a row for a move, and kept going.",
        "{name} waited {count} pops in a row for a move, and kept going.",
        pops,
        name=name,
    )


def _comebacks(game: Game) -> Counter[Colour]:
    """For each colour, the largest gap to the leader that it later closed."""
    behind: Counter[Colour] = Counter()
    closed: Counter[Colour] = Counter()
    for _, position, _, _ in game.history():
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
    for before, after, events, _ in game.history():
        if before.turn and isinstance(events[0], Popped):
            running[before.turn] = 0 if after.moves else running[before.turn] + 1
            longest[before.turn] = max(longest[before.turn], running[before.turn])
    return longest


def _kind_word(game: Game, colour: Colour, name: Words) -> tuple[Words, Words]:
    own = [event for event in game.events if getattr(event, "colour", None) == colour]
    bumped = sum(isinstance(event, Bumped) for event in own)
    moves = [event for event in own if isinstance(event, Moved)]
    safe = sum(move.source < RING <= move.target for move in moves)
    steps = sum(len(move.path) for move in moves)
    if bumped > 1:
        return say("Never gave up"), say_count(
            "{name} was bumped {count} time, and played on.",
            "{name} was bumped {count} times, and played on.",
            bumped,
            name=name,
        )
    if safe:
        return say("Safe and sound"), say_count(
            "{name} brought {count} peg to Finish.",
            "{name} brought {count} pegs to Finish.",
            safe,
            name=name,
        )
    if steps > 5:
        return say("Great hopper"), say_count(
            "{name} hopped {count} space.", "{name} hopped {count} spaces.", steps, name=name
        )
    return {
        # Translators: this and the next three are awards for players who hardly moved.
        "red": (say("Good sport"), say("{name} was ready all along.", name=name)),
        "green": (
            say("Just warming up"),
            say("{name} has the whole board still to explore.", name=name),
        ),
        "blue": (say("Cool and calm"), say("{name} watched, waited and stayed calm.", name=name)),
        "yellow": (
            say("Saving the best"),
            say("{name} kept the big moves for the rematch.", name=name),
        ),
    }[colour]
