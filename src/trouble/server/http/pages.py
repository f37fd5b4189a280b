"""The pages. Fetching one changes nothing, so a messenger's preview takes no seat."""

from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from trouble.engine.messages import ENGLISH, Language
from trouble.server.http import assets, identity
from trouble.server.http.languages import keep_choice, language_of
from trouble.server.sql.database import DatabaseError
from trouble.table.refusal import Damaged
from trouble.table.views.notices import invitation
from trouble.web.templating import templates_in

router = APIRouter(include_in_schema=False)

# Templates name a page, and only the function below knows where it is.
_PAGES = {
    "home": "/",
    "setup": "/new",
    "shelf": "/shelf",
    "finder": "/referee",
    "rules": "/referee/rules",
    "questions": "/referee/questions",
    "position": "/referee/position",
    "dome": "/dome",
    "travel": "/travel/",
    "schema": "/openapi.json",
}


def _page_address(page: str, /, **query: str) -> str:
    return f"{_PAGES[page]}?{urlencode(query)}" if query else _PAGES[page]


_SHARED = {"page": _page_address, "travel": False}


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    """A page in its reader's language, with the browser's token renewed."""
    return _render(request, language_of(request), template, status, values)


def _render(
    request: Request, language: Language, template: str, status: int, values: dict[str, Any]
) -> HTMLResponse:
    page = templates_in(language).get_template(template)
    catalogues = identity.site_of(request).catalogues
    shared = _SHARED | {"languages": catalogues.names, "asset": partial(assets.address, catalogues)}
    response = HTMLResponse(
        page.render(shared | values), status, {"vary": "accept-language, cookie"}
    )
    identity.renew_cookies(request, response)
    keep_choice(request, response)
    return response


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> HTMLResponse:
    local = not identity.site_of(request).public_url and request.url.hostname in (
        "127.0.0.1",
        "localhost",
    )
    return render(
        request,
        "home.html",
        other_browser=local and not identity.is_computer(request),
        has_travel_edition=bool(identity.site_of(request).travel),
    )


@router.get("/new")
async def set_up(request: Request) -> HTMLResponse:
    return render(request, "setup.html")


@router.get("/shelf")
async def shelf(request: Request) -> HTMLResponse:
    return render(request, "shelf.html")


@router.api_route("/g/{game}", methods=["GET", "HEAD"])
async def table(request: Request, game: str) -> HTMLResponse:
    return await _table_page(request, game, "table.html", view="board")


@router.get("/g/{game}/tv")
async def television(request: Request, game: str) -> HTMLResponse:
    return await _table_page(request, game, "table.html", view="tv")


@router.get("/g/{game}/replay")
async def replay(request: Request, game: str) -> HTMLResponse:
    return await _table_page(request, game, "replay.html")


@router.get("/docs")
async def api_reference(request: Request) -> HTMLResponse:
    values = {"api": request.app.openapi(), "languages": {}}
    return _render(request, ENGLISH, "api.html", 200, values)


async def _table_page(request: Request, game: str, template: str, **values: Any) -> HTMLResponse:
    with suppress(DatabaseError, Damaged):  # The page itself says what is wrong.
        table = (await identity.site_of(request).hub.room(game)).host.table
        values["invitation"] = invitation(table)
    return render(request, template, origin=identity.origin_of(request), **values)
