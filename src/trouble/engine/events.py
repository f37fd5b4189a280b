"""What happened, in enough detail that a front end needs no rule."""

from dataclasses import dataclass, fields, is_dataclass
from typing import Any, ClassVar, Literal

from trouble.engine import turn
from trouble.engine.pieces import Colour, Place, Power, Reason, Stuck

ExtraPopReason = Literal["six", "double_trouble", "bump", "second_try", "third_try"]
EXTRA_POPS: dict[turn.Why, ExtraPopReason] = {
    turn.FOR_SIX: "six",
    turn.FOR_DOUBLE_TROUBLE: "double_trouble",
    turn.FOR_BUMP: "bump",
    turn.SECOND_TRY: "second_try",
    turn.THIRD_TRY: "third_try",
}


@dataclass(frozen=True, slots=True)
class Popped:
    """A colour popped the die, and the Power Die if the rules have one."""

    kind: ClassVar[str] = "popped"
    colour: Colour
    die: int
    power: Power | None


@dataclass(frozen=True, slots=True)
class Moved:
    """A peg moved or came out. If it warped, that was the last leg of `path`."""

    kind: ClassVar[str] = "moved"
    colour: Colour
    source: Place
    target: Place
    path: tuple[Place, ...]
    warped: bool
    shielded: bool


@dataclass(frozen=True, slots=True)
class Bumped:
    """`colour`'s peg on `place`, counted from its own Start, was sent Home."""

    kind: ClassVar[str] = "bumped"
    colour: Colour
    place: Place
    by: Colour


@dataclass(frozen=True, slots=True)
class Blocked:
    """A colour could not move. `reason` is the most informative of its `pegs`' reasons."""

    kind: ClassVar[str] = "blocked"
    colour: Colour
    reason: Reason
    pegs: tuple[Stuck, ...]


@dataclass(frozen=True, slots=True)
class ExtraPop:
    """A colour earned another pop, or has another of its three tries."""

    kind: ClassVar[str] = "extra_pop"
    colour: Colour
    reason: ExtraPopReason


@dataclass(frozen=True, slots=True)
class TurnPassed:
    """It is now `colour`'s turn."""

    kind: ClassVar[str] = "turn_passed"
    colour: Colour


@dataclass(frozen=True, slots=True)
class Finished:
    """A colour brought its last peg in. `order` is 1 for the first colour to do so."""

    kind: ClassVar[str] = "finished"
    colour: Colour
    order: int


@dataclass(frozen=True, slots=True)
class GameOver:
    """The game ended. There are two winners when a team wins."""

    kind: ClassVar[str] = "game_over"
    winners: tuple[Colour, ...]


@dataclass(frozen=True, slots=True)
class PoppedForStart:
    """A colour popped to see who starts."""

    kind: ClassVar[str] = "popped_for_start"
    colour: Colour
    die: int


@dataclass(frozen=True, slots=True)
class Tied:
    """These colours tied for the highest pop, and pop again."""

    kind: ClassVar[str] = "tied"
    colours: tuple[Colour, ...]


@dataclass(frozen=True, slots=True)
class Started:
    """`colour` won the pop for who starts."""

    kind: ClassVar[str] = "started"
    colour: Colour


Event = (
    Popped
    | Moved
    | Bumped
    | Blocked
    | ExtraPop
    | TurnPassed
    | Finished
    | GameOver
    | PoppedForStart
    | Tied
    | Started
)


def as_json(value: object) -> Any:
    """An event, a move or a part of one as JSON data, with places in notation."""
    if isinstance(value, Place):
        return str(value)
    if isinstance(value, tuple):
        return [as_json(item) for item in value]
    if is_dataclass(value):
        kind = {"kind": value.kind} if hasattr(value, "kind") else {}
        return kind | {field.name: as_json(getattr(value, field.name)) for field in fields(value)}
    return value
