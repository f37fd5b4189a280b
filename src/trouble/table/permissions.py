"""Who a device is at a table: its seats, and whether it is the host."""

from collections.abc import Set

from trouble.engine.pieces import Colour
from trouble.table.seats import TableSeat
from trouble.table.state import Table
from trouble.table.types import Device


def host_of(table: Table, present: Set[str]) -> str:
    """The creator, or the first player who is present while the creator is not."""
    candidates = [table.creator, *(seat.holder for seat in table.seats.values())]
    return next((holder for holder in candidates if holder and holder in present), table.creator)


def is_away(seat: TableSeat, present: Set[str]) -> bool:
    """Whether a seat's holder has no screen at the table."""
    return seat.holder is not None and seat.holder not in present


def seats_of(table: Table, device: Device) -> list[Colour]:
    """The colours of the seats that a device holds."""
    return [seat.colour for seat in table.seats.values() if seat.holder in device.hashes]


class Sender:
    """A device at a table, with everything that decides which commands it may send.

    `present` is every device with a screen at the table. `host_just_left` is true for the first
    two minutes of the creator's absence. Without `takes_guests`, no other device can connect.
    """

    def __init__(
        self,
        table: Table,
        device: Device,
        present: Set[str],
        *,
        host_just_left: bool,
        takes_guests: bool,
    ) -> None:
        self.table, self.device, self.present = table, device, present
        self.host_just_left, self.takes_guests = host_just_left, takes_guests
        self.seats = seats_of(table, device)
        self.is_creator = table.creator in device.hashes
        self.is_host = host_of(table, present) in device.hashes
        self.is_player = self.is_host or bool(self.seats)
        # The seats that another device took from this one.
        self.lost = [
            c.colour
            for c in table.seats.values()
            if c.lost_by and c.lost_by.holder in device.hashes and c.colour not in self.seats
        ]
