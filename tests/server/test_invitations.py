"""Links and codes as people really pass them on, and a whole class behind one address."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.servers import Device, Running, table_request, until
from trouble import Game, Rules, __version__
from trouble.engine.formats import record
from trouble.referee.links import rules_in
from trouble.server.http import guards
from trouble.server.limits import Guesses, Limits, Rate
from trouble.server.sql import codes
from trouble.terminal.remote import Link, Remote

pytestmark = pytest.mark.slow
STRAYS = [*".,;:!)]>*_'\"…»”。", ").", "...", "'s", ".Come", " and play", "/.,", "\u200b", "🎲"]


def code_of(device, game):
    return device.get(f"/api/games/{game}/invitation").json()["code"]


def at_once(server, count, ask):
    """What each of so many new devices is answered."""
    start = Barrier(count)

    def pupil(number):
        device = Device(server.url)
        start.wait()
        return ask(device, number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(pupil, range(count)))


def test_a_link_survives_what_a_chat_sticks_to_it(server, ann):
    game = ann.create()
    for page in (f"/g/{game}", f"/g/{game}/tv", f"/g/{game}/replay"):
        for given in [*(page + stray for stray in STRAYS), f"{page}/", page.upper()]:
            assert ann.get(given).headers["location"] == page, given
            assert Link.read(f"({server.url}{given}") == (server.url, game, True)
    for given, meant in {
        "/).": "/",
        "/new.?a=b": "/new?a=b",
        "/api/family/": "/api/family",
    }.items():
        assert ann.get(given).headers["location"] == meant
    for other in ("/family.png", "/.well-known/x", f"/g/{game}/other", "//example.org/"):
        assert ann.get(other).status_code == 404
    assert rules_in({"edition": "junior)."}) == Rules.edition("junior")
    assert rules_in({"pegs": "2."}) == Rules.edition("classic", pegs=2)


def test_a_class_gets_in_at_once_in_spite_of_typos_and_a_joker(tmp_path):
    with Running(tmp_path / "games.db") as server:
        teacher, joker = Device(server.url), Device(server.url)
        code = code_of(teacher, game := teacher.create())

        def mistype(device, number):  # The front page tries a code as a table's, then a device's.
            paths = ("/api/codes", "/app/family/codes") * 2
            return [device.get(f"{path}/{number}").status_code for path in paths]

        until(lambda: joker.get("/api/codes/1").status_code == 429)
        assert at_once(server, 30, mistype) == [[404] * 4] * 30
        found = at_once(server, 30, lambda device, _: device.get(f"/api/codes/{code}").json())
        assert found == [{"id": game}] * 30


def test_new_tokens_and_haste_buy_no_more_guesses(tmp_path):
    with Running(tmp_path / "games.db", limits=Limits(code_guesses_per_hour=5)) as server:
        ann = Device(server.url)
        code = code_of(ann, ann.create())
        found = at_once(server, 30, lambda device, n: device.get(f"/api/codes/{n}").status_code)
        assert sorted(found) == [404] * 5 + [429] * 25
        right = ann.get(f"/api/codes/{code}")
        assert right.status_code == 429
        assert 600 < int(right.headers["retry-after"]) <= 720


def test_the_wait_that_is_asked_for_is_long_enough(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(
        "trouble.server.limits.time", type("Clock", (), {"monotonic": lambda: now[0]})
    )
    guesses, told = Guesses(Limits()), 0
    while now[0] < 86_400:
        now[0] += guesses.wait("school", None) * 1.000001
        assert guesses.wait("school", None) == 0
        guesses.count("school", None)
        told += 1
    assert told == 2500  # The hosting manual's arithmetic: 100 at once, and 2,400 a day.


def test_thirty_reviews_at_once_are_all_served(tmp_path):
    game = Game(Rules.edition("junior", pegs=1), seats=("red", "blue"), first="red")
    while not game.position.is_over:
        game.play(game.position.moves[0]) if game.position.moves else game.pop(6)
    with Running(tmp_path / "games.db") as server:
        table = Device(server.url).request("POST", "/api/records", json=record.to_data(game))
        path = f"/app/games/{table.json()['id']}/review"
        found = at_once(server, 30, lambda device, _: device.get(path, timeout=300).status_code)
        assert found == [200] * 30


def test_a_code_lapses_after_an_idle_day_and_comes_back_with_use(database):
    def age(seconds):
        with server.hub.store.engine.begin() as connection:
            connection.exec_driver_sql(f"UPDATE commands SET at = at - {seconds}")
            connection.exec_driver_sql(f"UPDATE keys SET expires = expires - {seconds}")

    def works():
        return Device(server.url).get(f"/api/codes/{code}").status_code == 200

    with Running(database) as server:
        ann = Device(server.url)
        code = code_of(ann, game := ann.create())
        age(codes.LIFE - 1000)
        assert works()
        age(1000)
        assert ann.get(f"/api/codes/{code}").json() == ann.get("/api/codes/0").json()
        assert [ann.get(f"{path}/{game}").status_code for path in ("/g", "/api/games")] == [200] * 2
        assert not works()
        assert code_of(ann, game) == code
        assert works()
        age(codes.LIFE)
        assert not works()
        with ann.at(game) as screen:
            assert works()
            screen.do("pop")
        until(lambda: not server.hub.rooms[game].host.viewers)
        assert works()


def test_each_refusal_that_waiting_cures_says_how_long(tmp_path):
    with Running(tmp_path / "games.db", limits=Limits(games_per_hour=1, short_jobs=1)) as server:
        ann = Device(server.url)
        game = ann.create()
        refused = ann.request("POST", "/api/games", json=table_request())
        assert 3000 < int(refused.headers["retry-after"]) <= 3600
        assert "retry-after" not in ann.get("/api/games/none").headers
        server.hub.answering.waiting[False] += 1
        path = f"/api/games/{game}/results"
        assert ann.get(path).headers["retry-after"] == "3"
        assert ann.get(path, headers={"x-trouble-progress": "1"}).json()["retry_after"] == 3
        server.hub.outage = True
        assert ann.get("/healthz").headers["retry-after"] == "3"
        server.site.requests = Rate(1, 600)
        page = [ann.get("/", headers={"accept": "text/html"}) for _ in range(2)][1]
        assert (page.status_code, "<p>Too many requests" in page.text) == (429, True)
        assert 500 < int(page.headers["refresh"]) == int(page.headers["retry-after"])


def test_the_terminal_gives_its_own_name_with_every_request(server, ann, monkeypatch):
    link, agents, site_of = Link.read(f"{server.url}/g/{ann.create()}"), [], guards.site_of
    monkeypatch.setattr(
        guards, "site_of", lambda each: agents.append(each.headers["user-agent"]) or site_of(each)
    )
    remote = Remote(link, ann.token, print, print)
    remote.listen(), remote.fetch_game(1), remote.close()
    assert agents == [f"Trouble/{__version__}"] * 2
