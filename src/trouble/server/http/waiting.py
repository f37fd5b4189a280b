"""Answers that take a while. The work stops if whoever asked has gone."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from fastapi import Request, Response

from trouble.engine.messages import say
from trouble.server.jobs import Download
from trouble.table.refusal import Refusal

T = TypeVar("T")


async def while_wanted(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """The result of some work, which is cancelled when the client disconnects."""
    working, leaving = asyncio.create_task(work), asyncio.create_task(_gone(request))
    try:
        await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise Refusal("malformed", say("The request was cut short."))
    except asyncio.CancelledError:  # The server is stopping, and has waited long enough.
        raise Refusal(
            "unavailable", say("That could not be worked out. Please try again.")
        ) from None
    finally:
        working.cancel()
        leaving.cancel()


async def json_answer(request: Request, work: Coroutine[Any, Any, bytes]) -> Response:
    """JSON that a job has written."""
    return Response(await while_wanted(request, work), media_type="application/json")


async def download(request: Request, game: str, work: Coroutine[Any, Any, Download]) -> Response:
    """A record, as a file to save."""
    number, text = await while_wanted(request, work)
    headers = {"content-disposition": f'attachment; filename="trouble-{game}-{number}.json"'}
    return Response(text, media_type="application/json", headers=headers)


async def _gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
