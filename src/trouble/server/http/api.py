"""The routes that programs may rely on. The OpenAPI page is made from them."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from trouble.engine import record
from trouble.engine.messages import say, say_count
from trouble.server.http import identity
from trouble.server.http.identity import address_of, device_of, site_of
from trouble.server.http.languages import language_of
from trouble.server.protocol import Created, Invitation, TableRequest
from trouble.server.storage import queries
from trouble.table import entries, keepsakes, results, setup, views
from trouble.table.refusal import Refusal, no_such_table
from trouble.table.shapes import Details, Results
from trouble.table.state import Table, replay

router = APIRouter()
Round = Annotated[
    int | None, Query(alias="round", ge=1, description="An earlier game at this table, from 1.")
]
_RECORD_BODY: dict[str, Any] = {
    "requestBody": {"content": {"application/json": {"schema": {"title": "Record"}}}}
}


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """Answers 200 while games can be played, and 503 while the database is down."""
    hub = site_of(request).hub
    await hub.store.run(queries.heads, [])
    if hub.services.outage:
        raise Refusal("unavailable", "The database cannot be written to.")
    return {"status": "ok"}


@router.post("/api/games", response_model_exclude_none=True)
async def create_game(request: Request, response: Response, table: TableRequest) -> Created:
    """Create a table. Its game starts when no seat is open."""
    device, token = _creator(request, response)
    return await _create(request, setup.from_request(table, device), token)


@router.post("/api/records", response_model_exclude_none=True, openapi_extra=_RECORD_BODY)
async def open_record(request: Request, response: Response) -> Created:
    """Create a table from a record, to go on with it or to look back at it."""
    device, token = _creator(request, response)
    entry = await asyncio.to_thread(keepsakes.reopen, await request.body(), device)
    return await _create(request, entry, token)


@router.get("/api/games/{id}")
async def game(request: Request, id: str) -> Details:
    """The table as it stands, with its board and its rules in sentences."""
    hub = site_of(request).hub
    host = (await hub.room(id)).host
    return views.details(
        host.table,
        host.present(),
        device_of(request),
        language_of(request),
        outage=hub.services.outage,
    )


@router.get("/api/games/{id}/record")
async def game_record(request: Request, id: str, number: Round = None) -> Response:
    """The game's record, as `trouble replay` and `Game.load` read it."""
    table = await stored_table(request, id, number)
    return download(id, table, record.to_text(table.game))


@router.get("/api/games/{id}/results", response_model_exclude_defaults=True)
async def game_results(request: Request, id: str, number: Round = None) -> Results:
    """The places, the story, the dice and every step of the game so far."""
    table = await stored_table(request, id, number)
    return await asyncio.to_thread(results.results, table, language_of(request))


@router.get("/api/games/{id}/invitation")
async def invitation(request: Request, id: str) -> Invitation:
    """The link and the short code to share."""
    site = site_of(request)
    code = await site.hub.store.run(queries.code_of, id) if id.isalnum() else None
    if code is None:
        raise no_such_table()
    origin = identity.origin_of(request)
    return site.invitation(id, code, origin, is_computer=identity.is_computer(request))


@router.get("/api/codes/{code}")
async def find_code(request: Request, code: str) -> dict[str, str]:
    """The `id` of the table with a short code. Wrong guesses are limited."""
    site, address = site_of(request), address_of(request)
    if not site.guesses.allow(address):
        raise Refusal("too_many", say("Too many wrong codes. Please wait a minute."))
    digits = "".join(str(int(char)) for char in code if char.isdecimal())
    found = await site.hub.store.run(queries.game_with_code, digits)
    if found is None:
        raise Refusal("unknown", say("No game has that code. It has nine digits: please check it."))
    site.guesses.refund(address)
    return {"id": found}


async def stored_table(request: Request, game_id: str, number: int | None) -> Table:
    """A private copy of a table, from its log, which a thread may take its time over."""
    past = await site_of(request).hub.log_of(game_id)
    table = await asyncio.to_thread(replay, [logged.entry for logged in past], number)
    if number not in (None, table.round):
        raise Refusal(
            "unknown",
            say_count(
                "This table has had only {count} game so far.",
                "This table has had only {count} games so far.",
                table.round,
            ),
        )
    return table


def download(game_id: str, table: Table, text: str) -> Response:
    """A record, as a file to save."""
    headers = {
        "content-disposition": f'attachment; filename="trouble-{game_id}-{table.round}.json"'
    }
    return Response(text, media_type="application/json", headers=headers)


def _creator(request: Request, response: Response) -> tuple[str, str | None]:
    if not site_of(request).new_games.allow(address_of(request)):
        raise Refusal(
            "too_many", say("Too many new games from your address. Please try again later.")
        )
    if device := device_of(request):
        return device.name, None
    if "x-trouble-page" in request.headers:  # Our page was sent a cookie, and has lost it.
        raise Refusal(
            "forbidden",
            say("Trouble needs a cookie to know which seat is yours. Allow cookies, then reload."),
        )
    token = identity.new_token()
    identity.set_cookie(request, response, identity.DEVICE_COOKIE, token)
    return identity.device_for(token).name, token


async def _create(request: Request, entry: entries.First, token: str | None) -> Created:
    site, origin = site_of(request), identity.origin_of(request)
    game_id, code = await site.hub.store.run(queries.create, entries.to_data(entry))
    link = site.invitation(game_id, code, origin, is_computer=identity.is_computer(request))
    return Created(id=game_id, token=token, **link.model_dump())
