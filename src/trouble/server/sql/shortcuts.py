"""The queries about checkpoints and glances. One that is damaged counts as missing."""

import json
import zlib
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Select, delete, exists, func, select

from trouble.server.sql import queries
from trouble.server.sql.queries import insert_new
from trouble.server.sql.schema import commands, games, glances, rounds
from trouble.table import typed
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.views.listing import Glance

T = TypeVar("T")
_TRIES = 3  # Checkpoints to look at for a sound one, before reading the log without.


class Span(NamedTuple):
    """Which part of a log to read: from a checkpoint or the start, to `last` or the end."""

    checkpoint: Checkpoint | None = None
    last: int | None = None
    reaches: int = 1  # A version that this part is known to have had.


class Noted(NamedTuple):
    """A glance to keep, and the version at which its round's entries begin."""

    game: str
    first: int
    glance: Glance


def span(
    connection: Connection,
    game: str,
    *,
    number: int | None = None,
    since: int | None = None,
    back: int = 0,
) -> Span:
    """The part with the round of this number; or else the end of the log.

    That begins with the round in which version `since` lies, or with the last round. It goes
    `back` by at most so many rounds, if that is given.
    """
    own = rounds.c.game == game
    starts = select(rounds).where(own).order_by(rounds.c.round.desc())
    last = None
    if number is not None:
        starts = starts.where(rounds.c.round <= number)
        later = select(rounds).where(own, rounds.c.round > number).order_by(rounds.c.round)
        last = after.version - 1 if (after := _first_sound(connection, later)) else None
    elif since is not None:
        newest = select(func.max(rounds.c.round)).where(own).correlate(None).scalar_subquery()
        early = rounds.c.version <= since
        starts = starts.where(early | (rounds.c.round <= newest - back) if back else early)
    checkpoint = _first_sound(connection, starts)
    seen = _loaded(Glance, connection.scalar(select(glances.c.glance).filter_by(game=game)))
    reaches = max(seen.seating.version if seen else 1, checkpoint.version if checkpoint else 1)
    return Span(checkpoint, last, last or reaches)


def next_round(connection: Connection, game: str, after: int) -> int | None:
    """The first version past this one at which a round can be read on its own."""
    later = select(rounds).where(rounds.c.game == game, rounds.c.version > after)
    found = _first_sound(connection, later.order_by(rounds.c.round))
    return found.version if found else None


def add_checkpoints(connection: Connection, game: str, some: Iterable[Checkpoint]) -> None:
    """Keep how rounds began, unless the game has gone."""
    if _hold(connection, game):
        for each in some:
            row = {"game": game, "round": each.round, "version": each.version}
            connection.execute(delete(rounds).filter_by(game=game, round=each.round))
            connection.execute(rounds.insert(), row | {"checkpoint": _sealed(each)})


def add_glances(connection: Connection, some: Iterable[Noted]) -> None:
    """Keep how tables stand, unless a later word is there already."""
    for game, first, seen in sorted(some, key=lambda noted: noted.game):
        if _hold(connection, game):
            version = seen.seating.version
            older = glances.c.game == game, glances.c.version <= version
            connection.execute(delete(glances).where(*older))
            row = {"game": game, "first": first, "version": version, "glance": _sealed(seen)}
            digest = _digest(queries.read(connection, game, first, version))
            connection.execute(insert_new(connection, glances), row | {"digest": digest})


def doubt_glance(connection: Connection, game: str) -> None:
    """Stop a glance from standing for its entries. It still shows how far the log reached."""
    trusted = glances.c.game == game, glances.c.digest != ""
    connection.execute(glances.update().where(*trusted).values(digest=""))


def glance(connection: Connection, game: str) -> Glance | None:
    """How a table stands, if its round's entries are still just those that this was made from."""
    kept = connection.execute(select(glances).where(glances.c.game == game)).first()
    if kept is None or kept.digest != _digest(queries.read(connection, game, kept.first)):
        return None
    return _loaded(Glance, kept.glance)


def long_and_unread(connection: Connection, versions: int) -> list[str]:
    """The games with more entries than this that have no shortcut yet, as after an upgrade."""
    long = exists().where(commands.c.game == games.c.id, commands.c.version == versions)
    read = exists().where(glances.c.game == games.c.id)
    return list(connection.scalars(select(games.c.id).where(long, ~read)))


def _hold(connection: Connection, game: str) -> bool:
    """Whether a game exists. If so, nobody deletes it or adds its shortcuts until the commit."""
    query = select(games.c.id).where(games.c.id == game).with_for_update(key_share=True)
    return connection.scalar(query) is not None


def _first_sound(connection: Connection, query: Select[Any]) -> Checkpoint | None:
    for row in connection.execute(query.limit(_TRIES)).all():
        found = _loaded(Checkpoint, row.checkpoint)
        if found and (found.round, found.version) == (row.round, row.version):
            return found
    return None


def _digest(rows: list[queries.Stored]) -> str:
    return _checksum("\n".join(f"{row.version} {row.text}" for row in rows))


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _sealed(shortcut: Checkpoint | Glance) -> str:
    """A line of JSON, and a line with its checksum."""
    text = typed.as_text(shortcut)
    return f"{text}\n{_checksum(text)}"


def _loaded(kind: type[T], stored: object) -> T | None:
    text, _, seal = str(stored).partition("\n")
    try:
        return typed.load(kind, json.loads(text)) if seal in ("", _checksum(text)) else None
    except ValueError:
        return None
