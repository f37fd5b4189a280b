import pytest

from tests.tables import BOT, OPEN, PERSON, Evening
from trouble import PositionError
from trouble.engine.formats import record
from trouble.table import records
from trouble.table.head_starts import HeadStart

MIA = PERSON | {"name": "Mia", "little": True, "head_start": HeadStart(True, 2)}


def test_everyone_sees_a_head_start_and_still_pops_for_who_starts():
    evening = Evening.at(red=MIA)
    ann, watcher = evening.join(), evening.join("bo")
    assert (watcher.table.phase, watcher.table.board.pegs["red"]) == (
        "opening",
        ["H", "0", "F3", "F4"],
    )
    assert watcher.seat("red").head_start.text == (
        "Mia begins with a peg on Start, and 2 pegs in Finish."
    )
    evening.dice.next = [3, 3, 1, 4]
    for turn in ("red", "blue", "red", "blue"):
        assert ann.table.turn == turn
        ann.do("pop")
    assert (ann.table.phase, ann.table.turn, ann.table.last_pop.die) == ("playing", "blue", 4)
    assert evening.join("cy").state.past[-1].text == "Blue starts."
    saved = record.to_data(evening.replayed().game)
    assert saved["start"] == "red=H,0,F3,F4 blue=H,H,H,H turn=blue"
    assert record.from_data(saved).turn == "blue"


def test_a_rematch_keeps_a_head_start_also_if_the_game_ended_before_it_began():
    ann = Evening.at(red=MIA, green=OPEN, blue=BOT).join()
    ann.do("remove", colour="green"), ann.do("pop")
    assert ann.do("end").turn is None
    table = ann.do("rematch")
    assert (table.phase, table.last_pop) == ("opening", None)
    assert table.position.startswith("red=H,0,F3,F4 blue=H,H,H,H")


def test_a_head_start_adds_to_the_editions_own():
    ahead = PERSON | {"head_start": HeadStart(True, 1)}
    only_out = PERSON | {"head_start": HeadStart(True, 0)}
    ann = Evening.at(red=only_out, blue=ahead, edition="quick", first="blue").join()
    assert ann.table.position == "red=H,0 blue=0,F4 turn=blue"
    assert ann.seat("red").head_start is None
    assert ann.seat("blue").head_start.text == "Blue begins with 1 peg in Finish."


@pytest.mark.parametrize(
    ("table", "cause"),
    [({"edition": "quick"}, "at least one peg"), ({"position": "red=4 blue="}, "position")],
)
def test_a_head_start_that_cannot_be_is_refused(table, cause):
    with pytest.raises(PositionError, match=cause):
        Evening.at(red=MIA, **table)


@pytest.mark.parametrize(
    ("edition", "start", "pegs", "told"),
    [
        ("classic", HeadStart(steps=7), "H,H,H,7", "a peg 7 spaces past Start."),
        ("classic", HeadStart(steps=0), "H,H,H,0", "a peg on Start."),
        ("junior", HeadStart(steps=1), "H,1", "a peg 1 space past Start."),
        ("classic", HeadStart(True, 2, 27), "0,27,F3,F4", "Start. 2 more begin in Finish."),
    ],
)
def test_a_peg_begins_some_steps_along_also_after_a_record(edition, start, pegs, told):
    ann = (evening := Evening.at(red=PERSON | {"head_start": start}, edition=edition)).join()
    assert ann.table.position.startswith(f"red={pegs} ")
    assert ann.seat("red").head_start.text.endswith(told)
    table = evening.replayed()
    reopened = records.reopen(records.save(table).encode(), "ann")
    assert reopened.seats[0].head_start == table.seats["red"].head_start


@pytest.mark.parametrize(("red", "blue"), [(14, None), (20, 6), (3, 17), (28, None)])
def test_no_peg_begins_on_anothers_peg_or_start(red, blue):
    red, blue = (PERSON | {"head_start": HeadStart(steps=steps)} for steps in (red, blue))
    with pytest.raises(PositionError, match=r"another colour's|27 steps"):
        Evening.at(red=red, blue=blue)


def test_no_two_opponents_look_alike():
    fox = PERSON | {"animal": "fox"}
    seats = Evening.at(red=PERSON, green=fox, blue=BOT, yellow=BOT).join().table.seats
    assert [(s.face, s.hat) for s in seats] == [
        ("rabbit", 0),
        ("fox", 0),
        ("bumper", 0),
        ("bumper", 1),
    ]
    seats = (
        Evening.at(red=fox, green=fox, blue=fox, yellow=BOT, options={"teams": True})
        .join()
        .table.seats
    )
    assert [(s.name, s.hat) for s in seats[:3]] == [("Fox", 0), ("Fox 2", 1), ("Fox", 0)]
