"""Commands about one seat."""

from dataclasses import dataclass, field
from typing import Literal

from trouble.engine.messages import say
from trouble.engine.pieces import Colour
from trouble.table.commands.base import WATCHING, Notice, Objection, SeatCommand, Tools, host_only
from trouble.table.log import entries
from trouble.table.names import seat_names
from trouble.table.permissions import Sender
from trouble.table.seats import TableSeat, typed_name
from trouble.table.setup import LITTLE_FIELD, NAME_FIELD, NO_GUESTS, PERSON_FIELD, usable_bot
from trouble.table.state import Table
from trouble.table.types import Animal, about

_TAKEN = Objection(say("That seat has been taken. You can watch the game."), "taken")
_HOST_SEATS = Objection(say("Only the host can change another player's seat."), "forbidden")


@dataclass(frozen=True, kw_only=True)
class Sit(SeatCommand):
    """Take an open seat: the one named, or else the first."""

    type: Literal["sit"]
    colour: Colour | None = None
    name: str = field(default="", metadata=NAME_FIELD)
    animal: Animal | None = None
    little: bool = field(default=False, metadata=LITTLE_FIELD)
    program: bool = field(
        default=False, metadata=about("A program plays, so no bot waits for a take-back.")
    )
    person: str | None = field(default=None, metadata=PERSON_FIELD)
    open_to_watchers = True
    no_such_seat = _TAKEN

    def seat(self, table: Table) -> TableSeat | None:
        first_open = next((seat for seat in table.seats.values() if seat.kind == "open"), None)
        return super().seat(table) if self.colour else first_open

    @staticmethod
    def objection(sender: Sender, seat: TableSeat) -> Objection | None:
        return None if seat.kind == "open" else _TAKEN

    async def entry(self, sender: Sender, tools: Tools) -> entries.Sit:
        table, animal, little = sender.table, self.animal, self.little
        seat = self.seat(table)
        assert seat
        name = typed_name(self.name, seat.colour, table.names, table.rules)
        if not animal and name in ("", seat.name):  # The same player, perhaps on a new device.
            name, animal, little = seat.name, seat.animal, little or seat.little
        return entries.Sit(
            seat.colour, sender.device.name, self.program, name, animal, little, self.person
        )

    @staticmethod
    def notice(table: Table, entry: entries.Sit) -> Notice:
        return Notice(say("{name} sits down.", name=seat_names(table)[entry.colour]), entry.colour)


@dataclass(frozen=True, kw_only=True)
class Rename(SeatCommand):
    """Correct the name and the animal of one of your seats, or say that someone else plays it."""

    type: Literal["rename"]
    colour: Colour
    name: str = field(default="", metadata=NAME_FIELD)
    animal: Animal | None = None
    little: bool = field(default=False, metadata=LITTLE_FIELD)
    person: str | None = field(default=None, metadata=PERSON_FIELD)
    someone_else: bool = field(default=False, metadata=about("The last player keeps their wins."))

    @staticmethod
    def objection(sender: Sender, seat: TableSeat) -> Objection | None:
        if seat.colour not in sender.seats:
            return Objection(say("Only your own name can be changed."), "forbidden")
        return None

    async def entry(self, sender: Sender, tools: Tools) -> entries.Rename:
        name = typed_name(self.name, self.colour, sender.table.names, sender.table.rules)
        return entries.Rename(
            self.colour, name, self.animal, self.little, self.person, self.someone_else or None
        )

    @staticmethod
    def notice(table: Table, entry: entries.Rename) -> Notice:
        name = seat_names(table)[entry.colour]
        return Notice(say("Say hello to {name}.", name=name), entry.colour)


@dataclass(frozen=True, kw_only=True)
class _ChangeSeat(SeatCommand):
    """The fields that the next four commands share. Only `lend` reads `bot`."""

    colour: Colour
    bot: str = field(default="tactical", metadata={"max_length": 40})


@dataclass(frozen=True, kw_only=True)
class Lend(_ChangeSeat):
    """Let a bot play a seat."""

    type: Literal["lend"]

    @staticmethod
    def objection(sender: Sender, seat: TableSeat) -> Objection | None:
        table = sender.table
        if seat.colour in sender.seats or (table.nudged and seat.colour == table.turn):
            return None
        if not sender.is_host:  # This is easy to undo, so a stand-in host need not wait.
            return _HOST_SEATS
        if seat.colour in sender.present.seats:
            return Objection(say("{name} is here.", name=table.names[seat.colour]), "forbidden")
        return None

    @staticmethod
    def is_useful(sender: Sender, seat: TableSeat) -> bool:
        return not (seat.bot or (sender.table.phase == "lobby" and seat.colour in sender.seats))

    async def entry(self, sender: Sender, tools: Tools) -> entries.Lend:
        seat = sender.table.seats[self.colour]
        bot = usable_bot(self.bot, sender.table.game.position, tools.own_bots)
        name = None if seat.personal else ""  # A person's name stays on the seat.
        return entries.Lend(self.colour, bot, sender.present.is_away(seat), name)

    @staticmethod
    def notice(table: Table, entry: entries.Lend) -> Notice:
        if table.seats[entry.colour].holder:
            name = seat_names(table)[entry.colour]
            return Notice(say("A bot plays for {name}.", name=name), entry.colour)
        words = {
            "red": say("A bot takes the red seat."),
            "green": say("A bot takes the green seat."),
            "blue": say("A bot takes the blue seat."),
            "yellow": say("A bot takes the yellow seat."),
        }
        return Notice(words[entry.colour], entry.colour)


@dataclass(frozen=True, kw_only=True)
class Reclaim(_ChangeSeat):
    """Take back a seat that you lent to a bot, or that another device took from you.

    It also moves a seat here from another device of your family.
    """

    type: Literal["reclaim"]
    open_to_watchers = True

    @staticmethod
    def objection(sender: Sender, seat: TableSeat) -> Objection | None:
        if seat.lost_by and seat.colour in sender.lost:
            return None if seat.lost_by.away or not seat.holder else _TAKEN
        if seat.holder in sender.device.family and seat.colour not in sender.seats:
            return None
        if not sender.is_player:
            return WATCHING
        if seat.colour not in sender.seats or not seat.bot:
            return Objection(say("Only a seat that you lent can be taken back."))
        return None

    async def entry(self, sender: Sender, tools: Tools) -> entries.Reclaim | entries.Sit:
        table, colour = sender.table, self.colour
        seat = table.seats[colour]
        if colour not in sender.seats:
            who = seat.lost_by if seat.lost_by and colour in sender.lost else seat
            name, holder = (
                typed_name(who.name, colour, table.names, table.rules),
                sender.device.name,
            )
            return entries.Sit(colour, holder, False, name, who.animal, who.little, who.person)
        return entries.Reclaim(colour)

    @staticmethod
    def notice(table: Table, entry: entries.Reclaim) -> Notice:
        return Notice(say("{name} is back.", name=seat_names(table)[entry.colour]), entry.colour)


@dataclass(frozen=True, kw_only=True)
class Open(_ChangeSeat):
    """Free a seat for any device to take."""

    type: Literal["open"]

    @staticmethod
    def objection(sender: Sender, seat: TableSeat) -> Objection | None:
        if not sender.takes_guests:
            return Objection(NO_GUESTS)
        return None if seat.colour in sender.seats else host_only(sender, _HOST_SEATS)

    @staticmethod
    def is_useful(sender: Sender, seat: TableSeat) -> bool:
        return seat.kind != "open"

    async def entry(self, sender: Sender, tools: Tools) -> entries.Open:
        seat = sender.table.seats[self.colour]
        # Once play has begun, a person's name stays on the seat.
        name = None if seat.personal and sender.table.phase != "lobby" else ""
        taken = seat.holder and self.colour not in sender.seats
        return entries.Open(self.colour, name, sender.present.is_away(seat) if taken else None)

    @staticmethod
    def notice(table: Table, entry: entries.Open) -> Notice:
        words = {
            "red": say("The red seat is open."),
            "green": say("The green seat is open."),
            "blue": say("The blue seat is open."),
            "yellow": say("The yellow seat is open."),
        }
        return Notice(words[entry.colour], entry.colour)


@dataclass(frozen=True, kw_only=True)
class Remove(_ChangeSeat):
    """Take an open seat out of a game that has not begun."""

    type: Literal["remove"]

    @staticmethod
    def objection(sender: Sender, seat: TableSeat) -> Objection | None:
        table = sender.table
        if seat.colour not in sender.seats and (objection := host_only(sender, _HOST_SEATS)):
            return objection
        if table.phase != "lobby":
            return Objection(say("A seat can be removed only before the game starts."))
        if seat.kind != "open":
            return Objection(say("Only an open seat can be removed."))
        if len(table.seats) == 2 or table.rules.teams or table.from_position:
            return Objection(say("This game needs every one of its seats."))
        return None

    async def entry(self, sender: Sender, tools: Tools) -> entries.Remove:
        return entries.Remove(self.colour)

    @staticmethod
    def notice(table: Table, entry: entries.Remove) -> Notice:
        words = {
            "red": say("The red seat is removed."),
            "green": say("The green seat is removed."),
            "blue": say("The blue seat is removed."),
            "yellow": say("The yellow seat is removed."),
        }
        return Notice(words[entry.colour], entry.colour)
