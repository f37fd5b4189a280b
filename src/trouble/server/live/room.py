"""One table on this server: its host, with a log in SQL and word of the other servers."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from typing import Any

from trouble.engine.dice import Dice
from trouble.engine.position import Position
from trouble.server.archive import Archive
from trouble.server.live.outbox import Framer, Outbox
from trouble.server.sql import queries
from trouble.server.sql.database import Corrupt, DatabaseError
from trouble.server.sql.lists import Lists
from trouble.server.sql.notifier import Notifier
from trouble.server.sql.queries import Row
from trouble.server.sql.store import Store
from trouble.table import bot_moves
from trouble.table.commands import Change, React
from trouble.table.host import Host
from trouble.table.log import replay
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.ports import Logged, Work
from trouble.table.refusal import Damaged, Unavailable
from trouble.table.state import Table
from trouble.table.types import Device

_PEER_SECONDS = 8  # How long another server's word on who is there holds, unless it is repeated.
_thinkers = ThreadPoolExecutor(2, "think")  # For bots and hints alone.


@dataclass
class Services:
    """What every room shares. It is also every host's clock."""

    store: Store
    archive: Archive
    lists: Lists
    notifier: Notifier
    dice: Dice
    spawn: Callable[[Coroutine[Any, Any, None]], None]
    failed: Callable[[DatabaseError], None]
    forget: Callable[[str], None]
    outage: bool = False

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, work: Work) -> Callable[[], None]:
        return asyncio.get_running_loop().call_later(seconds, lambda: self.spawn(work())).cancel


class SqlLog:
    """One table's log, in the database. A failure pauses every table on this server."""

    def __init__(self, game: str, services: Services) -> None:
        self._game, self._services = game, services

    @property
    def is_shared(self) -> bool:
        return self._services.store.is_shared

    @property
    def is_down(self) -> bool:
        return self._services.outage

    async def append(self, logged: Logged) -> bool:
        try:
            stored = await self._services.store.append(Row(self._game, *logged))
        except DatabaseError as error:
            if isinstance(error, Corrupt):
                await self._blame(Damaged(logged.version))
            self._services.failed(error)
            raise Unavailable from error
        if stored:
            self._services.notifier.tell({"game": self._game, "version": logged.version})
        return stored

    async def read(self, after: int) -> list[Logged] | None:
        with self._pausing():
            rows = await self._services.archive.rows(self._game, after)
            if not rows or rows[0].version != after:  # Not even the entry that the host has.
                if await self._services.store.run(queries.code_of, self._game):
                    raise Damaged(after)
                self._services.forget(self._game)
                return None
        if not rows[0].text:
            raise Damaged(after)
        return [
            Logged(expected, key, replay.parsed(text, version, expected))
            for expected, (version, key, text) in enumerate(rows[1:], after + 1)
        ]

    async def find(self, key: str, after: int) -> int | None:
        with self._pausing():
            return await self._services.store.run(queries.find, self._game, key, after)

    async def _blame(self, damage: Damaged) -> None:
        """Stop this game alone, unless the damage is where every game is written."""
        with suppress(DatabaseError):
            await self._services.store.probe()
            self._services.archive.report(self._game, damage)
            raise damage

    @contextmanager
    def _pausing(self) -> Iterator[None]:
        try:
            yield
        except Corrupt:
            raise Damaged(1) from None
        except DatabaseError as error:
            self._services.failed(error)
            raise Unavailable from error


class Room:
    """A host, and who is at its table on other servers."""

    def __init__(self, game: str, table: Table, past: list[Logged], services: Services) -> None:
        self.id, self.last_used = game, time.monotonic()
        self.host = Host(table, past, SqlLog(game, services), services, _think, services.dice)
        self.host.on_change = self._changed
        self.outboxes: list[Outbox] = []
        self.framer = Framer()
        self.noted = 0  # The version at which its glance was last kept.
        self._services, self._round = services, table.round
        self._peers: dict[str, tuple[float, frozenset[str]]] = {}
        self._announced: list[str] | None = None

    def join(self, viewer: Outbox) -> None:
        """Add a screen."""
        self.outboxes.append(viewer)
        self.host.join(viewer)
        self.announce(ask=True)

    def leave(self, viewer: Outbox) -> None:
        """Forget a screen."""
        self.outboxes.remove(viewer)
        self.host.leave(viewer)
        self.last_used = time.monotonic()
        self.announce()

    async def submit(self, viewer: Outbox, command: Change) -> None:
        """Carry out a command. Playing puts the game back on a list that it was deleted from."""
        seated = not viewer.is_listed and viewer.device.hashes & self.host.table.players
        if seated and not self._services.outage:
            viewer.is_listed = await self._services.lists.keep(self.id, seated)
        await self.host.submit(viewer, command)

    def close(self) -> None:
        """It has left memory. Without the cycle, it is freed at once."""
        self.host.on_change = lambda: None

    def react(self, device: Device, command: React) -> None:
        """Show everyone a player's reaction, on every server."""
        reaction = self.host.react(device, command)
        self._services.notifier.tell({"game": self.id, "reaction": asdict(reaction)})

    def hear_presence(self, server: str, devices: list[str], *, asked: bool) -> None:
        """Note who is at this table on another server."""
        self._peers[server] = (time.monotonic() + _PEER_SECONDS, frozenset(devices))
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
        """Tell other servers which players are here, if that is news or is wanted."""
        if self._services.store.is_shared:
            here = sorted(self.host.here() & self.host.table.players)
            if ask or again or here != self._announced:
                self._services.notifier.tell({"game": self.id, "here": here, "ask": ask})
            self._announced = here

    def _changed(self) -> None:
        table, services = self.host.table, self._services
        if self.host.damage:
            return services.archive.report(self.id, self.host.damage)
        if table.round > self._round:
            self._round = table.round
            services.spawn(self._keep(table.checkpoint()))
        return self.announce()

    async def _keep(self, checkpoint: Checkpoint) -> None:
        with suppress(DatabaseError):  # The next opening works it out again.
            await self._services.archive.keep_checkpoints(self.id, [checkpoint])

    def _tell_host(self) -> None:
        self.host.set_remote_devices(frozenset().union(*(here for _, here in self._peers.values())))


async def _think(bot: str | None, position: Position) -> str:
    loop = asyncio.get_running_loop()
    return await loop.run_in_executor(_thinkers, bot_moves.choose, bot, position)
