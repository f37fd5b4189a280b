"""Every command that a device can send to a table.

A command is one class, which holds its fields, who may send it, its log entry and its notice.
The server validates the fields by their types and metadata. `docs/architecture.md` has the recipe.
"""

from typing import Any, get_args

from trouble.engine.pieces import Colour
from trouble.table.commands.again import Arrange, LeaveOut, NotNow, PlayOn, Rematch
from trouble.table.commands.base import SeatCommand, TableCommand
from trouble.table.commands.games import Adjust, Close, End, Pause, React, Resume
from trouble.table.commands.seats import Lend, Open, Reclaim, Remove, Rename, Sit
from trouble.table.commands.turns import Hint, Move, Nudge, Pop, TakeBack
from trouble.table.commands.tutor import Tutor
from trouble.table.permissions import Sender
from trouble.table.setup import NewSeat, NewTable

__all__ = [
    "BY_TYPE", "AnyCommand", "Change", "NewSeat", "NewTable", "React",
    "seat_actions", "table_actions",
]  # fmt: skip

# The commands that make log entries, in the order that a state offers them.
Change = (
    Pop | Move | Hint | TakeBack | Pause | Resume | Nudge
    | End | Rematch | PlayOn | NotNow | LeaveOut | Arrange | Close | Adjust
    | Reclaim | Sit | Rename | Lend | Open | Remove | Tutor
)  # fmt: skip
AnyCommand = Change | React

# Each command's class, by the `type` that names it.
BY_TYPE: dict[str, Any] = {
    get_args(kind.__annotations__["type"])[0]: kind for kind in get_args(AnyCommand)
}
_FOR_TABLE = [(name, kind) for name, kind in BY_TYPE.items() if issubclass(kind, TableCommand)]
_FOR_SEAT = [(name, kind) for name, kind in BY_TYPE.items() if issubclass(kind, SeatCommand)]


def table_actions(sender: Sender) -> list[str]:
    """The commands to offer a device, of those that name no seat."""
    return [name for name, kind in _FOR_TABLE if kind.is_offered(sender)]


def seat_actions(sender: Sender) -> dict[Colour, list[str]]:
    """The commands to offer a device for each seat. A seat with none is left out."""
    return {
        colour: offered
        for colour, seat in sender.table.seats.items()
        if (offered := [name for name, kind in _FOR_SEAT if kind.is_offered(sender, seat)])
    }
