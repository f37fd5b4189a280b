"""The game's basic types: colours, places, Power Die faces and moves."""

from dataclasses import dataclass
from typing import Literal, get_args

from trouble.engine import core
from trouble.engine.bits import lowest
from trouble.engine.errors import IllegalMoveError, NotationError, TroubleError
from trouble.engine.messages import Words, one_of, say, say_as
from trouble.engine.text import keyword, quoted

Colour = Literal["red", "green", "blue", "yellow"]
Power = Literal["blank", "boost", "start", "shield"]
Reason = Literal[
    "needs_six",
    "own_peg",
    "partner_peg",
    "shielded",
    "safe_start",
    "overshoot",
    "stays_in_finish",
    "others_enter",
    "third_six",
    "no_jumping",
    "must_enter",
    "must_clear_start",
    "must_bump",
]

COLOURS: tuple[Colour, ...] = get_args(Colour)
COLOUR_NAMES: dict[Colour, Words] = {
    # Translators: the name of a player who has given none. So are Green, Blue and Yellow.
    "red": say_as("player", "Red"),
    "green": say_as("player", "Green"),
    "blue": say_as("player", "Blue"),
    "yellow": say_as("player", "Yellow"),
}
COLOUR_WORDS: dict[Colour, Words] = {
    # Translators: these stand alone, in brackets, or where a name would. None describes a noun.
    "red": say_as("colour", "red"),
    "green": say_as("colour", "green"),
    "blue": say_as("colour", "blue"),
    "yellow": say_as("colour", "yellow"),
}
POWERS: tuple[Power, ...] = get_args(Power)  # In the order of the faces in `core`.
POWER_SIDES: tuple[Power, ...] = tuple(POWERS[core.power_face(side)] for side in range(6))
DEFAULT_COLOURS: dict[int, tuple[Colour, ...]] = {2: ("red", "blue"), 3: COLOURS[:3], 4: COLOURS}


class Place(int):
    """Steps from a colour's own Start: -1 is Home, and 28 to 31 print as F1 to F4."""

    __slots__ = ()

    def __repr__(self) -> str:
        if self >= core.RING:
            return f"F{self - core.RING + 1}"
        return "H" if self < 0 else int.__repr__(self)

    __str__ = __repr__


HOME = Place(-1)
PLACE_AT = {core.FROM_HOME: HOME} | {1 << step: Place(step) for step in range(32)}
SPACE_OF = {place: space for space, place in PLACE_AT.items()}
_PLACE_NAMED = {str(place).lower(): place for place in SPACE_OF} | {"home": HOME, "start": Place(0)}


@dataclass(frozen=True, slots=True)
class Bump:
    """A peg that a move sends Home. `place` is counted from that peg's own Start."""

    colour: Colour
    place: Place


@dataclass(frozen=True, slots=True)
class Move:
    """One peg's move. `path` is every place after `source`, through a warp or a bounce."""

    colour: Colour
    source: Place
    target: Place
    path: tuple[Place, ...]
    bumps: tuple[Bump, ...]

    def __str__(self) -> str:
        return str(self.source)


@dataclass(frozen=True, slots=True)
class Stuck:
    """Why a peg cannot use a pop. If a peg is in the way, `by` is its colour and `at` the space."""

    source: Place
    reason: Reason
    by: Colour | None = None
    at: Place | None = None


def opposite(colour: Colour) -> Colour:
    """The colour across the board, which is this one's partner in teams."""
    return COLOURS[(COLOURS.index(colour) + 2) % 4]


def bounces(path: tuple[Place, ...]) -> bool:
    """Whether a path goes to the end of Finish and comes back."""
    return len(path) > 1 and core.RING <= path[-1] < path[-2]


def places_in(mask: int) -> list[Place]:
    """The places of a mask's bits, Home first and then rising."""
    places = [HOME] if mask & core.FROM_HOME else []
    mask &= core.SPACES
    while mask:
        space = lowest(mask)
        places.append(PLACE_AT[space])
        mask ^= space
    return places


def find_place(text: object) -> Place | None:
    """The place that some text names, if any."""
    word = keyword(text)
    return _PLACE_NAMED.get((word.lstrip("0") or "0") if word.isdecimal() else word)


def read_colour(text: object, error: type[TroubleError] = NotationError) -> Colour:
    """The colour that some text names, in any case."""
    for colour in COLOURS:
        if colour == text or colour == keyword(text):
            return colour
    raise error(
        say(
            "There is no colour {given}. Choose {choices}.",
            given=quoted(text),
            choices=one_of(COLOURS),
        )
    )


def read_power(text: object, error: type[TroubleError] = IllegalMoveError) -> Power:
    """The Power Die face that some text names, in any case."""
    for power in POWERS:
        if power == text or power == keyword(text):
            return power
    raise error(
        say(
            "The Power Die has no face {given}. Choose {choices}.",
            given=quoted(text),
            choices=one_of(POWERS),
        )
    )
