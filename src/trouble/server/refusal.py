"""Saying no, with a code for programs and a sentence for people."""

from collections.abc import Mapping, Sequence
from typing import Any

from trouble.engine.errors import TroubleError

_STATUS = {
    "forbidden": 403,
    "unknown": 404,
    "too_early": 409,
    "too_large": 413,
    "too_many": 429,
    "unavailable": 503,
}


class Refusal(TroubleError):
    """A request or command that changed nothing."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.status = _STATUS.get(code, 422)


def malformed(problems: Sequence[Mapping[str, Any]]) -> Refusal:
    """The first of Pydantic's complaints, with its place."""
    place = ".".join(str(part) for part in problems[0]["loc"] if part != "body")
    message = f"{place}: {problems[0]['msg']}" if place else problems[0]["msg"]
    return Refusal("malformed", ascii(message[:300])[1:-1].replace("\\'", "'") + ".")


def no_such_table() -> Refusal:
    """For an id that leads nowhere."""
    return Refusal("unknown", "There is no game at this link. It may have been deleted.")
