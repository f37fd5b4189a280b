"""The skill figure, against simple sums and against solved values."""

import json
from pathlib import Path

import pytest

from trouble import Position
from trouble.app.jobs import finish
from trouble.family import progress
from trouble.family.people import People, Person
from trouble.family.progress import Fact, TableProgress
from trouble.learn import skill
from trouble.learn.skill import Judged

LINES = (Path(__file__).parents[1] / "data" / "solved.jsonl").read_text("utf-8").splitlines()


def game(choices, lost, **more):
    return Judged(lost=(lost,) * choices, random=(200,) * choices, **more)


def test_it_waits_for_100_choices_and_forgets_all_but_300():
    assert skill.skill([game(99, 50)]) is None
    assert skill.skill([game(99, 50), game(1, 50)]) == 75
    assert skill.skill([game(200, 200), game(200, 0)]) == 66.7
    assert skill.skill([game(100, 300)]) == -50
    assert skill.trend([game(60, 200), game(60, 0), game(60, 0), game(300, 20)], 9) == [
        50,
        66.7,
        90,
    ]


def test_it_agrees_with_the_solved_game():
    cases = [json.loads(line) for line in LINES[:120]]
    popped = [Position.parse(case["position"]).pop(case["die"])[0] for case in cases]
    lost = random = 0
    for position, case in zip(popped, cases, strict=True):
        true = case["chances"]
        lost += max(true.values()) - true[str(position.moves[-1])]
        random += max(true.values()) - sum(true.values()) / len(true)
    judged = finish(lambda: skill.judge([(each, each.moves[-1]) for each in popped]))
    assert skill.skill([judged]) == pytest.approx(100 * (1 - lost / random), abs=4)


@pytest.mark.parametrize(
    ("lost", "bot"),
    [(240, "gentle"), (190, "random"), (90, "bumper"), (30, "tactical"), (9, "expert")],
)
def test_a_person_plays_like_the_bot_that_would_have_lost_the_same(lost, bot):
    theirs = {"gentle": 25_000, "bumper": 10_000, "tactical": 3000}
    assert skill.plays_like([game(100, lost, bots=theirs)]) == bot


def test_an_old_or_a_rare_mistake_is_no_habit():
    old, new = game(10, 99, mistakes=("out",) * 9), game(300, 9, mistakes=("bump", "warp", "bump"))
    assert skill.commonest_mistake([old, new]) is None
    assert skill.commonest_mistake([old, new, game(1, 500, mistakes=("bump",))]) == ("bump", 3)


def test_a_top_rung_needs_a_win_and_the_skill_in_either_order_and_then_stays():
    def beaten(*facts):
        people = People({"p": Person(id="p", name="Mia")})
        return progress.totals(people, [TableProgress(id="t").plus(facts)])["p"].beaten

    def fact(version):
        return Fact(person="p", source=str(version), version=version)

    win = fact(5).with_rungs(["bumper", "tactical", "expert"])
    assert beaten(win, fact(6).with_skill([game(99, 0)])) == {"bumper"}
    assert beaten(win, fact(6).with_skill([game(100, 102)])) == {"bumper"}
    assert beaten(win, fact(6).with_skill([game(100, 101)])) == {"bumper", "tactical"}
    good, poor = fact(1).with_skill([game(100, 60)]), fact(9).with_skill([game(300, 200)])
    assert beaten(good, poor) == set()
    assert beaten(good, win, poor) == {"bumper", "tactical", "expert"}
