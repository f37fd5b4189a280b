"""`trouble prune`: deleting old games, and the families that have not come for as long."""

import time
from collections.abc import Callable, Sequence
from contextlib import closing
from typing import Any, NamedTuple, NoReturn, TypeVar

from sqlalchemy import Engine

from trouble.app import families
from trouble.app.operation import Call
from trouble.app.room import Room
from trouble.app.store import SavedCheckpoint, StoreError
from trouble.app.tables import Tables
from trouble.engine.messages import ENGLISH
from trouble.family.family import Family, Record
from trouble.server.sql import pruning
from trouble.server.sql.store import SqlStore
from trouble.table.types import Device

T = TypeVar("T")


class OldFamily(NamedTuple):
    """A family that goes. `visited` is in seconds since 1970."""

    visited: float
    people: int
    devices: int


async def prune(engine: Engine, days: float, *, delete: bool) -> tuple[int, list[OldFamily]]:
    """The number of games and the families that go. Without `delete`, nothing is written."""
    cutoff, old = time.time() - days * pruning.DAY, {}
    with closing(_PatientStore(engine)) as store, closing(_ReadOnlyStore(engine)) as read_only:
        for family, holding in (await store.run(pruning.holdings, cutoff)).items():
            if holding.is_gone(cutoff):
                people = len(list((await _load(read_only, family, holding)).people))
                old[family] = OldFamily(holding.visited or 0, people, max(holding.devices, 1))
            elif delete and holding.old_games:
                await _load(store, family, holding)  # What its players earned there stays.
        if not delete:
            return await store.run(pruning.count_old_games, cutoff), sorted(old.values())
        games, gone = await store.run(pruning.prune, cutoff)
        return games, sorted(old[family] for family in gone if family in old)


class _PatientStore(SqlStore):
    """No player is waiting, so a slow query is no outage."""

    run = SqlStore.run_patiently


class _ReadOnlyStore(_PatientStore):
    async def write_records(self, family: str, revision: int, changes: Sequence[Record]) -> bool:
        raise StoreError("It is only being counted.")

    async def save_summary(
        self, game: str, summary: str, checkpoints: Sequence[SavedCheckpoint] = ()
    ) -> None:
        raise StoreError("It is only being counted.")


class _DirectJobs:
    """Runs each job at once, as there is no table to hold up."""

    async def run(self, job: Callable[[], T], *, is_long: bool = False) -> T:
        return job()

    async def run_in_steps(self, job: object) -> NoReturn:
        raise TypeError("Pruning asks for no review.")


async def _no_move(*_: Any) -> NoReturn:
    raise TypeError("Pruning opens no table.")


async def _load(store: SqlStore, family: str, holding: pruning.Holding) -> Family:
    jobs, device = _DirectJobs(), Device(family, frozenset({family, *holding.hashes}))
    return await families.load(Call(Tables(store, jobs, _no_move, Room), jobs, ENGLISH, device))
