"""What a device may ask for. A field's metadata is what the server checks at its edge."""

from dataclasses import dataclass, field
from typing import Any, Literal

from trouble.engine.pieces import Colour
from trouble.table.head_starts import HeadStart
from trouble.table.terms import Animal, Emote, Pace, Phrase, Request, SeatKind, about

_NAME = about("Tidied, and cut to 20 characters.") | {"max_length": 1000}
_LITTLE = about("A child who cannot read plays it, so the page talks and points.")


@dataclass(frozen=True, kw_only=True)
class NewSeat(Request):
    """A seat at a new table. A `person` seat is held by the device that creates the table."""

    colour: Colour
    kind: SeatKind
    name: str = field(default="", metadata=_NAME)
    animal: Animal | None = None
    bot: str | None = field(
        default=None, metadata=about("gentle, random, bumper, tactical or expert.")
    )
    little: bool = field(default=False, metadata=_LITTLE)
    head_start: HeadStart | None = None


@dataclass(frozen=True, kw_only=True)
class NewTable(Request):
    """A table to create."""

    edition: str = "classic"
    options: dict[str, Any] = field(
        default_factory=dict, metadata=about("Options that differ from the edition.")
    )
    rules_name: str = field(
        default="",
        metadata=about("The table's title. Tidied, and cut to 40 characters.")
        | {"max_length": 1000},
    )
    seats: list[NewSeat] = field(metadata={"min_length": 2, "max_length": 4})
    first: Colour | None = field(default=None, metadata=about("Who starts, such as the youngest."))
    position: str | None = field(
        default=None, metadata=about("A position to play from, in notation.")
    )
    pace: Pace = "normal"
    hints: bool = True


@dataclass(frozen=True, kw_only=True)
class Command(Request):
    """Every command has an id of the client's choosing, and the table version that it expects."""

    id: str = field(metadata={"min_length": 1, "max_length": 64, "pattern": r"^[!-~]+$"})
    version: int = field(metadata={"ge": 0, "strict": True})


@dataclass(frozen=True, kw_only=True)
class Act(Command):
    """A command that needs nothing more."""

    type: Literal[
        "pop", "take_back", "hint", "pause", "resume", "end", "play_on", "rematch", "nudge", "close"
    ]


@dataclass(frozen=True, kw_only=True)
class Arrange(Command):
    """Change the rules and the seats, between games. Guests keep the seats that are `open`."""

    type: Literal["arrange"]
    table: NewTable


@dataclass(frozen=True, kw_only=True)
class Play(Command):
    """Move the peg on `source`."""

    type: Literal["move"]
    source: str = field(metadata={"max_length": 8})


@dataclass(frozen=True, kw_only=True)
class Sit(Command):
    """Take an open seat: the one named, or else the first."""

    type: Literal["sit"]
    colour: Colour | None = None
    name: str = field(default="", metadata=_NAME)
    animal: Animal | None = None
    little: bool = field(default=False, metadata=_LITTLE)
    program: bool = field(
        default=False, metadata=about("A program plays, so no bot waits for a take-back.")
    )


@dataclass(frozen=True, kw_only=True)
class Rename(Command):
    """Change the name and the animal of a seat that this device holds."""

    type: Literal["rename"]
    colour: Colour
    name: str = field(default="", metadata=_NAME)
    animal: Animal | None = None
    little: bool = field(default=False, metadata=_LITTLE)


@dataclass(frozen=True, kw_only=True)
class ChangeSeat(Command):
    """Give a seat to a bot, take it back, open it for another device, or remove it."""

    type: Literal["lend", "reclaim", "open", "remove"]
    colour: Colour
    bot: str = field(default="tactical", metadata={"max_length": 40})


@dataclass(frozen=True, kw_only=True)
class Adjust(Command):
    """Change the table's pace, its hints or its timer."""

    type: Literal["adjust"]
    pace: Pace | None = None
    hints: bool | None = None
    timer: Literal[0, 15, 30, 60] | None = field(
        default=None, metadata=about("Seconds until a bot makes a person's move. 0 is no timer.")
    )


@dataclass(frozen=True, kw_only=True)
class React(Command):
    """Show the table a reaction. It is not stored."""

    type: Literal["react"]
    emote: Emote
    phrase: Phrase | None = field(default=None, metadata=about("A stock phrase to go with it."))


# The commands that become entries.
Change = Act | Arrange | Play | Sit | Rename | ChangeSeat | Adjust
AnyCommand = Change | React
