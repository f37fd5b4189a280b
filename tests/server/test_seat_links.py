"""A guest's personal link."""

import pytest

from tests.databases import copied, sql
from tests.families import Home, win
from tests.samples import from_sample
from tests.servers import OPEN, PERSON, Running, table_request
from trouble.server.site import hashed

pytestmark = pytest.mark.slow


class Visit:
    """Gran has won a game at Ann's table."""

    def __init__(self, server):
        self.host, self.gran = Home(server), Home(server)
        self.gran.won("Secretia", "Hiddeon")
        self.game = self.host.race(OPEN, "Ann")
        with self.gran.at(self.game) as screen:
            screen.do("sit", name="Gran", animal="owl"), win(server, screen)
        self.key = self.keys(self.host)[0]

    def keys(self, device):
        links = device.post(f"/app/games/{self.game}/seat-links")
        return [link["url"].partition("#seat=")[2] for link in links]

    def use(self, device, key=None):
        path = f"/app/games/{self.game}/seat"
        return device.request("POST", path, json={"key": key or self.key}).status_code

    def seats(self, device):
        with device.at(self.game) as screen:
            return [
                (c, screen.seat(c)["name"], screen.seat(c)["wins"]) for c in screen.you["seats"]
            ]


@pytest.fixture
def visit(server):
    return Visit(server)


def test_it_gives_each_new_device_the_seat_name_and_score_and_nothing_else(server, visit):
    last = visit.gran
    for device in (Home(server), Home(server), visit.gran):
        assert visit.use(device, f"{visit.key.upper()}).") < 300
        assert (visit.seats(device), visit.seats(last)) == ([("red", "Gran", 1)], [])
        assert visit.keys(visit.host) == visit.keys(device) == [visit.key]
        assert visit.game in [line["id"] for line in device.get("/app/games").json()]
        assert device is visit.gran or device.wins() == {"Gran": 0}
        last = device
    assert visit.gran.wins() == {"Secretia": 1, "Hiddeon": 0, "Gran": 1}


def test_it_follows_its_guest_to_another_colour_and_another_of_their_devices(server, visit):
    phone = visit.gran.with_new_device()
    with visit.gran.at(visit.game), phone.at(visit.game) as screen:
        screen.do("reclaim", colour="red")
    with visit.host.at(visit.game) as screen:
        screen.do("arrange", table=table_request(red=PERSON | {"name": "Ann"}, blue=OPEN))
    assert visit.keys(visit.host) == [visit.key]
    assert visit.use(tablet := Home(server)) < 300
    assert [seat[1:] for seat in visit.seats(tablet)] == [("Gran", 1)]


def test_it_brings_back_a_seat_that_was_lent_or_opened_but_takes_nobody_elses(server, visit):
    with visit.host.at(visit.game) as screen:
        for command in ("lend", "open"):
            screen.do(command, colour="red")
            assert visit.use(tablet := Home(server)) < 300
            assert visit.seats(tablet) == [("red", "Gran", 1)]
        screen.do("open", colour="red")
    with (cy := Home(server)).at(visit.game) as screen:
        screen.do("sit", name="Cy")
    assert (visit.use(Home(server)), visit.seats(cy)) == (409, [("red", "Cy", 0)])
    assert visit.keys(visit.host) != [visit.key]


def test_a_link_opened_on_another_guests_device_does_not_take_their_seat_along(server):
    host, gran, kid, tablet = (Home(server) for _ in range(4))
    game = host.create(green=OPEN, blue=OPEN, yellow=OPEN)

    def links():
        found = host.post(f"/app/games/{game}/seat-links")
        return {tuple(link["colours"]): link["url"].partition("#seat=")[2] for link in found}

    def use(device, key):
        device.post(f"/app/games/{game}/seat", json={"key": key})
        with device.at(game) as screen:
            return sorted(screen.you["seats"])

    with gran.at(game) as screen:
        screen.do("sit", colour="green", name="Gran")
    key = links()["green",]
    with kid.at(game) as screen:
        screen.do("sit", colour="blue", name="Kid")
    assert use(kid, key) == ["blue", "green"]
    assert (sorted(links()), links()["green",]) == ([("blue",), ("green",)], key)
    host.request("DELETE", f"/app/games/{game}/seat-links/green")
    assert use(gran, key := links()["green",]) == ["green"]
    with gran.at(game) as screen:
        screen.do("sit", colour="yellow", name="Grandpa")
    assert use(tablet, key) == ["green", "yellow"]
    assert use(kid, links()["blue",]) == ["blue"]


def test_only_the_host_and_its_guest_see_or_cancel_it(server, visit):
    path, stranger = f"/app/games/{visit.game}/seat-links/red", Home(server)
    assert (visit.keys(stranger), stranger.request("DELETE", path).status_code) == ([], 403)
    assert (visit.use(visit.host), visit.use(stranger, "0" * 32)) == (403, 404)
    assert visit.host.request("DELETE", path).is_success
    assert (visit.use(stranger), len(visit.seats(visit.gran))) == (404, 1)
    assert visit.use(stranger, *visit.keys(visit.host)) < 300
    assert visit.key.encode() not in visit.host.backup() + visit.gran.backup()


def test_a_copy_keeps_a_link_and_follows_its_cancelling(tmp_path, database):
    with Running(path := tmp_path / "source.db") as server:
        visit = Visit(server)
        for works in (True, False):
            copied(path, database)
            with Running(database) as copy:
                assert (visit.use(Home(copy, visit.gran.token)) < 300) == works
            visit.host.request("DELETE", f"/app/games/{visit.game}/seat-links/red")


def test_the_version_7_sample_keeps_its_link_and_who_has_been_at_home(tmp_path, database):
    expected = from_sample(tmp_path / "old.db", 7)
    copied(tmp_path / "old.db", database)
    with Running(database) as server:
        (tablet := Home(server)).post(
            f"/app/games/{expected['game']}/seat", json={"key": expected["key"]}
        )
        assert tablet.wins() == {"Gran": 0}
    assert (hashed(expected["token"]),) in sql(database, "SELECT device FROM home_devices")
