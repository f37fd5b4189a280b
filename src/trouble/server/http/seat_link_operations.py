"""A guest's personal link, which gives their seat to whichever device opens it."""

import secrets
from dataclasses import dataclass, field
from functools import partial

from trouble.app import family_store
from trouble.app.operation import operation
from trouble.engine.messages import say
from trouble.engine.pieces import Colour
from trouble.family import seating
from trouble.family.family import Family
from trouble.server.http.call import ServerCall
from trouble.server.sql import seat_links as queries
from trouble.server.sql.seat_links import Guest
from trouble.table.commands import NewSeat
from trouble.table.log import entries
from trouble.table.refusal import Refusal, Unavailable
from trouble.table.seats import FormerPlayer, TableSeat
from trouble.table.state import Table
from trouble.table.types import Request


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatLink:
    """`colours` are the guest's seats. One device may hold several."""

    colours: list[Colour]
    url: str


@dataclass(frozen=True, slots=True)
class SeatKey(Request):
    """What follows `#seat=` in a personal link."""

    key: str = field(metadata={"max_length": 200})


@operation("POST", "/app/games/{game}/seat-links")
async def seat_links(call: ServerCall, game: str) -> list[SeatLink]:
    """Every guest's link for the host, and a guest's own. Each stays the same until cancelled."""
    table, url = (await call.tables.room(game)).host.table, (await call.invitation(game)).url
    keys = await _keys(call, game, _guests_shown(call, table))
    return [SeatLink(colours=colours, url=f"{url}#seat={key}") for key, colours in keys.items()]


@operation("DELETE", "/app/games/{game}/seat-links/{colour}")
async def cancel_seat_link(call: ServerCall, game: str, colour: Colour) -> None:
    """Stop a guest's link from working. The device that has the seat keeps it."""
    table = (await call.tables.room(game)).host.table
    if (seat := _guests_shown(call, table).get(colour)) is None:
        raise Refusal("forbidden", say("Only the host and that guest can cancel this link."))
    known = await call.sql(queries.of_game, game)
    await call.sql(queries.cancel, game, [k for k in known if _opens(known, k, seat)])
    await call.sql(queries.add, game, Guest(seat.holder or "", seat.person), _new_key())


@operation("POST", "/app/games/{game}/seat")
async def use_seat_link(call: ServerCall, game: str, link: SeatKey) -> None:
    """Move a guest's seats to this device, with their names and so their running score."""
    host, device = (await call.tables.room(game)).host, call.member()
    key = "".join(filter(str.isalnum, link.key)).lower()  # A chat may have added a full stop.
    known = await call.sql(queries.of_game, game)
    if (guest := known.get(key)) is None:
        raise Refusal("unknown", say("That link has been cancelled. Ask the host for a new one."))
    if not (seats := _seats_of(host.table, known, key)):
        raise Refusal("taken", say("That link's seat has been given up, or has another player."))
    if host.table.creator in device.family and guest.holder not in device.family:
        name = host.table.names[next(iter(seats))]
        raise Refusal("forbidden", say("That link is for {name}. Send it to them.", name=name))

    def sitting(family: Family) -> list[entries.Sit]:
        found = []
        for colour, was in seats.items():
            seat = NewSeat(
                colour=colour, kind="person", name=was.name, animal=was.animal, little=was.little
            )
            rivals = seating.rivals_of(family.people, host.table, colour)
            person = seating.identify(family.people, seat, colour, rivals).person
            found.append(
                entries.Sit(colour, device.name, False, was.name, was.animal, was.little, person)
            )
        return found

    # Whoever plays here already needs a link of their own, or this one would take them along.
    await _keys(call, game, {c: s for c, s in host.table.seats.items() if s.holder == device.name})
    wanted = await family_store.edit_if_sound(call.store, device.family_id, sitting)
    await host.correct(partial(_still_to_sit, wanted, known, key))
    if _still_to_sit(wanted, known, key, host.table):
        raise Unavailable
    await call.sql(queries.move, game, key, Guest(device.name, wanted[0].person))


def _new_key() -> str:
    return secrets.token_hex(16)


async def _keys(
    call: ServerCall, game: str, seats: dict[Colour, TableSeat]
) -> dict[str, list[Colour]]:
    """The key of each link to some held seats, with its colours. Missing links are made."""
    known = await call.sql(queries.of_game, game)
    found: dict[str, list[Colour]] = {}
    for colour, seat in seats.items():
        key = next((key for key in known if _opens(known, key, seat)), None)
        if key is None:
            guest = Guest(seat.holder or "", seat.person)
            key = await call.sql(queries.add, game, guest, _new_key())
            known[key] = guest
        found.setdefault(key, []).append(colour)
    return found


def _still_to_sit(
    wanted: list[entries.Sit], known: dict[str, Guest], key: str, table: Table
) -> list[entries.Sit]:
    seats = _seats_of(table, known, key)
    return [s for s in wanted if s.colour in seats and table.seats[s.colour].holder != s.holder]


def _player_of(seat: TableSeat) -> TableSeat | FormerPlayer | None:
    """Who holds a seat. If nobody does, whoever it was taken from."""
    return seat if seat.holder else seat.lost_by


def _opens(known: dict[str, Guest], key: str, player: TableSeat | FormerPlayer) -> bool:
    """A link is for its guest, on any device, and for those on their device who have no link."""
    if player.person and any(guest.person == player.person for guest in known.values()):
        return known[key].person == player.person
    return known[key].holder == player.holder


def _seats_of(
    table: Table, known: dict[str, Guest], key: str
) -> dict[Colour, TableSeat | FormerPlayer]:
    players = {colour: _player_of(seat) for colour, seat in table.seats.items()}
    return {colour: each for colour, each in players.items() if each and _opens(known, key, each)}


def _guests_shown(call: ServerCall, table: Table) -> dict[Colour, TableSeat]:
    """The seats whose links the asker may have."""
    is_host = table.creator in call.devices
    return {
        colour: seat
        for colour, seat in table.seats.items()
        if seat.holder and not seat.program and is_host != (seat.holder in call.devices)
    }
