"""Which language a request or a socket is answered in. The language belongs to the device."""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from trouble.engine.messages import ENGLISH, Language
from trouble.server.http.identity import set_cookie, site_of

LANGUAGE = "language"  # The name of both the query parameter and the cookie.
_WISH = re.compile(r"\s*([\w-]+)\s*(?:;\s*q=([01](?:\.\d*)?)\s*)?", re.ASCII | re.IGNORECASE)


def language_of(connection: HTTPConnection) -> Language:
    """The first that we have of the link's language, the cookie's and the browser's own."""
    named = (connection.query_params.get(LANGUAGE, ""), connection.cookies.get(LANGUAGE, ""))
    wishes = (*named, *_accepted(connection.headers.get("accept-language", "")))
    return next(filter(None, map(site_of(connection).catalogues.find, wishes)), ENGLISH)


def keep_choice(connection: HTTPConnection, response: Response) -> None:
    """A language that a page's link names holds for that page's requests, and for later pages."""
    if chosen := site_of(connection).catalogues.find(connection.query_params.get(LANGUAGE, "")):
        set_cookie(connection, response, LANGUAGE, chosen.code)


def _accepted(header: str) -> list[str]:
    """The tags in an Accept-Language header, most wanted first. A weight of 0 means "not this"."""
    wishes = filter(None, map(_WISH.fullmatch, header.split(",")))
    weights = {wish[1]: float(wish[2] or 1) for wish in wishes}
    return sorted(filter(weights.__getitem__, weights), key=lambda tag: -weights[tag])
