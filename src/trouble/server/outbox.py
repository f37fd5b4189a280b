"""A socket as a table's viewer."""

import asyncio

from trouble.engine.messages import Language
from trouble.server.protocol import as_text
from trouble.table.shapes import Outgoing
from trouble.table.terms import Device

_QUEUE = 256


class Outbox:
    """One socket's outgoing messages. None in the queue means: close the socket."""

    def __init__(self, device: Device, language: Language) -> None:
        self.device, self.language = device, language
        self.queue: asyncio.Queue[str | None] = asyncio.Queue()
        self.close_code = 0
        self.is_listed = False  # Whether the game is known to be on this device's list.

    def send(self, message: Outgoing) -> None:
        """Queue one of the table's messages."""
        self.send_text(as_text(message))

    def send_text(self, text: str) -> None:
        """Queue some JSON. A screen that has stopped reading is dropped, and can reconnect."""
        if self.queue.qsize() >= _QUEUE:
            while not (self.close_code or self.queue.empty()):
                self.queue.get_nowait()
            self.close(4408)
        elif not self.close_code:
            self.queue.put_nowait(text)

    def close(self, code: int) -> None:
        """Close the socket, after what is still waiting to be sent."""
        if not self.close_code:
            self.close_code = code
            self.queue.put_nowait(None)
