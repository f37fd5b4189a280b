"""Which of a family's people sit in a table's seats."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from trouble.engine.pieces import Colour, opposite
from trouble.engine.text import tidy_name
from trouble.family.family import Family
from trouble.family.people import People, Person, key_of, new_id, now_ms
from trouble.table.commands import NewSeat, NewTable
from trouble.table.commands.seats import Rename, Sit
from trouble.table.log import entries
from trouble.table.log.summary import Summary
from trouble.table.seats import typed_name
from trouble.table.setup import checked_rules
from trouble.table.state import Table
from trouble.table.types import Device

Seated = TypeVar("Seated", NewSeat, Sit, Rename)
_MOST_PEOPLE = 1000  # A program that makes up a name for every table must not slow itself down.


def identify_seats(people: People, request: NewTable) -> NewTable:
    """The same request, with each person's id and name. New people join the family."""
    teams = checked_rules(request).teams  # First, so that a bad request changes nobody.
    seats: dict[Colour, NewSeat] = {}
    # Corrections come first, so that a name that one of them frees can be a new person's.
    for seat in sorted(request.seats, key=lambda seat: people.with_id(seat.person) is None):
        rivals = _rivals(seats, seat.colour, teams=teams)
        taken = {seats[colour].person for colour in rivals}
        is_person = seat.kind == "person"
        seats[seat.colour] = identify(people, seat, seat.colour, taken) if is_person else seat
    first = next(filter(None, (seats[colour].person for colour in _colours(request))), None)
    if person := people.with_id(first):  # So that they are the one whom Play seats.
        people.put(replace(person, seated=now_ms() + 1))
    return replace(request, seats=[seats[colour] for colour in _colours(request)])


def identify_sitter(people: People, table: Table, command: Sit) -> Sit:
    """The same command, with the id and name of whoever is sitting down."""
    seat = command.seat(table)
    assert seat
    if not command.animal and tidy_name(command.name) in ("", seat.name):  # As `Sit` takes it.
        little = command.little or seat.little
        command = replace(command, name=seat.name, animal=seat.animal, little=little)
    return identify(people, command, seat.colour, rivals_of(people, table, seat.colour))


def identify_renamed(people: People, table: Table, command: Rename) -> Rename:
    """The same command, having corrected the seat's person, unless someone else is playing."""
    seat = table.seats[command.colour]
    sitter = people.in_seat(seat.person, seat.name, seat.animal)
    wanted = command.person if command.someone_else else sitter and sitter.id
    taken = rivals_of(people, table, seat.colour)
    if sitter and not command.someone_else and tidy_name(command.name) == seat.name:
        command = replace(command, name=sitter.name)  # The seat may show it with a number.
    return identify(people, replace(command, person=wanted or None), seat.colour, taken)


def join_if_mistyped(family: Family, was: str, now: str, game: str) -> bool:
    """Join a person who was renamed to another's name, if they have played only at this table.

    Anyone with a longer history is more likely to be handing the seat over, and stays as they are.
    """
    people = family.people
    old, new = people.with_id(was), people.with_id(now)
    if old is None or new is None or old == new:
        return old == new
    others = (table for name, table in family.tables.items() if name != game)
    if any(people.with_id(fact.person) == old for table in others for fact in table.facts):
        return False
    people.join(new, old)
    return True


def identify(people: People, seat: Seated, colour: Colour, taken: Collection[str | None]) -> Seated:
    """A seat with its person filled in, unless it is nobody's or they are among `taken`.

    A name that the family has means that person. Otherwise, a seat's id means that its name is a
    correction, and a seat with no id is a new person.
    """
    name = tidy_name(seat.name)
    meant, named = people.with_id(seat.person), people.with_key(key_of(name, seat.animal))
    person = named or meant or Person(id=new_id())
    is_full = len(people.by_id) >= _MOST_PEOPLE and person.id not in people.by_id
    if not key_of(name, seat.animal) or person.id in taken or is_full:
        return replace(seat, person=None)
    if person is meant or named is None:
        person = people.change(person, name, seat.animal or person.animal, little=seat.little)
    else:
        little = seat.little or person.little
        person = people.change(person, person.name, seat.animal or person.animal, little=little)
    people.put(replace(person, colour=colour, seated=now_ms()))
    return replace(seat, person=person.id, name=person.name)


def corrections(
    people: People, table: Table, device: Device, *, with_ids: bool = False
) -> list[entries.Rename]:
    """The entries that bring the names in a family's seats up to date, and perhaps their ids."""
    found, names = [], dict(table.names)
    for colour, seat in table.seats.items():
        if seat.holder not in device.family:
            continue
        person = people.in_seat(seat.person, seat.name, seat.animal)
        if person is None or person.id in rivals_of(people, table, colour):
            continue
        name = typed_name(person.name, colour, names, table.rules)
        if name.casefold() != seat.name.casefold() or (
            (seat.person or with_ids) and (name, person.id) != (seat.name, seat.person)
        ):
            names[colour] = name or names[colour]
            found.append(entries.Rename(colour, name, seat.animal, seat.little, person.id))
    return found


def changes_of_dress(
    people: People, table: Table, device: Device
) -> list[entries.Rename | entries.Dress]:
    """The entries that put a family's seats in what their people have picked to wear.

    A game that is over stays as it was played.
    """
    found: list[entries.Rename | entries.Dress] = []
    for colour, seat in table.seats.items():
        person = people.with_id(seat.person) if seat.holder in device.family else None
        if person is None or person.outfit is None or table.game.is_over:
            continue
        if person.animal not in (None, seat.animal):
            found.append(entries.Rename(colour, seat.name, person.animal, seat.little, seat.person))
        if person.outfit != (seat.outfit or {}):
            found.append(entries.Dress(colour, person.outfit))
    return found


def corrected(people: People, table: Table, device: Device | None) -> Table:
    """Apply those corrections to a table that is only going to be shown."""
    for entry in corrections(people, table, device) if device else ():
        table.apply(entry)
    return table


def corrected_summary(people: People, summary: Summary, device: Device) -> Summary:
    """The same for a table's summary."""
    table = corrected(people, Table(summary.seating), device)
    was = {seat.colour: seat for seat in summary.seating.chairs}
    finishers = tuple(table.seats[s.colour] if s == was[s.colour] else s for s in summary.finishers)
    return replace(summary, seating=table.checkpoint(), finishers=finishers)


def _colours(request: NewTable) -> list[Colour]:
    return [seat.colour for seat in request.seats]


def _rivals(colours: Collection[Colour], own: Colour, *, teams: bool) -> list[Colour]:
    return [
        colour for colour in colours if colour != own and not (teams and colour == opposite(own))
    ]


def rivals_of(people: People, table: Table, colour: Colour) -> set[str | None]:
    """The family's people who are playing against this seat."""
    rivals = (table.seats[c] for c in _rivals(table.seats, colour, teams=table.rules.teams))
    return {p.id for seat in rivals if seat.holder and (p := people.with_id(seat.person))}
