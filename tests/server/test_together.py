"""A family's cups, records and pairs."""

import json

import pytest

from tests.families import Home, win
from tests.samples import DATA
from tests.servers import BOT, PERSON, until

pytestmark = pytest.mark.slow
MIA = PERSON | {"name": "Mia", "little": True}
RACE = {"edition": "junior", "options": {"pegs": 1}, "first": "red"}


class Cups(Home):
    def together(self):
        return self.get("/app/family/together").json()

    def start(self, *names, length=2):
        cup = {"people": list(map(self.id_of, names)), "length": length}
        return self.request("POST", "/app/family/cups", json=cup)

    def cups(self):
        """Each cup's stars, and whether it has been won."""
        return [(wins(cup), bool(cup["won_at"])) for cup in self.together()["cups"]]

    def give_up(self):
        cup = self.together()["cups"][0]["id"]
        assert self.request("DELETE", f"/app/family/cups/{cup}").is_success

    def remove(self, name):
        assert self.request("DELETE", f"/app/family/people/{self.id_of(name)}").is_success

    def won_among(self, *names):
        """The first of them wins."""
        seats = dict(zip(("red", "blue", "green"), names, strict=True))
        game = self.create(**RACE, **{c: PERSON | {"name": name} for c, name in seats.items()})
        with self.at(game) as screen:
            win(self.server, screen)

    def copy(self):
        (other := Cups(self.server)).restore(self.backup())
        return other


def wins(view):
    return {person["name"]: person["wins"] for person in view["people"]}


@pytest.fixture
def ann(server):
    """Sam has beaten Cy, and then the two have begun a cup of two wins."""
    home = Cups(server)
    home.won("Sam", "Cy")
    assert home.start("Sam", "Cy").is_success
    return home


def test_a_cup_counts_later_games_of_all_its_people_on_any_device_until_it_is_won(ann):
    ann.won("Sam", "Bo")
    with ann.at(ann.race("Sam", "Cy")) as screen:
        screen.take_turn(), screen.do("end")
    assert ann.cups() == [({"Cy": 0, "Sam": 0}, False)]
    ann.won_among("Bo", "Sam", "Cy")
    game = ann.with_new_device().won("Cy", "Sam")
    assert ann.together()["cups"][0]["latest"] == {"game": game, "round": 1}
    assert ann.request("DELETE", f"/app/games/{game}").is_success
    assert ann.cups() == [({"Cy": 1, "Sam": 0}, False)]
    ann.won("Sam", "Cy"), ann.won("Sam", "Cy"), ann.won("Cy", "Sam")
    assert ann.cups() == [({"Cy": 1, "Sam": 2}, True)]


def test_a_bots_win_gives_no_star_and_partners_get_one_each(ann, server):
    sam, cy = (PERSON | {"name": name} for name in ("Sam", "Cy"))
    server.dice.next = [6] * 5
    with ann.at(game := ann.create(**RACE, red=BOT, blue=sam, green=cy)):
        until(lambda: ann.get(f"/api/games/{game}").json()["table"]["phase"] == "over")
    (cup,) = ann.together()["cups"]
    assert (cup["latest"]["game"], wins(cup)) == (game, {"Cy": 0, "Sam": 0})
    teams = RACE | {"options": {"pegs": 1, "teams": True}}
    with ann.at(ann.create(**teams, red=sam, blue=cy, green=PERSON, yellow=PERSON)) as screen:
        win(server, screen, [6] * 40)
    assert ann.cups() == [({"Cy": 1, "Sam": 1}, False)]
    assert ann.together()["pairs"][0]["games"] == 2  # Not the game as partners.


def test_a_cup_that_cannot_be_is_refused(ann):
    tried = [ann.start("Cy", "Sam"), ann.start("Cy"), ann.start("Cy", "Cy")]
    ann.won("Sam", "Bo")
    tried.append(ann.start("Sam", "Bo", length=4))
    assert all(answer.is_client_error for answer in tried)
    assert len(ann.cups()) == 1


def test_stars_follow_a_renamed_or_joined_person(ann):
    ann.won("Smm", "Cy")
    ann.post(f"/app/family/people/{ann.id_of('Smm')}/join", params={"other": ann.id_of("Sam")})
    ann.post(f"/app/family/people/{ann.id_of('Smm')}", json={"name": "Samuel"})
    assert ann.cups() == [({"Cy": 0, "Samuel": 1}, False)]


def test_the_others_go_on_without_a_removed_person_and_no_old_game_begins_to_count(server):
    (ann := Cups(server)).won_among("Bo", "Sam", "Cy")
    ann.start("Bo", "Sam", "Cy")
    ann.won_among("Sam", "Bo", "Cy"), ann.won("Cy", "Sam"), ann.remove("Bo")
    assert ann.cups() == ann.copy().cups() == [({"Cy": 0, "Sam": 1}, False)]
    ann.won("Sam", "Cy"), ann.remove("Cy")
    assert ann.cups() == [({"Sam": 2}, True)]
    ann.remove("Sam")
    assert ann.together() == {"cups": [], "records": [], "pairs": []}


def test_two_copies_add_their_games_up_and_merging_again_changes_nothing(ann):
    away = ann.copy()
    ann.won("Sam", "Cy"), away.won("Cy", "Sam"), away.won("Sam", "Cy")
    seen = []
    for _ in range(2):
        ann.sync_with(away), ann.restore(away.backup())
        assert ann.cups() == away.cups() == [({"Cy": 1, "Sam": 2}, True)]
        seen.append(ann.together())
    assert seen[0] == seen[1]
    assert seen[0]["pairs"][0]["games"] == 4


def test_a_cup_stays_given_up_in_a_copy_and_after_a_restore(ann):
    away, file = ann.copy(), ann.backup()
    ann.give_up(), ann.restore(file), away.sync_with(ann)
    assert ann.cups() == away.cups() == []
    assert ann.start("Sam", "Cy").is_success


def test_deleting_everything_takes_the_trophies_and_a_backup_brings_them_back(ann):
    ann.won("Sam", "Cy"), ann.won("Sam", "Cy")
    away, file = ann.copy(), ann.backup()
    ann.request("DELETE", "/app/family"), ann.sync_with(away)
    for home in (ann, away):
        (left,) = json.loads(home.post("/app/sync/changes", json={}))["cups"]
        assert (left["removed"], left.get("people"), left["stars"]) == (True, None, {})
    ann.restore(file), ann.sync_with(away)
    assert ann.cups() == away.cups() == [({"Cy": 0, "Sam": 2}, True)]


@pytest.mark.parametrize("change", [{"length": 10**9}, {"won_at": -1}, {"stars": {"a": 9}}])
def test_a_backup_with_an_impossible_cup_is_refused(ann, change):
    file = json.loads(ann.backup())
    file["cups"][0] |= change
    assert ann.request("POST", "/api/family/backup", json=file).is_client_error


def test_a_record_has_its_replay_and_outlives_its_game(ann, server):
    with ann.at(game := ann.race("Sam", "Cy")) as screen:
        win(server, screen, [1, 6, 6, 5, *[6] * 5])

    def records():
        found = ann.together()["records"]
        return {r["feat"]: (r["amount"], list(wins(r)), r["replay"]) for r in found}

    assert records()["comeback"] == (16, ["Sam"], {"game": game, "round": 1})
    assert records()["pops"][:2] == (9, ["Cy", "Sam"])
    assert records()["sixes"][2]["game"] != game  # Equalling a record does not take it.
    assert ann.request("DELETE", f"/app/games/{game}").is_success
    assert records()["comeback"] == (16, ["Sam"], None)


def test_a_little_player_is_never_shown_behind(ann):
    assert wins(ann.together()["pairs"][0]) == {"Cy": 0, "Sam": 1}
    ann.won("Al", MIA), ann.won("Al", MIA)
    assert list(wins(ann.together()["pairs"][0]).items()) == [("Mia", None), ("Al", None)]
    ann.won(MIA, "Al")
    assert wins(ann.together()["pairs"][0]) == {"Mia": 1, "Al": None}


def test_old_games_give_records_and_no_stars(ann):
    file = json.loads(ann.backup())
    for table in file["progress"]:  # As it was before there were outcomes.
        del table["album_size"]
        for fact in table["facts"]:
            del fact["outcome"]
    (later := Cups(ann.server)).restore(json.dumps(file))
    assert later.cups() == [({"Cy": 0, "Sam": 0}, False)]
    assert (wins(later.together()["pairs"][0]), later.wins()) == ({"Cy": 0, "Sam": 1},) * 2
    (old := Cups(ann.server)).restore((DATA / "backup-v2.json").read_bytes())
    assert {bool(record["replay"]) for record in old.together()["records"]} == {True}
