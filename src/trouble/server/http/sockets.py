"""A table's WebSocket: commands in, and replies and states out."""

import asyncio
import json
from contextlib import suppress

from fastapi import APIRouter, WebSocket
from pydantic import ValidationError

from trouble.engine.errors import TroubleError
from trouble.server.http.identity import address_of, device_for, device_of, new_token, site_of
from trouble.server.limits import Rate
from trouble.server.presence import Screen
from trouble.server.protocol import COMMANDS, PROTOCOL, React, Reply
from trouble.server.refusal import Refusal, malformed
from trouble.server.room import UNAVAILABLE, Room, answer, refused
from trouble.server.site import Site
from trouble.server.storage.database import DatabaseError

router = APIRouter()


@router.websocket("/api/games/{game}/socket")
async def table_socket(socket: WebSocket, game: str, protocol: str = str(PROTOCOL)) -> None:
    site, address = site_of(socket), address_of(socket)
    await socket.accept()  # First, or a refusal's close code would be lost.
    site.sockets[address] += 1
    try:
        if protocol != str(PROTOCOL):
            raise Refusal("protocol", f"This server speaks protocol {PROTOCOL}.")
        if site.sockets[address] > site.limits.sockets_per_address:
            raise Refusal("too_many", "Too many screens are connected from your address.")
        await _serve(socket, site, await site.hub.room(game))
    except Refusal as refusal:
        await _close(socket, 4000 + refusal.status, str(refusal))
    except DatabaseError as error:
        site.hub.failed(error)
        await _close(socket, 4503, UNAVAILABLE)
    finally:
        site.sockets[address] -= 1
        if not site.sockets[address]:
            del site.sockets[address]


async def _serve(socket: WebSocket, site: Site, room: Room) -> None:
    device = device_of(socket)
    screen = Screen(device or device_for(new_token()))
    rate = Rate(site.limits.commands_per_second, 1)
    writer = asyncio.create_task(_write(socket, screen))
    room.join(screen)
    try:
        while not screen.close_code:
            message = await socket.receive()
            if message["type"] == "websocket.disconnect":
                return
            text = message.get("text")
            try:
                if not rate.allow():
                    await asyncio.sleep(0.01)  # A flood must not take the other tables' time.
                    raise Refusal("too_many", "Too many commands at once. Slow down a little.")
                await _handle(text, screen, site, room, has_token=device is not None)
            except TroubleError as error:
                answer(screen, refused(_id_in(text), error))
        await asyncio.wait([writer], timeout=1)
    finally:
        room.leave(screen)
        writer.cancel()


async def _handle(
    text: str | None, screen: Screen, site: Site, room: Room, *, has_token: bool
) -> None:
    if text == "ping":
        return screen.send('{"type":"pong"}')
    if text is None:
        raise Refusal("malformed", "Send commands as text, not as binary frames.")
    try:
        command = COMMANDS.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from None
    if not has_token:
        raise Refusal("forbidden", "To play, allow cookies for this site, or send a bearer token.")
    if not isinstance(command, React):
        return await room.submit(screen, command)
    if not site.reactions.allow(screen.device.name):
        raise Refusal("too_many", "That is plenty of reactions for now.")
    room.react(screen.device, command.emote)
    return answer(screen, Reply(id=command.id, ok=True))


def _id_in(text: str | None) -> str | None:
    with suppress(ValueError, RecursionError, AttributeError):
        found = json.loads(text or "").get("id")
        return found if isinstance(found, str) and found.isascii() else None
    return None


async def _write(socket: WebSocket, screen: Screen) -> None:
    # A send to a socket that has gone fails in several unrelated ways. The reader tidies up.
    with suppress(Exception):
        while (message := await screen.outbox.get()) is not None:
            await socket.send_text(message)
        await socket.close(screen.close_code)


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    with suppress(Exception):
        await socket.close(code, reason)
