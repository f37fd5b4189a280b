"""A game's record as data, text or bytes, for keeping it somewhere other than in a file."""

from typing import Any

from trouble.engine.formats import files
from trouble.engine.formats.transcript import read_transcript
from trouble.engine.game import Game


def to_data(game: Game) -> dict[str, Any]:
    """A game's record as JSON data."""
    return game.transcript().to_data()


def to_text(game: Game) -> str:
    """A game's record, with one seat or pop to a line."""
    return game.transcript().to_text()


def from_data(data: object) -> Game:
    """The game in a record's JSON data, replayed and checked."""
    return Game.from_transcript(read_transcript(data))


def from_bytes(data: bytes) -> Game:
    """The game in a record file's contents."""
    return from_data(files.read_json(data))
