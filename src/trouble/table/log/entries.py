"""The entries of a table's log. `docs/log.md` describes each.

They are stored for ever, so a kind's meaning never changes, and a new field needs a default that
means what older entries meant. No entry holds a sentence or a default name: a name is "" until
somebody types one.
"""

import json
from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from typing import Any, ClassVar, get_args

from trouble.engine.pieces import Colour, Power
from trouble.table import typed
from trouble.table.head_starts import HeadStart
from trouble.table.types import Animal, Asked, Outfit, Pace


@dataclass(frozen=True, slots=True)
class FirstSeat:
    """A seat as a table begins. `holder` is the hash of a device's token."""

    colour: Colour
    name: str = ""
    animal: Animal | None = None
    holder: str | None = None
    bot: str | None = None
    little: bool = False
    head_start: HeadStart | None = None
    person: str | None = None  # Their id in the holder's family.


@dataclass(frozen=True, slots=True, kw_only=True)
class Create:
    """A new table. It begins from `position` if there is one, and `first` starts if given."""

    kind: ClassVar[str] = "create"
    creator: str
    options: dict[str, Any]
    seats: tuple[FirstSeat, ...]
    pace: Pace = "normal"
    hints: bool = True
    first: Colour | None = None
    position: str | None = None
    edition: str | None = None  # The one that was chosen, if the options are nearer to another.
    rules_name: str | None = None
    tutored: tuple[Colour, ...] | None = None  # The seats that begin with the tutor on.


@dataclass(frozen=True, slots=True, kw_only=True)
class Import:
    """A table that resumes a record. Without `own_dice`, its next pop is with secure dice."""

    kind: ClassVar[str] = "import"
    creator: str
    options: dict[str, Any]
    seats: tuple[FirstSeat, ...]
    pace: Pace = "normal"
    hints: bool = True
    record: dict[str, Any]
    own_dice: bool = False
    first: Colour | None = None  # Who starts its rematches.
    rules_name: str | None = None
    wins: dict[Colour, int] | None = None  # The running score, without the record's own game.


@dataclass(frozen=True, slots=True, kw_only=True)
class Arrange:
    """New rules and seats. If the game was over, the next round begins with them."""

    kind: ClassVar[str] = "arrange"
    options: dict[str, Any]
    seats: tuple[FirstSeat, ...]
    pace: Pace
    hints: bool
    first: Colour | None = None
    edition: str | None = None
    rules_name: str | None = None
    tutored: tuple[Colour, ...] | None = None


@dataclass(frozen=True, slots=True)
class Close:
    """The host gave up waiting for players. Only an `Arrange` follows."""

    kind: ClassVar[str] = "close"


@dataclass(frozen=True, slots=True)
class Pop:
    """Whoever's turn it is popped this."""

    kind: ClassVar[str] = "pop"
    die: int
    power: Power | None = None


@dataclass(frozen=True, slots=True)
class Move:
    """The peg on `source` used the waiting pop."""

    kind: ClassVar[str] = "move"
    source: str


@dataclass(frozen=True, slots=True)
class TakeBack:
    """The last choice of peg was undone. The die stays."""

    kind: ClassVar[str] = "take_back"


@dataclass(frozen=True, slots=True)
class Hint:
    """The coach suggested the peg on `source`."""

    kind: ClassVar[str] = "hint"
    source: str


@dataclass(frozen=True, slots=True)
class Tutor:
    """A seat's player switched the tutor on or off."""

    kind: ClassVar[str] = "tutor"
    colour: Colour
    on: bool


@dataclass(frozen=True, slots=True)
class Doubt:
    """The tutor asked "Sure?" about the peg on `source`, which has not moved."""

    kind: ClassVar[str] = "doubt"
    source: str
    better: str


@dataclass(frozen=True, slots=True)
class Pause:
    """People and bots wait."""

    kind: ClassVar[str] = "pause"


@dataclass(frozen=True, slots=True)
class Resume:
    """The pause is over."""

    kind: ClassVar[str] = "resume"


@dataclass(frozen=True, slots=True)
class End:
    """The game was ended early."""

    kind: ClassVar[str] = "end"


@dataclass(frozen=True, slots=True)
class PlayOn:
    """A game that was just won goes on for places."""

    kind: ClassVar[str] = "play_on"


@dataclass(frozen=True, slots=True)
class Rematch:
    """The next round began, with the same seats and rules."""

    kind: ClassVar[str] = "rematch"


@dataclass(frozen=True, slots=True)
class Ask:
    """After a result, the players of `colours` asked the others for another game, or for more.

    An `arrange` comes with its `change`, in which the guests' seats are still open.
    """

    kind: ClassVar[str] = "ask"
    what: Asked
    colours: tuple[Colour, ...]
    change: Arrange | None = None


@dataclass(frozen=True, slots=True)
class Agree:
    """The players of `colours` agreed, and somebody else has yet to."""

    kind: ClassVar[str] = "agree"
    colours: tuple[Colour, ...]


@dataclass(frozen=True, slots=True)
class NotNow:
    """The players of `colours` said no, or took their own question back."""

    kind: ClassVar[str] = "not_now"
    colours: tuple[Colour, ...]


@dataclass(frozen=True, slots=True)
class LeaveOut:
    """The players of `colours` agreed to go on `without` some seats, which are lent to `bot`."""

    kind: ClassVar[str] = "leave_out"
    colours: tuple[Colour, ...]
    without: tuple[Colour, ...]
    bot: str


@dataclass(frozen=True, slots=True)
class Adjust:
    """The table's settings from now on."""

    kind: ClassVar[str] = "adjust"
    pace: Pace
    hints: bool
    timer: int | None = None  # The seconds that a person has for a pop or a move.


@dataclass(frozen=True, slots=True)
class Nudge:
    """Somebody reminded the player whose turn it is."""

    kind: ClassVar[str] = "nudge"


@dataclass(frozen=True, slots=True)
class TimeUp:
    """The timer ran out, so a bot makes one pop and its move."""

    kind: ClassVar[str] = "time_up"


@dataclass(frozen=True, slots=True)
class Rename:
    """A player corrected their own name or animal, or gave the seat to `someone_else`."""

    kind: ClassVar[str] = "rename"
    colour: Colour
    name: str
    animal: Animal | None
    little: bool
    person: str | None = None
    someone_else: bool | None = None


@dataclass(frozen=True, slots=True)
class Dress:
    """What a seat's player wears, until somebody else has the seat."""

    kind: ClassVar[str] = "dress"
    colour: Colour
    outfit: Outfit


@dataclass(frozen=True, slots=True)
class Sit:
    """A device took an open seat, or one that had been taken from it."""

    kind: ClassVar[str] = "sit"
    colour: Colour
    holder: str
    program: bool
    name: str
    animal: Animal | None
    little: bool = False
    person: str | None = None


@dataclass(frozen=True, slots=True)
class Lend:
    """A bot plays a seat. If its holder was `away`, it goes back when they return."""

    kind: ClassVar[str] = "lend"
    colour: Colour
    bot: str
    away: bool
    name: str | None = None  # The seat's name from now on. "" takes its animal away too.


@dataclass(frozen=True, slots=True)
class Reclaim:
    """A seat's holder plays it again."""

    kind: ClassVar[str] = "reclaim"
    colour: Colour


@dataclass(frozen=True, slots=True)
class Open:
    """Nobody holds a seat, and any device may take it."""

    kind: ClassVar[str] = "open"
    colour: Colour
    name: str | None = None  # As in `Lend`.
    away: bool | None = None  # If another device opened it: whether its holder was away.


@dataclass(frozen=True, slots=True)
class Remove:
    """An open seat was taken out of a table that had not begun."""

    kind: ClassVar[str] = "remove"
    colour: Colour


First = Create | Import
Agreed = PlayOn | Rematch | Arrange
Playing = Pop | Move | TakeBack | End | Agreed
Answer = Agree | NotNow | LeaveOut
Seating = Sit | Lend | Reclaim | Open | Remove | Rename
_Other = Hint | Tutor | Doubt | Pause | Resume | Adjust | Nudge | TimeUp | Close | Dress
Next = Playing | Seating | Ask | Answer | _Other
Entry = First | Next

KINDS: dict[str, Any] = {kind.kind: kind for kind in get_args(Entry)}
# Fields that old logs hold and that are ignored: a hint's text, and two flags that were false.
_DROPPED, _DROPPED_FROM_SEATS = ("advice", "why"), ("lent_while_away", "program")


def to_data(entry: Entry) -> dict[str, Any]:
    """An entry as JSON data, without optional fields that are None."""
    optional = {field.name for field in fields(entry) if field.default is None}
    data = {name: v for name, v in asdict(entry).items() if v is not None or name not in optional}
    return {"kind": entry.kind, **data}


def from_data(data: object) -> Entry:
    """The entry that any release stored. Raises `ValueError` for anything else."""
    given = _without(_DROPPED, data)
    kind = given.pop("kind", None)
    if not isinstance(kind, str) or kind not in KINDS:
        raise ValueError(f"The log holds an entry of unknown kind {kind!r}.")
    if isinstance(seats := given.get("seats"), list | tuple):
        given["seats"] = [_without(_DROPPED_FROM_SEATS, seat) for seat in seats]
    entry: Entry = typed.load(KINDS[kind], given)
    return entry


def to_text(entry: Entry) -> str:
    """An entry as it is stored."""
    return _cached_text(entry) if isinstance(entry, Pop | Move) else _text(entry)


def from_text(text: str) -> Entry:
    """A stored entry. Raises `ValueError` for anything else."""
    if not isinstance(text, str):
        raise ValueError("An entry is text.")
    return _cached_entry(text) if len(text) < _SHORT else _entry(text)


def _text(entry: Entry) -> str:
    return json.dumps(to_data(entry), separators=(",", ":"))


def _entry(text: str) -> Entry:
    try:
        return from_data(json.loads(text))
    except RecursionError:
        raise ValueError("An entry is nested too deeply.") from None


# Cached, since nearly every entry is one of a few dozen pops and moves.
_SHORT = 50
_cached_text, _cached_entry = lru_cache(256)(_text), lru_cache(256)(_entry)


def _without(names: tuple[str, ...], data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise ValueError("An entry and its seats are objects.")
    kept = {name: value for name, value in data.items() if name not in names}
    if isinstance(animal := kept.get("animal"), str) and animal not in get_args(Animal):
        kept["animal"] = None  # One from a later release. The game is the same without it.
    return kept
