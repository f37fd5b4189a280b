"""The queries behind a device's shelf. Each runs inside a transaction that the caller holds."""

import json
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from trouble.family.shelf import Card, carried_on
from trouble.server.sql.queries import insert_new, number
from trouble.server.sql.schema import members, shelves
from trouble.table import typed


class Unread(NamedTuple):
    """A table on a device's list, and the version of its log that the shelf has `read`."""

    device: str
    game: str
    read: int


def tables(connection: Connection, devices: Collection[str]) -> list[Unread]:
    """How far the shelf has read each of a device's tables."""
    same = (shelves.c.device == members.c.device) & (shelves.c.game == members.c.game)
    read = func.coalesce(number(shelves.c.version), 0)
    query = select(members.c.device, members.c.game, read).outerjoin(shelves, same)
    return [Unread(*row) for row in connection.execute(query.where(members.c.device.in_(devices)))]


def add(connection: Connection, table: Unread, version: int, at: float, new: list[Card]) -> None:
    """Add what a table gave up to `version`, unless another request has just done so."""
    empty = {"device": table.device, "game": table.game, "version": 0, "cards": "[]", "at": at}
    connection.execute(insert_new(connection, shelves), empty)
    row = shelves.c.device == table.device, shelves.c.game == table.game
    query = select(shelves.c.version, shelves.c.cards).where(*row).with_for_update()
    read, old = connection.execute(query).one()
    if read == table.read:
        text = typed.as_text(carried_on(_parsed(old), new))
        connection.execute(update(shelves).where(*row).values(version=version, cards=text, at=at))


def cards(connection: Connection, devices: Collection[str]) -> list[Card]:
    """Every card of a device, oldest first."""
    query = select(shelves.c.cards).where(shelves.c.device.in_(devices)).order_by(shelves.c.at)
    return [card for text in connection.scalars(query) for card in _parsed(text)]


def remove(connection: Connection, devices: Collection[str], key: str) -> None:
    """Take a player's cards away. The versions stay, so that those games are not read again."""
    query = select(shelves.c.device, shelves.c.game, shelves.c.cards)
    query = query.where(shelves.c.device.in_(devices)).order_by(shelves.c.device, shelves.c.game)
    for device, game, text in connection.execute(query.with_for_update()).all():
        kept = typed.as_text([card for card in _parsed(text) if card.key != key])
        if kept != text:
            row = shelves.c.device == device, shelves.c.game == game
            connection.execute(update(shelves).where(*row).values(cards=kept))


def _parsed(text: str) -> list[Card]:
    """Cards that have been damaged are lost, and the rest of the shelf stands."""
    try:
        return [typed.load(Card, data) for data in json.loads(text)]
    except (ValueError, TypeError):
        return []
