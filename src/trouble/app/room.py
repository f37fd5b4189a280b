"""One table in memory: its host, with a log in the store."""

import time
from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from trouble.app import family_store, logs
from trouble.app.store import Corrupt, StoreError
from trouble.family import seating
from trouble.family.family import Family
from trouble.family.people import People
from trouble.table.commands import AnyCommand, Change, React
from trouble.table.commands.again import Arrange
from trouble.table.commands.seats import Reclaim, Rename, Sit
from trouble.table.host import Host
from trouble.table.log import replay
from trouble.table.ports import Logged, Viewer
from trouble.table.refusal import Damaged, Refusal, Unavailable
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views.shapes import Reaction, Reply

if TYPE_CHECKING:
    from trouble.app.tables import Tables


class Room:
    """Screens come, go and send commands here. It is also its host's `Log`."""

    def __init__(self, game: str, table: Table, past: list[Logged], tables: "Tables[Any]") -> None:
        self.id, self.last_used = game, time.monotonic()
        self._tables, self._store = tables, tables.store
        self.host = Host(
            table,
            past,
            self,
            tables,
            tables.choose_move,
            tables.dice,
            takes_guests=tables.takes_guests,
            own_bots=tables.own_bots,
        )
        self.host.on_change, self.host.identify = self.changed, self._identify
        # Playing puts a game back on a list that it was deleted from. That is checked once for
        # each screen, by the commit after its first command.
        self.listed: set[Viewer] = set()
        self._to_list: set[str] = set()

    def join(self, viewer: Viewer) -> None:
        """Add a screen."""
        self.host.join(viewer)

    async def correct_names(self, device: Device | None, *, with_ids: bool = False) -> None:
        """Bring a family's names and outfits up to date. They may have changed elsewhere."""
        seats = self.host.table.seats.values()
        if device and any(s.holder in device.family and (s.name or s.animal) for s in seats):
            people = await family_store.people_of(self._store, device)
            await self.host.correct(
                partial(seating.corrections, people, device=device, with_ids=with_ids)
            )
            await self.dress(people, device)

    async def dress(self, people: People, device: Device) -> None:
        """Put a family's people in their outfits."""
        await self.host.correct(partial(seating.changes_of_dress, people, device=device))

    def leave(self, viewer: Viewer) -> None:
        """Forget a screen."""
        self.host.leave(viewer)
        self.listed.discard(viewer)
        self.last_used = time.monotonic()

    async def abandon(self, devices: Set[str]) -> None:
        """Called when these devices have taken the game off their list."""
        self.listed.clear()
        self._to_list.difference_update(devices)
        await self.host.abandon(devices)

    async def submit(self, viewer: Viewer, command: AnyCommand) -> None:
        """Carry out a command, and answer it. A reaction that is refused raises its refusal."""
        if isinstance(command, React):
            self.reacted(self.host.react(viewer.device, command))
            return viewer.send(Reply(id=command.id, ok=True))
        if viewer not in self.listed and (seated := viewer.device.family & self.host.table.players):
            self.listed.add(viewer)
            self._to_list |= seated
        began = self.host.table.round_began
        await self.host.submit(viewer, command)
        if isinstance(command, Sit | Rename | Reclaim) or self.host.table.round_began != began:
            with suppress(Refusal):  # The command has been answered, and the next screen retries.
                for device in {each.device for each in self.host.viewers}:
                    if device.family & self.host.table.players:
                        await self.dress(await family_store.people_of(self._store, device), device)
        return None

    def reacted(self, reaction: Reaction) -> None:
        """Called after this room's screens have been shown a reaction."""

    def changed(self) -> None:
        """Called after each entry, and when the log is found to be damaged."""
        if self.host.damage:
            self._tables.report(self.id, self.host.damage)

    @property
    def is_shared(self) -> bool:
        return self._store.is_shared

    @property
    def is_down(self) -> bool:
        return self._tables.outage

    async def append(self, logged: Logged) -> bool:
        commit = logs.next_commit(self.id, self.host.table, logged, self._to_list)
        try:
            is_stored = await self._store.append(commit)
        except StoreError as error:
            if isinstance(error, Corrupt):
                await self._blame(Damaged(logged.version))
            self._tables.pause(error)
            raise Unavailable from error
        if is_stored:
            self._to_list.difference_update(commit.members)
        return is_stored

    async def read(self, after: int) -> list[Logged] | None:
        with self._pausing():
            rows = await self._store.read(self.id, after)
            if not rows and not await self._store.heads([self.id]):
                self._tables.forget(self.id)
                return None
        if not rows or rows[0].version != after or not rows[0].text:  # The host has that entry.
            raise Damaged(after)
        return replay.logged(rows[1:], after + 1)

    async def find(self, key: str, after: int) -> int | None:
        with self._pausing():
            return await self._store.find(self.id, key, after)

    async def _identify(self, device: Device, command: Change) -> Change:
        """Fill in the people whom a command seats. A corrected name is corrected in the family."""
        table = self.host.table
        if not isinstance(command, Sit | Rename | Arrange):
            return command

        def identify(family: Family) -> Change:
            if isinstance(command, Sit):
                return seating.identify_sitter(family.people, table, command)
            if isinstance(command, Rename):
                return seating.identify_renamed(family.people, table, command)
            return replace(command, table=seating.identify_seats(family.people, command.table))

        with self._pausing():
            known = await family_store.edit_if_sound(self._store, device.family_id, identify)
            if isinstance(known, Rename) and not known.someone_else:
                was, now = table.seats[known.colour].person, known.person
                if was and now and was != now:
                    join = partial(seating.join_if_mistyped, was=was, now=now, game=self.id)
                    is_joined = await family_store.edit(self._store, device.family_id, join, None)
                    return replace(known, someone_else=not is_joined)
            return known

    async def _blame(self, damage: Damaged) -> None:
        """Stop this game alone, unless the damage is where every game is written."""
        with suppress(StoreError):
            await self._store.probe()
            self._tables.report(self.id, damage)
            raise damage

    @contextmanager
    def _pausing(self) -> Iterator[None]:
        try:
            yield
        except Corrupt:
            raise Damaged(1) from None
        except StoreError as error:
            self._tables.pause(error)
            raise Unavailable from error
