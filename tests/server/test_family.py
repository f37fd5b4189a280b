"""A family's people, rules, devices and backup, over HTTP and a real socket."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.families import Home, win
from tests.servers import OPEN, PERSON, Running, table_request, until
from trouble.server.site import hashed

pytestmark = pytest.mark.slow


@pytest.fixture
def ann(server):
    return Home(server)


@pytest.fixture
def bo(server):
    return Home(server)


def test_a_name_that_is_corrected_at_the_table_keeps_everything_and_shows_in_the_results(ann):
    with ann.at(game := ann.race("Olivai", "Cy")) as screen:
        win(ann.server, screen)
        screen.do("rename", colour="red", name="Olivia")
        assert screen.table["finishers"][0]["name"] == "Olivia"
        screen.do("rematch"), win(ann.server, screen)
        assert screen.seat("red")["wins"] == 2
    assert ann.wins() == {"Olivia": 2, "Cy": 0}
    assert ann.get(f"/api/games/{game}/results?round=1").json()["headline"] == "Olivia wins!"


def test_someone_else_in_a_seat_takes_nothing_from_the_last_player(ann):
    with ann.at(ann.race("Sam", "Cy")) as screen:
        win(ann.server, screen)
        screen.do("rename", colour="red", name="Ben", someone_else=True)
        assert (screen.table["finishers"][0]["name"], screen.seat("red")["wins"]) == ("Sam", 0)
        screen.do("rematch"), win(ann.server, screen), screen.do("rematch")
        screen.do("rename", colour="red", name="sam", someone_else=True)
        assert (screen.seat("red")["name"], screen.seat("red")["wins"]) == ("Sam", 1)
    assert ann.wins() == {"Sam": 1, "Ben": 1, "Cy": 0}


def test_a_name_that_is_corrected_by_changing_the_game_keeps_its_running_score(ann):
    with ann.at(game := ann.race("Olivai", "Cy")) as screen:
        win(ann.server, screen)
        request = ann.get(f"/app/games/{game}/set-up").json()
        request["seats"][0]["name"] = "Olivia"
        screen.do("arrange", table=request)
        assert (screen.seat("red")["name"], screen.seat("red")["wins"]) == ("Olivia", 1)
    assert ann.wins() == {"Olivia": 1, "Cy": 0}


def test_an_unnamed_fox_who_is_named_at_the_table_is_named_in_the_next_set_up(ann):
    request = table_request(red=PERSON | {"animal": "fox"}, blue={"kind": "bot"})
    ann.post("/app/family/set-up", json=request)
    with ann.at(ann.post("/api/games", json=request)["id"]) as screen:
        screen.do("rename", colour="red", name="Mia", animal="fox")
    assert ann.family()["set_up"]["request"]["seats"][0]["name"] == "Mia"
    assert ann.wins() == {"Mia": 0}


def test_a_known_name_means_that_person_and_two_seats_are_never_one(ann):
    ann.won("Sam", "Cy")
    with ann.at(ann.race("sam", " SAM ")) as screen:
        assert [seat["name"] for seat in screen.table["seats"]] == ["Sam", "SAM 2"]
        win(ann.server, screen)
    assert ann.wins() == {"Sam": 2, "Cy": 0, "SAM 2": 0}


def test_renaming_and_joining_show_at_a_live_table_and_in_old_games(ann):
    old = ann.won("Olivai", "Cy")
    with ann.at(ann.race("Olivia", "Cy")) as screen:
        win(ann.server, screen)
        typo, right = ann.id_of("Olivai"), ann.id_of("Olivia")
        taken = ann.request("POST", f"/app/family/people/{typo}", json={"name": "olivia"})
        assert taken.json()["error"] == "taken"
        ann.post(f"/app/family/people/{right}/join?other={typo}")
        ann.post(f"/app/family/people/{right}", json={"name": "Liv"})
        screen.wait(lambda table: table["seats"][0]["name"] == "Liv")
    assert ann.wins() == {"Liv": 2, "Cy": 0}
    assert {line["status"] for line in ann.get("/app/games").json()} == {"Liv wins!"}
    assert ann.get(f"/api/games/{old}/record").json()["seats"][0]["name"] == "Liv"


def test_a_typo_for_a_known_name_is_joined_but_someone_with_a_history_is_not(ann):
    ann.won("Olivia", "Cy"), ann.family()
    with ann.at(ann.race("Olivai", "Di")) as screen:
        win(ann.server, screen)
        screen.do("rename", colour="red", name="olivia")
        assert ann.wins() == {"Olivia": 2, "Cy": 0, "Di": 0}
        screen.do("rename", colour="red", name="Cy")
        assert (screen.table["finishers"][0]["name"], screen.seat("red")["wins"]) == ("Olivia", 0)
    assert ann.wins() == {"Olivia": 2, "Cy": 0, "Di": 0}


def test_a_guests_win_that_was_not_read_yet_survives_joining_the_hosts_family(ann, bo):
    with bo.at(ann.race(OPEN, "Cy")) as guest:
        guest.do("sit", name="Bo"), win(ann.server, guest)
    assert ann.wins() == {"Cy": 0}
    bo.post("/app/family/use-card", json={"key": ann.post("/app/family/card")["text"]})
    assert ann.wins() == {"Bo": 1, "Cy": 0}


def test_a_guest_keeps_their_own_person_under_a_numbered_name(ann, bo):
    bo.won("Sam", "Di")
    with bo.at(game := ann.race(OPEN, "Sam")) as guest, ann.at(game):
        guest.do("sit", name="sam")
        assert guest.seat("red")["name"] == "Sam 2"
        win(ann.server, guest)
        assert bo.id_of("Sam") not in json.dumps(guest.heard)
    assert (ann.wins(), bo.wins()) == ({"Sam": 0}, {"Sam": 2, "Di": 0})
    assert bo.id_of("Sam") not in ann.backup().decode()


def test_changes_that_are_made_at_once_are_all_kept(database):
    with Running(database) as server, ThreadPoolExecutor() as pool:
        ann, names = Home(server), [f"Rules {n}" for n in range(6)]
        list(pool.map(ann.save_rules, names))
        list(pool.map(lambda _: ann.race("Sam", "Cy"), names))
        assert sorted(each["name"] for each in ann.family()["rule_sets"]) == names
        assert [person["name"] for person in ann.family()["people"]] == ["Sam", "Cy"]


def test_the_last_set_up_follows_its_named_rules(ann):
    rules = ann.save_rules("Ours", pegs="2")
    ann.post("/app/family/set-up", json=table_request(options={"pegs": 2}, rules_name="Ours"))
    ann.post("/app/family/rules", json=rules | {"name": "Best", "options": {"pegs": "3"}})
    request = ann.family()["set_up"]["request"]
    assert (request["rules_name"], request["options"]["pegs"]) == ("Best", "3")
    clash = ann.request("POST", "/app/family/rules", json=rules | {"id": "", "name": "best"})
    assert clash.json()["error"] == "taken"


def test_a_new_device_joins_by_a_code_that_works_once_and_brings_what_it_played(database):
    with Running(database) as server:
        ann, tablet, stranger = Home(server), Home(server), Home(server)
        ann.won("Sam", "Cy"), tablet.won("sam", "Di")
        code = tablet.post("/app/family/code")["text"]
        asking = ann.get(f"/app/family/codes/{code}").json()
        assert [face["name"] for face in asking["brings"]["people"]] == ["sam", "Di"]
        (ours,) = asking["choices"]
        approval = f"/app/family/codes/{code}?family={ours['id']}"
        assert stranger.request("POST", approval).status_code == 403
        ann.post(approval)
        assert ann.request("POST", approval).status_code == 404
        assert tablet.get("/app/family/code").json() is False
        assert ann.wins() == tablet.wins() == {"Sam": 2, "Cy": 0, "Di": 0}
        assert len(tablet.get("/app/games").json()) == 2


def test_seats_and_the_hosts_powers_follow_the_family(ann, bo):
    phone = ann.with_new_device()
    with bo.at(game := ann.race("Sam", OPEN)) as guest:
        guest.do("sit", name="Bo")
        with phone.at(game) as second:
            assert second.you == {"seats": ["red"], "host": True}
            guest.wait(lambda _: not guest.seat("red")["away"] and not guest.you["host"])
            assert "end" in second.heard[-1]["actions"]["table"]
            with ann.at(game) as first:
                second.wait(lambda _: not second.you["seats"])
                assert guest.send("reclaim", colour="red")["ok"] is False
                second.do("reclaim", colour="red")
                first.wait(lambda _: not first.you["seats"])
                win(ann.server, second)
    assert ann.wins() == {"Sam": 1}


def test_a_removed_device_is_shut_out_at_once_and_its_games_stay(ann):
    phone = ann.with_new_device()
    game = phone.race("Sam", "Cy")
    (other,) = [d for d in ann.get("/app/family/devices").json()["devices"] if not d["is_this"]]
    with phone.at(game) as screen:
        ann.request("DELETE", f"/app/family/devices/{other['id']}")
        with pytest.raises(ConnectionClosed, match="4409"):
            screen.wait(lambda _: False)
    with phone.at(game) as screen:
        assert screen.send("pop")["error"] == "forbidden"
    assert phone.get("/api/family").status_code == 403
    with ann.at(game) as screen:
        win(ann.server, screen)
    assert ann.wins() == {"Sam": 1, "Cy": 0}


def test_a_card_brings_the_family_back_until_it_is_replaced(server, ann):
    ann.won("Sam", "Cy")
    assert ann.family()["needs_backup"]
    old, new = ann.post("/app/family/card"), ann.post("/app/family/card")
    assert not ann.family()["needs_backup"]
    tablet = Home(server)
    assert (
        tablet.request("POST", "/app/family/use-card", json={"key": old["text"]}).status_code == 404
    )
    tablet.post("/app/family/use-card", json={"key": new["text"].lower().replace(" ", "-")})
    assert tablet.wins() == {"Sam": 1, "Cy": 0}


def test_only_the_computer_can_let_a_device_into_another_family(server, ann, bo):
    ann.won("Sam", "Cy"), bo.won("Bo", "Di")
    tablet, computer = Home(server), Home(server, server.site.computer_token)
    code = tablet.post("/app/family/code")["text"]
    choices = computer.get(f"/app/family/codes/{code}").json()["choices"]
    assert len(choices) == 2
    assert len(bo.get(f"/app/family/codes/{code}").json()["choices"]) == 1
    (sams,) = [each for each in choices if each["people"][0]["name"] == "Sam"]
    computer.post(f"/app/family/codes/{code}?family={sams['id']}")
    assert (tablet.wins(), computer.wins()) == ({"Sam": 1, "Cy": 0}, {})


def test_a_backup_moves_a_family_to_another_server_and_twice_changes_nothing(ann, database):
    with ann.at(game := ann.race("Sam", "Cy")) as screen:
        win(ann.server, screen), screen.do("rematch")
        ann.server.dice.next = [6]
        screen.do("pop")
    ann.save_rules("Ours", pegs="2"), ann.post("/app/family/set-up", json=table_request())
    file, before = ann.backup(), ann.family()
    assert hashed(ann.token)[:16].encode() not in file
    with Running(database if "://" in database else database + "2") as other:
        new = Home(other)
        assert new.restore(file)["games"] == 1
        saved = new.backup()
        assert (new.restore(file)["games"], new.backup(), new.family()) == (0, saved, before)
        with new.at(game) as screen:
            assert (screen.you["seats"], screen.seat("red")["wins"]) == (["red", "blue"], 1)
            win(other, screen)
        assert ann.restore(new.backup())["games"] == 1
    assert ann.wins() == {"Sam": 2, "Cy": 0}
    assert len(ann.get("/app/games").json()) == 1


def test_copies_that_went_different_ways_both_stay_and_share_their_first_round(ann, tmp_path):
    game = ann.won("Sam", "Cy")
    with Running(tmp_path / "other.db") as other:
        (new := Home(other)).restore(ann.backup())
        for home, dice in ((ann, [6] * 5), (new, [5, 1, 6, 6, 6, 6])):
            with home.at(game) as screen:
                screen.do("rematch"), win(home.server, screen, dice)
        for _ in range(2):
            ann.restore(new.backup()), new.restore(ann.backup())
        for home in (ann, new):
            assert (home.wins()["Sam"], len(home.get("/app/games").json())) == (3, 2)


def test_a_game_whose_player_was_removed_is_restored_once(ann, tmp_path):
    ann.won("Sam", "Cy")
    ann.request("DELETE", f"/app/family/people/{ann.id_of('Sam')}")
    with Running(tmp_path / "other.db") as other:
        new = Home(other)
        assert [new.restore(ann.backup())["games"] for _ in range(2)] == [1, 0]
        assert new.wins() == {"Cy": 0}


def test_a_backup_never_touches_another_familys_game(ann, bo):
    game = ann.won("Sam", "Cy")
    for _ in range(2):
        bo.restore(ann.backup())
    ((copy,),) = [[line["id"] for line in bo.get("/app/games").json()]]
    assert copy != game
    assert bo.wins() == {"Sam": 1, "Cy": 0}
    with bo.at(game) as screen:
        assert screen.you == {"seats": [], "host": False}


@pytest.mark.parametrize("apart", [False, True])
def test_the_page_is_asked_about_a_name_that_has_another_id(ann, bo, apart):
    ann.won("Sam", "Cy"), bo.won("sam", "Di")
    file = bo.backup()
    (namesake,) = ann.post("/app/open", content=file)["namesakes"]
    assert ann.wins() == {"Sam": 1, "Cy": 0}
    ann.post(f"/app/open?apart={namesake['id'] * apart}", content=file)
    assert ann.post("/app/open", content=file)["restored"]["games"] == 0
    assert ann.wins() == {"Cy": 0, "Di": 0} | ({"Sam": 1, "sam 2": 1} if apart else {"Sam": 2})


def test_a_restore_brings_back_what_was_removed_and_a_sync_removes_it(ann, tmp_path):
    game = ann.won("Sam", "Cy")
    file = ann.backup()
    with Running(tmp_path / "other.db") as other:
        (away := Home(other)).sync_with(ann)
        ann.request("DELETE", f"/app/family/people/{ann.id_of('Sam')}")
        ann.request("DELETE", f"/app/games/{game}")
        away.won("Cy", "Di"), away.sync_with(ann)
        for home in (ann, away):
            assert (home.wins(), len(home.get("/app/games").json())) == ({"Cy": 1, "Di": 0}, 1)
        ann.restore(file), away.sync_with(ann)
        for home in (ann, away):
            assert (home.wins()["Sam"], len(home.get("/app/games").json())) == (1, 2)
        ann.request("DELETE", "/app/family"), away.sync_with(ann)
        assert away.wins() == ann.wins() == {}
        assert b"Sam" not in away.backup() + ann.backup()


def test_a_record_keeps_the_running_score(ann):
    with ann.at(game := ann.race("Sam", "Cy")) as screen:
        win(ann.server, screen), screen.do("rematch"), win(ann.server, screen)
    opened = ann.post("/app/open", content=ann.get(f"/api/games/{game}/record").content)["game"]
    assert [s["wins"] for s in ann.get(f"/api/games/{opened}").json()["table"]["seats"]] == [2, 0]


@pytest.mark.parametrize("file", [b"", b"\x89PNG\r\n", b"Dear Gran,", b"[1]", b'{"a": 1}'])
def test_any_other_file_is_refused_in_a_familys_words(ann, file):
    message = ann.request("POST", "/app/open", content=file).json()["message"]
    assert message.startswith("That is not a saved game or a backup")


def test_a_long_restore_shows_its_progress(ann, bo):
    bo.won("Sam", "Cy")
    answer = ann.request("POST", "/app/open", {"x-trouble-progress": "1"}, content=bo.backup())
    assert json.loads(answer.text.splitlines()[-1])["answer"]["restored"]["games"] == 1
    until(lambda: ann.wins() == {"Sam": 1, "Cy": 0})


def _keep_set_up(home, red, blue):
    request = table_request(red=PERSON | {"name": red}, blue=PERSON | {"name": blue})
    home.post("/app/family/set-up", json=request)


def _seats_of_the_set_up(home):
    seats = home.family()["set_up"]["request"]["seats"]
    return [seat["bot"] or seat["name"] for seat in seats]


@pytest.mark.parametrize(("red", "blue"), [("Ann", "Anne"), ("Anne", "Ann")])
def test_joining_two_who_played_each_other_keeps_the_win_and_seats_them_once(ann, red, blue):
    ann.won(red, blue), _keep_set_up(ann, red, blue)
    ann.post(f"/app/family/people/{ann.id_of('Ann')}/join?other={ann.id_of('Anne')}")
    assert ann.wins() == {"Ann": 1}
    assert _seats_of_the_set_up(ann) == ["Ann", "gentle"]
    elsewhere = Home(ann.server)
    elsewhere.restore(ann.backup())
    assert elsewhere.wins() == {"Ann": 1}


def test_a_bot_takes_a_removed_players_seat_in_the_set_up(ann):
    _keep_set_up(ann, "Sam", "Cy")
    ann.request("DELETE", f"/app/family/people/{ann.id_of('Cy')}")
    assert _seats_of_the_set_up(ann) == ["Sam", "gentle"]
    ann.request("DELETE", f"/app/family/people/{ann.id_of('Sam')}")
    assert ann.family()["set_up"] is None


def test_restoring_and_then_using_the_card_lists_each_game_once(ann, bo):
    ann.won("Sam", "Cy")
    games, card = ann.get("/app/games").json(), ann.post("/app/family/card")
    bo.restore(ann.backup())
    bo.post("/app/family/use-card", json={"key": card["text"]})
    assert [game["id"] for game in bo.get("/app/games").json()] == [games[0]["id"]]
    assert bo.wins() == {"Sam": 1, "Cy": 0}
