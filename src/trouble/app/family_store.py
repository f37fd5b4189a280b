"""Reading and changing a family's records in a store."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from trouble.app.store import Corrupt, Store, StoreError
from trouble.family.family import Family
from trouble.family.people import People
from trouble.table.types import Device

T = TypeVar("T")


async def people_of(store: Store, device: Device | None) -> People:
    """The people of a device's family, or nobody if they cannot be read."""
    with suppress(StoreError):
        if device:
            _, records = await store.records(device.family_id, ())
            return Family(each for each in records if each.kind != "practice").people
    return People({})


async def edit(
    store: Store, family_id: str, change: Callable[[Family], T], tables: Sequence[str] | None = ()
) -> T:
    """Change a family, and store it. `change` is called again if someone else got there first.

    It is given the progress of these `tables`, or with None of them all.
    """
    while True:
        revision, records = await store.records(family_id, tables)
        if tables is not None and any(record.kind == "cards" for record in records):
            tables = None  # Converting an old shelf needs them all.
            continue
        family = Family(records)
        result = change(family)
        changes = list(family.changes())
        if not changes or await store.write_records(family_id, revision, changes):
            return result


async def edit_if_sound(store: Store, family_id: str, change: Callable[[Family], T]) -> T:
    """The same, but if the family cannot be read, it changes an empty one. Play then goes on."""
    try:
        return await edit(store, family_id, change)
    except Corrupt:
        return change(Family())
