"""A socket as a table's viewer."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from trouble.engine.messages import Language
from trouble.server.protocol import as_json
from trouble.table.types import Device
from trouble.table.views.shapes import Outgoing, Reply

_MOST_WAITING = 200


class Outbox:
    """A queue of one socket's outgoing messages. `closing` gives the code to close it with."""

    def __init__(self, socket: WebSocket, device: Device, language: Language) -> None:
        self.device, self.language = device, language
        self.closing: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._socket = socket
        self._waiting: asyncio.Queue[str | int] = asyncio.Queue()

    def send(self, message: Outgoing) -> None:
        """Queue one of the table's messages. After the table has ended, so does the socket."""
        ended = message.error if isinstance(message, Reply) and message.id is None else None
        if ended == "unknown":
            return self._waiting.put_nowait(4404)
        self.send_text(as_json(message))
        return self._waiting.put_nowait(4422) if ended == "damaged" else None

    def send_text(self, text: str) -> None:
        """Queue some JSON. A screen that has stopped reading is dropped, and can reconnect."""
        if self._waiting.qsize() < _MOST_WAITING:
            self._waiting.put_nowait(text)
        else:
            self.close(4408)

    async def write(self) -> None:
        """Send each message in turn, until a close code comes up or the screen has gone."""
        with suppress(WebSocketDisconnect):
            while isinstance(text := await self._waiting.get(), str):
                await self._socket.send_text(text)
            self.close(text)

    def close(self, code: int) -> None:
        """Close the socket, without the messages that are waiting."""
        if not self.closing.done():
            self.closing.set_result(code)
