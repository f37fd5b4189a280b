"""Making, listing and deleting tables, and asking how one stands."""

import time
from contextlib import suppress
from functools import partial
from typing import Annotated

from trouble.app import logs
from trouble.app.jobs import LONG_BYTES
from trouble.app.operation import Call, operation
from trouble.app.operations import players, results
from trouble.app.shapes import Created
from trouble.app.store import Commit, Corrupt
from trouble.engine.errors import RecordError
from trouble.engine.messages import say
from trouble.referee.lessons import Lesson, lessons
from trouble.table import fairness, records, setup
from trouble.table.commands import NewTable
from trouble.table.refusal import Damaged, Refusal, no_such_table
from trouble.table.types import Device
from trouble.table.views import build, listing
from trouble.table.views.shapes import Details, Listed

PAGE = 10  # Games in one answer of `list_games`.


@operation("POST", "/api/games", brief=True)
async def create_game(call: Call, table: NewTable) -> Created:
    """Create a table. Its game starts when no seat is open."""
    entry = setup.from_request(table, call.creator().name, takes_guests=call.tables.takes_guests)
    return await _create(call, logs.first_commit(entry))


@operation("POST", "/api/records", brief=True)
async def open_record(call: Call, record: bytes) -> Created:
    """Create a table from a record, to go on with it or to look back at it."""
    if not call.tables.takes_guests and b"trouble-backup" in record[:100]:
        raise RecordError(say("This is a backup. To add its games, use “Restore a backup”."))
    job = partial(_reopen, record, call.creator().name)
    return await _create(call, await call.jobs.run(job, is_long=len(record) > LONG_BYTES))


@operation("POST", "/app/games/{game}/rescue", brief=True)
async def rescue(call: Call, game: str) -> Created:
    """Create a table that goes on from a damaged game's last good position."""
    return await open_record(call, (await results.last_good(call, game)).text.encode())


@operation("GET", "/api/games/{game}")
async def details(call: Call, game: str) -> Details:
    """The table as it stands, with its board and its rules in sentences."""
    host, outage = (await call.tables.room(game)).host, call.tables.outage
    return build.details(host.table, host.present(), call.device, call.language, outage=outage)


@operation("GET", "/app/games")
async def list_games(call: Call, skip: Annotated[int, {"ge": 0, "le": 10**6}] = 0) -> list[Listed]:
    """A page of the asker's games, newest first."""
    if call.device is None:
        return []
    heads, lines = await call.store.heads(await call.store.games_of(call.devices)), []
    heads = [head if head.version else head._replace(at=time.time()) for head in heads]
    for head in sorted(heads, key=lambda head: -head.at)[skip : skip + PAGE]:
        try:
            summary = await call.tables.summary(head)
            lines.append(listing.listed(head.game, summary, head.at, call.device, call.language))
        except Damaged:
            lines.append(listing.listed_as_damaged(head.game, head.at, call.language))
        except Refusal as refusal:
            if refusal.code != "unknown":  # Otherwise it was deleted a moment ago.
                raise
    return lines


@operation("DELETE", "/app/games/{game}")
async def delete_game(call: Call, game: str) -> None:
    """Take a game off the asker's list. It is deleted once it is on nobody's."""
    await players.fill_shelf(call)
    outcome = await call.store.leave(game, call.devices) if game.isalnum() else None
    if outcome is None:
        raise no_such_table()
    if outcome == "deleted":
        return call.tables.forget(game)
    with suppress(Corrupt, Damaged):  # It has left the list all the same.
        room = await call.tables.room(game)
        room.listed.clear()
        if room.host.table.creator in call.devices:  # Or a lobby's guests would wait for ever.
            await room.host.close()
    return None


@operation("GET", "/app/games/{game}/set-up")
async def set_up_of(call: Call, game: str) -> NewTable:
    """The request that would leave a table as it is."""
    table = (await call.tables.room(game)).host.table
    return setup.as_request(table, call.device or Device("", frozenset()))


@operation("GET", "/app/games/{game}/lessons", brief=True)
async def lessons_of(call: Call, game: str) -> list[Lesson]:
    """The rules in force at a table, a topic at a time."""
    table = (await call.tables.room(game)).host.table
    return lessons(table.game.position.rules, table.edition, call.language)


@operation("POST", "/app/even-up")
async def even_up(call: Call, table: NewTable) -> list[fairness.Proposal]:
    """A fair head start for each little player's seat."""
    return await call.jobs.run(partial(fairness.even_up, table, call.language))


def _reopen(record: bytes, device: str) -> Commit:
    return logs.first_commit(records.reopen(record, device))


async def _create(call: Call, commit: Commit) -> Created:
    await call.store.append(commit)
    return await call.created(commit.game)
