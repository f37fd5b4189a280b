"""The whole board, the places and a pop's outcomes, in sentences."""

from trouble.engine.events import Blocked
from trouble.engine.game import Game, by_progress, ended_early, progress
from trouble.engine.pieces import HOME, Colour
from trouble.engine.position import Position, side_of
from trouble.engine.text import listed
from trouble.narration.events import sentence
from trouble.narration.moves import move_label, why_stuck
from trouble.narration.words import ORDINALS, Names, place_name


def read_board(position: Position, names: Names) -> list[str]:
    """Where every peg is. Each colour counts steps from its own Start."""
    return [_read_colour(position, colour, str(names[colour])) for colour in position.colours]


def _read_colour(position: Position, colour: Colour, name: str) -> str:
    pegs, shield = position.pegs(colour), position.shield(colour)
    parts = [f"{pegs.count(HOME)} at Home"] if HOME in pegs else []
    parts += [place_name(p) + " with the shield" * (p == shield) for p in pegs if p != HOME]
    who = name if colour in name.lower() else f"{name}, {colour}"
    return f"{who}: {listed(parts, 'and')}."


def ranks(game: Game) -> dict[Colour, int | None]:
    """Every colour, best first, with its place from 1, or None. Partners and equals share one."""
    position = game.position

    def standing(colour: Colour) -> object:
        side = side_of(position, colour)
        if ended_early(game) and colour not in position.places:
            return sum(progress(position, member) for member in side)
        return side

    order = by_progress(position)
    standings = [standing(colour) for colour in order]
    size = 2 if position.rules.teams else 1
    return {
        colour: standings.index(standing(colour)) // size + 1 if colour in game.places else None
        for colour in order
    }


def read_places(game: Game, names: Names) -> list[str]:
    """One line for each colour that has a place."""
    return [f"{ORDINALS[rank - 1]}: {names[c]}" for c, rank in ranks(game).items() if rank]


def read_pop(
    position: Position, die: int, power: str | None, names: Names
) -> tuple[dict[str, str], list[str]]:
    """What a pop allows: a label for each legal move's source, and why nothing else moves."""
    rules = position.rules
    popped, events = position.pop(die, power)
    if popped.moves:
        labels = {str(move): move_label(popped, move, names) for move in popped.moves}
        return labels, [why_stuck(peg, rules, names) for peg in popped.stuck]
    blocked = next(event for event in events if isinstance(event, Blocked))
    reasons = list(dict.fromkeys(why_stuck(peg, rules, names) for peg in blocked.pegs))
    later = events[events.index(blocked) + 1 :]
    return {}, reasons + [sentence(event, rules, names) for event in later]
