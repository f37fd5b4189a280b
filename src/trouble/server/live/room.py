"""A table on a server, which tells any other servers what happens at it."""

import time
from collections.abc import Set
from dataclasses import asdict
from typing import NamedTuple

from trouble.app.room import Room
from trouble.app.tables import Tables
from trouble.server.push.notices import Push, TableNotices
from trouble.server.sql.notifier import Notifier
from trouble.table.permissions import Presence
from trouble.table.ports import Logged, Viewer
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views.shapes import Reaction

Here = tuple[list[str], list[str]]  # A device's hashes, and its family's, among a table's players.
_PEER_SECONDS = 8  # How long another server's list of devices holds, unless it is repeated.


class _Peer(NamedTuple):
    """The devices at a table on another server, and those of them that are showing it."""

    until: float
    here: frozenset[Device]
    looking: frozenset[Device]


class SharedRoom(Room):
    """A room, and who is at its table through other servers."""

    def __init__(
        self,
        notifier: Notifier,
        push: Push,
        game: str,
        table: Table,
        past: list[Logged],
        tables: "Tables[SharedRoom]",
    ) -> None:
        super().__init__(game, table, past, tables)
        self._notifier = notifier
        self._peers: dict[str, _Peer] = {}
        self._announced: tuple[list[Here], list[Here]] | None = None
        self._hidden: set[Viewer] = set()
        self._own_version = 0  # That of the last entry that this server committed.
        self.notices = TableNotices(push, game, table, self.looking, tables.spawn)

    def join(self, viewer: Viewer) -> None:
        super().join(viewer)
        self.announce(ask=True)

    def leave(self, viewer: Viewer) -> None:
        super().leave(viewer)
        self._hidden.discard(viewer)
        self.announce()

    def set_hidden(self, viewer: Viewer, is_hidden: bool) -> None:
        """Note that a screen has gone into the background, or has come back."""
        self._hidden = self._hidden | {viewer} if is_hidden else self._hidden - {viewer}
        self.announce()

    def looking(self) -> Set[Device]:
        """The devices that are showing this table, on any server."""
        return self._looking_here().union(*(peer.looking for peer in self._peers.values()))

    def reacted(self, reaction: Reaction) -> None:
        self._notifier.tell({"game": self.id, "reaction": asdict(reaction)})

    def changed(self) -> None:
        super().changed()
        is_own = self.host.table.version == self._own_version and not self.host.damage
        may_notify = self.notices.update(is_own_entry=is_own)
        # With no screen of its own, this server has not asked who is on the others.
        self.announce(ask=may_notify and not self.host.viewers)

    async def append(self, logged: Logged) -> bool:
        if is_stored := await super().append(logged):
            self._own_version = logged.version
            self._notifier.tell({"game": self.id, "version": logged.version})
        return is_stored

    def hear_presence(
        self, server: str, devices: list[Here], hidden: list[Here], *, asked: bool
    ) -> None:
        """Note who is at this table on another server, and which of them are not looking."""
        there, away = (
            frozenset(Device("", frozenset(own), frozenset(kin)) for own, kin in each)
            for each in (devices, hidden)
        )
        self._peers[server] = _Peer(time.monotonic() + _PEER_SECONDS, there, there - away)
        if asked:
            self.announce(again=True)
        self._tell_host()

    def repeat_presence(self) -> None:
        """Forget the servers that have gone quiet, and remind the others of this one."""
        quiet = [server for server, peer in self._peers.items() if peer.until < time.monotonic()]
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
            here = self._players(self.host.here())
            looking = self._players(self._looking_here()) if self._hidden else here
            hidden = [each for each in here if each not in looking]
            if ask or again or (here, hidden) != self._announced:
                self._notifier.tell({"game": self.id, "here": here, "hidden": hidden, "ask": ask})
            self._announced = here, hidden

    def _players(self, devices: Set[Device]) -> list[Here]:
        players = Presence(self.host.table, devices).players
        return sorted((sorted(own), sorted(kin)) for own, kin in players)

    def _looking_here(self) -> frozenset[Device]:
        return frozenset(each.device for each in self.host.viewers if each not in self._hidden)

    def _tell_host(self) -> None:
        self.host.set_remote_devices(frozenset().union(*(p.here for p in self._peers.values())))
