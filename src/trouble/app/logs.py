"""Writing to a table's log in a store, and reading back only the rounds that are needed."""

import secrets
from collections.abc import Iterable
from typing import NamedTuple

from trouble.app.store import Commit, SavedCheckpoint, Store
from trouble.table import typed
from trouble.table.log import entries, replay
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.log.replay import LogPart, Row
from trouble.table.log.summary import Summary, summarise
from trouble.table.ports import Logged
from trouble.table.refusal import no_such_table
from trouble.table.state import Table

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Opened(NamedTuple):
    """A table, and a checkpoint for each round that began on the way to it."""

    table: Table
    checkpoints: list[SavedCheckpoint]


def first_commit(entry: entries.First) -> Commit:
    """The commit that creates a table, under a new id."""
    game = "".join(secrets.SystemRandom().choices(_ID_LETTERS, k=12))
    row = Row(1, entries.to_text(entry))
    return Commit(game, row, entry.kind, summary_text(Table(entry)), members=(entry.creator,))


def next_commit(game: str, table: Table, logged: Logged, members: Iterable[str]) -> Commit:
    """The commit that adds an entry to a table's log. The table itself is left as it is."""
    entry, after = logged.entry, table.after(logged.entry)
    return Commit(
        game,
        Row(logged.version, entries.to_text(entry), logged.key),
        entry.kind,
        summary_text(after),
        _saved(after.checkpoint()) if after.round > table.round else None,
        (*members, entry.holder) if isinstance(entry, entries.Sit) else tuple(members),
    )


def summary_text(table: Table) -> str:
    """A table's summary, as it is stored."""
    return typed.with_checksum(summarise(table))


def open_table(log: LogPart) -> Opened:
    """Replay a log to its end."""
    (table, rest), checkpoints = replay.begin(log), []
    for entry in rest:
        begins = table.begins_round(entry)
        replay.add(table, entry)
        if begins:
            checkpoints.append(_saved(table.checkpoint()))
    return Opened(table, checkpoints)


async def stored_summary(store: Store, game: str) -> Summary | None:
    """A game's summary, unless it is missing or damaged."""
    return typed.load_checked(Summary, await store.summary(game))


async def read_round(store: Store, game: str, number: int | None = None) -> LogPart:
    """The part of a log that has the round of this number, or else the latest round."""
    saved = await _checkpoints(store, game)
    if number is None:
        return await _read(store, game, _first_sound(reversed(saved)))
    start = _first_sound(each for each in reversed(saved) if each.round <= number)
    end = _first_sound(each for each in saved if each.round > number)
    return await _read(store, game, start, end.version - 1 if end else None)


async def read_since(store: Store, game: str, version: int, *, rounds: int = 0) -> LogPart:
    """A log from the round that a version lies in, but no more than `rounds` rounds, if given."""
    saved = await _checkpoints(store, game)
    oldest = saved[-1].round - rounds + 1 if rounds and saved else 0
    starts = (each for each in reversed(saved) if each.version <= version or each.round <= oldest)
    return await _read(store, game, _first_sound(starts))


async def next_round(store: Store, game: str, after: int) -> int | None:
    """The first version past this one at which a round can be read on its own."""
    found = _first_sound(each for each in await store.checkpoints(game) if each.version > after)
    return found.version if found else None


async def _checkpoints(store: Store, game: str) -> list[SavedCheckpoint]:
    if not (game.isascii() and game.isalnum()):
        raise no_such_table()
    return await store.checkpoints(game)


async def _read(
    store: Store, game: str, start: Checkpoint | None, last: int | None = None
) -> LogPart:
    """Where entries are known to be lost from the end, an empty one stands for them."""
    summary, heads = await stored_summary(store, game), await store.heads([game])
    if not heads:
        raise no_such_table()
    rows = await store.read(game, start.version if start else 1, last)
    reached = last or max(heads[0].version, summary.version if summary else 0)
    if rows and rows[-1].version < reached:
        rows.append(Row(rows[-1].version + 1, ""))
    return LogPart(rows, start)


def _saved(checkpoint: Checkpoint) -> SavedCheckpoint:
    return SavedCheckpoint(checkpoint.round, checkpoint.version, typed.with_checksum(checkpoint))


def _first_sound(candidates: Iterable[SavedCheckpoint]) -> Checkpoint | None:
    for saved in candidates:
        found = typed.load_checked(Checkpoint, saved.text)
        if found and (found.round, found.version) == (saved.round, saved.version):
            return found
    return None
