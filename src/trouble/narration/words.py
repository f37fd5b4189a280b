"""What to call the players and the colours."""

from collections.abc import Iterable, Mapping

from trouble.engine.game import Seat
from trouble.engine.messages import Message, Words, all_of, say
from trouble.engine.pieces import COLOUR_NAMES, COLOUR_WORDS, Colour

Names = Mapping[Colour, Words]

SYMBOLS: Mapping[Colour, str] = {"red": "♥", "green": "▲", "blue": "■", "yellow": "★"}
ORDINALS = (
    # Translators: a place in the results. So are 2nd, 3rd and 4th.
    say("1st"),
    say("2nd"),
    say("3rd"),
    say("4th"),
)


def names_of(seats: Iterable[Seat]) -> Names:
    """What to call each colour. A seat that is named after its colour has no name of its own."""
    return told_apart(
        {s.colour: COLOUR_NAMES[s.colour] if s.name == s.colour.title() else s.name for s in seats}
    )


def told_apart(names: Names) -> Names:
    """The same names, with the colour added for a player who has two."""
    given = list(names.values())
    return {
        colour: _with_colour(name, colour) if given.count(name) > 1 else name
        for colour, name in names.items()
    }


def _with_colour(name: Words, colour: Colour) -> Words:
    # Translators: a player who has two colours, and the one that is meant.
    return say("{name} ({colour})", name=name, colour=COLOUR_WORDS[colour])


def tells_colour(name: Words, colour: Colour) -> bool:
    """Whether a name already says which colour it plays."""
    if isinstance(name, Message):
        return name == COLOUR_NAMES[colour] or ("colour", COLOUR_WORDS[colour]) in name.arguments
    return name in (colour, colour.title())


def players(colours: Iterable[Colour], names: Names) -> list[Words]:
    """Who plays some colours. Someone with two of them is one player, and needs no colour."""

    def alone(name: Words, colour: Colour) -> Words:
        inner = dict(name.arguments).get("name", 0) if isinstance(name, Message) else 0
        return inner if not isinstance(inner, int) and name == _with_colour(inner, colour) else name

    return list(dict.fromkeys(alone(names[colour], colour) for colour in colours))


def together(colours: Iterable[Colour], names: Names) -> Words:
    """Several players, as in "Ann and Bo"."""
    return all_of(names[colour] for colour in colours)
