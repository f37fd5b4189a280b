"""Names for colours, places and numbers."""

from collections.abc import Iterable, Mapping

from trouble.engine.core import RING
from trouble.engine.game import Seat
from trouble.engine.messages import Words, say, say_as
from trouble.engine.pieces import Colour, Place
from trouble.engine.text import listed

Names = Mapping[Colour, Words]

COLOUR_NAMES: Names = {
    # Translators: the name of a player who has given none. So are Green, Blue and Yellow.
    "red": say_as("player", "Red"),
    "green": say_as("player", "Green"),
    "blue": say_as("player", "Blue"),
    "yellow": say_as("player", "Yellow"),
}
# These stand alone, in brackets or after a comma, and never describe a noun.
COLOUR_WORDS: Names = {
    "red": say_as("colour", "red"),
    "green": say_as("colour", "green"),
    "blue": say_as("colour", "blue"),
    "yellow": say_as("colour", "yellow"),
}
SYMBOLS: Mapping[Colour, str] = {"red": "♥", "green": "▲", "blue": "■", "yellow": "★"}
ORDINALS = ("1st", "2nd", "3rd", "4th")


def names_of(seats: Iterable[Seat]) -> dict[Colour, str]:
    """What to call each colour. Someone with two colours is told which one is meant."""
    names = {seat.colour: seat.name for seat in seats}
    given = list(names.values())
    return {c: f"{name} ({c})" if given.count(name) > 1 else name for c, name in names.items()}


def told_apart(names: Names) -> Names:
    """The same names, but someone with two colours is told which one is meant."""
    given = list(names.values())
    return {
        colour: say("{name} ({colour})", name=name, colour=COLOUR_WORDS[colour])
        if given.count(name) > 1
        else name
        for colour, name in names.items()
    }


def together(colours: Iterable[Colour], names: Names) -> str:
    """Several players, as in "Ann and Bo"."""
    return listed((names[colour] for colour in colours), "and")


def place_name(place: Place) -> str:
    """A place inside a sentence: "Home", "Start", "step 12" or "Finish 2"."""
    if place >= RING:
        return f"Finish {place - RING + 1}"
    return "Home" if place < 0 else "Start" if place == 0 else f"step {place}"


def journey(source: Place, target: Place) -> str:
    """From one place to another: "step 12 to 17"."""
    both_steps = 0 < source < RING and 0 < target < RING
    return f"{place_name(source)} to {target if both_steps else place_name(target)}"


def capital(text: str) -> str:
    """The text with its first letter in capitals, and the rest untouched."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    """A number and its noun: "1 peg" or "2 pegs"."""
    return f"{number} {noun}" + ("" if number == 1 else "s")
