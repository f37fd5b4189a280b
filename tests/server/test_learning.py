"""What a person learns is theirs, and lasts: their attempts, their skill and their rungs."""

import json
from pathlib import Path

import pytest

from tests.families import Home
from tests.learning import backup_after, played
from tests.servers import Running, until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("learning") / "games.db") as running:
        yield running


def skill_of(home, person="mia"):
    return json.loads(home.get(f"/app/family/people/{person}/skill").text or "null")


def settled(home, *files):
    """Restore some games, and return Mia once the coach has been through them."""
    for file in files:
        home.restore(file)
    until(lambda: not skill_of(home)["is_working"], seconds=120)
    return home.family()["people"][0]


def solved(home, person):
    progress = home.get("/app/puzzle-progress", params={"person": person}).json()
    return sum(theme["solved"] for theme in progress["themes"])


def solve_one(home, person):
    puzzle = home.get("/app/next-puzzle", params={"person": person}).json()
    home.post(f"/app/family/people/{person}/attempts?task={puzzle['id']}&solved=true")


def test_skill_is_worked_out_once_and_outlasts_its_games(server):
    home = Home(server)
    assert settled(home, backup_after(2, "tactical", "tactical"))["skill"] is None
    assert 0 < skill_of(home)["choices"] < 100
    mia = settled(home, backup_after(6, "tactical", "tactical", first=2))
    view = skill_of(home)
    assert 65 < mia["skill"] < 97
    assert (view["plays_like"], view["trend"][-1]) == ("tactical", mia["skill"])
    assert (mia["beaten"], mia["nearly_beaten"]) == (["tactical"], [])

    for game in home.get("/app/games").json():
        assert home.request("DELETE", f"/app/games/{game['id']}").is_success
    other = Home(server)
    for _ in range(2):
        other.restore(home.backup())
        assert skill_of(other) == view
    assert other.family()["people"][0]["beaten"] == ["tactical"]

    home.post("/app/family/people/mia", json={"little": True})
    assert (skill_of(home), home.family()["people"][0]["skill"]) == (None, None)


def test_a_lucky_win_is_not_a_top_rung_unless_an_earlier_release_made_it_one(server):
    seed = next(seed for seed in range(99) if played("random", "tactical", seed)[1])
    mia = settled(Home(server), backup_after(1, "random", "tactical", first=seed))
    assert (mia["wins"], mia["beaten"], mia["nearly_beaten"]) == (1, [], ["tactical"])
    old = backup_after(1, "random", "tactical", first=seed, person=None)
    assert settled(Home(server), old)["beaten"] == ["tactical"]


def test_hinted_choices_do_not_count(server):
    settled(home := Home(server), backup_after(2, "tactical", hinted=True))
    assert skill_of(home)["choices"] == 0


def test_attempts_follow_a_person_through_joining_backups_and_removal(server):
    home, other = Home(server), Home(server)
    ann, anne = (home.post("/app/family/people", json={"name": name}) for name in ("Ann", "Anne"))
    assert home.post("/app/family/people", json={"name": " ANN"}) == ann
    solve_one(home, ann)
    assert (solved(home, ann), solved(home, anne), solved(other, ann)) == (1, 0, 0)
    home.post(f"/app/family/people/{anne}/join?other={ann}")
    solve_one(home, anne)
    assert solved(home, anne) == 2

    namesake = other.post("/app/family/people", json={"name": "Anne"})
    for _ in range(2):
        other.restore(home.backup())
        assert solved(other, namesake) == 2

    assert home.request("DELETE", f"/app/family/people/{anne}").is_success
    assert json.loads(home.backup())["practice"] == []


@pytest.mark.parametrize("solved", [{"<b>": [1]}, {"abc": [-1]}, {"abc": "yes"}])
def test_a_backup_with_strange_attempts_is_refused(server, solved):
    file = json.loads(backup_after(0, "random")) | {"practice": [{"id": "mia", "solved": solved}]}
    answer = Home(server).request("POST", "/api/family/backup", content=json.dumps(file))
    assert "It cannot hold" in answer.text


def test_the_sample_keeps_its_skill_its_rung_its_puzzle_and_its_tutor(server):
    file = (Path(__file__).parents[1] / "data" / "backup-v2-learning.json").read_bytes()
    mia = settled(home := Home(server), file)
    assert (mia["skill"], mia["beaten"], skill_of(home)["choices"]) == (62.5, ["tactical"], 113)
    assert json.loads(home.backup())["practice"] == json.loads(file)["practice"]
    with home.at("992dn9wty5er") as screen:
        assert screen.table["position"] == "red=H,H,8,19 blue=H,H,H,10 turn=blue"
        assert [bool(seat.get("tutor")) for seat in screen.table["seats"]] == [False, True]
