"""How far each colour has come."""

from trouble.engine.pieces import Colour
from trouble.engine.position import Position, side_of


def progress(position: Position, colour: Colour) -> int:
    """Steps that a colour's pegs have come. Every Finish space counts the same."""
    return sum(min(place, 28) + 1 for place in position.pegs(colour))


def by_progress(position: Position) -> tuple[Colour, ...]:
    """Every colour, best first: those that have finished, then by how far their side has come."""

    def rank(colour: Colour) -> tuple[int, int, Colour]:
        side = side_of(position, colour)
        order = position.places.index(colour) if colour in position.places else 4
        return order, -sum(progress(position, member) for member in side), side[0]

    return tuple(sorted(position.colours, key=rank))
