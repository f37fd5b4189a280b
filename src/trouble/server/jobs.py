"""The work that goes to a lane. A job starts from stored text, and shares nothing with a table."""

import io
import json
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from trouble.engine.formats import record
from trouble.engine.messages import Language
from trouble.table import records
from trouble.table.log import replay
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.log.entries import Beginning
from trouble.table.log.replay import Stretch
from trouble.table.state import Table
from trouble.table.views import results
from trouble.table.views.shapes import Frame, Missed, Results


class Opened(NamedTuple):
    """A table, and a checkpoint for each round that began on the way to it."""

    table: Table
    checkpoints: list[Checkpoint]


class Download(NamedTuple):
    """A record, and the round that it is of."""

    round: int
    text: str


def open_table(log: Stretch) -> Opened:
    """The table that a log adds up to."""
    (table, rest), checkpoints = replay.begin(log), []
    for entry in rest:
        begins = table.begins_round(entry)
        replay.add(table, entry)
        if begins:
            checkpoints.append(table.checkpoint())
    return Opened(table, checkpoints)


def reopen(contents: bytes, device: str) -> Beginning:
    """The first entry of a table that goes on from a record."""
    return Beginning.of(records.reopen(contents, device))


def plain_record(log: Stretch, number: int | None) -> Download:
    """A round's record, as the library writes it."""
    table = replay.round_of(log, number)
    return Download(table.round, record.to_text(table.game))


def keepsake(log: Stretch, number: int | None) -> Download:
    """A round's record, with what it remembers of its table."""
    table = replay.round_of(log, number)
    return Download(table.round, records.save(table))


def last_good(log: Stretch) -> Download:
    """The record of a damaged table, as far as it adds up."""
    table = replay.last_good(log)
    return Download(table.round, records.save(table))


def results_json(log: Stretch, number: int | None, language: Language) -> bytes:
    """A round's `Results`. Each frame is written as it is made, so that none is kept."""
    table, written = replay.round_of(log, number), io.BytesIO()
    written.write(_json(Results, results.overview(table, language)).removesuffix(b"]}"))
    for index, frame in enumerate(results.frames(table, language)):
        written.write(b"," * bool(index) + _json(Frame, frame))
    written.write(b"]}")
    return written.getvalue()


def missed_json(log: Stretch, since: int, language: Language) -> bytes:
    """What a device `Missed`."""
    return _json(Missed, results.missed(log, since, language))


def review_json(log: Stretch, number: int | None, language: Language) -> bytes:
    """The coach's look back at a round."""
    return json.dumps(results.review(replay.round_of(log, number), language)).encode()


def _json(kind: type, value: object) -> bytes:
    return _writer(kind).dump_json(value, exclude_defaults=True)


@cache
def _writer(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
