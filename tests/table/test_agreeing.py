"""After a result, nobody plays without agreeing."""

import json
from pathlib import Path

import pytest

from tests.table.test_family_life import ANN, NEAR_WIN, seats, win, with_bo
from tests.tables import BOT, OPEN, PERSON, Evening, finish, request
from trouble.engine.messages import ENGLISH
from trouble.family import saved_logs
from trouble.table import setup
from trouble.table.log.replay import Row
from trouble.table.log.summary import summarise
from trouble.table.refusal import Damaged
from trouble.table.views import listing

QUICKER = request(red=ANN, green=OPEN, blue=OPEN, options={"pegs": 2})
ASKS = [("rematch", {}), ("play_on", {}), ("arrange", {"table": QUICKER})]


def three_at_a_result():
    start = "red=27 green=5 blue=3 turn=red"
    evening, ann, bo = with_bo(green=OPEN, options={"pegs": 1}, position=start)
    cy = evening.join("cy")
    cy.do("sit", name="Cy"), ann.do("adjust", timer=15), win(evening, ann)
    return evening, ann, bo, cy


def yes_to(kind):
    return "play_on" if kind == "play_on" else "rematch"


@pytest.mark.parametrize(("kind", "fields"), ASKS)
def test_nothing_runs_until_the_last_player_agrees_also_across_a_restart(kind, fields):
    evening, ann, bo, _ = three_at_a_result()
    ann.do(kind, **fields)
    assert evening.host.table.waiting_for == ("green", "blue")
    assert ann.give(yes_to(kind)).error == "illegal"
    assert bo.do(yes_to(kind)).question.waiting_for == ["green"]
    evening.restart()
    ann, cy = evening.join("ann"), evening.join("cy")
    assert evening.clock.tick() is None
    assert (cy.table.phase, cy.table.round, cy.table.question.what) == ("over", 1, kind)
    table = cy.do(yes_to(kind))
    assert (ann.state.events[0].kind, table.question) == (kind, None)
    assert (table.turn is not None, table.options["pegs"]) == (True, 2 if fields else 1)


def test_answers_that_cross_all_count_but_not_for_a_change_that_was_not_seen():
    _, ann, bo, cy = three_at_a_result()
    seen = ann.table.version
    for phone in (ann, bo, cy):
        phone.do("rematch", version=seen)
    assert ann.table.round == 2
    seen = ann.do("end").version
    assert bo.give("rematch", version=seen - 1).error == "stale"
    ann.do("rematch"), bo.do("rematch"), ann.do("arrange", table=QUICKER)
    assert cy.give("rematch", version=seen + 2).error == "stale"
    assert cy.table.question.waiting_for == ["green", "blue"]
    assert cy.table.question.changes == ["The next game: Classic, with house rules", "Pegs each: 2"]


def test_not_now_takes_back_every_yes_so_a_change_of_mind_asks_everyone_again():
    evening, ann, bo, cy = three_at_a_result()
    ann.do("rematch"), cy.do("rematch"), bo.do("not_now")
    assert (ann.table.question.text, evening.host.table.waiting_for) == ("Bo says: not now.", ())
    assert evening.clock.tick() is None
    assert {"not_now", "leave_out"}.isdisjoint(bo.actions.table)
    assert bo.do("rematch").question.waiting_for == ["red", "green"]
    assert bo.do("not_now").question is None


@pytest.mark.parametrize(("kind", "fields"), ASKS)
def test_the_others_go_on_without_someone_who_can_still_come_back(kind, fields):
    evening, ann, bo, cy = three_at_a_result()
    ann.do(kind, **fields)
    assert bo.give("leave_out").error == "illegal"
    assert evening.join("gran").give("leave_out").error == "forbidden"
    bo.do("not_now")
    assert ann.do("leave_out").question.waiting_for == ["green"]
    assert cy.do(yes_to(kind)).phase != "over"
    assert (bo.seat("blue").name, bo.seat("blue").stand_in) == ("Bo", True)
    assert bo.do("reclaim", colour="blue").seats[2].bot is None


@pytest.mark.parametrize("how", ["leave_out", "lend"])
def test_a_phone_that_wakes_in_a_game_that_it_never_agreed_to_is_not_put_on_the_timer(how):
    evening, ann, bo = with_bo(**NEAR_WIN)
    win(evening, ann), bo.leave(), ann.do("rematch")
    ann.do(how, **({"colour": "blue"} if how == "lend" else {}))
    evening.clock.tick()
    bo = evening.join("bo")
    evening.clock.tick()
    assert (bo.table.round, bo.seat("blue").stand_in) == (2, True)


def test_bots_programs_own_seats_and_those_who_will_not_play_need_no_asking():
    start = "red=27 green=5 blue=3 yellow=2 turn=red"
    table = {"options": {"pegs": 1}, "position": start}
    evening = Evening.at(green=PERSON, blue=OPEN, yellow=BOT, **table)
    ann = evening.join()
    evening.join("program").do("sit", program=True), win(evening, ann)
    assert ann.do("rematch").round == 2

    _, ann, bo, cy = three_at_a_result()
    assert bo.do("play_on").question.waiting_for == ["green"]  # Ann has finished.
    ann.do("arrange", table=request(red=ANN, blue=OPEN))
    assert cy.table.question.waiting_for == ["blue"]


def test_a_change_seats_the_guests_as_they_are_when_it_is_agreed():
    _, ann, bo, cy = three_at_a_result()
    ann.do("arrange", table=QUICKER), bo.do("rematch")
    bo.do("rename", colour="blue", name="Bob"), cy.do("rematch")
    assert [seat.name for seat in ann.table.seats] == ["Ann", "Cy", "Bob"]


def test_leaving_a_seat_starts_no_game_and_whoever_sits_down_is_asked():
    evening, ann, bo, _ = three_at_a_result()
    ann.do("rematch")
    assert bo.do("open", colour="blue").question is None
    ann.do("rematch")
    assert evening.join("di").do("sit", name="Di").question.waiting_for == ["green", "blue"]


def test_the_list_of_games_leads_with_a_question():
    evening, ann, bo = with_bo(**NEAR_WIN)
    win(evening, ann), ann.do("rematch")
    seen = summarise(evening.host.table)
    lines = [listing.listed("", seen, 0, phone.device, ENGLISH) for phone in (ann, bo)]
    assert [line.your_turn for line in lines] == [False, True]
    assert lines[0].status == "Play again? Waiting for Bo"


def test_a_backup_keeps_a_question_and_names_no_device_in_it():
    evening, ann, bo, _ = three_at_a_result()
    ann.do("arrange", table=QUICKER), bo.do("rematch")
    rows = [Row(version, text) for version, (_, text) in enumerate(evening.log.rows, 1)]
    saved = json.dumps(saved_logs.packed(saved_logs.steps_of(rows, {"ann"}, set())))
    assert '"ann"' not in saved
    restored = saved_logs.rows_of(saved_logs.unpacked(json.loads(saved)), "new")
    evening = Evening([(None, row.text) for row in restored])
    ann = evening.join("new")
    assert ann.table.question.waiting_for == ["green"]
    ann.do("leave_out"), evening.clock.tick()
    assert (ann.table.options["pegs"], ann.state.you.seats) == (2, ["red"])


@pytest.mark.parametrize(
    "entry",
    [
        {"kind": "agree", "colours": ["blue"]},
        {"kind": "not_now", "colours": ["blue"]},
        {"kind": "leave_out", "colours": ["red"], "without": ["blue"], "bot": "tactical"},
        {"kind": "ask", "what": "arrange", "colours": ["red"]},
        {"kind": "ask", "what": "play_on", "colours": ["red"]},
        {"kind": "ask", "what": "rematch", "colours": ["green"]},
    ],
)
def test_a_question_or_an_answer_that_cannot_come_next_is_damage(entry):
    evening, ann, _ = with_bo(**NEAR_WIN)
    win(evening, ann), evening.log.rows.append((None, json.dumps(entry)))
    with pytest.raises(Damaged):
        evening.replayed()


def test_a_stored_log_with_questions_and_answers_still_opens():
    lines = (Path(__file__).parents[1] / "data/log-v3-asking.jsonl").read_text("utf-8").splitlines()
    cy = Evening([(None, line) for line in lines]).join("cy")
    assert (cy.table.question.waiting_for, cy.seat("blue").stand_in) == (["green"], True)
    assert cy.do("rematch").options["pegs"] == 2


def test_changing_the_game_leaves_lent_seats_with_their_bots_and_says_what_changed():
    evening, ann, bo = with_bo(green=PERSON | {"name": "Tim"}, yellow=OPEN, options={"pegs": 3})
    assert (bo.table.house_rules, bo.table.changes) == (("Pegs each: 3",), ())
    bo.do("lend", colour="blue", bot="gentle"), ann.do("lend", colour="green", bot="bumper")
    same = setup.as_request(evening.host.table, ann.state.you.seats)
    same.options["must_bump"] = "true"
    ann.do("arrange", table=same)
    assert [seat.bot for seat in bo.table.seats] == [None, "bumper", "gentle", None]
    evening.restart()
    assert evening.join("bo").table.changes == ("Must bump if you can: Yes",)


def test_a_guest_who_deletes_the_game_keeps_nobody_waiting():
    evening, ann, _ = with_bo(green=OPEN)
    finish(evening.host.abandon({"bo"}))
    assert (seats(ann)[2], ann.table.closed) == (("blue", "open", "Blue", 0), False)
    evening, ann, _ = with_bo(**NEAR_WIN)
    win(evening, ann), ann.do("rematch"), finish(evening.host.abandon({"bo"}))
    assert ann.table.question.declined == ["blue"]


@pytest.mark.parametrize(("kind", "fields"), ASKS)
def test_the_timer_plays_no_game_for_someone_who_said_yes_and_left(kind, fields):
    evening, ann, bo, cy = three_at_a_result()
    ann.do(kind, **fields), bo.do(yes_to(kind)), bo.leave(), cy.do(yes_to(kind))
    (own,) = bo.state.you.seats
    for _ in range(100):
        if evening.clock.tick() is None:
            break
    assert (cy.table.turn, cy.table.timer_waits) == (own, True)
    evening.clock.time += 100
    bo = evening.join("bo")
    assert (bo.table.waited, cy.table.timer_waits) == (0, None)
    bo.do("pop"), bo.leave()
    assert all(evening.clock.tick() is not None for _ in range(3))
