"""The words that commands, entries and views share."""

from typing import Any, ClassVar, Literal, NamedTuple

PROTOCOL = 1

Pace = Literal["slow", "normal", "fast", "instant"]
Animal = Literal["cat", "dog", "fox", "frog", "lion", "owl", "panda", "rabbit"]
Emote = Literal["cheer", "laugh", "wow", "oops", "love"]
Phrase = Literal[
    "hello", "your_go", "good_luck", "nice_move", "so_close", "lucky",
    "sorry", "no_worries", "one_moment", "good_game", "again", "goodbye",
]  # fmt: skip
Phase = Literal["lobby", "opening", "playing", "over"]
SeatKind = Literal["person", "bot", "open"]


class Device(NamedTuple):
    """Whoever is asking. `name` holds new seats; `hashes` is every token that it has shown."""

    name: str
    hashes: frozenset[str]


class Request:
    """Anything that a client sends. A field that we do not know is a mistake."""

    __pydantic_config__: ClassVar[Any] = {"extra": "forbid"}


def about(description: str) -> dict[str, str]:
    """A field's metadata, which the server's API reference shows."""
    return {"description": description}
