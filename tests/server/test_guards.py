"""Who is let in, how much they may send, and what never leaks."""

import gc
import gzip
import json
import re
import socket
import subprocess

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.uri import parse_uri

from tests.servers import OPEN, Device, Process, Running, first_load, table_request, until
from trouble.server.limits import Limits
from trouble.server.live.outbox import Outbox
from trouble.server.site import hashed
from trouble.table.host import Host

pytestmark = pytest.mark.slow


def limited(tmp_path, public_url=None, **limits):
    return Running(tmp_path / "limited.db", limits=Limits(**limits), public_url=public_url)


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(timeout=20)
    return closed.value.rcvd.code


def test_other_sites_and_unexpected_hosts_are_refused(server, ann):
    game, elsewhere = ann.create(), {"origin": "https://elsewhere.test"}
    assert ann.request("POST", "/api/games", elsewhere, json=table_request()).status_code == 403
    assert ann.get("/", headers={"host": "elsewhere.test"}).status_code == 403
    assert ann.get("/app/games", headers={"sec-fetch-site": "cross-site"}).status_code == 403
    with pytest.raises(InvalidStatus), ann.socket(game, origin=elsewhere["origin"]):
        pass
    page = ann.get("/", headers={"sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate"})
    assert page.status_code == 200
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]


def test_an_unknown_game_gets_a_friendly_page_and_a_close_code(ann):
    for path in ("/g/nothing", "/g/a%00b", "/nowhere"):
        assert (ann.get(path).status_code, "Back to Home" in ann.get(path).text) == (404, True)
    with ann.socket("nothing") as socket:
        assert close_code(socket) == 4404


def test_a_preview_takes_no_seat(ann, bo):
    game = ann.create(blue=OPEN)
    assert [bo.request(method, f"/g/{game}").status_code for method in ("GET", "HEAD")] == [
        200,
        200,
    ]
    assert ann.get(f"/api/games/{game}").json()["table"]["version"] == 1


def test_tokens_are_stored_hashed_and_shown_to_nobody(tmp_path):
    with Process(tmp_path / "games.db", stderr=subprocess.STDOUT) as server:
        ann, bo = Device(server.url), Device(server.url)
        game = ann.create(blue=OPEN, first="red")
        with ann.at(game) as host, bo.at(game) as guest:
            guest.do("sit")
            host.wait(lambda table: table["turn"])
            host.do("pop")
        shown = json.dumps(host.heard + guest.heard)
        for path in ("", "/record", "/results", "/invitation"):
            shown += bo.get(f"/api/games/{game}{path}").text
        server.process.terminate()
        shown += server.process.stdout.read()
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("games.db*"))
    assert "key=" not in shown
    for token in (ann.token, bo.token):
        assert token not in shown
        assert hashed(token)[:12] not in shown
        assert token.encode() not in stored
        assert hashed(token).encode() in stored


def test_guessing_codes_is_limited_and_right_ones_are_not(ann):
    game = ann.create()
    code = ann.get(f"/api/games/{game}/invitation").json()["code"]
    assert [ann.get(f"/api/codes/{code}").json() for _ in range(12)] == [{"id": game}] * 12
    assert [ann.get(f"/api/codes/{n}").status_code for n in range(11)] == [404] * 10 + [429]
    assert ann.get(f"/api/codes/{code}").status_code == 429


def test_each_limit_gives_a_clear_refusal(tmp_path):
    small = {"games_per_hour": 2, "sockets_per_address": 2, "tables_in_memory": 1}
    small |= {"commands_per_second": 4, "reactions_per_minute": 1, "upload_bytes": 2000}
    with limited(tmp_path, **small) as server:
        ann = Device(server.url)
        game, other = ann.create(), ann.create()
        assert ann.request("POST", "/api/games", json=table_request()).status_code == 429
        for body in (b"x" * 3000, iter([b"x" * 1500] * 2)):
            assert ann.request("POST", "/api/records", content=body).status_code == 413
        with ann.at(game) as first, ann.at(game) as second, ann.socket(game) as third:
            assert close_code(third) == 4429
            assert "full" in ann.get(f"/api/games/{other}").json()["message"]
            assert [first.send("react", emote="wow")["ok"] for _ in range(2)] == [True, False]
            assert second.read() == {"type": "reaction", "colour": "red", "emote": "wow"}
            assert "too_many" in [first.send("take_back")["error"] for _ in range(40)]
            second.socket.send("x" * 9000)
            assert close_code(second.socket) == 1009


@pytest.mark.parametrize(("public_url", "second"), [("https://trouble.test", 200), (None, 429)])
def test_forwarded_addresses_count_only_with_a_public_url(tmp_path, public_url, second):
    with limited(tmp_path, public_url, requests_per_minute=1) as server:
        ann = Device(server.url)
        visitors = ("192.0.2.1", "192.0.2.2", "192.0.2.2")
        found = [ann.get("/", headers={"x-forwarded-for": each}).status_code for each in visitors]
        assert found == [200, second, 429]


def test_a_screen_that_never_reads_is_dropped_and_delays_nobody(tmp_path):
    with limited(tmp_path, commands_per_second=9999) as server:
        ann = Device(server.url)
        game = ann.create()
        link = socket.socket()
        link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        link.connect(("127.0.0.1", server.port))
        asking = ClientProtocol(parse_uri(f"ws{server.url[4:]}/api/games/{game}/socket"))
        link.sendall(asking.connect().serialize())
        with link, ann.at(game) as screen:
            viewers = server.hub.rooms[game].host.viewers
            until(lambda: len(viewers) == 2)
            for connection in server.connections:  # Or the system would hold megabytes for it.
                own_end = connection.transport.get_extra_info("socket")
                own_end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
            for _ in range(500):
                screen.do("adjust", pace="slow")
            until(lambda: len(viewers) == 1)
            assert screen.do("pop")["version"] == 502


def test_sockets_and_tables_that_have_gone_are_freed(tmp_path):
    def visit():
        with ann.at(ann.create(first="red")) as screen:
            screen.take_turn()

    def alive():
        gc.collect()
        return {each for each in gc.get_objects() if type(each) in (Outbox, Host)}

    with limited(tmp_path, idle_seconds=1) as server:
        ann = Device(server.url)
        of_other_tests = alive()
        for _ in range(5):
            visit()
        until(lambda: not server.hub.rooms and alive() <= of_other_tests)


def test_an_idle_table_leaves_memory_and_comes_back(tmp_path):
    with limited(tmp_path, idle_seconds=1) as server:
        ann = Device(server.url)
        game = ann.create()
        with ann.at(game) as screen:
            before = screen.do("pop")
        until(lambda: not server.hub.rooms)
        with ann.at(game) as again:
            assert again.table == before


def test_the_first_load_is_under_150_kb_compressed(ann):
    sizes = {}
    for response in first_load(ann):
        sizes[response.url] = size = response.num_bytes_downloaded
        assert size <= max(len(gzip.compress(response.content)) * 1.1, 400)
    assert len(sizes) > 30
    assert sum(sizes.values()) < 150_000


def test_the_openapi_page_lists_routes_and_socket_messages(ann):
    schema, page = ann.get("/openapi.json").json(), ann.get("/docs").text
    for name in re.findall(r"#/components/schemas/(\w+)", json.dumps(schema)):
        assert name in schema["components"]["schemas"]
    assert all(word in page for word in ("POST /api/games", 'id="State"', 'id="Sit"'))
    assert not re.search(r'(src|href)="http', page)
