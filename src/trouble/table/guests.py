"""Who keeps a seat when the host changes the game."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from trouble.engine.messages import Words
from trouble.engine.pieces import Colour
from trouble.engine.rules import Rules
from trouble.table.log.entries import Arrange, FirstSeat
from trouble.table.seats import TableSeat, typed_name


def places_for(
    change: Arrange, seats: Iterable[TableSeat], own: Collection[Colour]
) -> dict[Colour, TableSeat]:
    """The guest for each of a change's open seats: the one who has that colour, or else another.

    `own` are the colours of the device that made the change, whose seats are in it already.
    """
    free = [seat.colour for seat in change.seats if not (seat.holder or seat.bot)]
    guests = [seat for seat in seats if seat.holder and seat.colour not in own]
    kept = sorted(guests, key=lambda guest: guest.colour not in free)[: len(free)]
    return {free.pop(free.index(g.colour) if g.colour in free else 0): g for g in kept}


def with_guests(change: Arrange, before: Collection[TableSeat], own: Collection[Colour]) -> Arrange:
    """A change with the table's guests in it. A seat that was lent to a bot stays lent."""
    rules = Rules.edition("classic", **change.options)
    lent = {_player(seat): _stand_in(seat) for seat in before if seat.colour in own}
    seats = {
        seat.colour: replace(seat, bot=lent.get(_player(seat))) if seat.holder else seat
        for seat in change.seats
    }
    guests = places_for(change, before, own)
    for colour, guest in guests.items():
        names: dict[Colour, Words] = {c: seat.name for c, seat in seats.items()}
        seats[colour] = replace(
            seats[colour],
            holder=guest.holder,
            bot=_stand_in(guest),
            name=typed_name(guest.name, colour, names, rules),
            animal=guest.animal,
            little=guest.little,
            person=guest.person,
        )
    tutored = (*(change.tutored or ()), *(c for c, guest in guests.items() if guest.tutor))
    return replace(change, seats=tuple(seats.values()), tutored=tutored or None)


def _player(seat: TableSeat | FirstSeat) -> object:
    return seat.person or seat.name or seat.animal or seat.colour


def _stand_in(seat: TableSeat) -> str | None:
    """The bot that plays a lent seat. The new rules may have no solved table for `perfect`."""
    return "expert" if seat.bot == "perfect" else seat.bot
