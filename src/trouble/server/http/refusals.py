"""A refusal over HTTP."""

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from trouble.engine.errors import words_of
from trouble.server.http.languages import language_of
from trouble.table.refusal import Refusal

_STATUS = {
    "forbidden": 403,
    "unknown": 404,
    "too_early": 409,
    "too_large": 413,
    "too_many": 429,
    "unavailable": 503,
}


def status_of(refusal: Refusal) -> int:
    """The status that goes with a refusal's code."""
    return _STATUS.get(refusal.code, 422)


def refusal_response(
    connection: HTTPConnection, refusal: Refusal, status: int | None = None
) -> JSONResponse:
    """The code for a program, and the sentence in the asker's language."""
    message = language_of(connection).text(words_of(refusal))
    return JSONResponse({"error": refusal.code, "message": message}, status or status_of(refusal))
