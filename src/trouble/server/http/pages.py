"""The pages. Fetching one changes nothing, so a messenger's preview takes no seat."""

from contextlib import suppress
from pathlib import Path
from typing import Any, get_args

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from trouble.engine.options import OPTIONS
from trouble.engine.rules import EDITIONS, Rules
from trouble.narration.levels import LEVELS
from trouble.narration.rules import EDITION_CARDS, UNOFFICIAL
from trouble.narration.words import SYMBOLS
from trouble.server.http import identity
from trouble.server.storage.database import DatabaseError
from trouble.table.pace import MINUTES
from trouble.table.terms import Animal, Emote

WEB = Path(__file__).parents[2] / "web"
router = APIRouter(include_in_schema=False)

_templates = Environment(
    loader=FileSystemLoader(WEB / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(
    editions={name: Rules.edition(name).options for name in EDITIONS},
    cards=EDITION_CARDS,
    option_labels=OPTIONS,
    levels=LEVELS,
    symbols=SYMBOLS,
    animals=dict(zip(get_args(Animal), "🐱🐶🦊🐸🦁🦉🐼🐰", strict=True)),
    emotes=dict(zip(get_args(Emote), "👏😄😮🙈💖", strict=True)),
    unofficial=UNOFFICIAL,
    minutes=MINUTES,
)


def render(request: Request, template: str, status: int = 200, **values: Any) -> HTMLResponse:
    """A page, with the browser's token renewed."""
    response = HTMLResponse(_templates.get_template(template).render(values), status)
    identity.renew_cookies(request, response)
    return response


@router.api_route("/", methods=["GET", "HEAD"])
async def home(request: Request) -> HTMLResponse:
    local = not identity.site_of(request).public_url and request.url.hostname in (
        "127.0.0.1",
        "localhost",
    )
    return render(request, "home.html", other_browser=local and not identity.is_computer(request))


@router.get("/new")
async def set_up(request: Request) -> HTMLResponse:
    return render(request, "setup.html")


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
    return render(request, "api.html", api=request.app.openapi())


async def _table_page(request: Request, game: str, template: str, **values: Any) -> HTMLResponse:
    with suppress(DatabaseError):  # The page itself says that the game is paused, and recovers.
        await identity.site_of(request).hub.room(game)
    return render(request, template, game=game, **values)
