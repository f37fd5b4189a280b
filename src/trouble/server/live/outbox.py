"""A socket as a table's viewer."""

import asyncio

from trouble.engine.messages import Language
from trouble.server.protocol import as_json, lasting_json, shared_json, state_json
from trouble.server.wire import Wire, framed
from trouble.table.types import Device
from trouble.table.views.shapes import Outgoing, Reply, State

_MOST_WAITING = 500_000  # Bytes: about 200 states.


class Framer:
    """Writes one table's states. What a state shares with the one before it is written once."""

    def __init__(self) -> None:
        self._last: State | None = None
        self._lasting = self._shared = self._frame = b""

    def frame(self, state: State) -> bytes:
        """A state, ready for any socket."""
        last, table = self._last, state.table
        if state is last:
            return self._frame
        if not (last and table.seats is last.table.seats and table.options is last.table.options):
            self._lasting = lasting_json(table)
        if not (last and table is last.table):
            self._shared = shared_json(self._lasting, state)
        self._last, self._frame = state, framed(state_json(self._shared, state))
        return self._frame


class Outbox:
    """One socket's outgoing messages. `closing` gives the code with which to close it."""

    def __init__(self, wire: Wire, framer: Framer, device: Device, language: Language) -> None:
        self.device, self.language = device, language
        self.closing: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self.is_listed = False  # Whether the game is known to be on this device's list.
        self._wire, self._framer, self._held = wire, framer, b""

    def send(self, message: Outgoing) -> None:
        """Pass on one of the table's messages."""
        if isinstance(message, State):
            self._write(self._framer.frame(message))
        elif isinstance(message, Reply) and message.ok:  # A state follows, in the same packet.
            self._held += framed(as_json(message))
        else:
            self._write(framed(as_json(message)))

    def send_text(self, text: str) -> None:
        """Pass on some JSON."""
        self._write(framed(text.encode()))

    def flush(self) -> None:
        """Send a reply that no state has followed."""
        if self._held:
            self._write(b"")

    def close(self, code: int) -> None:
        """Close the socket, after what has been sent so far."""
        if not self.closing.done():
            self.closing.set_result(code)

    def _write(self, frame: bytes) -> None:
        """A screen that has stopped reading is dropped, and can reconnect."""
        frames, self._held = self._held + frame, b""
        if not self.closing.done() and self._wire.write(frames) > _MOST_WAITING:
            self.close(4408)
