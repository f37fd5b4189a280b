"""A table's seats, and what each is called."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from trouble.engine.messages import Words, say, say_as
from trouble.engine.pieces import COLOUR_NAMES, Colour, opposite
from trouble.engine.rules import Rules
from trouble.engine.text import tidy_name, unique_name
from trouble.narration.levels import LEVELS, bot_title
from trouble.narration.words import Names
from trouble.table.head_starts import HeadStart
from trouble.table.terms import Animal, SeatKind

ANIMAL_NAMES: dict[Animal, Words] = {
    # Translators: an animal is also the name of a player who has given none.
    "cat": say_as("animal", "Cat"),
    "dog": say_as("animal", "Dog"),
    "fox": say_as("animal", "Fox"),
    "frog": say_as("animal", "Frog"),
    "lion": say_as("animal", "Lion"),
    "owl": say_as("animal", "Owl"),
    "panda": say_as("animal", "Panda"),
    "rabbit": say_as("animal", "Rabbit"),
}


_USUAL_ANIMALS: dict[Colour, Animal] = {
    "red": "fox",
    "green": "frog",
    "blue": "dog",
    "yellow": "cat",
}


class Look(NamedTuple):
    """`face` is an animal or a bot. The second, third and fourth with one face wear a `hat`."""

    face: str
    hat: int


@dataclass(frozen=True, slots=True)
class Former:
    """A player whose seat somebody else gave up for them, perhaps while they were `away`."""

    holder: str
    name: str
    animal: Animal | None
    little: bool
    away: bool


@dataclass(slots=True)
class Chair:
    """A seat at a table. `holder` is the hash of a device's token, and `name` is what was typed."""

    colour: Colour
    name: str = ""
    animal: Animal | None = None
    holder: str | None = None
    bot: str | None = None
    little: bool = False
    head_start: HeadStart | None = None
    personal: bool = False  # It is a person's seat, or was while the game was being played.
    lent_while_away: bool = False
    program: bool = False
    lost_by: Former | None = None

    @property
    def kind(self) -> SeatKind:
        """Whose seat it is, whoever is playing it for now."""
        return "person" if self.holder else "bot" if self.bot else "open"

    def former(self, *, away: bool) -> Former | None:
        """Its holder, who is about to lose it."""
        if self.holder is None:
            return None
        return Former(self.holder, self.name, self.animal, self.little, away)


def titles(chairs: Iterable[Chair], rules: Rules) -> dict[Colour, Words]:
    """What each seat is called. A default name that an opponent has too gets a number."""
    seated = list(chairs)
    found: dict[Colour, Words] = {chair.colour: chair.name for chair in seated if chair.name}
    for chair in (chair for chair in seated if not chair.name):
        # Compared in English, so that every language gives a seat the same number.
        taken = {
            str(name).casefold() for c, name in found.items() if _rivals(c, chair.colour, rules)
        }
        title = default = _default_name(chair)
        for number in range(2, 5):
            if str(title).casefold() in taken:
                # Translators: the second player with one name, as in "Fox 2".
                title = say("{name} {number}", name=default, number=number)
        found[chair.colour] = title
    return found


def looks(chairs: Iterable[Chair], names: Names, rules: Rules) -> dict[Colour, Look]:
    """What each seat's pegs wear. No two opponents look alike, even in greyscale."""
    seated = list(chairs)
    spare = [animal for animal in ANIMAL_NAMES if all(c.animal != animal for c in seated)]
    found: dict[Colour, Look] = {}
    for chair in seated:
        colour, face = chair.colour, str(chair.animal or "")
        partner = opposite(colour)
        if rules.teams and partner in found and names[partner] == names[colour]:
            found[colour] = found[partner]  # One player, with two colours.
            continue
        if not face and chair.bot and not chair.personal:
            face = chair.bot if chair.bot in LEVELS else "expert"
        elif not face:
            usual = _USUAL_ANIMALS[colour]
            face = spare.pop(spare.index(usual) if usual in spare else -1)
        found[colour] = Look(face, len({look for look in found.values() if look.face == face}))
    return found


def typed_name(wish: str, colour: Colour, names: dict[Colour, Words], rules: Rules) -> str:
    """A tidy name that no opponent has, or "". One player may have both of a team's colours."""
    taken = [str(name) for other, name in names.items() if _rivals(other, colour, rules)]
    return unique_name(name, taken) if (name := tidy_name(wish)) else ""


def _default_name(chair: Chair) -> Words:
    if chair.animal:
        return ANIMAL_NAMES[chair.animal]
    return bot_title(chair.bot) if chair.bot and not chair.personal else COLOUR_NAMES[chair.colour]


def _rivals(one: Colour, other: Colour, rules: Rules) -> bool:
    return one != other and not (rules.teams and one == opposite(other))
