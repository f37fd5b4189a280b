"""The queries that delete what is old. Each runs in a transaction that the caller holds."""

import time
from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Connection, delete, exists, func, inspect, select

from trouble.app.store import StoreError
from trouble.family.family import Family
from trouble.family.people import now_ms
from trouble.server.sql import families as family_queries
from trouble.server.sql import queries, subscriptions
from trouble.server.sql.schema import commands, devices, families, games, keys, members, records

DAY = 86_400


@dataclass
class Holding:
    """What one family has. `visited` is None if it has no row, and so no visit was recorded."""

    visited: float | None = None
    hashes: set[str] = field(default_factory=set)
    devices: int = 0  # Those that it sees listed.
    old_games: set[str] = field(default_factory=set)
    has_new_game: bool = False

    def is_gone(self, cutoff: float) -> bool:
        """Whether it has neither visited nor played since some time."""
        return self.visited is not None and self.visited < cutoff and not self.has_new_game


def holdings(connection: Connection, cutoff: float) -> dict[str, Holding]:
    """Every family, by id, with its games that have not changed since some time."""
    found: dict[str, Holding] = defaultdict(Holding)
    family_of = {}
    if inspect(connection).has_table(families.name):  # An older database can be counted too.
        for family, visited in connection.execute(
            select(families.c.id, queries.number(families.c.visited))
        ):
            found[family].visited = visited
        for row in connection.execute(select(devices)):
            family_of[row.hash] = row.family
            found[row.family].hashes.add(row.hash)
            found[row.family].devices += bool(row.label)
    listed = select(members.c.device, games.c.id, _is_old(cutoff)).join_from(members, games)
    for device, game, is_old in connection.execute(listed):
        holding = found[family_of.get(device, device)]
        holding.hashes.add(device)
        holding.old_games |= {game} if is_old else set()
        holding.has_new_game |= not is_old
    return dict(found)


def count_old_games(connection: Connection, cutoff: float) -> int:
    """How many games have not changed since some time."""
    return connection.scalar(select(func.count()).select_from(games).where(_is_old(cutoff))) or 0


def prune(connection: Connection, cutoff: float) -> tuple[int, list[str]]:
    """Delete old games, and the families that are gone. Returns that count, and their ids.

    The other families must have read their old games, which are then marked as removed.
    """
    gone = []
    for family, holding in holdings(connection, cutoff).items():
        if holding.is_gone(cutoff):
            gone += [family] * _delete_family(connection, family, cutoff)
        elif holding.old_games:
            _note_removal(connection, family, sorted(holding.old_games))
    return connection.execute(delete(games).where(_is_old(cutoff))).rowcount, gone


def sweep(connection: Connection, days: float) -> None:
    """Delete old tables at which nobody popped, old families that hold nothing, and old codes."""
    cutoff = time.time() - days * DAY
    played = commands.c.game == games.c.id, commands.c.kind.in_(("pop", "move", "import"))
    connection.execute(delete(games).where(_is_old(cutoff), ~exists().where(*played)))
    connection.execute(delete(keys).where(keys.c.expires < time.time()))
    own = families.c.id
    empty = select(own).where(
        families.c.visited < cutoff,
        ~exists().where(records.c.family == own),
        ~exists().where(keys.c.owner == own),
        ~exists().where(members.c.device == own),
        ~exists().where(devices.c.family == own, members.c.device == devices.c.hash),
    )
    for family in connection.scalars(empty).all():
        _delete_family(connection, family, cutoff)


def _is_old(cutoff: float) -> Any:
    return queries.last_entry(commands.c.at) < cutoff


def _delete_family(connection: Connection, family: str, cutoff: float) -> bool:
    """False if it has visited after all, on another server."""
    own = delete(families).where(
        families.c.id == family, queries.number(families.c.visited) < cutoff
    )
    if not connection.execute(own).rowcount:
        return False
    owners = [family, *family_queries.hashes_of(connection, family)]
    connection.execute(delete(keys).where(keys.c.owner.in_(owners)))
    subscriptions.drop_all(connection, owners)
    for table in (records, devices):
        connection.execute(delete(table).filter_by(family=family))
    return True


def _note_removal(connection: Connection, family_id: str, ids: list[str]) -> None:
    revision, stored = family_queries.read(connection, family_id, None)
    family, is_read = Family(stored), True
    for head in filter(None, queries.heads(connection, ids)):
        progress = family.progress_at(head.game)
        is_read &= progress.read >= head.version
        family.tables[head.game] = replace(progress, removed=True, changed=now_ms())
    if not (is_read and family_queries.write(connection, family_id, revision, [*family.changes()])):
        raise StoreError(
            "A family's progress could not be saved, so nothing was deleted. Try again, or copy "
            "the database with `trouble copy NEW.db`, and prune the copy."
        )
