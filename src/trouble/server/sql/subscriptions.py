"""The queries about Web Push. Each runs in a transaction that the caller holds."""

import time
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, select, update

from trouble.server.sql.queries import insert_new
from trouble.server.sql.schema import devices, push_keys, subscriptions

MOST_FOR_A_DEVICE = 5  # The browsers of the computer that runs the game share one token.


class Subscription(NamedTuple):
    """One browser's request for notices. `schema.py` describes the fields."""

    endpoint: str
    device: str
    p256dh: str
    auth: str
    push_key: str
    site: str
    language: str


class Recipient(NamedTuple):
    """A subscription, with the private key that its notices must be signed with."""

    subscription: Subscription
    private_key: str


def public_key(connection: Connection) -> str | None:
    """The key that new subscriptions are made with. Every server chooses the same."""
    oldest = select(push_keys.c.public).order_by(push_keys.c.made, push_keys.c.public)
    return connection.scalars(oldest).first()


def add_key(connection: Connection, public: str, private: str) -> None:
    """Keep a new pair of keys."""
    connection.execute(push_keys.insert().values(public=public, private=private, made=time.time()))


def add(connection: Connection, new: Subscription) -> bool:
    """Keep a subscription, and drop its device's oldest if need be. False if its key is unknown."""
    if not connection.scalar(select(exists().where(push_keys.c.public == new.push_key))):
        return False
    drop(connection, new.endpoint)
    connection.execute(insert_new(connection, subscriptions), new._asdict() | {"made": time.time()})
    own = select(subscriptions.c.endpoint).filter_by(device=new.device)
    for old in connection.scalars(own.order_by(subscriptions.c.made.desc())).all()[
        MOST_FOR_A_DEVICE:
    ]:
        drop(connection, old)
    return True


def confirm(connection: Connection, endpoint: str, hashes: Collection[str], language: str) -> bool:
    """Whether one of these devices has a subscription. If so, it is in this language from now."""
    own = subscriptions.c.endpoint == endpoint, subscriptions.c.device.in_(hashes)
    known = connection.scalar(select(subscriptions.c.language).where(*own))
    if known not in (None, language):
        connection.execute(update(subscriptions).where(*own).values(language=language))
    return known is not None


def drop(connection: Connection, endpoint: str, hashes: Collection[str] | None = None) -> None:
    """Delete a subscription: with `hashes`, only if it is of one of those devices."""
    own = () if hashes is None else (subscriptions.c.device.in_(hashes),)
    connection.execute(delete(subscriptions).filter_by(endpoint=endpoint).where(*own))


def drop_all(connection: Connection, hashes: Collection[str]) -> None:
    """Delete every subscription of some devices."""
    connection.execute(delete(subscriptions).where(subscriptions.c.device.in_(hashes)))


def in_family_of(connection: Connection, device: str) -> list[Recipient]:
    """The subscriptions of a device, and of the others in its family."""
    family = select(devices.c.family).filter_by(hash=device).correlate(None)
    query = (
        select(push_keys.c.private, *(subscriptions.c[name] for name in Subscription._fields))
        .join_from(devices, subscriptions, subscriptions.c.device == devices.c.hash)
        .join(push_keys, push_keys.c.public == subscriptions.c.push_key)
        .where(devices.c.family.in_(family), ~devices.c.removed)
    )
    return [Recipient(Subscription(*row), private) for private, *row in connection.execute(query)]
