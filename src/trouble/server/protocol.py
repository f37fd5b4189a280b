"""What clients and the server say to each other. `docs/protocol.md` is the guide."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, model_validator
from pydantic.json_schema import models_json_schema

from trouble.engine.pieces import Colour, Power
from trouble.engine.text import keyword

PROTOCOL = 1

Pace = Literal["slow", "normal", "fast", "instant"]
Animal = Literal["cat", "dog", "fox", "frog", "lion", "owl", "panda", "rabbit"]
Emote = Literal["cheer", "laugh", "wow", "oops", "love"]
Phase = Literal["lobby", "opening", "playing", "over"]
SeatKind = Literal["person", "bot", "open"]
TypedColour = Annotated[Colour, BeforeValidator(keyword)]
Name = Annotated[str, Field(max_length=1000, description="Tidied, and cut to 20 characters.")]


class Request(BaseModel):
    """Anything that a client sends."""

    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _either_spelling(cls, data: Any) -> Any:
        if isinstance(data, dict) and "color" in data and "colour" not in data:
            return {"colour" if key == "color" else key: value for key, value in data.items()}
        return data


class NewSeat(Request):
    """A seat at a new table. A `person` seat is held by the device that creates the table."""

    colour: TypedColour
    kind: Annotated[SeatKind, BeforeValidator(keyword)]
    name: Name = ""
    animal: Animal | None = None
    bot: str | None = Field(None, description="gentle, random, bumper, tactical or expert.")


class NewTable(Request):
    """A table to create."""

    edition: str = "classic"
    options: dict[str, Any] = Field({}, description="Options that differ from the edition.")
    seats: list[NewSeat] = Field(min_length=2, max_length=4)
    first: TypedColour | None = Field(None, description="Who starts, such as the youngest.")
    position: str | None = Field(None, description="A position to play from, in notation.")
    pace: Pace = "normal"
    hints: bool = True


class Command(Request):
    """Every command has an id of the client's choosing, and the table version that it expects."""

    id: str = Field(min_length=1, max_length=64, pattern=r"^[!-~]+$")
    version: int = Field(ge=0, strict=True)


class Act(Command):
    """A command that needs nothing more."""

    type: Literal["pop", "take_back", "hint", "pause", "resume", "end", "play_on", "rematch"]


class Play(Command):
    """Move the peg on `source`."""

    type: Literal["move"]
    source: str = Field(max_length=8)


class Sit(Command):
    """Take an open seat: the one named, or else the first."""

    type: Literal["sit"]
    colour: TypedColour | None = None
    name: Name = ""
    animal: Animal | None = None
    program: bool = Field(False, description="A program plays, so no bot waits for a take-back.")


class ChangeSeat(Command):
    """Give a seat to a bot, take it back, open it for another device, or remove it."""

    type: Literal["lend", "reclaim", "open", "remove"]
    colour: TypedColour
    bot: str = Field("tactical", max_length=40)


class Adjust(Command):
    """Change the table's pace, or switch its hints."""

    type: Literal["adjust"]
    pace: Pace | None = None
    hints: bool | None = None


class React(Command):
    """Show the table a reaction. It is not stored."""

    type: Literal["react"]
    emote: Emote


AnyCommand = Act | Play | Sit | ChangeSeat | Adjust | React
COMMANDS: TypeAdapter[AnyCommand] = TypeAdapter(Annotated[AnyCommand, Field(discriminator="type")])


class SeatView(BaseModel):
    """A seat as everyone sees it. A person's seat with a `bot` is lent to that bot."""

    colour: Colour
    kind: SeatKind
    name: str
    animal: Animal | None
    bot: str | None
    away: bool
    host: bool
    wins: int


class BumpView(BaseModel):
    """A peg that a move would bump, on a place counted from its own Start."""

    colour: Colour
    place: str


class MoveView(BaseModel):
    """A legal move."""

    source: str
    target: str
    path: list[str]
    bumps: list[BumpView]
    label: str


class BoardView(BaseModel):
    """Where the pegs are, by colour, and the place of each colour's shield."""

    pegs: dict[str, list[str]]
    shields: dict[str, str]


class EventView(BaseModel):
    """One of the library's events, with its sentence and its time on screen at this pace."""

    kind: str
    text: str
    ms: int = 0
    caption: str | None = None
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


class TableView(BaseModel):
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
    stuck: dict[str, str] = Field(description="Why each other peg cannot move, by its place.")
    last_pop: EventView | None
    last_move: EventView | None
    take_back: Colour | None = Field(description="The colour that may take its choice back.")
    hint: str | None = Field(description="The source of the move that a hint suggests.")
    can_play_on: bool
    paused: bool
    outage: bool = Field(description="The database is down. Play resumes by itself.")
    pace: Pace
    hints: bool


class You(BaseModel):
    """What this device may do."""

    seats: list[Colour]
    host: bool


class State(BaseModel):
    """Sent on connecting, with the recent past, and after each change, with what happened."""

    type: Literal["state"]
    protocol: int
    table: TableView
    events: list[EventView]
    past: list[EventView] | None = None
    you: You | None = None


class Reply(BaseModel):
    """The answer to a command. If it is not `ok`, nothing was changed by this attempt."""

    type: Literal["reply"] = "reply"
    id: str | None
    ok: bool
    version: int | None = None
    error: str | None = None
    message: str | None = None


class Reaction(BaseModel):
    """A player's reaction."""

    type: Literal["reaction"] = "reaction"
    colour: Colour
    emote: Emote


class Invitation(BaseModel):
    """How to reach a table, and from how far away the link works."""

    url: str
    code: str
    reach: Literal["computer", "network", "anywhere"]
    can_invite_phones: bool


class Created(Invitation):
    """A new table. `token` is present if the request had none: keep it to be the host."""

    id: str
    token: str | None = None


class Listed(BaseModel):
    """One of a device's games."""

    id: str
    title: str
    phase: Phase
    status: str
    seats: list[SeatView]
    updated: float


class RuleLine(BaseModel):
    """One rule. `mark` is set if it is our own."""

    text: str
    mark: str


class RuleSection(BaseModel):
    """The rules on one topic."""

    title: str
    lines: list[RuleLine]


class Details(BaseModel):
    """A table, with its board and its rules in sentences."""

    table: TableView
    board: list[str]
    rules: list[RuleSection]


class Standing(BaseModel):
    """One colour's game. Fair dice put a face's count in `fair` at least 19 times in 20."""

    colour: Colour
    name: str
    rank: int | None
    faces: list[int]
    fair: list[int]


class StoryLine(BaseModel):
    """A line of the game's story."""

    colour: Colour
    title: str
    text: str


class Frame(BaseModel):
    """The board after one pop or move of a replay. The first frame is the start."""

    board: BoardView
    events: list[EventView]
    moves: list[MoveView]


class Results(BaseModel):
    """How a game went."""

    headline: str
    standings: list[Standing]
    story: list[StoryLine]
    frames: list[Frame]


def schemas() -> dict[str, Any]:
    """The JSON schema of every message, by name."""
    models = (NewTable, Act, Play, Sit, ChangeSeat, Adjust, React, State, Reply, Reaction)
    answers = (Created, Invitation, Listed, Details, Results)
    _, top = models_json_schema(
        [(model, "validation") for model in (*models, *answers)],
        ref_template="#/components/schemas/{model}",
    )
    return dict(top["$defs"])
