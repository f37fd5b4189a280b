"""The tutor, at a table with no server."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests import strategies
from tests.coach.test_claims import PLAIN, check, moves_of
from tests.tables import BOT, OPEN, PERSON, Evening
from trouble import coach
from trouble.engine.errors import TroubleError
from trouble.table import setup
from trouble.table.bot_moves import COSTLY

BEFORE_A_BUMP = "red=3,19 blue=10"  # With a 5, the peg on 19 bumps.


def asked(**table):
    """Ann has popped a 5 and passed up the bump."""
    evening = Evening.at(**{"position": BEFORE_A_BUMP, "tutor": True} | table)
    ann, evening.dice.next = evening.join(), [5]
    ann.do("pop"), ann.do("move", source="3")
    return evening, ann


def test_it_is_off_until_a_player_asks_for_it():
    evening, ann = asked(tutor=False)
    assert (ann.table.turn, evening.host.table.helped) == ("blue", set())


@pytest.mark.parametrize(("answer", "pegs"), [("3", "red=H,H,8,19"), ("19", "red=H,H,3,24")])
def test_everyone_sees_the_question_and_the_next_move_stands(answer, pegs):
    evening, ann = asked()
    evening.restart()
    told, ann, watcher = ann.state.events[0].text, evening.join(), evening.join("bo")
    why = "Another move looks stronger: Bumps Blue back Home."
    assert told == f"The tutor asks Red: sure? {why}"
    assert (watcher.table.doubt.source, watcher.table.doubt.why) == ("3", why)
    assert ann.table.position.endswith("die=5") and "move" in ann.actions.table
    ann.do("move", source=answer)
    assert ann.table.position.startswith(pegs) and ann.table.doubt is None
    assert ann.do("take_back").doubt is None


def test_a_resent_move_does_not_answer_the_question():
    _, ann = asked()
    assert ann.resend().version == ann.table.version and ann.table.doubt


def test_every_choice_with_the_tutor_on_is_helped():
    evening = Evening.at(position=BEFORE_A_BUMP, tutor=True)
    ann, evening.dice.next = evening.join(), [5]
    ann.do("pop"), ann.do("move", source="19")
    assert (ann.table.turn, evening.replayed().helped) == ("blue", {1})


def test_it_obeys_allow_hints():
    evening, ann = asked(hints=False)
    assert (ann.table.turn, evening.host.table.helped) == ("blue", set())
    assert ann.give("tutor", colour="red").message == "Hints are switched off at this table."
    _, ann = asked()
    assert ann.do("adjust", hints=False).doubt is None


def test_a_hint_takes_the_place_of_the_question():
    _, ann = asked()
    assert ann.do("hint").doubt is None
    ann.do("move", source="19"), ann.do("take_back"), ann.do("hint")
    assert ann.do("move", source="3").turn == "blue"


def test_the_question_gets_a_whole_timer_and_then_a_bot_moves():
    evening = Evening.at(position=BEFORE_A_BUMP, tutor=True)
    ann, evening.dice.next = evening.join(), [5]
    ann.do("adjust", timer=15), ann.do("pop")
    evening.clock.time += 14
    ann.do("move", source="3")
    assert evening.clock.tick() >= 15 and ann.table.doubt is None
    evening.clock.tick()
    assert (ann.table.turn, evening.host.table.by_bots) == ("blue", {1})


def test_a_coach_that_cannot_answer_holds_up_no_move(monkeypatch):
    def busy(_):
        raise TroubleError("Busy.")

    monkeypatch.setattr("trouble.table.bot_moves.chances", busy)
    assert asked()[1].table.turn == "blue"


def tutored(phone):
    return [seat.colour for seat in phone.table.seats if seat.tutor]


def test_it_belongs_to_one_player():
    both = PERSON | {"name": "Ann"}
    evening = Evening.at(red=both, blue=both, green=OPEN, yellow=BOT, options={"teams": True})
    ann, bo = evening.join(), evening.join("bo")
    bo.do("sit", name="Bo"), ann.do("tutor", colour="red")
    assert tutored(bo) == ["red", "blue"]
    assert bo.state.events[0].text == "The tutor is on for Ann."
    assert ann.give("tutor", colour="green").error == "forbidden"
    bo.do("tutor", colour="green")
    ann.do("arrange", table=setup.as_request(evening.host.table, ["red", "blue"]))
    assert tutored(bo) == ["red", "green", "blue"]
    ann.do("rename", colour="red", name="Cy", someone_else=True)
    bo.do("open", colour="green"), bo.do("sit", name="Bo", program=True)
    assert tutored(bo) == [] and "tutor" not in bo.actions.seats["green"]


def test_changing_the_game_gives_no_tutor_to_the_other_player_of_a_screen():
    evening = Evening.at(red=PERSON | {"name": "Ann"}, blue=PERSON | {"name": "Dad"})
    both = evening.join()
    both.do("tutor", colour="red")
    both.do("arrange", table=setup.as_request(evening.host.table, ["red", "blue"]))
    assert tutored(both) == ["red"]
    both.do("tutor", colour="red", on=False)
    request = setup.as_request(evening.host.table, ["red", "blue"])
    both.do("arrange", table=replace(request, tutor=True))
    assert tutored(both) == ["red", "blue"]


@pytest.mark.slow
def test_it_asks_about_just_the_costly_moves_and_the_oracle_agrees_with_its_reasons():
    said = Counter()

    @settings(max_examples=60)
    @given(strategies.positions())
    def run(position):
        for pop in strategies.pops(position.rules)[:: 5 if position.rules.power_die else 1]:
            popped = position.pop(*pop)[0]
            if len(popped.moves) < 2:
                continue
            odds, played = coach.chances(popped), moves_of(popped)
            worst = min(odds, key=odds.get)
            seats = {"red": None, "blue": None} | {c: PERSON | {"name": c} for c in popped.colours}
            table = {"options": popped.rules.options, "position": str(popped), "tutor": True}
            doubt = Evening.at(**seats, **table).join().do("move", source=str(worst)).doubt
            assert bool(doubt) == (max(odds.values()) - odds[worst] >= COSTLY)
            if doubt:
                assert doubt.better == str(max(odds, key=odds.get))
                reason = re.fullmatch(r"Another move looks stronger: (.*)\.", doubt.why)[1]
                if reason != PLAIN:
                    said[check(reason, played[doubt.better], [played[doubt.source]])] += 1

    run()
    assert said.total() > 25 and len(said) > 5
