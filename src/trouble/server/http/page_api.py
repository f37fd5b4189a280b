"""The routes that only our own pages use. They may change in any release."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any

import segno
from fastapi import APIRouter, Body, Query, Request, Response

from trouble.coach import reviews
from trouble.engine.messages import say
from trouble.referee.lessons import Lesson, lessons
from trouble.server.http import api, identity
from trouble.server.http.identity import device_of, site_of
from trouble.server.http.languages import language_of
from trouble.server.protocol import TableRequest
from trouble.server.storage import queries
from trouble.table import fairness, keepsakes, results, views
from trouble.table.refusal import Refusal, no_such_table
from trouble.table.shapes import Listed

router = APIRouter(prefix="/app", include_in_schema=False)
_PAGE = 10
_LONGEST_REVIEW = 10_000  # Events: about ten ordinary four-player games.
# A review takes a second or two of processor time, so they go one at a time.
_reviewer = ThreadPoolExecutor(1, "review")


@router.get("/games")
async def my_games(
    request: Request, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> list[Listed]:
    device, listed = device_of(request), []
    store = site_of(request).hub.store
    for game, at in await store.run(queries.games_of, device.hashes, skip, _PAGE) if device else ():
        table = await api.stored_table(request, game, None)
        listed.append(results.listed(game, table, at, language_of(request)))
    return listed


@router.delete("/games/{game}", status_code=204)
async def delete_game(request: Request, game: str) -> None:
    hub, device = site_of(request).hub, device_of(request)
    if not (device and game.isalnum() and await hub.store.run(queries.leave, game, device.hashes)):
        raise no_such_table()
    if not await hub.store.run(queries.heads, [game]):
        hub.forget(game)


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
        _reviewer, reviews.review, table.game, views.shown_names(table)
    )
    return reviews.as_json(found, language_of(request))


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
async def invite_phones(request: Request) -> None:
    if not identity.is_computer(request):
        raise Refusal("forbidden", say("Only the computer that runs the game can invite phones."))
    site_of(request).invite_phones()
