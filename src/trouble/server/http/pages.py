"""A route for each page. Fetching one changes nothing, so a messenger's preview takes no seat."""

from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

from trouble.app.pages import PAGES, Page
from trouble.app.store import StoreError
from trouble.engine.messages import ENGLISH, Language
from trouble.server.http import assets, identity
from trouble.server.http.languages import keep_choice, language_of
from trouble.server.push.services import is_lasting
from trouble.table.refusal import Damaged
from trouble.table.views.notices import invitation
from trouble.web.facts import FACTS
from trouble.web.templating import templates_in

TRAVEL = "/travel"  # Where a server offers the travel edition.
router = APIRouter(include_in_schema=False)


class TravelFiles(StaticFiles):
    """The travel edition, with a cookie that tells its scripts that this is the family's server."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        # Once it is installed, the service worker is the only file that a browser asks for again.
        if path in (".", "service-worker.js") or path.endswith(".html"):
            identity.renew_cookies(Request(scope), response)
            response.set_cookie("trouble_travel", "1", identity.COOKIE_SECONDS, path=f"{TRAVEL}/")
        return response


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    """A page in its reader's language, with the browser's token renewed."""
    return _render(request, language_of(request), template, status, values)


def _render(
    request: Request, language: Language, template: str, status: int, values: dict[str, Any]
) -> HTMLResponse:
    site = identity.site_of(request)
    is_local = not site.public_url and request.url.hostname in ("127.0.0.1", "localhost")
    shared = {
        "page": _address,
        "asset": partial(assets.address, site.catalogues),
        "languages": site.catalogues.names,
        "origin": identity.origin_of(request),
        "installable": is_lasting(identity.origin_of(request)),
        "other_browser": is_local and not identity.is_computer(request),
        "facts": FACTS | {"own_bots": site.hub.own_bots},
        "travel": False,
        "travel_address": site.travel and f"{TRAVEL}/",
    }
    text = templates_in(language).get_template(template).render(shared | values)
    response = HTMLResponse(text, status, {"vary": "accept-language, cookie"})
    identity.renew_cookies(request, response)
    keep_choice(request, response)
    return response


def _address(page: str, /, **query: str) -> str:
    return f"{PAGES[page].path}?{urlencode(query)}" if query else PAGES[page].path


async def _is_visitor(request: Request) -> bool:
    with suppress(StoreError):
        if identity.is_from_afar(request):
            return await identity.is_visitor(request, await identity.device_of(request))
    return False


async def _serve(page: Page, request: Request) -> Response:
    is_new_game = page is PAGES["setup"] and not {"table", "from"} & set(request.query_params)
    if is_new_game and await _is_visitor(request):
        return RedirectResponse(PAGES["home"].path)  # It says why they cannot start one.
    values = dict(page.values)
    if page.from_query:
        values |= page.from_query(request.query_params, language_of(request))
    if page is PAGES["home"]:
        values["visitor"] = await _is_visitor(request)
    if game := request.path_params.get("game"):
        with suppress(StoreError, Damaged):  # The page itself says what is wrong.
            table = (await identity.site_of(request).hub.room(game)).host.table
            values["invitation"] = invitation(table)
    return render(request, page.template, **values)


for name, each in PAGES.items():
    router.add_route(each.path, partial(_serve, each), ["GET"], name, include_in_schema=False)


@router.get("/docs")
async def api_reference(request: Request) -> HTMLResponse:
    values = {"api": request.app.openapi(), "schema": request.app.openapi_url, "languages": {}}
    return _render(request, ENGLISH, "api.html", 200, values)
