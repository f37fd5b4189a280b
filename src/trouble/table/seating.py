"""What an entry about one seat does to that seat."""

from trouble.table.log import entries
from trouble.table.seats import Chair


def seated(seat: entries.FirstSeat) -> Chair:
    """A seat as a table begins."""
    personal = bool(seat.holder)
    return Chair(
        seat.colour, seat.name, seat.animal, seat.holder, seat.bot, seat.little, seat.head_start,
        personal,
    )  # fmt: skip


def change(chair: Chair, entry: entries.Seating, *, in_lobby: bool) -> None:
    """Change who holds a seat, or who plays it."""
    chair.bot, chair.lent_while_away = None, False
    match entry:
        case entries.Sit():
            if chair.lost_by and chair.lost_by.holder == entry.holder:
                chair.lost_by = chair.former(away=False)
            chair.holder, chair.program, chair.personal = entry.holder, entry.program, True
            chair.name, chair.animal, chair.little = entry.name, entry.animal, entry.little
        case entries.Lend():
            chair.bot, chair.lent_while_away = entry.bot, entry.away
        case entries.Open():
            if entry.away is not None:
                chair.lost_by = chair.former(away=entry.away)
            chair.holder, chair.personal = None, chair.personal and not in_lobby
    if isinstance(entry, entries.Lend | entries.Open) and entry.name is not None:
        chair.name, chair.animal = entry.name, chair.animal if entry.name else None
        chair.little &= bool(entry.name)
