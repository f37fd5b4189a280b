"""The errors of a table, each with a code for programs and a sentence for people."""

from typing import Any

from trouble.engine.errors import TroubleError
from trouble.engine.messages import Words, say

UNAVAILABLE = say("The game cannot be saved just now, so it is paused. It goes on by itself.")


class Refusal(TroubleError):
    """A request or command was refused, and changed nothing."""

    def __init__(self, code: str, words: Words) -> None:
        super().__init__(words)
        self.code = code

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle it without calling `__init__`, whose arguments differ in each subclass."""
        return Exception.__new__, (type(self), *self.args), vars(self)


class Unavailable(Refusal):
    """The log could not be reached. What was being written may or may not be in it."""

    def __init__(self) -> None:
        super().__init__("unavailable", UNAVAILABLE)


class Damaged(Refusal):
    """A log cannot be replayed. `version` is its first entry that is missing or wrong."""

    def __init__(self, version: int) -> None:
        super().__init__("damaged", say("Part of this saved game is damaged."))
        self.version = version


def code_of(error: TroubleError) -> str:
    """An error's code in the protocol. It is `illegal` for all of the engine's errors."""
    return error.code if isinstance(error, Refusal) else "illegal"


def no_such_table() -> Refusal:
    """The error for a table id that does not exist."""
    return Refusal("unknown", say("There is no game at this link. It may have been deleted."))
