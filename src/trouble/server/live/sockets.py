"""A table's WebSocket: commands in, and replies and states out."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from trouble.app.store import Corrupt, StoreError
from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import Words, say
from trouble.server.http.call import NO_COOKIE
from trouble.server.http.identity import address_of, device_for, device_of, new_token, site_of
from trouble.server.http.languages import language_of
from trouble.server.http.refusals import status_of
from trouble.server.limits import Rate
from trouble.server.live.outbox import Outbox
from trouble.server.live.room import SharedRoom
from trouble.server.protocol import COMMANDS, as_json, malformed
from trouble.server.site import Site
from trouble.table.commands import React
from trouble.table.host import answer_to, refuse
from trouble.table.refusal import Damaged, Refusal, Unavailable
from trouble.table.types import PROTOCOL

router = APIRouter()
_REASON_BYTES = 123  # All that a closing frame can carry.


@router.websocket("/api/games/{game}/socket")
async def table_socket(socket: WebSocket, game: str, protocol: str = str(PROTOCOL)) -> None:
    site, address = site_of(socket), address_of(socket)
    await socket.accept()  # First, or a refusal's close code would be lost.
    site.sockets[address] += 1
    try:
        if protocol != str(PROTOCOL):
            raise Refusal("protocol", f"This server speaks protocol {PROTOCOL}.")
        if site.sockets[address] > site.limits.sockets_per_address:
            raise Refusal("too_many", say("Too many screens are connected from your address."))
        await _serve(socket, await site.hub.room(game))
    except Refusal as refusal:
        await _close(socket, refusal)
    except Corrupt:
        await _close(socket, Damaged(1))
    except StoreError as error:
        site.hub.pause(error)
        await _close(socket, Unavailable())
    finally:
        site.sockets[address] -= 1
        if not site.sockets[address]:
            del site.sockets[address]


async def _serve(socket: WebSocket, room: SharedRoom) -> None:
    # A TV has no controls, so it must not be taken for the player whose browser shows it.
    device = None if socket.query_params.get("view") == "tv" else await device_of(socket)
    await room.correct_names(device)
    outbox = Outbox(socket, device or device_for(new_token()), language_of(socket))
    busy = asyncio.Lock()
    reader = asyncio.create_task(_read(socket, outbox, room, busy, has_token=device is not None))
    writer = asyncio.create_task(outbox.write())
    room.join(outbox)
    try:
        await asyncio.wait((reader, outbox.closing), return_when=asyncio.FIRST_COMPLETED)
        writer.cancel()
        if not reader.done():
            with suppress(Exception):  # It may have gone, or may never read this.
                await asyncio.wait_for(socket.close(outbox.closing.result()), 1)
        async with busy:  # A command that is under way is seen through.
            reader.cancel()
    finally:
        room.leave(outbox)


async def _read(
    socket: WebSocket, outbox: Outbox, room: SharedRoom, busy: asyncio.Lock, *, has_token: bool
) -> None:
    site = site_of(socket)
    no_token = NO_COOKIE if "origin" in socket.headers else "To play, send a bearer token."
    rate = Rate(site.limits.commands_per_second, 1)
    while True:
        message = await socket.receive()
        if message["type"] != "websocket.receive":
            return
        text = message.get("text")
        try:
            if not rate.allow():
                await asyncio.sleep(0.01)  # A flood must not take the other tables' time.
                raise Refusal("too_many", say("Too many commands at once. Slow down a little."))
            async with busy:
                await _handle(text, outbox, site, room, None if has_token else no_token)
        except TroubleError as error:
            refuse(outbox, _id_in(text), error)


async def _handle(
    text: str | None, outbox: Outbox, site: Site, room: SharedRoom, no_token: Words | None
) -> None:
    """`no_token` is what to tell a socket that came without one."""
    if text == "ping":
        return outbox.send_text('{"type":"pong"}')
    if text in ("hidden", "visible"):  # From our own pages, so that they can be sent a notice.
        return room.set_hidden(outbox, text == "hidden")
    if text is None:
        raise Refusal("malformed", "Send commands as text, not as binary frames.")
    try:
        command = COMMANDS.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None
    if no_token:
        raise Refusal("forbidden", no_token)
    if isinstance(command, React) and not site.reactions.allow(outbox.device.name):
        raise Refusal("too_many", say("That is plenty of reactions for now."))
    return await room.submit(outbox, command)


def _id_in(text: str | None) -> str | None:
    with suppress(ValueError, RecursionError, AttributeError):
        found = json.loads(text or "").get("id")
        return found if isinstance(found, str) and found.isascii() else None
    return None


async def _close(socket: WebSocket, refusal: Refusal) -> None:
    reason = language_of(socket).text(words_of(refusal)).encode()[:_REASON_BYTES]
    with suppress(Exception):
        if isinstance(refusal, Damaged):  # Its closing code also means another protocol.
            await socket.send_text(as_json(answer_to(None, refusal, language_of(socket))))
        await socket.close(4000 + status_of(refusal), reason.decode(errors="ignore"))
