"""A WebSocket that a table can write to at once.

Through ASGI, each message to each screen would wake a task and pass every layer of the app, which
costs more than the rules, the words and the commit together.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

EXTENSION = "trouble.wire"


class Wire(WebSocketsSansIOProtocol):
    """Uvicorn's own protocol, which also offers itself to the app as an ASGI extension."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"wire": self}

    def write(self, frames: bytes) -> int:
        """Send whole frames without waiting. Returns how many bytes the peer has yet to take."""
        if self.close_sent or self.transport.is_closing():
            return 0
        self.transport.write(frames)
        return self.transport.get_write_buffer_size()

    def send_receive_event_to_app(self) -> None:
        """Stop reading only when a message is already waiting, as that takes two system calls."""
        is_idle = self.queue.empty() and not self.read_paused
        self.read_paused |= is_idle
        super().send_receive_event_to_app()
        self.read_paused &= not is_idle

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Each refers back to this, and `collecting` is in no hurry to look for such cycles.
        self.conn.parser.close()
        if scope := getattr(self, "scope", None):
            scope["extensions"].pop(EXTENSION, None)


def framed(text: bytes) -> bytes:
    """Some JSON as a text frame, which is the same for every socket."""
    if 126 <= len(text) < 65_536:  # Every ordinary state: a final text frame, with a 16-bit length.
        return b"\x81\x7e%b%b" % (len(text).to_bytes(2), text)
    return Frame(Opcode.TEXT, text).serialize(mask=False)
