"""The queries about families and their devices. Each runs in a transaction that the caller holds.

A device that has no row is a family by itself, whose id is the hash of the device's token.
"""

import secrets
import time
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, exists, select, tuple_, update

from trouble.app.store import Corrupt
from trouble.family.family import Record
from trouble.server.sql import salvage, subscriptions
from trouble.server.sql.queries import insert_new, number
from trouble.server.sql.schema import devices, families, home_devices, keys, members, records

CARD, CODE = "card", "code"  # The kinds of key.


class DeviceRow(NamedTuple):
    """`label` is "" for a second token of a device that is listed already."""

    hash: str
    family: str
    label: str
    seen: float
    removed: bool


class Visit(NamedTuple):
    """What a device's family sees it as, and whether it came by a home computer's own network."""

    label: str
    is_at_home: bool


def read(
    connection: Connection, family: str, tables: Sequence[str] | None
) -> tuple[int, list[Record]]:
    """A family's revision and its records: of the kind `table`, only these, or with None all."""
    revision = _revision(connection, family)
    own = select(records.c.kind, records.c.key, records.c.text).filter_by(family=family)
    if tables is None:
        return revision, list(map(Record._make, connection.execute(own)))
    queries = [own.where(records.c.kind < "table")]  # No kind sorts after it.
    queries += [own.filter_by(kind="table").where(records.c.key.in_(tables))] if tables else []
    return revision, [Record._make(row) for each in queries for row in connection.execute(each)]


def read_damaged(
    connection: Connection, family: str, tables: Sequence[str] | None
) -> tuple[int, list[Record]]:
    """The same where part of that cannot be read. A record that is lost has no text."""
    own = salvage.read(connection, families, id=family)
    revision = next((row.get("revision", 0) for row in own.rows + own.remains), 0)
    found = salvage.read(connection, records, family=family)
    connection.rollback()
    if not found.is_complete:  # A family must not be shown as whole with parts of it missing.
        raise Corrupt("The database's table of records is damaged. `trouble copy` rescues it.")
    return revision, [
        Record(row["kind"], row["key"], row.get("text", ""))
        for row in found.rows + found.remains
        if tables is None or row["kind"] != "table" or row["key"] in tables
    ]


def write(connection: Connection, family: str, revision: int, changes: Sequence[Record]) -> bool:
    """Make changes to a family, if it is still at this revision."""
    _add_family(connection, family)
    same = update(families).filter_by(id=family).where(number(families.c.revision) == revision)
    if not connection.execute(same.values(revision=revision + 1)).rowcount:
        return False
    put(connection, family, changes)
    return True


def put(connection: Connection, family: str, changes: Sequence[Record]) -> None:
    """Write and delete records, whatever the family's revision."""
    for kind, key, _ in changes:
        connection.execute(delete(records).filter_by(family=family, kind=kind, key=key))
    if rows := [each._asdict() | {"family": family} for each in changes if each.text is not None]:
        connection.execute(records.insert(), rows)


def devices_with(connection: Connection, hashes: Collection[str]) -> list[DeviceRow]:
    """The rows of these devices, and of every other device of their families."""
    theirs = select(devices.c.family).where(devices.c.hash.in_(hashes)).correlate(None)
    return _devices(connection, devices.c.family.in_(theirs))


def hashes_of(connection: Connection, family: str) -> list[str]:
    """The hashes of a family's devices, also of those that were removed."""
    return list(connection.scalars(select(devices.c.hash).filter_by(family=family)))


def note_visit(
    connection: Connection, family: str, name: str, visit: Visit, *, always: bool
) -> None:
    """Note that a device has come. Unless `always`, one that has stored nothing gets no row."""
    has_games = exists().where(members.c.device == name)
    if always or connection.scalar(select(exists().where(families.c.id == family) | has_games)):
        _add_family(connection, family)
        connection.execute(update(families).filter_by(id=family).values(visited=time.time()))
        _add_device(connection, name, family)
        connection.execute(
            update(devices).filter_by(hash=name).values(label=visit.label, seen=time.time())
        )
        if visit.is_at_home:
            connection.execute(insert_new(connection, home_devices), {"device": name})


def has_been_at_home(connection: Connection, hashes: Collection[str]) -> bool:
    """Whether any of these devices has come by a home computer's own network."""
    return bool(connection.scalar(select(exists().where(home_devices.c.device.in_(hashes)))))


def move_in(connection: Connection, family: str, other: str, revision: int) -> bool:
    """Give a family another's devices, and delete the other, if it is still at this revision."""
    if not write(connection, other, revision, []):
        return False
    for each in (family, other):  # A family's first device may have no row yet.
        if not connection.scalar(select(exists().where(devices.c.family == each))):
            _add_device(connection, each, each)
    _add_family(connection, family)
    connection.execute(update(devices).filter_by(family=other).values(family=family))
    connection.execute(update(keys).filter_by(kind=CARD, owner=other).values(owner=family))
    connection.execute(delete(records).filter_by(family=other))
    connection.execute(delete(families).filter_by(id=other))
    return True


def remove_devices(connection: Connection, family: str, hashes: Collection[str]) -> None:
    """Stop some tokens from working. Their rows stay, since games and seats are known by them."""
    theirs = update(devices).filter_by(family=family).where(devices.c.hash.in_(hashes))
    connection.execute(theirs.values(removed=True, label=""))
    connection.execute(delete(keys).where(keys.c.kind == CODE, keys.c.owner.in_(hashes)))
    subscriptions.drop_all(connection, hashes)


def with_people(connection: Connection) -> list[tuple[str, float]]:
    """Each family that has a record, with the time of its last visit, the latest first."""
    query = select(families.c.id, number(families.c.visited)).order_by(families.c.visited.desc())
    found = connection.execute(query.where(exists().where(records.c.family == families.c.id)))
    return [(family, visited) for family, visited in found]


def set_key(
    connection: Connection, kind: str, owner: str, key: str | None, seconds: float | None = None
) -> bool:
    """Replace a family's card or a device's code, by its hash. False if another has that key."""
    own = tuple_(keys.c.kind, keys.c.owner) == (kind, owner)
    connection.execute(delete(keys).where(own | (keys.c.expires < time.time())))
    row = {"hash": key, "kind": kind, "owner": owner, "expires": seconds and time.time() + seconds}
    return key is None or bool(connection.execute(insert_new(connection, keys), row).rowcount)


def owner_of(connection: Connection, kind: str, key: str) -> str | None:
    """The family of a card or the device of a code, unless it has expired."""
    query = select(keys.c.owner).filter_by(hash=key, kind=kind).where(_is_current())
    owner: str | None = connection.scalar(query)
    return owner


def claim_code(connection: Connection, device: str, key: str) -> bool:
    """Make a device's code unusable, while the device still has one. False if someone else did."""
    own = update(keys).filter_by(hash=key, kind=CODE, owner=device).where(_is_current())
    return bool(connection.execute(own.values(hash=secrets.token_hex(32))).rowcount)


def has_key(connection: Connection, kind: str, owner: str) -> bool:
    """Whether a family has a card, or a device a code that is still good."""
    own = exists().where(keys.c.kind == kind, keys.c.owner == owner, _is_current())
    return bool(connection.scalar(select(own)))


def _revision(connection: Connection, family: str) -> int:
    return connection.scalar(select(number(families.c.revision)).filter_by(id=family)) or 0


def _is_current() -> Any:
    return keys.c.expires.is_(None) | (keys.c.expires > time.time())


def _devices(connection: Connection, condition: Any) -> list[DeviceRow]:
    c = devices.c
    query = select(c.hash, c.family, c.label, number(c.seen), c.removed).where(condition)
    return list(map(DeviceRow._make, connection.execute(query)))


def _add_family(connection: Connection, family: str) -> None:
    row = {"id": family, "revision": 0, "visited": time.time()}
    connection.execute(insert_new(connection, families), row)


def _add_device(connection: Connection, name: str, family: str) -> None:
    row = {"hash": name, "family": family, "label": "", "seen": 0.0, "removed": False}
    connection.execute(insert_new(connection, devices), row)
