"""A family's people. A person is an id, and a name is only how they are shown."""

import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from trouble.engine.pieces import Colour
from trouble.table.types import Animal, Outfit


def new_id() -> str:
    """A random id for a person or a set of rules. It is never a key to anything."""
    return secrets.token_hex(6)


def now_ms() -> int:
    """Milliseconds since 1970, which is how a family's records give times."""
    return time.time_ns() // 10**6


def key_of(name: str, animal: str | None) -> str:
    """What a seat with no id is matched by: its name, or else its animal. "" if it has neither."""
    return f"name:{name.casefold()}" if name else f"animal:{animal}" if animal else ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Person:
    """One of a family. Once `removed`, or `joined_to` another, only the id is kept."""

    id: str
    name: str = ""
    animal: Animal | None = None
    little: bool = False
    colour: Colour = "red"  # The colour that they last played.
    outfit: Outfit | None = None  # None until they first dress up.
    former: tuple[str, ...] = ()  # Their earlier keys, which old logs may know them by.
    seated: int = 0  # When they last sat down.
    changed: int = 0  # Of two copies of a person, the one that changed later wins.
    joined_to: str | None = None
    removed: bool = False

    @property
    def key(self) -> str:
        return key_of(self.name, self.animal)


class People:
    """`by_id` also holds those who were removed or joined, so that their ids are still known."""

    def __init__(self, by_id: dict[str, Person]) -> None:
        self.by_id = by_id

    def __iter__(self) -> Iterator[Person]:
        """Everyone who is in the family now. Whoever sat down last comes first."""
        current = (p for p in self.by_id.values() if not (p.removed or p.joined_to))
        return iter(sorted(current, key=lambda person: -person.seated))

    def with_id(self, wanted: str | None) -> Person | None:
        """The person who has this id, or whom it was joined to. None if they were removed."""
        person = self.last_of(wanted)
        return None if person is None or person.removed else person

    def last_of(self, wanted: str | None) -> Person | None:
        """The record at the end of an id's joins."""
        person = self.by_id.get(wanted or "")
        for _ in self.by_id:  # Bounded, since a file can hold a loop.
            if person is None or person.joined_to is None:
                return person
            person = self.by_id.get(person.joined_to)
        return None

    def with_key(self, key: str) -> Person | None:
        """The person whom a name that is typed today means."""
        return next((person for person in self if key and person.key == key), None)

    def in_seat(self, wanted: str | None, name: str, animal: str | None) -> Person | None:
        """The person whom a seat in a log means: by its id, or by a name that is or was theirs."""
        key = key_of(name, animal)
        found = self.with_id(wanted) or self.with_key(key)
        return found or next((person for person in self if key in person.former), None)

    def put(self, person: Person) -> Person:
        """Add or replace a record."""
        self.by_id[person.id] = person
        return person

    def change(self, person: Person, name: str, animal: Animal | None, *, little: bool) -> Person:
        """Correct a person's details."""
        new = replace(person, name=name, animal=animal, little=little)
        if new == person:
            return person
        former = {*person.former, person.key} - {new.key, ""}
        return self.put(replace(new, former=tuple(sorted(former)), changed=_later_than(person)))

    def dress(self, person: Person, outfit: Outfit) -> None:
        """Change what a person wears."""
        self.put(replace(person, outfit=outfit, changed=_later_than(person)))

    def join(self, kept: Person, other: Person) -> None:
        """Make two people one, who has the details of `kept`."""
        former = {*kept.former, *other.former, other.key} - {kept.key}
        seated = max(kept.seated, other.seated)
        outfit = other.outfit if kept.outfit is None else kept.outfit
        self.put(replace(kept, former=tuple(sorted(former)), seated=seated, outfit=outfit))
        self.put(Person(id=other.id, joined_to=kept.id, changed=_later_than(other)))

    def remove(self, person: Person) -> None:
        """Keep only the id, so that a copy of the family on another device removes them too."""
        self.put(Person(id=person.id, removed=True, changed=_later_than(person)))


def _later_than(person: Person) -> int:
    return max(now_ms(), person.changed + 1)
