"""Turning sharing on and off while the server runs."""

import asyncio
from collections.abc import Callable

from trouble.server.sharing import programs
from trouble.server.sharing.status import Status
from trouble.server.sharing.tunnel import Tunnel

# Starts listening for the tunnel. Returns the port, and what closes it and its connections.
Listen = Callable[[], tuple[int, Callable[[], None]]]


class Sharing:
    """The tunnel has a port of its own, so no header can pass its visitors off as local ones."""

    def __init__(self, listen: Listen) -> None:
        self.on_change: Callable[[Status], None] = lambda _: None  # Called on any thread.
        self._listen, self._lock = listen, asyncio.Lock()
        self._open: tuple[Tunnel, Callable[[], None]] | None = None

    @property
    def status(self) -> Status:
        return self._open[0].status if self._open else Status("off")

    async def start(self) -> Status:
        """Start the best tunnel program that is installed, unless one is running."""
        async with self._lock:
            if self._open is None:
                if (program := programs.find()) is None:
                    return Status("missing")
                port, close_port = self._listen()
                self._open = Tunnel(program, port, self.on_change), close_port
            return self.status

    async def stop(self) -> None:
        """Visitors are refused at once. The port is kept until nothing forwards to it."""
        async with self._lock:
            if self._open:
                (tunnel, close_port), self._open = self._open, None
                await asyncio.to_thread(tunnel.close)
                close_port()
                self.on_change(self.status)
