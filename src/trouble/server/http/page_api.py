"""The routes that only our own pages use. They may change in any release."""

import io
from contextlib import suppress
from functools import partial
from typing import Annotated

import segno
from fastapi import APIRouter, Body, Query, Request, Response

from trouble.engine.messages import say
from trouble.family import shelf
from trouble.referee.lessons import Lesson, lessons
from trouble.server import jobs
from trouble.server.http import api, identity
from trouble.server.http.identity import device_of, site_of
from trouble.server.http.languages import language_of
from trouble.server.http.waiting import download, json_answer
from trouble.server.launch.phones import Phones
from trouble.server.protocol import TableRequest
from trouble.server.sql import queries, shelves
from trouble.server.sql.database import Corrupt
from trouble.table import fairness, setup
from trouble.table.commands import NewTable
from trouble.table.refusal import Damaged, Refusal, no_such_table
from trouble.table.views.shapes import Listed

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/games")
async def my_games(
    request: Request, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> list[Listed]:
    hub, device = site_of(request).hub, device_of(request)
    return await hub.listed(device, language_of(request), skip) if device else []


@router.delete("/games/{game}", status_code=204)
async def delete_game(request: Request, game: str) -> None:
    hub, devices = site_of(request).hub, await _fill_shelf(request)
    if not (game.isalnum() and await hub.store.run(queries.leave, game, devices)):
        raise no_such_table()
    with suppress(Corrupt, Damaged):  # It has left the list all the same.
        if await hub.store.run(queries.delete_unwanted, game):
            return hub.forget(game)
        room = await hub.room(game)
        for outbox in room.outboxes:
            outbox.is_listed = False
        if room.host.table.creator in devices:  # Or a lobby's guests would wait for ever.
            await room.host.close()
    return None


@router.get("/games/{game}/set-up")
async def set_up_of(request: Request, game: str) -> NewTable:
    table = (await site_of(request).hub.room(game)).host.table
    return setup.as_request(table, device_of(request) or identity.device_for(identity.new_token()))


@router.get("/games/{game}/missed")
async def missed(
    request: Request, game: str, since: Annotated[int, Query(ge=1, lt=2**31)]
) -> Response:
    archive = site_of(request).hub.archive
    read, language = await archive.read(game, since=since, back=1), language_of(request)
    return await json_answer(request, archive.answer(read, jobs.missed_json, since, language))


@router.get("/players")
async def my_players(request: Request) -> list[shelf.Player]:
    devices = await _fill_shelf(request)
    return shelf.players(await site_of(request).hub.store.run(shelves.cards, devices))


@router.delete("/players", status_code=204)
async def remove_player(request: Request, key: str) -> None:
    await site_of(request).hub.store.run(shelves.remove, await _fill_shelf(request), key)


async def _fill_shelf(request: Request) -> frozenset[str]:
    """Read the tables that have changed onto a device's shelf, and return the device's hashes."""
    device = device_of(request)
    devices = device.hashes if device else frozenset()
    with suppress(Corrupt):  # A game can be deleted even so.
        await site_of(request).hub.archive.fill_shelf(devices)
    return devices


@router.get("/games/{game}/review")
async def review(request: Request, game: str, number: api.Round = None) -> Response:
    archive = site_of(request).hub.archive
    read, language = await archive.read(game, number=number), language_of(request)
    return await json_answer(request, archive.answer(read, jobs.review_json, number, language))


@router.get("/games/{game}/record")
async def keepsake(request: Request, game: str, number: api.Round = None) -> Response:
    archive = site_of(request).hub.archive
    read = await archive.read(game, number=number)
    return await download(request, game, archive.answer(read, jobs.keepsake, number))


@router.get("/games/{game}/last-good")
async def last_good(request: Request, game: str) -> Response:
    archive = site_of(request).hub.archive
    return await download(request, game, archive.last_good(game))


@router.get("/games/{game}/lessons", response_model_exclude_defaults=True)
async def lessons_of(request: Request, game: str) -> list[Lesson]:
    table = (await site_of(request).hub.room(game)).host.table
    return lessons(table.game.position.rules, table.edition, language_of(request))


@router.get("/games/{game}/qr.svg")
async def qr_code(request: Request, game: str) -> Response:
    image = io.BytesIO()
    url = (await api.invitation(request, game)).url
    segno.make_qr(url, error="m").save(image, kind="svg", scale=8, border=3, light="#fff")
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/even-up")
async def even_up(request: Request, table: TableRequest) -> list[fairness.Proposal]:
    lane = site_of(request).hub.archive.answering.short
    return await lane.run(partial(fairness.even_up, table, language_of(request)))


@router.post("/computer", status_code=204)
async def claim_computer(
    request: Request, response: Response, ticket: Annotated[str, Body(embed=True)]
) -> None:
    site = site_of(request)
    if not site.is_ticket(ticket):
        raise Refusal("forbidden", say("That link is from an earlier run. Run `trouble` again."))
    identity.set_cookie(request, response, identity.COMPUTER_COOKIE, site.computer_token)


@router.post("/invite-phones", status_code=204)
async def invite_phones(request: Request, address: str | None = None) -> None:
    _phones(request).invite(address)


@router.delete("/invite-phones", status_code=204)
async def stop_phones(request: Request) -> None:
    _phones(request).stop()


def _phones(request: Request) -> Phones:
    if not (identity.is_computer(request) and (phones := site_of(request).phones)):
        raise Refusal("forbidden", say("Only the computer that runs the game can invite phones."))
    return phones
