"""What a person has picked to wear, at tables and in backups."""

import pytest

from tests.families import Home, win
from tests.servers import OPEN, PERSON, until

pytestmark = pytest.mark.slow
CAP = {"hat": "propeller"}


@pytest.fixture
def ann(server):
    """Her Sam has won a game, and Cy has lost it. Either opens the first hat."""
    home = Home(server)
    home.won("Sam", "Cy")
    return home


def wear(home, name, kind, key):
    path = f"/app/family/people/{home.id_of(name)}/wear"
    return home.request("POST", path, params={"kind": kind, "key": key})


def outfits(home, game):
    seats = home.get(f"/api/games/{game}").json()["table"]["seats"]
    return {seat["name"]: seat.get("outfit") for seat in seats}


def test_only_what_has_been_opened_can_be_worn(ann):
    assert wear(ann, "Cy", "hat", "propeller").is_success
    for kind, key in [("hat", "pirate"), ("extra", "propeller"), ("animal", "dragon")]:
        assert wear(ann, "Cy", kind, key).is_client_error
    assert {p["name"]: p["outfit"] for p in ann.family()["people"]} == {"Cy": CAP, "Sam": None}


def test_a_guest_sees_an_outfit_and_a_finished_game_keeps_the_one_it_was_played_in(ann, server):
    wear(ann, "Sam", "hat", "propeller")
    with ann.at(game := ann.race("Sam", "Cy")) as screen:
        assert outfits(Home(server), game) == {"Sam": CAP, "Cy": None}
        win(server, screen)
        wear(ann, "Sam", "hat", ""), wear(ann, "Cy", "hat", "propeller")
        wear(ann, "Cy", "animal", "owl")
        screen.do("rematch")
        until(lambda: outfits(Home(server), game) == {"Sam": None, "Cy": CAP})
    assert ann.get(f"/api/games/{game}").json()["table"]["seats"][1]["face"] == "owl"
    first = ann.get(f"/api/games/{game}/results?round=1").json()
    assert [seat.get("outfit") for seat in first["seats"]] == [CAP, None]


def test_an_outfit_comes_to_another_familys_table_and_leaves_with_its_owner(ann, server):
    wear(ann, "Sam", "hat", "propeller")
    bo = Home(server)
    game = bo.create(red=PERSON | {"name": "Bo"}, blue=OPEN)
    with ann.at(game) as screen:
        screen.do("sit", name="Sam")
        until(lambda: outfits(bo, game) == {"Bo": None, "Sam": CAP})
    with bo.at(game) as host:
        request = bo.get(f"/app/games/{game}/set-up").json()
        request["seats"][1]["colour"] = "green"
        host.do("arrange", table=request)
        assert host.seat("green")["outfit"] == CAP
    with ann.at(game) as screen:
        screen.do("rename", colour="green", name="Cy", someone_else=True)
    assert outfits(bo, game) == {"Bo": None, "Cy": None}


def test_an_outfit_is_in_the_backup_and_a_later_one_wins_a_sync(ann, server):
    wear(ann, "Sam", "hat", "propeller")
    (copy := Home(server)).restore(ann.backup())
    assert outfits(copy, copy.race("Sam", "Cy"))["Sam"] == CAP
    wear(copy, "Sam", "hat", ""), ann.sync_with(copy)
    assert [person["outfit"] for person in ann.family()["people"]] == [None, None]
