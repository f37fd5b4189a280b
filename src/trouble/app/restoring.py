"""Writing a family's games into a backup, and merging a backup into a family."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from trouble.app import families, family_store, logs
from trouble.app.operation import Call
from trouble.app.store import Head, RestoredLog
from trouble.family import backup, cups, merging, practice, saved_logs
from trouble.family.backup import Backup
from trouble.family.family import Family
from trouble.family.people import now_ms
from trouble.family.progress import ID_LENGTH, TableProgress, original_of
from trouble.family.saved_logs import SavedGame, Step
from trouble.table.log import entries
from trouble.table.log.replay import LogPart
from trouble.table.refusal import Damaged

T = TypeVar("T")
_AT_ONCE = 50  # Games whose progress is stored together.
_LONG_STEPS = 2000
_MOST_STEPS = 1_000_000  # At one table: about 2,000 rematches.

# Each of a family's games, with a mark that changes whenever its log does.
Inventory = Mapping[str, str]


def mark_of(head: Head) -> str:
    """A game's value in an inventory."""
    return f"{head.version} {round(head.at * 1000)}"


async def saved(call: Call, known: Inventory | None = None) -> Backup:
    """The asker's family. With `known`, it is for a sync, and leaves those games out."""
    family = await families.load(call)
    found, people = backup.of_family(family, sync=known is not None), set(family.people.by_id)
    heads = await call.store.heads(await call.store.games_of(call.devices))
    for head in sorted(heads, key=lambda head: (head.at, head.game)):
        if (known or {}).get(head.game) != mark_of(head):
            log = saved_logs.packed(await _steps(call, head.game, call.devices, people))
            found.games.append(SavedGame(head.game, round(head.at * 1000), log))
    return found


class _Stored(NamedTuple):
    """A game's id in this store, and the version as far as which its facts are known."""

    game: str
    read: int


class _Place(NamedTuple):
    """Where a log goes. That game `had` so many of its entries, and a copy `shared` so many."""

    game: str
    had: int
    shared: int


class Restore:
    """One merge of a backup into the asker's family. It can be run again if it is interrupted."""

    def __init__(self, call: Call, file: Backup, *, sync: bool = False) -> None:
        self._call, self._file, self._sync, self._device = call, file, sync, call.member()
        self.damaged = 0  # Games that were left out.
        self._grown: set[str] = set()
        self._before = Family()  # The family as it was when the merge began.
        self._copies: dict[str, list[str]] = defaultdict(list)  # Our games, by their original.

    @property
    def added(self) -> int:
        """How many games were new, or have grown."""
        return len(self._grown)

    async def run(self, apart: Collection[str] = ()) -> None:
        """Merge it. The people whose ids are `apart` are not ours who have the same names."""
        call = self._call
        self._before = await families.load(call)
        self._file = backup.with_known_ids(self._file, self._before.people)
        await self._edit(partial(self._merge_people_and_rules, apart), None)
        games = {game.id: game for game in self._file.games}
        progress = {name: TableProgress(id=name) for name in games}
        progress |= {table.id: table for table in self._file.progress}
        for head in await call.store.heads(await call.store.games_of(call.devices)):
            if self._was_removed_there(head, progress.get(head.game)):
                await call.tables.leave(head.game, call.devices)
            else:
                self._copies[original_of(head.game)].append(head.game)
        tables = list(progress.values())
        for start in range(0, len(tables), _AT_ONCE):
            batch = []
            for done, table in enumerate(tables[start : start + _AT_ONCE], start):
                stored = await self._add(games[table.id], table) if table.id in games else None
                batch.append((table, stored))
                await call.report(done / len(tables))
            names = [stored.game if stored else table.id for table, stored in batch]
            await self._edit(partial(self._merge_progress, batch), names)
        await call.tables.catch_up()
        await families.correct_tables(call)

    def _merge_people_and_rules(self, apart: Collection[str], family: Family) -> None:
        merging.merge_people(family.people, self._file.people, sync=self._sync, apart=apart)
        merging.merge_rule_sets(family.rule_sets, self._file.rule_sets, sync=self._sync)
        cups.merge_cups(family.cups, self._file.cups, sync=self._sync)
        practice.merge_practice(family.practice, family.people, self._file.practice)
        merging.merge_set_up(family, self._file.set_up)
        family.forget_removed_people()

    def _merge_progress(
        self, batch: list[tuple[TableProgress, _Stored | None]], family: Family
    ) -> None:
        for theirs, stored in batch:
            game = stored.game if stored else theirs.id
            facts = [f for f in theirs.facts if f.source or not self._is_second_copy(game, theirs)]
            merging.merge_facts(family, game, replace(theirs, facts=tuple(facts)))
            ours = family.progress_at(game)
            if stored:
                changed = max(now_ms(), ours.changed + 1) if ours.removed else ours.changed
                family.tables[game] = replace(
                    ours, read=stored.read, removed=False, changed=changed
                )
            elif self._sync and theirs.changed > ours.changed:
                family.tables[game] = replace(ours, removed=theirs.removed, changed=theirs.changed)

    def _is_second_copy(self, game: str, theirs: TableProgress) -> bool:
        """If so, a sum from an old shelf would count again the rounds that the copies share."""
        return game != theirs.id and theirs.id in self._before.tables

    def _was_removed_there(self, head: Head, theirs: TableProgress | None) -> bool:
        """Whether the other side of a sync deleted a game, since it was last played or restored."""
        wanted_at = max(head.at * 1000, self._before.progress_at(head.game).changed)
        return bool(self._sync and theirs and theirs.removed and theirs.changed > wanted_at)

    async def _add(self, game: SavedGame, theirs: TableProgress) -> _Stored | None:
        """Store a game, unless it is damaged, or a sync would bring back one that was deleted."""
        call, ours = self._call, self._before.progress_at(game.id)
        if self._sync and ours.removed and ours.changed > max(game.at, theirs.changed):
            return None
        steps = await call.jobs.run(partial(saved_logs.unpacked, game.log))
        is_long = len(steps) > _LONG_STEPS or len(self._file.games) > _AT_ONCE
        while True:  # Or someone played on while it was being checked.
            place = await self._place(game.id, steps)
            stored = _Stored(place.game, self._read_as_far_as(place, theirs, len(steps)))
            copies = self._copies[original_of(place.game)]
            if place.had >= len(steps) and place.game in copies:
                return stored
            call.charge_steps(len(steps) - place.had)
            job = partial(_checked, place.game, steps, place.had, game.at / 1000, self._device.name)
            try:
                log = await call.jobs.run(job, is_long=is_long)
            except Damaged:
                self.damaged += 1
                return None
            if await call.store.restore(log):
                copies.append(place.game)
                self._grown.add(place.game)
                return stored

    def _read_as_far_as(self, place: _Place, theirs: TableProgress, length: int) -> int:
        ours = self._before.progress_at(place.game).read if place.had else 0
        if self._is_second_copy(place.game, theirs) and any(not f.source for f in theirs.facts):
            return ours if place.had else place.shared  # Its own rounds are read from its log.
        return max(ours, min(theirs.read, length))

    async def _place(self, game: str, steps: list[Step]) -> _Place:
        """Of two copies of a game, the longer stays. If they have gone different ways, both do."""
        names = dict.fromkeys([game, *self._copies[original_of(game)]])
        heads, shared = await self._call.store.heads(list(names)), 0
        for head in heads:
            name, version, _ = head
            own = await _steps(self._call, name, self._call.devices, set())
            # Another family's game is never touched, and nor is one that has lost entries.
            if not saved_logs.is_ours(own) or len(own) != version:
                continue
            same = saved_logs.shared(own, steps)
            if same == len(steps) or (same == len(own) and not await self._has_guests(head)):
                return _Place(name, len(own), same)
            shared = max(shared, same)
        if any(head.game == game for head in heads):
            game = original_of(game).ljust(ID_LENGTH, "0") + secrets.token_hex(4)
        return _Place(game, 0, shared)

    async def _has_guests(self, head: Head) -> bool:
        """Whether another family's device plays at a table. A file must not make moves for it."""
        try:
            table = (await self._call.tables.summary(head)).seating
        except Damaged:
            return True
        holders = {table.creator, *(seat.holder for seat in table.chairs)} - self._call.devices
        return any(holder and not saved_logs.is_placeholder(holder) for holder in holders)

    async def _edit(self, change: Callable[[Family], T], tables: Sequence[str] | None) -> T:
        return await family_store.edit(self._call.store, self._device.family_id, change, tables)


async def drop_spare_copies(call: Call, devices: Set[str]) -> None:
    """When two families have become one, drop each restored copy that its original contains."""
    heads = await call.store.heads(await call.store.games_of(devices))
    lengths = {head.game: head.version for head in heads}
    for game, version, _ in heads:
        if (original := original_of(game)) == game or lengths.get(original, 0) < version:
            continue
        copy, whole = [await _steps(call, name, devices, set()) for name in (game, original)]
        if saved_logs.shared(whole, copy) == version:
            await call.tables.leave(game, devices)


async def _steps(call: Call, game: str, devices: Set[str], people: set[str]) -> list[Step]:
    rows = await call.store.read(game, 1)
    job = partial(saved_logs.steps_of, rows, devices, people)
    return await call.jobs.run(job)


def _checked(game: str, steps: list[Step], had: int, at: float, device: str) -> RestoredLog:
    """What to store of a log. Raises `Damaged` if it does not add up, or is not the family's."""
    if len(steps) > _MOST_STEPS or not saved_logs.is_ours(steps):
        raise Damaged(1)
    rows = saved_logs.rows_of(steps, device)
    table, checkpoints = logs.open_table(LogPart(rows))
    kinds = [entries.from_text(row.text).kind for row in rows[had:]]
    return RestoredLog(
        game, had, rows[had:], kinds, at, logs.summary_text(table), checkpoints, device
    )
