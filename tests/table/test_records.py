"""A record from the browser remembers its table."""

import json

import pytest

from tests.tables import BOT, PERSON, Evening
from trouble import RecordError
from trouble.engine.formats import record
from trouble.table import records
from trouble.table.head_starts import HeadStart
from trouble.table.log import entries

MIA = PERSON | {"name": "Mia", "animal": "cat", "little": True, "head_start": HeadStart(True, 1)}


def reopened(text):
    first = records.reopen(text.encode(), "ann")
    return Evening([(None, json.dumps(entries.to_data(first)))]).join()


def test_a_reopened_record_has_its_animals_pace_hints_and_youngest():
    settings = {"pace": "slow", "hints": False, "rules_name": "Our rules", "first": "blue"}
    evening = Evening.at(green=BOT, blue=MIA, edition="modern", **settings)
    before = evening.join().do("pop")
    text = records.save(evening.host.table)
    ann = reopened(text)
    assert (ann.table.seats, ann.table.position) == (before.seats, before.position)
    assert (ann.table.pace, ann.table.hints, ann.table.title) == ("slow", False, "Our rules")
    ann.do("end")
    assert ann.do("rematch").position.endswith("blue=H,H,0,F4 turn=blue")
    assert record.from_bytes(text.encode()).position == evening.host.table.game.position


def test_a_name_that_nobody_typed_is_still_translated_after_reopening():
    fox = PERSON | {"animal": "fox"}
    table = Evening.at(red=fox, green=BOT, blue=fox, yellow=MIA).host.table
    first = records.reopen(records.save(table).encode(), "ann")
    assert [seat.name for seat in first.seats] == ["", "", "", "Mia"]


def test_a_table_with_nothing_to_add_gives_a_plain_record_that_still_knows_its_youngest():
    table = Evening.at(edition="modern", first="blue").host.table
    assert records.save(table) == record.to_text(table.game)
    ann = reopened(records.save(table))
    ann.do("end")
    assert ann.do("rematch").turn == "blue"


@pytest.mark.parametrize(
    "kept",
    [
        [],
        {"pace": "brisk"},
        {"hints": "no"},
        {"first": ["red"]},
        {"seats": {"red": {"animal": "yeti"}}},
        {"seats": {"red": {"head_start": {"in_finish": -1}}}},
    ],
)
def test_a_damaged_table_is_refused_by_name(kept):
    data = record.to_data(Evening.at().host.table.game) | {"table": kept}
    with pytest.raises(RecordError, match=r"^table: It cannot hold"):
        reopened(json.dumps(data))
