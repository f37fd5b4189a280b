"""The routes that programs may rely on. The OpenAPI page is made from them."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from trouble.engine.messages import say
from trouble.server import jobs
from trouble.server.archive import LONG_BYTES
from trouble.server.http import identity
from trouble.server.http.identity import address_of, device_of, site_of
from trouble.server.http.languages import language_of
from trouble.server.http.waiting import download, json_answer, while_wanted
from trouble.server.protocol import Created, Invitation, TableRequest
from trouble.server.sql import queries
from trouble.table import setup
from trouble.table.log.entries import Beginning
from trouble.table.refusal import Refusal, no_such_table
from trouble.table.views import build
from trouble.table.views.shapes import Details, Results

router = APIRouter()
Round = Annotated[
    int | None,
    Query(alias="round", ge=1, lt=2**31, description="An earlier game at this table, from 1."),
]
_RECORD_BODY: dict[str, Any] = {
    "requestBody": {"content": {"application/json": {"schema": {"title": "Record"}}}}
}


@router.get("/healthz")
async def health(request: Request) -> dict[str, str]:
    """Answers 200 while games can be played, and 503 while the database is down."""
    hub = site_of(request).hub
    if hub.services.outage:
        raise Refusal("unavailable", "The database cannot be written to.")
    await hub.store.run(queries.latest, [])
    return {"status": "ok"}


@router.post("/api/games", response_model_exclude_none=True)
async def create_game(request: Request, response: Response, table: TableRequest) -> Created:
    """Create a table. Its game starts when no seat is open."""
    device, token = _creator(request, response)
    return await _create(request, Beginning.of(setup.from_request(table, device)), token)


@router.post("/api/records", response_model_exclude_none=True, openapi_extra=_RECORD_BODY)
async def open_record(request: Request, response: Response) -> Created:
    """Create a table from a record, to go on with it or to look back at it."""
    device, token = _creator(request, response)
    contents, lanes = await request.body(), site_of(request).hub.archive.answering
    work = lanes.run(partial(jobs.reopen, contents, device), is_long=len(contents) > LONG_BYTES)
    return await _create(request, await while_wanted(request, work), token)


@router.get("/api/games/{id}")
async def game(request: Request, id: str) -> Details:
    """The table as it stands, with its board and its rules in sentences."""
    hub = site_of(request).hub
    host = (await hub.room(id)).host
    return build.details(
        host.table,
        host.present(),
        device_of(request),
        language_of(request),
        outage=hub.services.outage,
    )


@router.get("/api/games/{id}/record")
async def game_record(request: Request, id: str, number: Round = None) -> Response:
    """The game's record, as `trouble replay` and `Game.load` read it."""
    archive = site_of(request).hub.archive
    read = await archive.read(id, number=number)
    return await download(request, id, archive.answer(read, jobs.plain_record, number))


@router.get("/api/games/{id}/results", response_model=Results)
async def game_results(request: Request, id: str, number: Round = None) -> Response:
    """The places, the story, the dice and every step of the game so far."""
    archive = site_of(request).hub.archive
    read, language = await archive.read(id, number=number), language_of(request)
    return await json_answer(request, archive.answer(read, jobs.results_json, number, language))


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


async def _create(request: Request, first: Beginning, token: str | None) -> Created:
    site, origin = site_of(request), identity.origin_of(request)
    game_id, code = await site.hub.store.run(queries.create, first)
    link = site.invitation(game_id, code, origin, is_computer=identity.is_computer(request))
    return Created(id=game_id, token=token, **link.model_dump())
