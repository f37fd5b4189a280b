"""The routes that only our own pages use. They may change in any release."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Body, Query, Request, Response

from trouble.coach import reviews
from trouble.engine.messages import say
from trouble.referee.lessons import Lesson, lessons
from trouble.server.http import api, identity
from trouble.server.http.identity import device_of, site_of
from trouble.server.http.languages import language_of
from trouble.server.phones import Phones
from trouble.server.protocol import TableRequest
from trouble.server.room import as_log
from trouble.server.storage import queries, shelves
from trouble.table import fairness, keepsakes, results, setup, shelf, views
from trouble.table.commands import NewTable
from trouble.table.refusal import Refusal, no_such_table
from trouble.table.shapes import Listed, Missed

router = APIRouter(prefix="/app", include_in_schema=False)
_PAGE = 10
_LONGEST_REVIEW = 10_000  # Events: about ten ordinary four-player games.
# A review takes a second or two of processor time, so they go one at a time.
_reviewer = ThreadPoolExecutor(1, "review")


@router.get("/games")
async def my_games(
    request: Request, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> list[Listed]:
    hub, device, listed = site_of(request).hub, device_of(request), []
    if device is None:
        return []
    for game, at in await hub.store.run(queries.games_of, device.hashes, skip, _PAGE):
        table = await api.stored_table(request, game, None)
        if table.turn and table.chairs[table.turn].bot and table.has_people_racing:
            await hub.room(game)
        listed.append(results.listed(game, table, at, device, language_of(request)))
    return listed


@router.delete("/games/{game}", status_code=204)
async def delete_game(request: Request, game: str) -> None:
    hub, device = site_of(request).hub, device_of(request)
    await _fill_shelf(request)
    if not (device and game.isalnum() and await hub.store.run(queries.leave, game, device.hashes)):
        raise no_such_table()
    if not await hub.store.run(queries.heads, [game]):
        hub.forget(game)
        return
    room = await hub.room(game)
    for outbox in room.outboxes:
        outbox.is_listed = False
    if room.host.table.creator in device.hashes:  # Or a lobby's guests would wait for ever.
        await room.host.close()


@router.get("/games/{game}/set-up")
async def set_up_of(request: Request, game: str) -> NewTable:
    table = (await site_of(request).hub.room(game)).host.table
    return setup.as_request(table, device_of(request) or identity.device_for(identity.new_token()))


@router.get("/games/{game}/missed", response_model_exclude_defaults=True)
async def missed(request: Request, game: str, since: Annotated[int, Query(ge=1)]) -> Missed:
    log = [logged.entry for logged in await site_of(request).hub.log_of(game)]
    return await asyncio.to_thread(results.missed, log, since, language_of(request))


@router.get("/players")
async def my_players(request: Request) -> list[shelf.Player]:
    devices = await _fill_shelf(request)
    return shelf.players(await site_of(request).hub.store.run(shelves.cards, devices))


@router.delete("/players", status_code=204)
async def remove_player(request: Request, key: str) -> None:
    await site_of(request).hub.store.run(shelves.remove, await _fill_shelf(request), key)


async def _fill_shelf(request: Request) -> frozenset[str]:
    """Read the tables that have changed onto a device's shelf, and return the device's hashes."""
    store, device = site_of(request).hub.store, device_of(request)
    devices = device.hashes if device else frozenset()
    for table in await store.run(shelves.unread, devices):
        if rows := await store.run(queries.read, table.game):  # Or it has just been deleted.
            log = [logged.entry for logged in as_log(rows)]
            cards = await asyncio.to_thread(shelf.cards_in, log, table.device, table.read)
            await store.run(shelves.add, table, rows[-1].version, cards)
    return devices


@router.get("/games/{game}/review")
async def review(request: Request, game: str, number: api.Round = None) -> dict[str, Any]:
    table = await api.stored_table(request, game, number)
    if not table.game.is_over:
        raise Refusal("too_early", say("The coach looks back once the game is over."))
    if len(table.game.events) > _LONGEST_REVIEW:
        raise Refusal(
            "too_large", say("This game is too long to review here. Use `trouble review`.")
        )
    found = await asyncio.get_running_loop().run_in_executor(
        _reviewer, reviews.review, table.game, views.shown_names(table), language_of(request)
    )
    return asdict(found)


@router.get("/games/{game}/record")
async def keepsake(request: Request, game: str, number: api.Round = None) -> Response:
    table = await api.stored_table(request, game, number)
    return api.download(game, table, keepsakes.save(table))


@router.get("/games/{game}/lessons", response_model_exclude_defaults=True)
async def lessons_of(request: Request, game: str) -> list[Lesson]:
    table = (await site_of(request).hub.room(game)).host.table
    return lessons(table.game.position.rules, language_of(request))


@router.get("/games/{game}/qr.svg")
async def qr_code(request: Request, game: str) -> Response:
    image = io.BytesIO()
    url = (await api.invitation(request, game)).url
    segno.make_qr(url, error="m").save(image, kind="svg", scale=8, border=3, light="#fff")
    return Response(image.getvalue(), media_type="image/svg+xml")


@router.post("/even-up")
async def even_up(request: Request, table: TableRequest) -> list[fairness.Proposal]:
    return fairness.even_up(table, language_of(request))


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
