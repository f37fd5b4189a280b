"""What every command declares, and the checks that all commands share."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from trouble.engine.dice import Dice
from trouble.engine.messages import Words, say
from trouble.engine.pieces import Colour
from trouble.table.bot_moves import ChooseMove
from trouble.table.log import entries
from trouble.table.permissions import Sender
from trouble.table.refusal import Refusal
from trouble.table.seats import TableSeat
from trouble.table.state import Table
from trouble.table.types import Request


class Objection(NamedTuple):
    """Why a command is refused, with the reply's error code.

    Every state asks about every command, so this is returned and not raised, and the common ones
    are constants.
    """

    words: Words
    code: str = "illegal"


class Notice(NamedTuple):
    """What the screens are told about an entry. `colour` is the seat that it is about."""

    words: Words
    colour: Colour | None = None
    caption: Words | None = None
    ms: int = 0
    shown: Words | None = None  # `words` without step numbers.


class Tools(NamedTuple):
    """What the host lends to a command that is making its entry."""

    dice: Dice
    choose_move: ChooseMove
    own_bots: tuple[str, ...]


WATCHING = Objection(say("You are watching. Only players can do that."), "forbidden")
HOST_CHANGES = Objection(say("Only the host can change the game."), "forbidden")
UNDER_WAY = Objection(say("The game has begun. It can be changed when it is over."))
HINTS_OFF = Objection(say("Hints are switched off at this table."))
_CLOSED = Objection(say("The host has closed this table."))
_STALE = Objection(say("The game has moved on since then."), "stale")
_HOST_JUST_LEFT = Objection(
    say("The host has only just left. Try again in two minutes."), "forbidden"
)
_UNDECLARED = Objection("Nobody may send this command.", "forbidden")


def host_only(sender: Sender, objection: Objection) -> Objection | None:
    """Object to anyone but the host, for a command that is hard to undo.

    A creator who has just left may only be reloading the page, so a stand-in host must wait.
    """
    if not sender.is_host:
        return objection
    return _HOST_JUST_LEFT if sender.host_just_left else None


@dataclass(frozen=True, kw_only=True)
class Command(Request):
    """Every command has an id of the client's choosing, and the table version that it expects."""

    id: str = field(metadata={"min_length": 1, "max_length": 64, "pattern": r"^[!-~]+$"})
    version: int = field(metadata={"ge": 0, "strict": True})

    # False for a command that means the same whenever it arrives.
    needs_exact_version: ClassVar[bool] = True
    # True if `objection` is also asked about devices that are neither players nor the host.
    open_to_watchers: ClassVar[bool] = False
    works_when_closed: ClassVar[bool] = False

    def check(self, sender: Sender) -> None:
        """Raise `Refusal` unless the sender may send this command now."""
        objection = self._objection_to_this(sender)
        if objection is not WATCHING:
            objection = self.staleness(sender.table) or objection
        if objection:
            raise Refusal(objection.code, objection.words)

    def staleness(self, table: Table) -> Objection | None:
        """An objection if the table has changed too much since the version that was sent."""
        return _STALE if self.needs_exact_version and self.version != table.version else None

    async def entry(self, sender: Sender, tools: Tools) -> entries.Next:
        """The log entry of a command that has passed `check`. It may still raise `TroubleError`."""
        raise Refusal(_UNDECLARED.code, _UNDECLARED.words)

    @staticmethod
    def notice(table: Table, entry: Any) -> Notice | None:
        """What to announce once an entry with this command's name has been applied."""
        return None

    @classmethod
    def _shared_objection(cls, sender: Sender) -> Objection | None:
        if not (sender.is_player or cls.open_to_watchers):
            return WATCHING
        return _CLOSED if sender.table.closed and not cls.works_when_closed else None

    def _objection_to_this(self, sender: Sender) -> Objection | None:
        return _UNDECLARED


class TableCommand(Command):
    """A command that names no seat. A state offers it in `actions.table`."""

    @staticmethod
    def objection(sender: Sender) -> Objection | None:
        """Why the sender may not send this command now, or None if it may."""
        return _UNDECLARED

    @staticmethod
    def is_useful(table: Table) -> bool:
        """False where the command is allowed but pointless, so that it is not offered."""
        return True

    @classmethod
    def is_offered(cls, sender: Sender) -> bool:
        """Whether the sender's state lists this command."""
        return cls.is_useful(sender.table) and not cls._any_objection(sender)

    @classmethod
    def _any_objection(cls, sender: Sender) -> Objection | None:
        return cls._shared_objection(sender) or cls.objection(sender)

    def _objection_to_this(self, sender: Sender) -> Objection | None:
        return self._any_objection(sender)


class SeatCommand(Command):
    """A command about one seat. A state offers it in `actions.seats`."""

    colour: Colour | None  # Each subclass declares the field.
    needs_exact_version = False
    no_such_seat: ClassVar[Objection] = Objection(say("That colour has no seat at this table."))

    def seat(self, table: Table) -> TableSeat | None:
        """The seat that this command is about, if the table has it."""
        return table.seats.get(self.colour) if self.colour else None

    @staticmethod
    def objection(sender: Sender, seat: TableSeat) -> Objection | None:
        """Why the sender may not send this command for this seat now, or None if it may."""
        return _UNDECLARED

    @staticmethod
    def is_useful(sender: Sender, seat: TableSeat) -> bool:
        """False where the command is allowed but pointless, so that it is not offered."""
        return True

    @classmethod
    def is_offered(cls, sender: Sender, seat: TableSeat) -> bool:
        """Whether the sender's state lists this command for this seat."""
        return not cls._any_objection(sender, seat) and cls.is_useful(sender, seat)

    @classmethod
    def _any_objection(cls, sender: Sender, seat: TableSeat | None) -> Objection | None:
        return cls._shared_objection(sender) or (
            cls.objection(sender, seat) if seat else cls.no_such_seat
        )

    def _objection_to_this(self, sender: Sender) -> Objection | None:
        return self._any_objection(sender, self.seat(sender.table))
