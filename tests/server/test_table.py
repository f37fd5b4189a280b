"""Playing at a table, over a real socket."""

import json
import sys
from pathlib import Path

import pytest

from tests.samples import with_every_option
from tests.servers import BOT, OPEN, PERSON, Device, Running, table_request, until
from tests.strategies import play_randomly
from trouble import Dice, Game
from trouble.engine.formats import record
from trouble.engine.pieces import DEFAULT_COLOURS
from trouble.table.views.results import fair_range

pytestmark = pytest.mark.slow


def test_a_resent_pop_is_one_pop_even_after_a_6_with_no_move(server, ann):
    server.dice.next = [6, 6]
    with ann.at(ann.create(position="red=27,F2,F3,F4 blue=")) as screen:
        first = screen.send("pop")
        assert screen.table["turn"] == "red"
        assert screen.resend() == first
        assert screen.send("pop", version=1)["error"] == "stale"
        assert (screen.table["version"], server.dice.next) == (2, [6])


@pytest.mark.parametrize(
    ("message", "error", "cause"),
    [
        ("{", "malformed", "Invalid JSON"),
        (b"\x00", "malformed", "binary"),
        ("[" * 4000, "malformed", "Invalid JSON"),
        ({"type": "fly"}, "malformed", "'pop'"),
        ({"type": "pop", "die": 6}, "malformed", "die"),
        ({"type": "move"}, "malformed", "source"),
        ({"type": "move", "source": "9"}, "illegal", "Choose H or 4"),
        ({"type": "pop"}, "illegal", "Move a peg"),
        ({"type": "rematch"}, "illegal", "ended"),
        ({"type": "take_back"}, "illegal", "own choice"),
        ({"type": "lend", "colour": "red", "bot": "os:getcwd"}, "illegal", "no bot"),
        ({"type": "move", "source": "4", "version": 7}, "stale", "moved on"),
    ],
)
def test_a_bad_command_is_answered_and_changes_nothing(ann, message, error, cause):
    with ann.at(ann.create(position="red=4 blue= die=6")) as screen:
        is_object = isinstance(message, dict)
        screen.socket.send(
            json.dumps({"id": "a", "version": 1} | message) if is_object else message
        )
        reply = screen.reply()
        assert (reply["ok"], reply["error"], reply["id"]) == (
            False,
            error,
            "a" if is_object else None,
        )
        assert cause in reply["message"]
        assert screen.do("move", source="4")["version"] == 2


def test_a_refused_command_gets_its_first_answer_again(ann, bo):
    game = ann.create(blue=BOT, position="red= blue=")
    with ann.at(game) as host, bo.at(game) as guest:
        refusal = guest.send("sit")
        host.do("open", colour="blue")
        assert guest.resend() == refusal


def test_a_watcher_cannot_act_and_a_player_cannot_act_for_another(server, ann, bo):
    game = ann.create(blue=OPEN, first="red")
    with ann.at(game) as host, bo.at(game) as guest, Device(server.url).at(game) as watcher:
        guest.do("sit", name="Bo")
        watcher.wait(lambda table: table["phase"] == "playing")
        for kind in ("pop", "pause", "end", "adjust"):
            assert watcher.send(kind)["error"] == "forbidden"
        assert watcher.send("react", emote="wow")["error"] == "forbidden"
        assert guest.send("pop")["error"] == "not_your_turn"
        assert guest.send("open", colour="red")["error"] == "forbidden"
        assert host.send("lend", colour="blue")["message"] == "Bo is here."


def test_one_owner_per_seat_and_a_replaced_token_is_dead(server, ann, bo):
    game = ann.create(blue=OPEN, first="blue")
    with ann.at(game) as host, bo.at(game) as one, Device(server.url).at(game) as two:
        for racer in (one, two):
            racer.socket.send('{"type": "sit", "id": "a", "version": 1}')
        answers = {racer.reply()["ok"]: racer for racer in (one, two)}
        winner, loser = answers[True], answers[False]
        host.do("open", colour="blue")
        loser.do("sit", colour="blue")
        winner.wait(lambda table: table["version"] == 4)
        assert winner.you["seats"] == []
        assert winner.send("pop")["error"] == "forbidden"
        assert loser.send("pop")["ok"]


def test_the_hosts_powers_pass_on_and_a_lent_seat_comes_back(server, ann, bo, monkeypatch):
    monkeypatch.setattr("trouble.table.views.audience._HOST_GRACE", 0.01)
    game = ann.create(green=OPEN, blue=OPEN, yellow=OPEN, first="green")
    with bo.at(game) as guest:
        with ann.at(game):
            guest.do("sit")
            assert not guest.you["host"]
        guest.wait(lambda _: guest.you["host"])
        while "remove" not in guest.heard[-1]["actions"]["seats"]["yellow"]:
            guest.read()
        guest.do("remove", colour="yellow")
        assert guest.do("lend", colour="blue", bot="gentle")["phase"] == "playing"
        guest.do("lend", colour="red")
        assert (guest.seat("red")["away"], guest.seat("red")["bot"]) == (True, "tactical")
        with ann.at(game) as back:
            back.wait(lambda _: not back.seat("red")["bot"])
            assert back.you == {"seats": ["red"], "host": True}


def let_bots_play_elsewhere(device):
    """Return once the bots at a new table have had many turns, so any other could have had one."""
    with device.at(device.create(red=BOT, blue=BOT)) as screen:
        screen.wait(lambda table: table["version"] > 10)
        screen.do("end")  # So that they take no more of the dice.


def test_bots_wait_for_a_screen_and_a_take_back_undoes_their_turn(server, ann):
    game = ann.create(blue=BOT, position="red=4,9 blue= turn=blue")
    let_bots_play_elsewhere(ann)
    assert ann.get(f"/api/games/{game}").json()["table"]["version"] == 1
    server.dice.next = [2, 3, 2]
    with ann.at(game) as screen:
        screen.wait(lambda table: table["turn"] == "red")
        waiting = screen.do("pop")["position"]
        screen.do("move", source="4")
        screen.wait(lambda table: table["turn"] == "red")
        assert screen.do("take_back")["position"] == waiting


def test_pausing_stops_people_and_bots(ann):
    with ann.at(ann.create(red=BOT, blue=BOT)) as screen:
        paused_at = screen.do("pause")["version"]
        let_bots_play_elsewhere(ann)
        assert screen.send("pop")["error"] == "paused"
        assert screen.send("resume")["version"] == paused_at + 1
        screen.wait(lambda table: table["version"] > paused_at + 3)


def test_a_rematch_keeps_the_link_the_score_and_the_old_record(ann):
    game = ann.create(green=PERSON, position="red=27,F2,F3,F4 green=F1,F2,F4,25 blue= die=1")
    with ann.at(game) as screen:
        assert screen.take_turn()["phase"] == "over"
        assert "play_on" in screen.heard[-1]["actions"]["table"]
        assert screen.do("play_on")["turn"] == "green"
        screen.do("end")
        table = screen.do("rematch")
    assert (table["round"], table["phase"]) == (2, "opening")
    assert [seat["wins"] for seat in table["seats"]] == [1, 0, 0]
    first = record.from_bytes(ann.get(f"/api/games/{game}/record?round=1").content)
    assert first.places == ("red", "green", "blue")
    assert ann.get(f"/api/games/{game}/record?round=3").status_code == 404


def test_everyone_sees_a_hint_and_a_table_can_switch_them_off(ann, bo):
    game = ann.create(position="red=4,9 blue=26 die=3")
    with ann.at(game) as screen, bo.at(game) as watcher:
        assert screen.do("hint")["hint"] == "9"
        watcher.wait(lambda table: table["hint"])
        assert watcher.heard[-1]["events"][0]["text"].startswith("A hint for Red: Step 9 to 12")
        screen.do("adjust", hints=False)
        assert "switched off" in screen.send("hint")["message"]


def test_an_opened_record_is_whole_and_never_loads_a_bot(ann):
    sample = (Path(__file__).parents[1] / "data" / "record-v1.json").read_text("utf-8")
    game = ann.request("POST", "/api/records", content=sample.encode("utf-16")).json()["id"]
    assert ann.get(f"/api/games/{game}/record").text == with_every_option(sample)
    data = record.to_data(Game(first="red", dice=Dice.seeded(1)))
    data["seats"][0]["bot"] = data["seats"][1]["bot"] = "this:s"
    game = ann.request("POST", "/api/records", json=data).json()["id"]
    with ann.at(game) as screen:
        screen.wait(lambda table: table["last_move"])
    assert ann.get(f"/api/games/{game}/record").json()["dice"] == {"kind": "secure"}
    assert "this" not in sys.modules
    assert (
        "cut short" in ann.request("POST", "/api/records", content=sample[:700]).json()["message"]
    )


def test_a_guest_who_deletes_a_lobby_frees_the_seat_and_stays_off_its_list(ann, bo):
    game = ann.create(green=OPEN, blue=OPEN)
    with bo.at(game) as guest:
        guest.do("sit"), guest.send("pop")
        bo.request("DELETE", f"/app/games/{game}")
        assert guest.wait(lambda table: table["version"] == 3)["seats"][1]["kind"] == "open"
    assert bo.get("/app/games").json() == []


def test_a_game_is_deleted_only_when_all_its_players_ask(server, ann, bo):
    game = ann.create(blue=OPEN)
    with bo.at(game) as guest:
        guest.do("sit")
    assert Device(server.url).request("DELETE", f"/app/games/{game}").status_code == 404
    ann.request("DELETE", f"/app/games/{game}")
    assert (len(ann.get("/app/games").json()), len(bo.get("/app/games").json())) == (0, 1)
    bo.request("DELETE", f"/app/games/{game}")
    assert bo.get(f"/api/games/{game}").status_code == 404


@pytest.mark.parametrize(
    ("request_body", "cause"),
    [
        (table_request(edition="deluxe"), "classic, two-pop"),
        (table_request(options={"pegs": 9}), "1, 2, 3 or 4"),
        (table_request(options={"teams": True}), "all four"),
        (table_request(blue={"kind": "bot", "bot": "os:getcwd"}), "no bot"),
        (table_request(blue={"kind": "person", "colour": "red"}), "same colour"),
        (table_request(blue={"kind": "bot", "bot": "perfect"}), "no solved table"),
        (table_request(first="green"), "not playing"),
        (table_request(position="red=1 green=2"), "colours of the starting position"),
        (table_request(position="red=F1,F2,F3,F4 blue="), "already over"),
        (table_request(blue=None), "at least 2"),
        ([], "valid dictionary"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(ann, request_body, cause):
    response = ann.request("POST", "/api/games", json=request_body)
    assert response.status_code == 422
    assert cause in response.json()["message"]


def test_the_first_person_listed_starts_where_the_youngest_does(ann):
    seats = [
        {"colour": "red", **BOT},
        {"color": " Yellow", **PERSON},
        {"colour": "green", **PERSON},
    ]
    game = ann.create(edition="modern", seats=seats)
    assert ann.get(f"/api/games/{game}").json()["table"]["turn"] == "yellow"


def test_the_story_has_something_for_everyone(ann):
    game = play_randomly(Game(seats=DEFAULT_COLOURS[4], dice=Dice.seeded(2)))
    opened = ann.request("POST", "/api/records", json=record.to_data(game)).json()["id"]
    results = ann.get(f"/api/games/{opened}/results").json()
    assert {line["colour"] for line in results["story"]} == set(DEFAULT_COLOURS[4])
    assert {"Best comeback", "Most bumps", "Most patient"} <= {s["title"] for s in results["story"]}
    pops = sum(sum(standing["faces"]) for standing in results["standings"])
    assert pops == len(record.to_data(game)["pops"])
    assert (fair_range(0), fair_range(60), fair_range(600)) == ([0, 0], [5, 16], [82, 118])


def test_a_choice_can_be_taken_back_during_a_pause_which_goes_on(ann):
    with ann.at(ann.create(position="red=4,9 blue= die=3")) as screen:
        screen.take_turn(), screen.do("pause")
        table = screen.do("take_back")
        assert (table["paused"], len(table["moves"])) == (True, 2)


def test_a_persons_name_stays_on_a_seat_that_a_bot_minds_and_a_bots_does_not(ann):
    with ann.at(ann.create(green={**PERSON, "name": "Gran"}, blue=BOT, first="red")) as screen:
        for colour, name in (("green", "Gran"), ("blue", "Blue")):
            for kind in ("open", "lend", "open"):
                screen.do(kind, colour=colour)
            assert screen.seat(colour)["name"] == name


def test_even_it_up_proposes_a_head_start_that_a_table_takes(ann):
    mia = PERSON | {"name": "Mia", "little": True}
    asked = table_request(red=mia, blue={"kind": "bot"})
    (proposal,) = ann.request("POST", "/app/even-up", json=asked).json()
    with ann.at(ann.create(red=mia | {"head_start": proposal["head_start"]})) as screen:
        assert screen.table["position"].startswith("red=H,H,H,F4 blue=H,H,H,H")
    refused = ann.request("POST", "/app/even-up", json=asked | {"options": {"one": "others_enter"}})
    assert refused.status_code == 422
    assert refused.json()["message"].startswith("When a 1 brings the others out")


def test_a_server_that_starts_again_lets_a_bot_finish_its_turn_with_nobody_there(tmp_path):
    with Running(tmp_path / "games.db") as first:
        ann = Device(first.url)
        first.dice.next = [3]
        with ann.at(game := ann.create(blue=BOT, position="red=4 blue=9", pace="slow")) as screen:
            screen.do("pop"), screen.do("move", source="4")
    with Running(tmp_path / "games.db") as second:
        until(lambda: game in second.hub.rooms and second.hub.rooms[game].host.table.turn == "red")
