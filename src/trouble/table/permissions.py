"""Who a device is at a table: its seats, and whether it is the host."""

from collections.abc import Collection

from trouble.engine.pieces import Colour
from trouble.table.seats import TableSeat
from trouble.table.state import Table
from trouble.table.types import Device


class Presence:
    """Who is at a table, given the devices that have a screen there.

    Without `takes_guests` no other device can connect, so one that is here plays every seat.
    """

    def __init__(
        self, table: Table, devices: Collection[Device] = (), *, takes_guests: bool = True
    ) -> None:
        self._table, self.takes_guests = table, takes_guests
        self._hashes = frozenset().union(*(device.hashes for device in devices))
        # Changes whenever a player, or one of their family, comes or goes.
        self.players = {(d.hashes & table.players, d.family & table.players) for d in devices} - {
            (frozenset(), frozenset())
        }
        # The seats that somebody who is here can play.
        self.seats = {colour for device in devices for colour in self.seats_of(device)}
        self.has_creator = any(map(self.is_creator, devices))
        holders = (seat.holder for c, seat in table.seats.items() if c in self.seats)
        # The creator, or the first player who is here while none of the creator's family is.
        self.host = table.creator if self.has_creator else next(holders, table.creator)

    def seats_of(self, device: Device) -> list[Colour]:
        """The seats that a device holds. If it has none, those that its family has left."""
        held = [(c, seat.holder) for c, seat in self._table.seats.items() if seat.holder]
        own = [c for c, holder in held if holder in device.hashes or not self.takes_guests]
        return own or [c for c, h in held if h in device.family and h not in self._hashes]

    def is_creator(self, device: Device) -> bool:
        """Whether a device is of the family that made the table."""
        return self._table.creator in device.family or not self.takes_guests

    def is_away(self, seat: TableSeat) -> bool:
        """Whether a seat has a holder, and nobody here to play it."""
        return seat.holder is not None and seat.colour not in self.seats


class Sender:
    """A device at a table, with everything that decides which commands it may send.

    `host_just_left` is true for the first two minutes that the creator's family is away.
    """

    def __init__(
        self, table: Table, device: Device, present: Presence, *, host_just_left: bool
    ) -> None:
        self.table, self.device, self.present = table, device, present
        self.host_just_left, self.takes_guests = host_just_left, present.takes_guests
        self.seats = present.seats_of(device)
        self.is_creator = present.is_creator(device)
        self.is_host = self.is_creator or present.host in device.family
        self.is_player = self.is_host or bool(self.seats)
        # The seats that another family's device took from this one's.
        self.lost = [
            colour
            for colour, seat in table.seats.items()
            if seat.lost_by and seat.lost_by.holder in device.family
            if seat.holder not in device.family
        ]
