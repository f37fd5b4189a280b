"""The chances at a step of a game, playing on from there, and trying its costly choices again."""

import pytest

from tests.servers import BOT, OPEN, PERSON, Device, Running
from trouble import Position, coach

START = "red=3,19 blue=10,22"  # With a 5, red's peg on 19 bumps.
ANN = PERSON | {"name": "Ann"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("mistakes") / "games.db") as running:
        yield running


def play(server, screen, die, source):
    server.dice.next = [die]
    screen.do("pop"), screen.do("move", source=source)


def test_chances_are_given_for_moves_that_have_been_made_and_obey_allow_hints(server):
    ann = Device(server.url)
    game = ann.create(position=START)

    def at(step):
        return ann.get(f"/app/games/{game}/chances", params={"step": step}).json()

    with ann.at(game) as screen:
        server.dice.next = [5]
        screen.do("pop")
        assert [at(1)["error"], at(2)["error"]] == ["too_early", "unknown"]
        assert ann.request("POST", f"/app/games/{game}/play-from?step=1").is_client_error
        screen.do("move", source="3")
        odds = coach.chances(Position.parse(f"{START} die=5"))
        moves = [(move["source"], move["chance"], move["is_played"]) for move in at(1)["moves"]]
        assert moves == [(str(m), pytest.approx(odds[m]), str(m) == "3") for m in odds]
        assert (at(2)["moves"], [*at(2)["colours"]]) == ([], ["red", "blue"])
        screen.do("adjust", hints=False)
        assert at(1)["message"] == "Hints are switched off at this table."
        screen.do("end")
        assert len(at(1)["moves"]) == 2


def test_playing_from_a_step_keeps_your_seats_and_gives_other_families_to_bots(server):
    ann, bo, watcher = (Device(server.url) for _ in range(3))
    seats = {"red": ANN, "green": OPEN, "blue": BOT}
    game = ann.create(**seats, edition="warp", position="red=3,19 green=2 blue=22")
    with ann.at(game) as screen, bo.at(game) as guest:
        guest.do("sit", name="Bo"), screen.wait(lambda table: table["phase"] == "playing")
        play(server, screen, 2, "3"), screen.do("end"), screen.do("rematch")

    def continued(device):
        made = device.request("POST", f"/app/games/{game}/play-from?step=1&round=1").json()
        table = device.get(f"/api/games/{made['id']}").json()["table"]
        assert table["options"]["warps"] and table["position"].endswith("turn=red die=2")
        return [seat["bot"] or seat["name"] for seat in table["seats"]]

    assert continued(ann) == ["Ann", "tactical", "bumper"]
    assert continued(watcher) == ["Red", "tactical", "bumper"]
    assert [person["name"] for person in ann.get("/api/family").json()["people"]] == ["Ann"]


@pytest.mark.slow
def test_each_player_gets_their_own_costly_choices_and_none_of_a_stand_in(server):
    device = Device(server.url)
    game = device.create(red=ANN, position="red=3,19 blue=10,20")

    def mistakes(colour):
        return device.get(f"/app/games/{game}/mistakes", params={"colour": colour}).json()

    with device.at(game) as screen:
        play(server, screen, 5, "3")
        assert mistakes("red")["error"] == "too_early"
        server.dice.next = [2]
        screen.do("lend", colour="blue", bot="gentle")  # It passes up a bump.
        screen.wait(lambda table: table["turn"] == "red"), screen.do("end")
    red, blue = mistakes("red"), mistakes("blue")
    (mistake,) = red["costliest"]
    assert (red["name"], mistake["step"], mistake["exercise"]["best"]) == ("Ann", 1, "19")
    assert mistake["then"] == "In the game, you moved the back peg."
    assert (blue["choices"], blue["costliest"]) == (0, [])
    assert mistakes("green")["error"] == "unknown"
