"""The queries behind a device's shelf. Each runs inside a transaction that the caller holds."""

from collections.abc import Collection

from sqlalchemy import Connection, select, update

from trouble.app.store import ShelfRow
from trouble.server.sql.queries import insert_new, number
from trouble.server.sql.schema import shelves


def rows(connection: Connection, devices: Collection[str]) -> list[ShelfRow]:
    """Every row of these devices."""
    c = shelves.c
    query = select(c.device, c.game, number(c.version), number(c.at), c.cards)
    return list(map(ShelfRow._make, connection.execute(query.where(c.device.in_(devices)))))


def save(connection: Connection, row: ShelfRow, old: ShelfRow | None) -> bool:
    """Write a row, if the stored one is still `old`."""
    if old is None:
        return bool(connection.execute(insert_new(connection, shelves), row._asdict()).rowcount)
    same = update(shelves).filter_by(device=old.device, game=old.game, cards=old.cards)
    same = same.where(number(shelves.c.version) == old.version)
    return bool(connection.execute(same.values(row._asdict())).rowcount)
