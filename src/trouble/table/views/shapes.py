"""What a table sends. `docs/protocol.md` describes them, and `build` fills them in."""

from dataclasses import dataclass, field
from typing import Any, Literal

from trouble.engine.pieces import Colour, Power
from trouble.table.types import Animal, Asked, Emote, Outfit, Pace, Phase, Phrase, SeatKind, about


@dataclass(slots=True, kw_only=True)
class HeadStartView:
    """How far ahead a seat begins every game."""

    on_start: bool
    in_finish: int
    text: str
    steps: int | None = None


@dataclass(slots=True, kw_only=True)
class SeatView:
    """A seat as everyone sees it. A person's seat with a `bot` is lent to that bot."""

    colour: Colour
    kind: SeatKind
    name: str
    animal: Animal | None
    bot: str | None
    away: bool
    host: bool
    wins: int
    stand_in: bool = field(metadata=about("A bot plays under a person's name."))
    face: str = field(metadata=about("The animal, or the bot, that its pegs wear."))
    hat: int = field(default=0, metadata=about("Above 0 if an earlier seat has that face too."))
    outfit: Outfit | None = field(default=None, metadata=about("What its pegs wear, by kind."))
    little: bool = False
    named: bool = field(default=False, metadata=about("Somebody typed its name."))
    head_start: HeadStartView | None = None
    tutor: bool = field(default=False, metadata=about("Its tutor is on, while hints are allowed."))


@dataclass(slots=True, kw_only=True)
class FinisherView:
    """Who played a colour whose game is over. Its seat may have changed hands since."""

    colour: Colour
    name: str
    face: str
    hat: int
    outfit: Outfit | None = None
    wins: int


@dataclass(slots=True, kw_only=True)
class BumpView:
    """A peg that a move would bump, on a place counted from its own Start."""

    colour: Colour
    place: str


@dataclass(slots=True, kw_only=True)
class MoveView:
    """A legal move."""

    source: str
    target: str
    path: list[str]
    bumps: list[BumpView]
    label: str
    shows: str = field(metadata=about("Its picture: bump, finish, out, warp, double, shield, hop."))
    brief: str = field(metadata=about("A word or two to go under the picture."))


@dataclass(slots=True, kw_only=True)
class BoardView:
    """Where the pegs are, by colour, their shields, and what is printed on the board."""

    pegs: dict[str, list[str]]
    shields: dict[str, str]
    doubles: tuple[str, ...] = field(default=(), metadata=about("The Double Trouble steps."))
    warps: tuple[tuple[str, ...], ...] = field(default=(), metadata=about("Each warp's two ends."))
    power_die: bool = False


@dataclass(slots=True, kw_only=True)
class EventView:
    """One of the library's events, with its sentence and its time on screen at this pace."""

    kind: str
    text: str
    ms: int = 0
    caption: str | None = None
    shown: str | None = field(default=None, metadata=about("`text` without its step numbers."))
    colour: Colour | None = None
    die: int | None = None
    power: Power | None = None
    source: str | None = None
    target: str | None = None
    path: list[str] | None = None
    warped: bool | None = None
    shielded: bool | None = None
    place: str | None = None
    by: Colour | None = None
    reason: str | None = None
    winners: list[Colour] | None = None


@dataclass(slots=True, kw_only=True)
class QuestionView:
    """What the table is asking after a result. It happens once everyone has agreed."""

    what: Asked
    text: str
    asked_by: list[Colour]
    waiting_for: list[Colour] = field(metadata=about("The colours that have not answered."))
    declined: list[Colour] = field(metadata=about("Who said `not_now`. Nobody is waited for then."))
    changes: list[str] | None = field(default=None, metadata=about("What `arrange` would bring."))


@dataclass(slots=True, kw_only=True)
class DoubtView:
    """The tutor asks "Sure?" about the move from `source`. The next `move` is made as it is."""

    source: str
    better: str
    why: str


@dataclass(slots=True, kw_only=True)
class TableView:
    """The whole table, as it is now."""

    version: int
    round: int
    phase: Phase
    title: str
    options: dict[str, Any]
    seats: list[SeatView]
    position: str
    board: BoardView
    turn: Colour | None
    moves: list[MoveView]
    stuck: dict[str, str] = field(metadata=about("Why each other peg cannot move, by its place."))
    last_pop: EventView | None
    last_move: EventView | None
    take_back: Colour | None = field(metadata=about("The colour that may take its choice back."))
    hint: str | None = field(metadata=about("The source of the move that a hint suggests."))
    paused: bool
    outage: bool = field(metadata=about("The database is down. Play resumes by itself."))
    pace: Pace
    hints: bool
    timer: int = field(default=0, metadata=about("Seconds until a bot makes a person's move."))
    waited: float | None = field(
        default=None,
        metadata=about("The seconds of `timer` that have gone, in a first state or if all have."),
    )
    timer_waits: bool | None = field(
        default=None, metadata=about("The turn's player is away, and has not popped in this game.")
    )
    nudged: bool = field(default=False, metadata=about("The turn's player has been reminded."))
    closed: bool = field(default=False, metadata=about("The host has closed the lobby."))
    finishers: list[FinisherView] | None = None
    hint_reason: str | None = field(default=None, metadata=about("Why the hint's move is good."))
    doubt: DoubtView | None = None
    question: QuestionView | None = None
    house_rules: tuple[str, ...] = field(
        default=(), metadata=about("In the lobby: how the rules differ from their edition.")
    )
    changes: tuple[str, ...] = field(
        default=(), metadata=about("Until someone moves: the rules that the host last changed.")
    )


@dataclass(slots=True, kw_only=True)
class You:
    """Who this device is at the table."""

    seats: list[Colour]
    host: bool
    lost: list[Colour] | None = field(
        default=None, metadata=about("Seats that another device took from this one.")
    )


@dataclass(slots=True, kw_only=True)
class Actions:
    """The commands that are open to this device. Each would be accepted at this version."""

    table: list[str]
    seats: dict[Colour, list[str]] = field(metadata=about("The commands that name a seat."))


@dataclass(slots=True, kw_only=True)
class State:
    """Sent on connecting, with the recent past, and after each change, with what happened."""

    type: Literal["state"]
    protocol: int
    table: TableView
    events: list[EventView]
    past: list[EventView] | None = None
    you: You
    actions: Actions


@dataclass(slots=True, kw_only=True)
class Reply:
    """The answer to a command. If it is not `ok`, nothing was changed by this attempt."""

    type: Literal["reply"] = "reply"
    id: str | None
    ok: bool
    version: int | None = None
    error: str | None = None
    message: str | None = None


@dataclass(slots=True, kw_only=True)
class Reaction:
    """A player's reaction."""

    type: Literal["reaction"] = "reaction"
    colour: Colour
    emote: Emote
    phrase: Phrase | None = None


@dataclass(slots=True, kw_only=True)
class Listed:
    """One of a device's games."""

    id: str
    title: str
    phase: Phase
    status: str
    seats: list[SeatView]
    updated: float
    your_turn: bool = field(metadata=about("Players on other devices are waiting for this one."))
    pops: int = field(default=0, metadata=about("In its current game."))
    damaged: bool = field(default=False, metadata=about("Its log cannot be replayed."))


@dataclass(slots=True, kw_only=True)
class RuleLine:
    """One rule. `mark` is set if it is our own."""

    text: str
    mark: str


@dataclass(slots=True, kw_only=True)
class RuleSection:
    """The rules on one topic."""

    title: str
    lines: list[RuleLine]


@dataclass(slots=True, kw_only=True)
class Details:
    """A table, with its board and its rules in sentences."""

    table: TableView
    board: list[str]
    rules: list[RuleSection]
    your_seats: list[Colour] = field(metadata=about("The seats that the asker holds."))


@dataclass(slots=True, kw_only=True)
class Standing:
    """One colour's game. Fair dice put a face's count in `fair` at least 19 times in 20."""

    colour: Colour
    name: str
    rank: int | None
    faces: list[int]
    fair: list[int]


@dataclass(slots=True, kw_only=True)
class StoryLine:
    """A line of the game's story."""

    colour: Colour
    title: str
    text: str


@dataclass(slots=True, kw_only=True)
class Frame:
    """The board after one pop or move of a replay. The first frame is the start."""

    board: BoardView
    events: list[EventView]
    moves: list[MoveView]


@dataclass(slots=True, kw_only=True)
class Results:
    """How a game went."""

    headline: str
    standings: list[Standing]
    story: list[StoryLine]
    seats: list[SeatView] = field(metadata=about("Who played this game, whoever sits there now."))
    teams: bool
    frames: list[Frame]


@dataclass(slots=True, kw_only=True)
class Missed:
    """What happened while a device was away: how a game ended, and this game's latest steps."""

    last_result: str | None
    frames: list[Frame]


Outgoing = State | Reply | Reaction
