"""A refusal over HTTP."""

import logging

from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response

from trouble.app.store import Corrupt, StoreError
from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import say
from trouble.server.http import pages
from trouble.server.http.languages import language_of
from trouble.server.limits import TooMany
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
_PAUSE = 3  # Seconds to wait for a queue or the database, whose time nobody knows.


def as_refusal(site: Site, error: TroubleError) -> Refusal:
    """What the asker is told of an error. A database that has failed also pauses the tables."""
    if isinstance(error, Corrupt):
        logging.getLogger("trouble").error("%s", error)
        words = say("Part of this server's database is damaged. Please tell whoever runs it.")
        return Refusal("damaged", words)
    if isinstance(error, StoreError):
        site.hub.pause(error)
        return Refusal("unavailable", say("Games cannot be saved just now. Please try again soon."))
    return error if isinstance(error, TooMany) else Refusal(code_of(error), words_of(error))


def status_of(refusal: Refusal) -> int:
    """The status that goes with a refusal's code."""
    return _STATUS.get(refusal.code, 422)


def retry_after(refusal: Refusal) -> int | None:
    """Seconds after which to ask again, if waiting can help."""
    if isinstance(refusal, TooMany):
        return max(refusal.seconds, 1)
    return _PAUSE if status_of(refusal) in (429, 503) else None


def refusal_response(
    connection: HTTPConnection, refusal: Refusal, status: int | None = None
) -> Response:
    """The code for a program, and the sentence in the asker's language."""
    seconds = retry_after(refusal)
    if seconds and connection.headers.get("accept", "").startswith("text/html"):
        return refusal_page(Request(connection.scope), refusal)
    body = {"error": refusal.code, "message": language_of(connection).text(words_of(refusal))}
    headers = {"retry-after": str(seconds)} if seconds else None
    return JSONResponse(body, status or status_of(refusal), headers)


def refusal_page(request: Request, refusal: Refusal, status: int | None = None) -> Response:
    """The same for a person. If waiting can help, the browser tries again by itself."""
    status = status or status_of(refusal)
    response = pages.render(request, "sorry.html", status, message=words_of(refusal))
    if seconds := retry_after(refusal):
        response.headers.update(dict.fromkeys(("retry-after", "refresh"), str(seconds)))
    return response
