"""Notices for a closed page, as a stand-in for the browser's push service receives them."""

import asyncio
from contextlib import contextmanager

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from tests.databases import copied, sql
from tests.families import Home
from tests.pushing import CURVE, PushService, as_bytes, decrypt
from tests.samples import from_sample
from tests.servers import BOT, OPEN, PERSON, Running, until
from trouble.server.push.services import is_lasting, is_push_service
from trouble.server.sql import pruning
from trouble.server.sql.database import opened, read_url
from trouble.server.sql.subscriptions import MOST_FOR_A_DEVICE

pytestmark = pytest.mark.slow
NAME = "family.example"
AT_NAME = {"host": NAME}


@pytest.fixture
def service(tmp_path):
    with PushService(tmp_path) as running:
        yield running


@contextmanager
def serving(database, service):
    with Running(database, public_url=f"https://{NAME}") as running:
        yield service.serve(running)


@pytest.fixture
def server(tmp_path, service):
    with serving(tmp_path / "games.db", service) as running:
        yield running


def subscribe(home, service, language="en"):
    inbox = service.new_inbox(home.get("/app/notices/key", headers=AT_NAME).json())
    home.post(f"/app/notices?language={language}", json=inbox.subscription, headers=AT_NAME)
    return inbox


def is_subscribed(home, inbox, language="en"):
    return home.post(f"/app/notices/confirm?language={language}", json={"endpoint": inbox.endpoint})


def table_for(ann, gran, **more):
    """Ann is red and begins. Gran is blue, and has closed her page."""
    more = {"position": "red=4,9 blue=4 turn=red"} | more
    game = ann.create(red=PERSON | {"name": "Ann"}, blue=OPEN, **more)
    with gran.at(game) as screen:
        screen.do("sit", colour="blue", name="Gran")
    until(lambda: not gran.server.hub.rooms[game].host.viewers), settled(gran.server)
    return game


def play(server, screen):
    """Take one whole turn."""
    server.dice.next = [1]
    screen.wait(lambda table: table["turn"] in screen.you["seats"])
    screen.take_turn(), screen.take_turn()


def settled(*servers):
    """Wait until no notice is still being decided on, or on its way."""

    async def is_busy():
        return any("TableNotices" in task.get_coro().__qualname__ for task in asyncio.all_tasks())

    for server in servers:
        loop = next(iter(server.hub._tasks)).get_loop()
        until(lambda loop=loop: not asyncio.run_coroutine_threadsafe(is_busy(), loop).result())


def say(screen, text):
    screen.socket.send(text), screen.socket.send("ping")
    while screen.read()["type"] != "pong":
        pass


@pytest.fixture
def pair(server, service):
    """Ann, Gran, Gran's inbox, and their table."""
    ann, gran = Home(server), Home(server)
    return ann, gran, subscribe(gran, service), table_for(ann, gran)


def test_the_stand_in_decrypts_the_example_of_rfc_8291():
    private = int.from_bytes(as_bytes("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    body = as_bytes(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN"
    )
    key, auth = ec.derive_private_key(private, CURVE), as_bytes("BTBZMqHH6r4Tts7J_aSIgg")
    assert decrypt(body, key, auth) == b"When I grow up, I want to be a watermelon"


def test_only_the_browsers_own_services_are_allowed():
    good = [
        "https://fcm.googleapis.com/fcm/send/a:B-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA",
        "https://web.push.apple.com/QF8w",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2b",
    ]
    bad = [
        "",
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://other.example/.push.apple.com/a",
        "https://other.example\\.push.apple.com/a",
        "https://other.example#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "https://127.0.0.1/a",
    ]
    assert list(filter(is_push_service, good + bad)) == good


@pytest.mark.parametrize(
    ("origin", "lasts"),
    [
        ("https://home.tail1.ts.net", True),
        ("https://a-b.trycloudflare.com", False),
        ("http://a", False),
    ],
)
def test_only_a_lasting_https_address_is_installed_or_notifies(tmp_path, origin, lasts):
    assert is_lasting(origin) == lasts
    with Running(tmp_path / "games.db", public_url=origin) as server:
        ann, there = Home(server), {"host": origin.partition("://")[2]}
        page = ann.get(f"/g/{ann.create()}", headers=there).text
        assert ('rel="manifest"' in page, "notices.js" in page) == (lasts, lasts)
        assert ann.get("/app/notices/key", headers=there).is_success == lasts
        assert 'rel="manifest"' not in ann.get("/").text


def test_each_turn_sends_one_notice_in_the_devices_language(server, pair):
    ann, gran, inbox, game = pair
    server.hub.push.seen_after = 0.2
    with ann.at(game) as screen:
        play(server, screen), settled(server)
        assert inbox.notices == [
            {"game": game, "title": "Your turn!", "body": "Trouble · Ann", "language": "en"}
        ]
        for command in ("take_back", "move", "pause", "resume"):
            screen.take_turn() if command == "move" else screen.do(command)
            settled(server)
        assert is_subscribed(gran, inbox, "de")
        with gran.at(game) as hers:
            play(server, hers)
        until(lambda: len(server.hub.rooms[game].looking()) == 1)
        play(server, screen), settled(server)
    assert inbox.titles == ["Your turn!", "Du bist dran!"]
    assert game not in "".join(map(str, inbox.requests))


def test_nobody_who_is_looking_is_told_until_they_look_away(server, pair):
    ann, gran, inbox, game = pair
    server.hub.push.seen_after = 0.2
    with ann.at(game) as screen, gran.at(game) as hers, gran.at(game) as other_tab:
        say(other_tab, "hidden"), play(server, screen), settled(server)
        say(hers, "hidden"), settled(server)  # She has seen that turn.
        assert inbox.notices == []
        play(server, hers), play(server, screen), settled(server)
        assert len(inbox.notices) == 1
        server.hub.push.seen_after = 600
        say(hers, "visible"), play(server, hers), play(server, screen)
        hers.socket.close(), settled(server)
    assert len(inbox.notices) == 2


def test_whoever_is_asked_for_another_game_is_told_once(server, service, pair):
    ann, gran, inbox, game = pair
    with ann.at(game) as screen:
        anns = subscribe(ann, service)
        screen.do("end")
        for command in ("rematch", "not_now", "rematch"):
            screen.do(command), settled(server)
        asked = "Would you like another game?", "Ann would like to play again."
        assert [(each["title"], each["body"]) for each in inbox.notices] == [asked]
    until(lambda: not server.hub.rooms[game].looking())
    with gran.at(game) as hers:
        hers.do("not_now"), hers.do("rematch"), settled(server)  # She has changed her mind.
    assert anns.titles == ["Would you like another game?"]


def test_bots_play_on_to_a_notice_but_a_game_on_one_screen_sends_none(server, service):
    ann, gran = Home(server), Home(server)
    anns, grans = subscribe(ann, service), subscribe(gran, service)
    alone = ann.create(blue=BOT, position="red=4,9 blue=4 turn=red")
    shared = table_for(ann, gran, green=BOT, position="red=4,9 green=4 blue=4 turn=red")
    for game, last in ((alone, "red"), (shared, "blue")):
        with ann.at(game) as screen:
            server.dice.next = [1] * 3
            screen.take_turn(), screen.take_turn()
        until(lambda game=game, last=last: server.hub.rooms[game].host.table.turn == last)
    until(lambda: grans.notices), settled(server)
    assert grans.titles == ["Your turn!"]
    assert alone not in [notice["game"] for notice in anns.notices]


def test_the_familys_other_device_is_told_only_for_one_that_has_not_asked(server, service):
    ann, gran = Home(server), Home(server)
    phones = subscribe(gran.with_new_device(), service)
    with ann.at(table_for(ann, gran)) as screen:
        play(server, screen), settled(server)
    own = subscribe(gran, service)
    with ann.at(table_for(ann, gran)) as screen:
        play(server, screen), settled(server)
    assert (phones.titles, own.titles) == (["Gran's turn!"], ["Your turn!"])


@pytest.mark.parametrize(
    ("statuses", "requests", "delivered", "is_kept"),
    [
        ([410], 1, 0, False),
        ([404], 1, 0, False),
        ([503, 429], 3, 1, True),
        ([500] * 9, 3, 0, True),
        ([307], 1, 0, True),
    ],
)
def test_a_services_refusal(server, pair, caplog, statuses, requests, delivered, is_kept):
    ann, gran, inbox, game = pair
    inbox.statuses = [*statuses]
    with ann.at(game) as screen:
        play(server, screen), settled(server)
    outcome = len(inbox.requests), len(inbox.notices), is_subscribed(gran, inbox)
    assert outcome == (requests, delivered, is_kept)
    assert inbox.endpoint.rpartition("/")[2] not in caplog.text


def test_a_service_that_hangs_holds_up_no_table_and_meets_the_deadline(server, pair, caplog):
    ann, gran, inbox, game = pair
    inbox.answers.clear()
    with ann.at(game) as screen:
        play(server, screen), until(lambda: inbox.requests)
        with gran.at(game) as hers:
            play(server, hers)
        server.hub.push.sender.deadline = 0.2
        play(server, screen), settled(server)
    inbox.answers.set()
    assert "TimeoutError" in caplog.text
    assert is_subscribed(gran, inbox)


def test_a_service_with_an_unknown_certificate_is_sent_nothing(server, pair):
    ann, _, inbox, game = pair
    server.hub.push.sender.tls = None
    with ann.at(game) as screen:
        play(server, screen), settled(server)
    assert inbox.requests == []


def test_a_bad_subscription_is_refused_and_a_device_has_only_so_many(server, service):
    ann, bo = Home(server), Home(server)
    first, *later = [subscribe(ann, service) for _ in range(MOST_FOR_A_DEVICE + 1)]
    bo.post("/app/notices/stop", json={"endpoint": later[0].endpoint})
    assert not is_subscribed(ann, first) and not is_subscribed(bo, later[0])
    assert all(is_subscribed(ann, inbox) for inbox in later)
    for name in first.subscription:
        for value in ("", "AAAA", "a\0", "é", "a" * 3000):
            bad = first.subscription | {name: value}
            answer = ann.request("POST", "/app/notices", json=bad, headers=AT_NAME)
            assert 400 <= answer.status_code < 500, (name, value)


@pytest.mark.parametrize("way", ["stop", "remove", "delete", "prune"])
def test_a_subscription_goes_with_its_device_and_its_family(tmp_path, service, way):
    database, backup = str(tmp_path / "games.db"), str(tmp_path / "backup.db")
    with serving(database, service) as server:
        gran = Home(server)
        phone = gran.with_new_device()
        subscribe(Home(server), service), (inbox := subscribe(phone, service))
        copied(database, backup)
        if way == "stop":
            phone.post("/app/notices/stop", json={"endpoint": inbox.endpoint})
        elif way == "remove":
            listed = gran.get("/app/family/devices").json()["devices"]
            other = next(each["id"] for each in listed if not each["is_this"])
            gran.request("DELETE", f"/app/family/devices/{other}")
        elif way == "delete":
            phone.request("DELETE", "/app/family")
    if way == "prune":
        with opened(read_url(database)) as engine, engine.begin() as connection:
            pruning.prune(connection, float("inf"))
        assert sql(database, "SELECT * FROM subscriptions") == []
    else:
        copied(database, backup)
        for each in (database, backup):
            ((left,),) = sql(each, "SELECT endpoint FROM subscriptions")
            assert left != inbox.endpoint


def test_a_copy_still_notifies_also_where_it_had_a_key_of_its_own(tmp_path, database, service):
    with serving(database, service) as server:
        subscribe(Home(server), service)
    with serving(tmp_path / "old.db", service) as server:
        ann, gran = Home(server), Home(server)
        inbox, game = subscribe(gran, service), table_for(ann, gran)
    copied(tmp_path / "old.db", database)
    with serving(database, service) as server, ann.at(game, server.url) as screen:
        play(server, screen), settled(server)
    assert inbox.titles == ["Your turn!"]


def test_the_version_6_sample_keeps_its_key_and_its_subscription(tmp_path, database, service):
    expected = from_sample(tmp_path / "old.db", 6)
    copied(tmp_path / "old.db", database)
    with serving(database, service) as server:
        gran = Home(server, expected["token"])
        assert gran.get("/app/notices/key", headers=AT_NAME).json() == expected["push_key"]
        assert gran.post("/app/notices/confirm", json={"endpoint": expected["endpoint"]})
        assert len(gran.get("/app/games").json()) == expected["games"]


def test_two_servers_send_one_notice_and_know_who_is_looking_on_the_other(postgres, service):
    database = postgres.new_database()
    with serving(database, service) as one, serving(database, service) as two:
        ann, gran = Home(one), Home(two)
        inbox, game = subscribe(gran, service), table_for(ann, gran)
        one.hub.push.seen_after = two.hub.push.seen_after = 0.2
        with ann.at(game) as screen, gran.at(game) as hers:
            until(lambda: len(one.hub.rooms[game].looking()) == 2)
            play(one, screen), settled(one, two)
            assert inbox.notices == []
            play(two, hers), say(hers, "hidden")
            until(lambda: len(one.hub.rooms[game].looking()) == 1)
            play(one, screen), hers.wait(lambda table: table["turn"] == "blue")
            settled(one, two)
    assert inbox.titles == ["Your turn!"]
