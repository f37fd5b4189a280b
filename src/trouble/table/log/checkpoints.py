"""What a table carries from one round into the next, so that a round can be read on its own."""

from dataclasses import dataclass
from typing import Any

from trouble.engine.pieces import Colour
from trouble.table.seats import TableSeat
from trouble.table.types import Pace


@dataclass(slots=True, kw_only=True)
class Checkpoint:
    """A table without its game. Taken as a round begins, it stands for every entry so far."""

    version: int
    round: int
    creator: str
    options: dict[str, Any]
    edition: str | None
    rules_name: str | None
    chairs: tuple[TableSeat, ...]
    pace: Pace
    hints: bool
    timer: int
    first: Colour | None
    wins: dict[str, int]
    lobby: bool
    own_dice: bool
    earlier_options: dict[str, Any] | None = None  # From before the host changed this game.
