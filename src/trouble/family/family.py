"""A family, and the records that it is stored as. Each record has a checksum of its own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from trouble.engine.pieces import Colour
from trouble.family.cups import Cup
from trouble.family.people import People, Person, key_of, new_id
from trouble.family.practice import Practice
from trouble.family.progress import LADDER, Fact, TableProgress
from trouble.family.rule_sets import RuleSet, SetUp, seats_now
from trouble.family.stickers import STICKERS
from trouble.table import typed
from trouble.table.seats import TableSeat
from trouble.table.types import Animal


class Record(NamedTuple):
    """One stored part of a family. In a change, a `text` of None deletes it."""

    kind: str
    key: str
    text: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Notes:
    """What a family has been told, so that it is told only once."""

    is_safe: bool = False  # It has saved a backup, or has been told that it should.
    damage: int = 0  # How many damaged records it has been told of.


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    """A player's totals at one table, on a shelf of version 1.1."""

    key: str
    name: str
    animal: Animal | None
    colour: Colour
    little: bool
    games: int = 0
    wins: int = 0
    beaten: tuple[str, ...] = ()
    stickers: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Cards:
    """A row of such a shelf. It becomes people and facts when it is first read."""

    game: str
    version: int
    at: int
    cards: tuple[Card, ...]


KINDS: dict[str, Any] = {
    "person": Person,
    "rules": RuleSet,
    "set-up": SetUp,
    "cup": Cup,
    "notes": Notes,
    "practice": Practice,
    "table": TableProgress,
    "cards": Cards,
}


def parsed(record: Record) -> Any:
    """What a record holds, or None if it is damaged."""
    if record.kind not in KINDS or (record.kind != "cards" and "\n" not in str(record.text)):
        return None
    found = typed.load_checked(KINDS[record.kind], record.text)
    if isinstance(found, Cards):
        return found if _are_sound(found, record.key) else None
    return found if getattr(found, "id", record.key) == record.key else None


def _are_sound(row: Cards, game: str) -> bool:
    """An old shelf has no checksum, but a card repeats its name, and its other words are known."""
    return row.game == game and all(
        card.key == key_of(card.name, card.animal)
        and set(card.beaten) <= set(LADDER)
        and set(card.stickers) <= set(STICKERS)
        for card in row.cards
    )


class Family:
    """Change its collections in place, and then store its `changes`.

    `tables` has only the records that were asked for when it was loaded.
    """

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._stored = {(record.kind, record.key): parsed(record) for record in records}
        self._parts: dict[str, dict[str, Any]] = {kind: {} for kind in KINDS}
        for (kind, key), value in self._stored.items():
            if value is not None:
                self._parts[kind][key] = value
        self.people = People(self._parts["person"])
        self.rule_sets: dict[str, RuleSet] = self._parts["rules"]
        self.cups: dict[str, Cup] = self._parts["cup"]
        self.practice: dict[str, Practice] = self._parts["practice"]
        self.tables: dict[str, TableProgress] = self._parts["table"]
        self.add_cards(self._parts["cards"].values())
        self._parts["cards"].clear()
        self._rebuild_people()

    @property
    def set_up(self) -> SetUp | None:
        """The last set-up."""
        return self._parts["set-up"].get("")

    @set_up.setter
    def set_up(self, value: SetUp | None) -> None:
        self._parts["set-up"] = {"": value} if value else {}

    @property
    def notes(self) -> Notes:
        found: Notes = self._parts["notes"].get("", Notes())
        return found

    @notes.setter
    def notes(self, value: Notes) -> None:
        self._parts["notes"][""] = value

    @property
    def unreadable(self) -> list[tuple[str, str]]:
        """The kind and key of each record that could not be read."""
        return [place for place, value in self._stored.items() if value is None]

    @property
    def damaged(self) -> list[tuple[str, str]]:
        """Those of them that have not been rebuilt."""
        return [place for place in self.unreadable if not self._is_rebuilt(*place)]

    def forget_damage(self) -> None:
        """Have `changes` delete the damaged records."""
        self._stored = {place: value or "damaged" for place, value in self._stored.items()}

    def forget_removed_people(self) -> None:
        """Drop their facts, and their seats in the set-up. It goes if it has no other person."""
        for person in [key for key in self.practice if not self.people.with_id(key)]:
            del self.practice[person]
        for game, table in self.tables.items():
            kept = tuple(fact for fact in table.facts if self.people.with_id(fact.person))
            self.tables[game] = replace(table, facts=kept)
        seated = [seat.person for seat in self.set_up.request.seats] if self.set_up else []
        if self.set_up and not all(map(self.people.with_id, filter(None, seated))):
            seats = seats_now(self.set_up.request, self.people)
            request = replace(self.set_up.request, seats=seats)
            left = replace(self.set_up, request=request, changed=self.set_up.changed + 1)
            self.set_up = left if any(seat.kind == "person" for seat in seats) else None

    def changes(self) -> Iterator[Record]:
        """The records to write or delete. A damaged one stays until it has been rebuilt."""
        for kind, part in self._parts.items():
            for key, value in part.items():
                if value != self._stored.get((kind, key)):
                    yield Record(kind, key, typed.with_checksum(value))
        for (kind, key), value in self._stored.items():
            is_replaced = kind == "cards" and self._is_rebuilt(kind, key)
            if key not in self._parts.get(kind, ()) and (value is not None or is_replaced):
                yield Record(kind, key, None)

    def progress_at(self, game: str) -> TableProgress:
        """The facts from one table, which may be none yet."""
        return self.tables.get(game) or TableProgress(id=game)

    def person_in(self, seat: TableSeat | Card, at: int) -> Person:
        """The person whom a seat in a log means. One who is not in the family yet joins it."""
        found = self.people.in_seat(getattr(seat, "person", None), seat.name, seat.animal)
        person = found or Person(id=new_id(), name=seat.name)
        if found and (at <= found.seated or found.changed):
            return found
        # Nobody has changed this person's details, so they are those of the latest seat.
        details: dict[str, Any] = {"little": seat.little, "colour": seat.colour, "seated": at}
        return self.people.put(replace(person, animal=seat.animal or person.animal, **details))

    def add_cards(self, rows: Iterable[Cards]) -> None:
        """Take in the rows of a shelf of version 1.1."""
        for row in sorted(rows, key=lambda row: row.at):
            facts = [
                Fact(
                    person=self.person_in(card, row.at + index).id,
                    source="",
                    version=row.version,
                    name=card.name,
                    animal=card.animal,
                    games=card.games,
                    wins=card.wins,
                    beaten=card.beaten,
                    stickers=card.stickers,
                )
                for index, card in enumerate(row.cards)
                if key_of(card.name, card.animal)
            ]
            old = self.progress_at(row.game)
            self.tables[row.game] = replace(old.plus(facts), read=max(old.read, row.version))

    def _is_rebuilt(self, kind: str, key: str) -> bool:
        return key in (self.tables if kind == "cards" else self._parts.get(kind, ()))

    def _rebuild_people(self) -> None:
        """A fact's person whose own record is lost comes back under the name that they played."""
        for fact in (fact for table in self.tables.values() for fact in table.facts):
            if fact.person not in self.people.by_id:
                known = self.people.in_seat(None, fact.name, fact.animal)
                person = Person(id=fact.person, name=fact.name, animal=fact.animal)
                self.people.put(Person(id=fact.person, joined_to=known.id) if known else person)
