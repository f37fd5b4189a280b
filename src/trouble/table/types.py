"""Small types that commands, entries and views share."""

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
    """A browser or a program, known by the hashes of its tokens.

    `hashes` has one for each token that it sent. `name` is the one stored on a seat that it takes.
    """

    name: str
    hashes: frozenset[str]


class Request:
    """Anything that a client sends. An unknown field is refused."""

    __pydantic_config__: ClassVar[Any] = {"extra": "forbid"}


def about(description: str) -> dict[str, str]:
    """A field's metadata, which the server's API reference shows."""
    return {"description": description}
