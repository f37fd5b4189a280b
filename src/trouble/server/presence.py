"""The screens at one table, on this server and on others."""

import asyncio
import time

from trouble.server.authority import Device

_QUEUE = 256
_PEER_SECONDS = 8


class Screen:
    """One socket's outgoing messages. None in the queue means: close the socket."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self.close_code = 0

    def send(self, message: str) -> None:
        """Queue a message. A screen that has stopped reading is dropped, and can reconnect."""
        if self.outbox.qsize() >= _QUEUE:
            self.close(4408)
        elif not self.close_code:
            self.outbox.put_nowait(message)

    def close(self, code: int) -> None:
        """Close the socket, without what is still waiting to be sent."""
        self.close_code = code
        while not self.outbox.empty():
            self.outbox.get_nowait()
        self.outbox.put_nowait(None)


class Presence:
    """Who is here. Another server's word holds for a few seconds, unless it is repeated."""

    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.peers: dict[str, tuple[float, frozenset[str]]] = {}

    def local(self) -> set[str]:
        """The token hashes of this server's screens."""
        return {digest for screen in self.screens for digest in screen.device.hashes}

    def everyone(self) -> set[str]:
        """The token hashes of every screen."""
        return self.local().union(*(devices for _, devices in self.peers.values()))

    def hear(self, server: str, devices: list[str]) -> None:
        """Note who is at another server."""
        self.peers[server] = (time.monotonic() + _PEER_SECONDS, frozenset(devices))

    def expire(self) -> bool:
        """Forget servers that have gone quiet. Says whether there were any."""
        quiet = [server for server, (until, _) in self.peers.items() if until < time.monotonic()]
        for server in quiet:
            del self.peers[server]
        return bool(quiet)
