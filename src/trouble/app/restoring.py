"""Writing a family's games into a backup, and merging a backup into a family."""

import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from trouble.app import families, family_store, logs
from trouble.app.operation import Call
from trouble.app.store import Head, RestoredLog
from trouble.family import backup, merging, saved_logs
from trouble.family.backup import Backup
from trouble.family.family import Family
from trouble.family.people import now_ms
from trouble.family.progress import ID_LENGTH, TableProgress, original_of
from trouble.family.saved_logs import FAMILY, SavedGame, Step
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
            log = saved_logs.packed(await _steps(call, head.game, people))
            found.games.append(SavedGame(head.game, round(head.at * 1000), log))
    return found


@dataclass
class Restore:
    """One merge of a backup into the asker's family. It can be run again if it is interrupted."""

    call: Call
    file: Backup
    sync: bool = False
    added: int = 0  # Games that were new, or have grown.
    damaged: int = 0

    async def run(self, apart: Collection[str] = ()) -> None:
        """Merge it. The people whose ids are `apart` are not ours who have the same names."""
        call, file, self._device = self.call, self.file, self.call.member()
        self._family = await families.load(call)
        self._people = await self._edit(partial(self._merge_people_and_rules, apart), None)
        self._copies: dict[str, list[str]] = defaultdict(list)  # Our games, by their original.
        heads = await call.store.heads(await call.store.games_of(call.devices))
        for head in heads:
            self._copies[original_of(head.game)].append(head.game)
        theirs = {table.id: table for table in file.progress}
        if self.sync:
            await self._remove_games([(h, theirs[h.game]) for h in heads if h.game in theirs])
        games = {game.id: game for game in file.games}
        every = list(games | theirs)
        for start in range(0, len(every), _AT_ONCE):
            placed = []
            for done, name in enumerate(every[start : start + _AT_ONCE], start):
                progress = theirs.get(name) or TableProgress(id=name)
                placed.append(
                    (progress, await self._add(games[name], progress) if name in games else None)
                )
                await call.report(done / len(every))
            ids = [place[0] if place else progress.id for progress, place in placed]
            await self._edit(partial(self._merge_progress, placed), ids)
        await call.tables.catch_up()
        await families.correct_tables(call)

    def _merge_people_and_rules(self, apart: Collection[str], family: Family) -> set[str]:
        merging.merge_people(family.people, self.file.people, sync=self.sync, apart=apart)
        merging.merge_rule_sets(family.rule_sets, self.file.rule_sets, sync=self.sync)
        merging.merge_set_up(family, self.file.set_up)
        family.forget_removed_people()
        return set(family.people.by_id)

    def _merge_progress(
        self, placed: list[tuple[TableProgress, tuple[str, int] | None]], family: Family
    ) -> None:
        for theirs, place in placed:
            game, read = place or (theirs.id, None)
            if game != theirs.id and theirs.id in self._family.tables:
                # An old shelf's sum would count again the rounds that the two copies share.
                theirs = replace(theirs, facts=tuple(f for f in theirs.facts if f.source))  # noqa: PLW2901
            merging.merge_facts(family, game, theirs)
            ours = family.progress_at(game)
            if read is not None:
                changed = max(now_ms(), ours.changed + 1) if ours.removed else ours.changed
                family.tables[game] = replace(ours, read=read, removed=False, changed=changed)
            elif self.sync and theirs.changed > ours.changed:
                family.tables[game] = replace(ours, removed=theirs.removed, changed=theirs.changed)

    async def _remove_games(self, held: list[tuple[Head, TableProgress]]) -> None:
        for head, theirs in held:
            kept_since = max(head.at * 1000, self._family.progress_at(head.game).changed)
            if theirs.removed and theirs.changed > kept_since:
                await self.call.tables.leave(head.game, self.call.devices)
                self._copies[original_of(head.game)].remove(head.game)

    async def _add(self, game: SavedGame, theirs: TableProgress) -> tuple[str, int] | None:
        """Store a game. Returns its id here and how far its progress is read, or None if left out.

        Of two copies, the longer stays. If they have gone different ways, both do.
        """
        ours = self._family.progress_at(game.id)
        if self.sync and ours.removed and ours.changed > max(game.at, theirs.changed):
            return None
        steps = await self.call.jobs.run(partial(saved_logs.unpacked, game.log))
        while True:  # Or someone played on while it was being checked.
            name, had, shared = await self._place(game.id, steps)
            read = self._family.progress_at(name).read if had else 0
            has_sums = any(not fact.source for fact in theirs.facts)
            if name == game.id or not (has_sums and game.id in self._family.tables):
                read = max(read, min(theirs.read, len(steps)))
            elif not had:
                read = shared
            if had >= len(steps) and name in self._copies[original_of(name)]:
                return name, read
            self.call.charge_steps(len(steps) - had)
            try:
                job = partial(_checked, name, steps, had, game.at / 1000, self._device.name)
                log = await self.call.jobs.run(
                    job, is_long=len(steps) > _LONG_STEPS or len(self.file.games) > _AT_ONCE
                )
            except Damaged:
                self.damaged += 1
                return None
            if await self.call.store.restore(log):
                self._copies[original_of(name)] += [] if had else [name]
                self.added += 1
                return name, read

    async def _place(self, game: str, steps: list[Step]) -> tuple[str, int, int]:
        """The id to store a log under, the entries there already, and those that a copy shares."""
        names = dict.fromkeys([game, *self._copies[original_of(game)]])
        heads, shared = await self.call.store.heads(list(names)), 0
        is_taken = any(head.game == game for head in heads)
        for name, version, _ in heads:
            own = await _steps(self.call, name, self._people)
            players = saved_logs.devices_in(own)
            # Another family's game is never touched, and nor is one that has lost entries.
            if FAMILY not in players or len(own) != version:
                continue
            same = _shared(own, steps)
            # A file cannot add moves to a game that a guest on this server has too.
            may_grow = players == {FAMILY} or await self._has_only_stand_ins(name)
            if same == len(steps) or (same == len(own) and may_grow):
                return name, len(own), same
            shared = max(shared, same)
        copy = original_of(game).ljust(ID_LENGTH, "0") + secrets.token_hex(4)
        return copy if is_taken else game, 0, shared

    async def _has_only_stand_ins(self, game: str) -> bool:
        """Whether all of a table's guests came from a backup, so that no device is theirs."""
        summary = await logs.stored_summary(self.call.store, game)
        holders = (
            {summary.seating.creator, *(s.holder for s in summary.seating.chairs)}
            if summary
            else {"?"}
        )
        return all(h is None or h in self.call.devices or h.startswith("guest") for h in holders)

    async def _edit(self, change: Callable[[Family], T], tables: Sequence[str] | None) -> T:
        return await family_store.edit(self.call.store, self._device.family_id, change, tables)


async def _steps(call: Call, game: str, people: set[str]) -> list[Step]:
    rows = await call.store.read(game, 1)
    job = partial(saved_logs.steps_of, rows, call.devices, people)
    return await call.jobs.run(job)


def _shared(one: list[Step], other: list[Step]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def _checked(game: str, steps: list[Step], had: int, at: float, device: str) -> RestoredLog:
    """What to store of a log. Raises `Damaged` if it does not add up, or is not the family's."""
    if len(steps) > _MOST_STEPS or FAMILY not in saved_logs.devices_in(steps):
        raise Damaged(1)
    rows = saved_logs.rows_of(steps, device)
    table, checkpoints = logs.open_table(LogPart(rows))
    kinds = [entries.from_text(row.text).kind for row in rows[had:]]
    return RestoredLog(
        game, had, rows[had:], kinds, at, logs.summary_text(table), checkpoints, device
    )
