"""A table's seats, and what each is called."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, get_args

from trouble.bots.registry import is_own_name
from trouble.engine.messages import Message, Words, numbered, say_as
from trouble.engine.pieces import COLOUR_NAMES, Colour, opposite
from trouble.engine.rules import Rules
from trouble.engine.text import tidy_name, unique_name
from trouble.narration.levels import LEVELS, bot_title
from trouble.narration.words import Names
from trouble.table.head_starts import HeadStart
from trouble.table.log import entries
from trouble.table.types import Animal, FreeAnimal, Outfit, SeatKind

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
    "monkey": say_as("animal", "Monkey"),
    "penguin": say_as("animal", "Penguin"),
    "unicorn": say_as("animal", "Unicorn"),
    "elephant": say_as("animal", "Elephant"),
    "dragon": say_as("animal", "Dragon"),
}
FREE_ANIMALS: tuple[Animal, ...] = get_args(FreeAnimal)  # Playing opens the others.


_USUAL_ANIMALS: dict[Colour, Animal] = {
    "red": "fox",
    "green": "frog",
    "blue": "dog",
    "yellow": "cat",
}


class Look(NamedTuple):
    """How a seat's pegs look. `face` is an animal or a bot. `hat` counts earlier seats with it."""

    face: str
    hat: int
    outfit: Outfit | None = None


@dataclass(frozen=True, slots=True)
class FormerPlayer:
    """A player whose seat another device opened. `away` is whether they were away at the time."""

    holder: str
    name: str
    animal: Animal | None
    little: bool
    away: bool
    person: str | None = None


@dataclass(slots=True)
class TableSeat:
    """A seat as a table tracks it. The engine's `Seat` has only what goes into a record.

    `holder` is the hash of a device's token, and `name` is what was typed, if anything.
    """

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
    lost_by: FormerPlayer | None = None
    person: str | None = None  # Their id in the holder's family. No view shows it.
    outfit: Outfit | None = None
    tutor: bool = False  # Its player has switched the tutor on.

    @classmethod
    def from_entry(cls, seat: entries.FirstSeat) -> Self:
        """A new seat, from the entry that sets up the table."""
        return cls(
            seat.colour, seat.name, seat.animal, seat.holder, seat.bot, seat.little,
            seat.head_start, personal=bool(seat.holder), person=seat.person,
        )  # fmt: skip

    @property
    def kind(self) -> SeatKind:
        """Whose seat it is, whoever is playing it for now."""
        return "person" if self.holder else "bot" if self.bot else "open"

    def apply(self, entry: entries.Seating, *, in_lobby: bool) -> None:
        """Change who holds this seat, or who plays it."""
        self.bot, self.lent_while_away, was = None, False, self.person
        match entry:
            case entries.Sit():
                if self.lost_by and self.lost_by.holder == entry.holder:
                    self.lost_by = self._as_former(away=False)
                self.holder, self.program, self.personal = entry.holder, entry.program, True
                self.name, self.animal, self.little = entry.name, entry.animal, entry.little
                self.person = entry.person
                self.tutor &= entry.person is not None and not entry.program
            case entries.Lend():
                self.bot, self.lent_while_away = entry.bot, entry.away
            case entries.Open():
                if entry.away is not None:
                    self.lost_by = self._as_former(away=entry.away)
                self.holder, self.personal = None, self.personal and not in_lobby
                self.person = None
        if isinstance(entry, entries.Lend | entries.Open) and entry.name is not None:
            self.name, self.animal = entry.name, self.animal if entry.name else None
            self.little &= bool(entry.name)
        if self.person != was or isinstance(entry, entries.Open):
            self.outfit, self.tutor = None, False

    def _as_former(self, *, away: bool) -> FormerPlayer | None:
        """Its holder, to be remembered in `lost_by`."""
        if self.holder is None:
            return None
        return FormerPlayer(self.holder, self.name, self.animal, self.little, away, self.person)


def titles(seats: Iterable[TableSeat], rules: Rules) -> dict[Colour, Words]:
    """What each seat is called. A default name that an opponent has too gets a number."""
    seated = list(seats)
    found: dict[Colour, Words] = {seat.colour: seat.name for seat in seated if seat.name}
    for seat in (seat for seat in seated if not seat.name):
        # Compared in English, as the running score goes by that name.
        taken = {
            str(name).casefold() for c, name in found.items() if _rivals(c, seat.colour, rules)
        }
        title = default = _default_name(seat)
        for number in range(2, 5):
            if str(title).casefold() in taken:
                title = numbered(default, number)
        typed = {
            s.name.casefold() for s in seated if s.name and _rivals(s.colour, seat.colour, rules)
        }
        found[seat.colour] = (
            replace(title, unlike=frozenset(typed)) if isinstance(title, Message) else title
        )
    return found


def looks(seats: Iterable[TableSeat], names: Names, rules: Rules) -> dict[Colour, Look]:
    """What each seat's pegs wear. No two opponents look alike, even in greyscale."""
    seated = list(seats)
    spare = [animal for animal in FREE_ANIMALS if all(c.animal != animal for c in seated)]
    found: dict[Colour, Look] = {}
    for seat in seated:
        colour, face = seat.colour, str(seat.animal or "")
        partner = opposite(colour)
        if rules.teams and partner in found and names[partner] == names[colour]:
            found[colour] = found[partner]  # One player, with two colours.
            continue
        if not face and seat.bot and not seat.personal:
            face = _face_of(seat.bot)
        elif not face:
            usual = _USUAL_ANIMALS[colour]
            face = spare.pop(spare.index(usual) if usual in spare else -1)
        alike = {look.hat: look.outfit or {} for look in found.values() if look.face == face}
        outfit = dict(seat.outfit or {})
        if any(other.get("hat") == outfit.get("hat") for other in alike.values()):
            outfit.pop("hat", None)  # The numbered hat shows in its place.
        found[colour] = Look(face, len(alike), outfit or None)
    return found


def typed_name(given: str, colour: Colour, names: dict[Colour, Words], rules: Rules) -> str:
    """A tidy name that no opponent has, or "". One player may have both of a team's colours."""
    taken = [str(name) for other, name in names.items() if _rivals(other, colour, rules)]
    return unique_name(name, taken) if (name := tidy_name(given)) else ""


def _face_of(bot: str) -> str:
    return bot if bot in LEVELS else "clockwork" if is_own_name(bot) else "expert"


def _default_name(seat: TableSeat) -> Words:
    if seat.animal:
        return ANIMAL_NAMES[seat.animal]
    if seat.bot and not seat.personal:
        return seat.bot if is_own_name(seat.bot) else bot_title(seat.bot)
    return COLOUR_NAMES[seat.colour]


def _rivals(one: Colour, other: Colour, rules: Rules) -> bool:
    return one != other and not (rules.teams and one == opposite(other))
