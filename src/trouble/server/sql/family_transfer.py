"""The part of `trouble copy` that copies families, with their records, devices and keys.

The target follows the source, except where it has something later, or sound where the source's is
damaged. A family that the source has pruned stays in the target, as its games do.
"""

import time
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Table, delete, select, update

from trouble.family.family import Record, parsed
from trouble.family.people import Person
from trouble.server.sql import families as queries
from trouble.server.sql import salvage
from trouble.server.sql.queries import insert_new
from trouble.server.sql.salvage import Values
from trouble.server.sql.schema import (
    devices,
    families,
    home_devices,
    keys,
    push_keys,
    records,
    subscriptions,
)
from trouble.server.sql.source import Source
from trouble.table import typed

Texts = dict[tuple[str, str], str]  # A family's records, by kind and key.


def copy_families(source: Source, writing: Connection) -> tuple[int, list[tuple[str, str]]]:
    """Returns how many families the source has, and the kind and key of each damaged record."""
    rows, is_complete = source.records()
    texts: dict[str, Texts] = defaultdict(dict)
    for row in rows:
        texts[row["family"]][row["kind"], row["key"]] = row["text"]
    found = source.rows(families)
    theirs = {row["id"]: row for row in found.rows}
    every = {*theirs, *texts, *(row["id"] for row in found.remains)}
    ours, our_devices = _by_key(writing, families), _by_key(writing, devices)
    their_devices = _copy_devices(source, writing, our_devices)
    current, damaged, spoiled = set(), [], set()
    for family in sorted(every):
        bad = [place for place, text in texts[family].items() if not parsed(Record(*place, text))]
        damaged += bad
        spoiled |= {family} if bad else set()
        if _joined(our_devices, family) != family:
            continue  # The target is ahead: it has merged this family into another.
        new = theirs.get(family) or {"id": family, "revision": 0, "visited": time.time()}
        old = ours.get(family, new)
        is_later = new["revision"] >= old["revision"]
        if family not in ours or (
            is_later and family in theirs and new["visited"] >= old["visited"]
        ):
            current.add(family)
        changes = list(_changes(writing, family, texts[family], is_later, is_complete))
        queries.put(writing, family, changes)
        if family in theirs or family not in ours:
            _put(writing, families, {name: max(new[name], old[name]) for name in new})
    for family in ours.keys() - every:
        if is_complete and _joined(their_devices, family) not in (family, *spoiled):
            writing.execute(delete(records).filter_by(family=family))
            writing.execute(delete(families).filter_by(id=family))
            writing.execute(delete(keys).filter_by(kind=queries.CARD, owner=family))
    _copy_keys(source, writing, current, their_devices)
    _copy_subscriptions(source, writing, current)
    return len(every), damaged


def _changes(
    writing: Connection, family: str, theirs: Texts, is_later: bool, is_complete: bool
) -> Iterator[Record]:
    """What brings the target's records of a family up to the source's."""
    stored = salvage.read(writing, records, family=family).rows  # They may be what is damaged.
    ours = {(row["kind"], row["key"]): row["text"] for row in stored}
    old, new = (
        {(kind, key): parsed(Record(kind, key, text)) for (kind, key), text in each.items()}
        for each in (ours, theirs)
    )
    for (kind, key), value in new.items():
        text, converted = theirs[kind, key], kind == "cards" and old.get(("table", key))
        if converted and (value is None or value.version <= converted.read):
            continue
        if (kind, key) not in ours or (
            value and text != ours[kind, key] and _replaces(value, old[kind, key], is_later)
        ):
            yield Record(kind, key, text)
    people = {p.key: p.id for p in new.values() if isinstance(p, Person) and p.key}
    for kind, key in old.keys() - new.keys():
        value = old[kind, key]
        if isinstance(value, Person) and value.key in people:  # Each converted the same old shelf.
            yield Record(
                kind, key, typed.with_checksum(Person(id=key, joined_to=people[value.key]))
            )
        # Other kinds are never deleted, but marked as removed. So only the target has made those.
        elif (kind == "cards" and new.get(("table", key))) or (
            is_later and is_complete and (kind == "set-up" or value is None)
        ):
            yield Record(kind, key, None)


def _replaces(theirs: Any, ours: Any, is_later: bool) -> bool:
    """Whether a sound record is newer than the target's, which is None if it is damaged."""
    new, old = (
        [getattr(each, name, 0) for name in ("changed", "read", "version")]
        for each in (theirs, ours)
    )
    return ours is None or new > old or (new == old and is_later)


def _copy_devices(
    source: Source, writing: Connection, ours: dict[str, Values]
) -> dict[str, Values]:
    """Returns the source's devices. One that either side has removed stays removed."""
    found, theirs = source.rows(devices), {}
    for row in found.rows + found.remains:
        if "family" in row:
            theirs[row["hash"]] = {"label": "?", "seen": 0.0, "removed": True} | row
            old = ours.get(row["hash"], theirs[row["hash"]])
            new = old | row
            latest, removed = (
                max(new, old, key=lambda d: d["seen"]),
                new["removed"] or old["removed"],
            )
            new |= {
                "family": _joined(ours, new["family"]),
                "removed": removed,
                "seen": latest["seen"],
            }
            new["label"] = "" if removed else latest["label"]
            if new != ours.get(row["hash"]):
                _put(writing, devices, new)
    for family in {row["family"] for row in ours.values()}:  # For devices that only the target has.
        if (joined := _joined(ours, _joined(theirs, family))) != family:
            writing.execute(update(devices).filter_by(family=family).values(family=joined))
    if at_home := [row for row in source.rows(home_devices).rows if row["device"] in theirs]:
        writing.execute(insert_new(writing, home_devices), at_home)
    return theirs


def _copy_keys(
    source: Source, writing: Connection, current: set[str], their_devices: dict[str, Values]
) -> None:
    """Replace the card and the codes of each family that is no older in the source."""
    found = source.rows(keys)
    owners = {(queries.CARD, family) for family in current}
    owners |= {
        (queries.CODE, name) for name, row in their_devices.items() if row["family"] in current
    }
    theirs = {(row["kind"], row["owner"]): row for row in found.rows}
    for row in _by_key(writing, keys).values():
        owner = row["kind"], row["owner"]
        if owner in owners and (owner in theirs or (found.is_complete and not found.remains)):
            writing.execute(delete(keys).filter_by(hash=row["hash"]))
    for row in found.rows:
        if (row["kind"], row["owner"]) in owners:
            _put(writing, keys, row)


def _copy_subscriptions(source: Source, writing: Connection, current: set[str]) -> None:
    """Replace the subscriptions of each family that is no older in the source."""
    for row in source.rows(push_keys).rows:
        writing.execute(insert_new(writing, push_keys), row)
    found, known = source.rows(subscriptions), _by_key(writing, devices)
    theirs = {row["endpoint"] for row in found.rows + found.remains}
    kept = {name for name, row in known.items() if not row["removed"]}
    replaced = {name for name in kept if known[name]["family"] in current}
    for endpoint, row in _by_key(writing, subscriptions).items():
        has_gone = row["device"] in replaced and found.is_complete and endpoint not in theirs
        if has_gone or row["device"] not in kept:
            writing.execute(delete(subscriptions).filter_by(endpoint=endpoint))
    for row in found.rows:
        if row["device"] in replaced:
            _put(writing, subscriptions, row)


def _joined(rows: dict[str, Values], family: str) -> str:
    """The family that one is part of by now. A family's id is the hash of its first device."""
    joined: str = rows[family]["family"] if family in rows else family
    return joined


def _by_key(connection: Connection, table: Table) -> dict[str, Values]:
    return {row[0]: row._asdict() for row in connection.execute(select(table))}


def _put(connection: Connection, table: Table, row: Values) -> None:
    (key,) = table.primary_key
    if not connection.execute(insert_new(connection, table), row).rowcount:
        connection.execute(update(table).where(key == row[key.name]).values(row))
