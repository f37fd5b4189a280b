"""The public names, which programs import from `trouble`."""

from trouble import bots, coach
from trouble.engine.dice import Dice
from trouble.engine.errors import (
    IllegalMoveError,
    NotationError,
    PositionError,
    RecordError,
    RulesError,
    TroubleError,
)
from trouble.engine.events import (
    Blocked,
    Bumped,
    ExtraPop,
    Finished,
    GameOver,
    Moved,
    Popped,
    PoppedForStart,
    Started,
    Tied,
    TurnPassed,
)
from trouble.engine.formats.drawing import draw
from trouble.engine.game import Game, Seat
from trouble.engine.pieces import Bump, Move, Place, Stuck
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.engine.threats import Threat

__all__ = [
    "Blocked",
    "Bump",
    "Bumped",
    "Dice",
    "ExtraPop",
    "Finished",
    "Game",
    "GameOver",
    "IllegalMoveError",
    "Move",
    "Moved",
    "NotationError",
    "Place",
    "Popped",
    "PoppedForStart",
    "Position",
    "PositionError",
    "RecordError",
    "Rules",
    "RulesError",
    "Seat",
    "Started",
    "Stuck",
    "Threat",
    "Tied",
    "TroubleError",
    "TurnPassed",
    "bots",
    "coach",
    "draw",
]
