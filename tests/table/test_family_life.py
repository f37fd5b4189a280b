"""People change their minds, wander off, swap seats and come back the next morning."""

import json
from pathlib import Path

import pytest

from tests.tables import BOT, OPEN, PERSON, Evening, finish, request
from trouble.engine.messages import ENGLISH
from trouble.table import records, setup
from trouble.table.log.summary import summarise
from trouble.table.views import listing, results

ANN, TIM = PERSON | {"name": "Ann"}, PERSON | {"name": "Tim", "animal": "owl"}
NEAR_WIN = {"options": {"pegs": 1}, "position": "red=27 blue=3 turn=red"}


def with_bo(**table):
    evening = Evening.at(**{"red": ANN, "blue": OPEN} | table)
    ann, bo = evening.join("ann"), evening.join("bo")
    bo.do("sit", name="Bo", animal="cat", colour="blue")
    return evening, ann, bo


def win(evening, phone):
    evening.dice.next = [1]
    phone.do("pop"), phone.do("move", source="27")


def headline(evening):
    return results.results(evening.replayed(), ENGLISH).headline


def seats(phone):
    return [(seat.colour, seat.kind, seat.name, seat.wins) for seat in phone.table.seats]


def test_the_host_changes_a_lobby_and_its_guest_keeps_a_seat():
    _, ann, bo = with_bo(green=OPEN)
    assert bo.give("arrange", table=request()).error == "forbidden"
    changed = request(red=ANN, green=BOT, blue=OPEN, yellow=OPEN, edition="quick", pace="fast")
    ann.do("arrange", table=changed)
    assert (bo.table.title, bo.table.pace, bo.table.phase) == ("Quick", "fast", "lobby")
    assert (bo.state.you.seats, bo.seat("blue").face) == (["blue"], "cat")
    assert bo.state.events[0].text == "The host has changed the game."
    ann.do("arrange", table=request(red=OPEN, blue=ANN))
    assert seats(bo) == [("red", "person", "Bo", 0), ("blue", "person", "Ann", 0)]
    assert (bo.table.round, bo.table.phase) == (1, "opening")


def test_a_table_changes_between_games_but_not_during_one_and_wins_follow_the_players():
    evening, ann, bo = with_bo(options={"pegs": 1}, position="red=26 blue=3 turn=red")
    evening.dice.next = [1, 6]
    ann.do("pop"), ann.do("move", source="26")
    assert "has begun" in ann.give("arrange", table=request()).message
    bo.do("pop"), bo.do("move", source="3")
    evening.dice.next = [1]
    bo.do("pop"), bo.do("move", source="9")
    win(evening, ann)
    ann.do("arrange", table=request(red=OPEN, blue=ANN)), bo.do("rematch")
    assert bo.table.round == 2
    assert seats(bo) == [("red", "person", "Bo", 0), ("blue", "person", "Ann", 1)]


def test_the_request_for_a_table_leaves_it_as_it_is():
    evening, ann, bo = with_bo(green=BOT, yellow=OPEN, edition="warp", options={"pegs": 2})
    before = bo.table
    ann.do("arrange", table=setup.as_request(evening.host.table, ann.state.you.seats))
    assert (bo.table.seats, bo.table.options) == (before.seats, before.options)


def test_a_closed_table_says_so_and_only_its_creator_opens_it_again():
    evening, ann, bo = with_bo(green=OPEN)
    ann.do("close"), ann.leave()
    assert (bo.table.closed, bo.actions.table, bo.actions.seats) == (True, [], {})
    assert evening.join("cy").give("sit").message == "The host has closed this table."
    assert bo.give("arrange", table=request()).error == "forbidden"
    evening.join("ann").do("arrange", table=request(blue=OPEN))
    assert (bo.table.closed, bo.state.you.seats) == (False, ["blue"])


def test_a_corrected_name_keeps_its_wins_and_lasts_into_later_games():
    evening, ann, bo = with_bo(**NEAR_WIN)
    win(evening, ann)
    assert bo.give("rename", colour="red", name="Silly").error == "forbidden"
    ann.do("rename", colour="red", name=" Anna ", animal="lion"), bo.do("rematch")
    ann.do("rematch")
    assert (seats(bo)[0], bo.seat("red").face) == (("red", "person", "Anna", 1), "lion")


def test_wins_stay_with_their_players_when_two_foxes_are_numbered_anew():
    evening = Evening.at(red=PERSON | {"animal": "fox"}, blue=OPEN, **NEAR_WIN)
    ann, bo = evening.join("ann"), evening.join("bo")
    bo.do("sit", animal="fox"), win(evening, ann)

    def score():
        return {seat.name: seat.wins for seat in bo.table.seats}

    assert score() == {"Fox": 1, "Fox 2": 0}
    ann.do("rename", colour="red", name="Ann", animal="fox")
    assert score() == {"Ann": 1, "Fox": 0}
    ann.do("rename", colour="red", animal="fox"), ann.do("open", colour="red")
    assert score() == {"Fox": 1, "Fox 2": 0}
    (baby := evening.join("baby")).do("sit", name="Baby", animal="owl")
    assert score() == {"Baby": 0, "Fox": 0}
    baby.do("open", colour="red"), ann.do("sit", animal="fox")
    assert score() == {"Fox": 1, "Fox 2": 0}
    ann.do("rename", colour="red", name="FOX"), ann.do("rename", colour="red", name="Ann")
    assert score() == {"Ann": 1, "Fox": 0}


def test_a_finished_game_keeps_its_winner_when_the_seat_changes_hands():
    evening, tim, bo = with_bo(red=TIM, **NEAR_WIN)
    win(evening, tim)
    tim.do("open", colour="red")
    (baby := evening.join("baby")).do("sit", name="Baby", animal="frog")
    assert headline(evening) == "Tim wins!"
    saved = json.loads(records.save(evening.replayed()))
    assert "Baby" not in str(saved) and saved["table"]["seats"]["red"] == {"animal": "owl"}
    assert [(f.name, f.face, f.wins) for f in bo.table.finishers] == [
        ("Tim", "owl", 1),
        ("Bo", "cat", 0),
    ]
    played = results.results(evening.replayed(), ENGLISH).seats
    assert [(seat.name, seat.face) for seat in played] == [("Tim", "owl"), ("Bo", "cat")]
    bo.do("rematch"), baby.do("rematch")
    assert seats(bo)[0] == ("red", "person", "Baby", 0)


def test_a_game_in_which_nobody_moved_scores_nothing_even_with_a_peg_ahead():
    evening, ann, _ = with_bo(**NEAR_WIN)
    ann.do("end")
    assert [seat.wins for seat in ann.table.seats] == [0, 0]
    assert headline(evening) == "Nobody moved, so nobody wins."


def test_a_real_win_outlasts_playing_on_and_ending_early():
    start = "red=27 green=5 blue=3 turn=red"
    evening, ann, bo = with_bo(green=BOT, options={"pegs": 1}, position=start)
    win(evening, ann)
    assert bo.do("play_on").seats[0].wins == 1
    assert [seat.wins for seat in ann.do("end").seats] == [1, 0, 0]
    assert headline(evening) == "Ann wins!"


def test_bots_play_on_to_a_person_with_nobody_there_also_after_a_restart():
    evening, ann, bo = with_bo(yellow=BOT, position="red=1 blue=3 yellow=5 turn=blue")
    evening.dice.next = [2, 1]
    ann.leave(), bo.do("pop"), bo.do("move", source="3"), bo.leave()
    evening.restart()
    while evening.clock.tick() is not None:
        pass
    assert evening.replayed().turn == "red"
    seen = summarise(evening.host.table)
    listed = [listing.listed("", seen, 0, p.device, ENGLISH) for p in (ann, bo)]
    assert [each.your_turn for each in listed] == [True, False]
    log = [logged.entry for logged in finish(evening.log.read(0))]
    missed = results.missed(log, bo.table.version, ENGLISH)
    assert [frame.board.pegs["yellow"][-1] for frame in missed.frames] == ["5", "5", "6"]


def test_nobody_is_listed_as_waited_for_while_the_game_is_paused():
    evening, ann, bo = with_bo(position="red=1 blue=3 turn=red")
    for command, waited_for in [("pause", False), ("resume", True)]:
        bo.do(command)
        seen = summarise(evening.host.table)
        assert listing.listed("", seen, 0, ann.device, ENGLISH).your_turn is waited_for


def test_bots_alone_wait_for_a_watcher():
    evening = Evening.at(red=BOT, blue=BOT)
    watcher = evening.join()
    assert evening.clock.tick() is not None
    watcher.leave()
    assert evening.clock.tick() is None


def test_whoever_was_away_learns_how_the_last_game_ended():
    evening, ann, bo = with_bo(**NEAR_WIN)
    left_at = bo.table.version
    win(evening, ann)
    saw_the_end = ann.table.version
    ann.do("rematch"), bo.do("rematch")
    log = [logged.entry for logged in finish(evening.log.read(0))]
    assert results.missed(log, left_at, ENGLISH).last_result == "Ann wins!"
    assert results.missed(log, saw_the_end, ENGLISH).last_result is None


def test_for_two_minutes_a_guest_is_offered_only_a_bot_for_the_hosts_seat():
    evening, ann, bo = with_bo()
    ann.leave()
    assert (bo.actions.seats["red"], "end" in bo.actions.table) == (["lend"], False)
    assert evening.clock.tick() == 120
    assert (bo.actions.seats["red"], "end" in bo.actions.table) == (["lend", "open"], True)


@pytest.mark.parametrize(
    ("green", "kind", "colour"),
    [
        (None, "end", None),
        (None, "arrange", None),
        (None, "open", "red"),
        (OPEN, "close", None),
        (OPEN, "open", "red"),
        (OPEN, "remove", "green"),
    ],
)
def test_a_guest_waits_two_minutes_to_do_what_is_hard_to_undo(green, kind, colour):
    evening = Evening.at(blue=OPEN, green=green)
    ann, bo = evening.join(), evening.join("bo")
    bo.do("sit", colour="blue")
    fields = {"colour": colour} if colour else {"table": request()} if kind == "arrange" else {}
    ann.leave()
    evening.clock.time += 100
    evening.join().leave()  # Each return starts the two minutes afresh.
    left_at, version = evening.clock.time, bo.table.version
    for seconds in (0.6, 119):
        evening.clock.time = left_at + seconds
        reply = bo.give(kind, **fields)
        assert (reply.error, bo.table.version) == ("forbidden", version)
        assert reply.message == "The host has only just left. Try again in two minutes."
    evening.clock.tick()
    assert evening.clock.time == left_at + 120
    assert bo.do(kind, **fields).version == version + 1


def test_a_guest_need_not_wait_to_open_their_own_seat_or_lend_the_hosts():
    _, ann, bo = with_bo()
    ann.leave(), bo.do("lend", colour="red"), bo.do("open", colour="blue")
    assert (bo.seat("red").bot, bo.seat("blue").kind) == ("tactical", "open")


def test_a_seat_that_was_given_away_behind_a_players_back_comes_back_in_one_tap():
    evening, ann, bo = with_bo()
    bo.leave(), ann.do("open", colour="blue")
    cy = evening.join("cy")
    cy.do("sit", name="Cy")
    bo = evening.join("bo")
    assert (bo.state.you.lost, bo.actions.seats["blue"]) == (["blue"], ["reclaim"])
    bo.do("reclaim", colour="blue")
    assert (bo.state.you.seats, bo.seat("blue").name, bo.seat("blue").face) == (
        ["blue"],
        "Bo",
        "cat",
    )
    assert cy.state.you.lost == ["blue"]
    assert cy.give("reclaim", colour="blue").error == "taken"


def test_a_player_who_has_wandered_off_is_nudged_then_lent_and_takes_the_seat_back():
    _, ann, bo = with_bo(first="red")
    assert bo.give("lend", colour="red").error == "forbidden"
    bo.do("nudge")
    assert ann.state.events[0].text == "Ann, it is your go!"
    assert not bo.give("nudge").ok
    bo.do("lend", colour="red")
    assert ann.do("reclaim", colour="red").seats[0].bot is None
    assert "pop" in ann.actions.table


def test_the_timer_is_off_at_first_and_then_has_a_bot_make_just_one_move():
    evening, ann, _ = with_bo(position="red=1,9 blue=3 turn=red")
    assert evening.clock.tick() is None
    evening.dice.next = [6]
    ann.do("adjust", timer=15), ann.do("adjust", pace="fast")
    assert 15 <= evening.clock.tick() < 16
    assert ann.state.events[0].text == "Time is up. A bot makes this move for Ann."
    assert evening.clock.tick() + evening.clock.tick() < 5
    assert (ann.table.last_move.colour, ann.table.turn) == ("red", "red")
    assert "pop" in ann.actions.table and evening.clock.tick() >= 15


def test_a_screen_that_comes_late_is_told_how_much_of_the_timer_has_gone():
    evening, ann, _ = with_bo(position="red=1,9 blue=3 turn=red")
    assert evening.join("ann").table.waited is None
    ann.do("adjust", timer=15)
    evening.clock.time += 10
    assert 9 < evening.join("ann").table.waited <= 10
    assert ann.table.waited is None


def test_once_time_is_up_the_move_is_the_bots_and_there_is_time_to_hear_why():
    evening, ann, bo = with_bo(position="red=1,9 blue=3 turn=red")
    ann.do("adjust", timer=15), evening.clock.tick()
    (told,) = ann.state.events
    assert (told.caption, told.ms) == (told.text, 2800)
    assert ann.table.waited == evening.join("ann").table.waited == 15
    assert ann.give("pop").message == told.text
    assert "nudge" not in bo.actions.table
    evening.dice.next = [6]
    assert evening.clock.tick() > 2.8 and ann.table.moves
    assert {"pop", "move", "hint"}.isdisjoint(ann.actions.table)


def test_the_timer_waits_for_a_player_and_then_gives_them_its_whole_time():
    evening, ann, bo = with_bo(position="red=1,9 blue=3 turn=red")
    ann.do("adjust", timer=15), evening.join("gran"), ann.leave(), bo.leave()
    assert evening.clock.tick() is None
    evening.clock.time += 100
    assert evening.join("ann").table.waited == 0
    assert 15 <= evening.clock.tick() < 16


def test_the_story_does_not_say_that_a_head_starts_peg_was_brought_to_finish():
    evening, ann, _ = with_bo(options={"pegs": 2}, position="red=27,F4 blue=3,F4 turn=red")
    win(evening, ann)
    told = [line.text for line in results.results(evening.host.table, ENGLISH).story]
    assert [line for line in told if "brought" in line] == ["Ann brought 1 peg to Finish."]


def test_a_stored_log_with_every_change_of_mind_still_opens():
    lines = (Path(__file__).parents[1] / "data/log-v2.jsonl").read_text("utf-8").splitlines()
    ann = Evening([(None, line) for line in lines]).join("ann")
    assert (ann.table.round, ann.table.phase, ann.table.timer) == (2, "lobby", 15)
    assert seats(ann) == [
        ("red", "person", "Bo", 0),
        ("green", "open", "Green", 0),
        ("blue", "person", "Ann", 1),
    ]


def test_a_stored_log_with_people_and_a_running_score_still_opens():
    lines = (Path(__file__).parents[1] / "data/log-v3.jsonl").read_text("utf-8").splitlines()
    evening = Evening([(None, line) for line in lines])
    assert seats(evening.join()) == [("red", "person", "Olivia", 3), ("blue", "person", "José", 0)]
    assert evening.host.table.seats["blue"].person
