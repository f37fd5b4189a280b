"""A table on a server, which tells any other servers what happens at it."""

import time
from dataclasses import asdict

from trouble.app.room import Room
from trouble.app.tables import Tables
from trouble.server.sql.notifier import Notifier
from trouble.table.permissions import Presence
from trouble.table.ports import Logged, Viewer
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views.shapes import Reaction

Here = tuple[list[str], list[str]]  # A device's hashes, and its family's, among a table's players.
_PEER_SECONDS = 8  # How long another server's list of devices holds, unless it is repeated.


class SharedRoom(Room):
    """A room, and who is at its table through other servers."""

    def __init__(
        self,
        notifier: Notifier,
        game: str,
        table: Table,
        past: list[Logged],
        tables: "Tables[SharedRoom]",
    ) -> None:
        super().__init__(game, table, past, tables)
        self._notifier = notifier
        self._peers: dict[str, tuple[float, frozenset[Device]]] = {}
        self._announced: list[Here] | None = None

    def join(self, viewer: Viewer) -> None:
        super().join(viewer)
        self.announce(ask=True)

    def leave(self, viewer: Viewer) -> None:
        super().leave(viewer)
        self.announce()

    def reacted(self, reaction: Reaction) -> None:
        self._notifier.tell({"game": self.id, "reaction": asdict(reaction)})

    def changed(self) -> None:
        super().changed()
        self.announce()

    async def append(self, logged: Logged) -> bool:
        if is_stored := await super().append(logged):
            self._notifier.tell({"game": self.id, "version": logged.version})
        return is_stored

    def hear_presence(self, server: str, devices: list[Here], *, asked: bool) -> None:
        """Note who is at this table on another server."""
        there = frozenset(Device("", frozenset(own), frozenset(kin)) for own, kin in devices)
        self._peers[server] = (time.monotonic() + _PEER_SECONDS, there)
        if asked:
            self.announce(again=True)
        self._tell_host()

    def repeat_presence(self) -> None:
        """Forget the servers that have gone quiet, and remind the others of this one."""
        quiet = [server for server, (until, _) in self._peers.items() if until < time.monotonic()]
        for server in quiet:
            del self._peers[server]
        if quiet:
            self._tell_host()
            self.announce(ask=bool(self.host.viewers))
        elif self._peers and self.host.viewers:
            self.announce(again=True)

    def announce(self, *, ask: bool = False, again: bool = False) -> None:
        """Tell other servers which players are here, if that is news. `ask` wants their answer."""
        if self.is_shared:
            players = Presence(self.host.table, self.host.here()).players
            here = sorted((sorted(own), sorted(kin)) for own, kin in players)
            if ask or again or here != self._announced:
                self._notifier.tell({"game": self.id, "here": here, "ask": ask})
            self._announced = here

    def _tell_host(self) -> None:
        self.host.set_remote_devices(frozenset().union(*(here for _, here in self._peers.values())))
