"""A refusal over HTTP."""

import logging

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from trouble.app.store import Corrupt, StoreError
from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import say
from trouble.server.http.languages import language_of
from trouble.server.site import Site
from trouble.table.refusal import Refusal, code_of

_STATUS = {
    "forbidden": 403,
    "unknown": 404,
    "taken": 409,
    "too_early": 409,
    "too_large": 413,
    "too_many": 429,
    "unavailable": 503,
}


def as_refusal(site: Site, error: TroubleError) -> Refusal:
    """What the asker is told of an error. A database that has failed also pauses the tables."""
    if isinstance(error, Corrupt):
        logging.getLogger("trouble").error("%s", error)
        words = say("Part of this server's database is damaged. Please tell whoever runs it.")
        return Refusal("damaged", words)
    if isinstance(error, StoreError):
        site.hub.pause(error)
        return Refusal("unavailable", say("Games cannot be saved just now. Please try again soon."))
    return Refusal(code_of(error), words_of(error))


def status_of(refusal: Refusal) -> int:
    """The status that goes with a refusal's code."""
    return _STATUS.get(refusal.code, 422)


def refusal_response(
    connection: HTTPConnection, refusal: Refusal, status: int | None = None
) -> JSONResponse:
    """The code for a program, and the sentence in the asker's language."""
    message = language_of(connection).text(words_of(refusal))
    return JSONResponse({"error": refusal.code, "message": message}, status or status_of(refusal))
