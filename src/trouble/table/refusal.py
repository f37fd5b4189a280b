"""Saying no, with a code for programs and a sentence for people."""

from trouble.engine.errors import TroubleError
from trouble.engine.messages import Words, say

UNAVAILABLE = say("The game cannot be saved just now, so it is paused. It goes on by itself.")


class Refusal(TroubleError):
    """A request or command that changed nothing."""

    def __init__(self, code: str, words: Words) -> None:
        super().__init__(words)
        self.code = code


class Unavailable(Refusal):
    """The log could not be reached. What was being written may or may not be in it."""

    def __init__(self) -> None:
        super().__init__("unavailable", UNAVAILABLE)


def code_of(error: TroubleError) -> str:
    """What a program is told. The engine's own errors are all about something illegal."""
    return error.code if isinstance(error, Refusal) else "illegal"


def no_such_table() -> Refusal:
    """For an id that leads nowhere."""
    return Refusal("unknown", say("There is no game at this link. It may have been deleted."))
