"""Making, listing and deleting tables, and asking how one stands."""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Annotated

from trouble.app import families, family_store, logs
from trouble.app.jobs import LONG_BYTES
from trouble.app.operation import Call, Upload, operation
from trouble.app.operations import results
from trouble.app.shapes import Created
from trouble.app.store import Commit, StoreError
from trouble.engine.rules import Rules
from trouble.family import seating
from trouble.family.family import Family
from trouble.family.people import now_ms
from trouble.referee.lessons import Lesson, lessons
from trouble.table import fairness, records, setup
from trouble.table.commands import NewTable
from trouble.table.refusal import Damaged, Refusal, no_such_table
from trouble.table.views import build, listing
from trouble.table.views.shapes import BoardView, Details, Listed

PAGE = 10  # Games in one answer of `list_games`.


@operation("POST", "/api/games", brief=True)
async def create_game(call: Call, table: NewTable) -> Created:
    """Create a table. Its game starts when no seat is open."""
    device, takes_guests = call.creator(), call.tables.takes_guests
    own_bots = call.tables.own_bots
    setup.from_request(table, "", takes_guests=takes_guests, own_bots=own_bots)
    table = await family_store.edit_if_sound(
        call.store, device.family_id, lambda family: seating.identify_seats(family.people, table)
    )
    entry = setup.from_request(table, device.name, own_bots=own_bots)
    return await _create(call, logs.first_commit(entry))


@operation("POST", "/api/records", brief=True)
async def open_record(call: Call, record: Upload) -> Created:
    """Create a table from a record, to go on with it or to look back at it."""
    job = partial(_reopen, record, call.creator().name)
    return await _create(call, await call.jobs.run(job, is_long=record.size > LONG_BYTES))


@operation("POST", "/app/games/{game}/rescue", brief=True)
async def rescue(call: Call, game: str) -> Created:
    """Create a table that goes on from a damaged game's last good position."""
    record = (await results.last_good(call, game)).text.encode()
    return await open_record(call, Upload(len(record), partial(bytes, record)))


@operation("GET", "/api/games/{game}")
async def details(call: Call, game: str) -> Details:
    """The table as it stands, with its board and its rules in sentences."""
    room = await call.tables.room(game)
    await room.correct_names(call.device)
    host, outage = room.host, call.tables.outage
    return build.details(host.table, host.present(), call.device, call.language, outage=outage)


@operation("GET", "/app/games")
async def list_games(call: Call, skip: Annotated[int, {"ge": 0, "le": 10**6}] = 0) -> list[Listed]:
    """A page of the asker's games, newest first."""
    if call.device is None:
        return []
    heads, lines = await call.store.heads(await call.store.games_of(call.devices)), []
    people = await family_store.people_of(call.store, call.device)
    heads = [head if head.version else head._replace(at=time.time()) for head in heads]
    for head in sorted(heads, key=lambda head: -head.at)[skip : skip + PAGE]:
        try:
            summary = seating.corrected_summary(
                people, await call.tables.summary(head), call.device
            )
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
    with suppress(StoreError):  # Making room must work on a full disk.
        await families.load(call)  # What its players earned there stays.
    if not await call.tables.leave(game, call.devices):
        raise no_such_table()

    def note_removal(family: Family) -> None:
        family.tables[game] = replace(family.progress_at(game), removed=True, changed=now_ms())

    with suppress(StoreError):
        await family_store.edit(call.store, call.member().family_id, note_removal, [game])


@operation("GET", "/app/games/{game}/set-up")
async def set_up_of(call: Call, game: str) -> NewTable:
    """The request that would leave a table as it is."""
    room = await call.tables.room(game)
    await room.correct_names(call.device, with_ids=True)
    own = room.host.present().seats_of(call.device) if call.device else []
    return setup.with_stand_ins(setup.as_request(room.host.table, own), call.tables.own_bots)


@operation("GET", "/app/games/{game}/lessons", brief=True)
async def lessons_of(call: Call, game: str) -> list[Lesson]:
    """The rules in force at a table, a topic at a time."""
    table = (await call.tables.room(game)).host.table
    return lessons(table.game.position.rules, table.edition, call.language)


@operation("POST", "/app/even-up")
async def even_up(call: Call, table: NewTable) -> list[fairness.Proposal]:
    """A fair head start for each little player's seat. Empty if theirs were made for this table."""
    if setup.is_evened(table):
        return []
    return await call.jobs.run_in_steps(partial(fairness.even_up, table, call.language))


@operation("POST", "/app/printed-board", brief=True)
async def printed_board(call: Call, table: NewTable) -> BoardView:
    """The board of a table that is being set up, with its special spaces and no pegs."""
    rules = Rules.edition(table.edition, **table.options)
    return BoardView(pegs={}, shields={}, **build.printed_on_board(rules))


def _reopen(record: Upload, device: str) -> Commit:
    return logs.first_commit(records.reopen(record.read(), device))


async def _create(call: Call, commit: Commit) -> Created:
    await call.store.append(commit)
    return await call.created(commit.game)
