"""Small types that commands, entries and views share."""

from dataclasses import dataclass
from typing import Any, ClassVar, Literal

PROTOCOL = 1

Pace = Literal["slow", "normal", "fast", "instant"]
FreeAnimal = Literal["cat", "dog", "fox", "frog", "lion", "owl", "panda", "rabbit"]
Animal = Literal[FreeAnimal, "monkey", "penguin", "unicorn", "elephant", "dragon"]
Outfit = dict[str, str]  # A reward's key for each kind that is worn. Pages skip any that they lack.
Emote = Literal["cheer", "laugh", "wow", "oops", "love"]
Phrase = Literal[
    "hello", "your_go", "good_luck", "nice_move", "so_close", "lucky",
    "sorry", "no_worries", "one_moment", "good_game", "again", "goodbye",
]  # fmt: skip
Phase = Literal["lobby", "opening", "playing", "over"]
Asked = Literal["rematch", "play_on", "arrange"]
SeatKind = Literal["person", "bot", "open"]


@dataclass(frozen=True, slots=True)
class Device:
    """A browser or a program, known by the hashes of its tokens.

    `hashes` has one for each token that it sent. `name` is the one stored on a seat that it takes.
    `family` has the hashes of all of its family's devices. By default it is a family by itself.
    """

    name: str
    hashes: frozenset[str]
    family: frozenset[str] = frozenset()
    family_id: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "family", self.family | self.hashes)
        object.__setattr__(self, "family_id", self.family_id or self.name)


class Request:
    """Anything that a client sends. An unknown field is refused."""

    __pydantic_config__: ClassVar[Any] = {"extra": "forbid"}


def about(description: str) -> dict[str, str]:
    """A field's metadata, which the server's API reference shows."""
    return {"description": description}
