"""The queries about guests' personal links. Each runs in a transaction that the caller holds."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from trouble.server.sql.queries import insert_new
from trouble.server.sql.schema import seat_links


class Guest(NamedTuple):
    """Whom a link is for: the device that had their seat, and their id in its family."""

    holder: str
    person: str | None


def of_game(connection: Connection, game: str) -> dict[str, Guest]:
    """A table's links, by their keys."""
    rows = connection.execute(select(seat_links).filter_by(game=game).order_by(seat_links.c.key))
    return {row.key: Guest(row.holder, row.person) for row in rows}


def add(connection: Connection, game: str, guest: Guest, key: str) -> str:
    """Give a guest a link, and return its key."""
    connection.execute(
        insert_new(connection, seat_links), guest._asdict() | {"game": game, "key": key}
    )
    return key


def move(connection: Connection, game: str, key: str, guest: Guest) -> None:
    """Have all of a guest's links follow their seat, which one of them has moved."""
    if was := of_game(connection, game).get(key):
        theirs = update(seat_links).filter_by(game=game, **was._asdict())
        connection.execute(theirs.values(guest._asdict()))


def cancel(connection: Connection, game: str, keys: Collection[str]) -> None:
    """Delete some of a table's links."""
    connection.execute(delete(seat_links).filter_by(game=game).where(seat_links.c.key.in_(keys)))
