"""Which family a device is of, and moving one family into another."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from trouble.app import family_store
from trouble.app.store import StoreError
from trouble.family import merging
from trouble.family.family import Family
from trouble.server.live.hub import Hub
from trouble.server.sql import families as queries
from trouble.table.types import Device

_VISIT_SECONDS = 3600  # A visit is written down at most this often.
# In the order in which to try them, since one's user agent often names the next.
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Macintosh", "CrOS", "Linux")
_BROWSERS = ("Edg", "SamsungBrowser", "Firefox", "FxiOS", "CriOS", "Chrome", "Safari")
_SHOWN = {"Macintosh": "Mac", "CrOS": "Chromebook", "Edg": "Edge", "SamsungBrowser": "Samsung"}
_SHOWN |= {"FxiOS": "Firefox", "CriOS": "Chrome"}


def label_for(user_agent: str) -> str:
    """What a family sees a device as, such as "iPhone · Safari", or "?" for an unknown one."""
    names = [
        name for some in (_SYSTEMS, _BROWSERS) for name in [n for n in some if n in user_agent][:1]
    ]
    return " · ".join(_SHOWN.get(name, name) for name in names) or "?"


async def device_with(
    hub: Hub, hashes: Sequence[str], visit: queries.Visit | None = None
) -> Device | None:
    """The device whose tokens have these hashes. None if it has been removed from its family."""
    rows = {row.hash: row for row in await hub.store.run(queries.devices_with, hashes)}
    own = [each for each in hashes if each not in rows or not rows[each].removed]
    if not own:
        return None
    family, *others = dict.fromkeys(rows[each].family if each in rows else each for each in own)
    if others:  # A browser that has its own token has been given the computer's too.
        with suppress(StoreError):
            await move_in(hub, family, others[0])
            return await device_with(hub, own, visit)
    if visit and time.time() - (rows[own[0]].seen if own[0] in rows else 0) > _VISIT_SECONDS:
        with suppress(StoreError):  # A full disk must not keep anyone from reading.
            await hub.store.run(queries.note_visit, family, own[0], visit, always=False)
    kin = frozenset(row.hash for row in rows.values() if row.family == family)
    return Device(own[0], frozenset(own), kin, family)


async def move_in(hub: Hub, family: str, other: str) -> None:
    """Merge all of one family into another. It can be done again if it is interrupted."""
    is_done = family == other
    while not is_done:
        revision, records = await hub.store.records(other, None)
        shared = await _games_of(hub, family) & await _games_of(hub, other)
        if records or shared:
            theirs = await hub.answering.run(partial(Family, records))
            merge = partial(merging.merge_family, other=theirs, shared=shared)
            await family_store.edit(hub.store, family, merge, None)
        is_done = await hub.store.run(queries.move_in, family, other, revision)


async def remove(hub: Hub, family: str, hashes: Collection[str]) -> None:
    """Take devices out of a family, and away from any table that they are at."""
    await hub.store.run(queries.remove_devices, family, hashes)
    hub.reconnect(hashes)


async def _games_of(hub: Hub, family: str) -> set[str]:
    hashes = await hub.store.run(queries.hashes_of, family)
    return set(await hub.store.games_of(hashes or [family]))
