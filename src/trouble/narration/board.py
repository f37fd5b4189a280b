"""The whole board, the places and a pop's outcomes, in sentences."""

from collections.abc import Iterable

from trouble.engine.events import Blocked
from trouble.engine.game import Game
from trouble.engine.messages import Words, all_of, say, say_count
from trouble.engine.pieces import COLOUR_WORDS, HOME, Colour, Stuck
from trouble.engine.position import Position, side_of
from trouble.engine.standing import by_progress, progress
from trouble.narration.events import sentence
from trouble.narration.moves import move_and_after, why_stuck
from trouble.narration.places import place_name
from trouble.narration.pointing import journey, not_allowed
from trouble.narration.words import ORDINALS, Names, tells_colour


def read_board(position: Position, names: Names) -> list[Words]:
    """Where every peg is. Each colour counts steps from its own Start."""
    return [_read_colour(position, colour, names[colour]) for colour in position.colours]


def _read_colour(position: Position, colour: Colour, name: Words) -> Words:
    pegs, shield = position.pegs(colour), position.shield(colour)
    places: list[Words] = []
    if HOME in pegs:
        # Translators: how many pegs are at Home, in a list of where a player's pegs are.
        places.append(say_count("{count} at Home", "{count} at Home", pegs.count(HOME)))
    for peg in pegs:
        if peg == shield:
            # Translators: in a list of where a player's pegs are: "step 4 with the shield".
            places.append(say("{place} with the shield", place=place_name(peg)))
        elif peg != HOME:
            places.append(place_name(peg))
    if tells_colour(name, colour):
        # Translators: where a player's pegs are: "Red: 2 at Home, step 4 and step 9."
        return say("{name}: {places}.", name=name, places=all_of(places))
    # Translators: where a player's pegs are: "Ann, red: 2 at Home, step 4 and step 9."
    return say(
        "{name}, {colour}: {places}.", name=name, colour=COLOUR_WORDS[colour], places=all_of(places)
    )


def ranks(game: Game) -> dict[Colour, int | None]:
    """Every colour, best first, with its place from 1, or None. Partners and equals share one."""
    position = game.position

    def standing(colour: Colour) -> object:
        side = side_of(position, colour)
        if game.ended_early and colour not in position.places:
            return sum(progress(position, member) for member in side)
        return side

    order = by_progress(position)
    standings = [standing(colour) for colour in order]
    size = 2 if position.rules.teams else 1
    return {
        colour: standings.index(standing(colour)) // size + 1 if colour in game.places else None
        for colour in order
    }


def read_places(game: Game, names: Names) -> list[Words]:
    """One line for each colour that has a place."""
    return [
        # Translators: a line of the results: "1st: Ann".
        say("{rank}: {name}", rank=ORDINALS[rank - 1], name=names[colour])
        for colour, rank in ranks(game).items()
        if rank
    ]


def read_pop(
    position: Position, die: int, power: str | None, names: Names, *, points: bool = False
) -> tuple[dict[str, Words], list[Words]]:
    """Each legal move by its source, with what follows it; and why nothing else moves.

    If it `points`, it says "the front peg" and names no step.
    """
    popped, events = position.pop(die, power)
    if popped.moves:
        labels = {
            str(move): move_and_after(popped, move, names, journey(popped, move) if points else "")
            for move in popped.moves
        }
        return labels, read_stuck(popped.stuck, position, names, points=points)
    blocked = next(event for event in events if isinstance(event, Blocked))
    reasons = read_stuck(blocked.pegs, position, names, points=points)
    later = events[events.index(blocked) + 1 :]
    return {}, reasons + [sentence(event, position.rules, names) for event in later]


def read_stuck(
    pegs: Iterable[Stuck], position: Position, names: Names, *, points: bool
) -> list[Words]:
    """Why some pegs of the colour whose turn it is cannot move, with each reason once."""
    reasons = (
        not_allowed(peg, position, names) if points else why_stuck(peg, position.rules, names)
        for peg in pegs
    )
    return list(dict.fromkeys(reasons))
