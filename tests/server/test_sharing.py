"""Sharing a home computer, through stand-ins for the tunnel programs and a real proxy."""

import os
import signal
import subprocess
from contextlib import contextmanager

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests import tunnels
from tests.commands import TROUBLE, trouble
from tests.families import Home
from tests.servers import OPEN, Device, Process, Running, table_request, until
from trouble.server.limits import Limits

pytestmark = [pytest.mark.slow, pytest.mark.linux]


class Owner(Home):
    def __init__(self, server):
        super().__init__(server, server.site.computer_token)

    def wait(self, state):
        def look():
            view = self.get("/app/sharing").json()
            return view["state"] == state and view

        return until(look, 90)

    def share(self):
        self.post("/app/sharing")
        return self.wait("on")["url"]


class FarAway(Home):
    def __init__(self, server, proxy, token=None):
        super().__init__(server, token)
        self.url, self._proxy = proxy.url, proxy

    def request(self, method, path, headers=(), **options):
        with self._proxy.client() as client:
            return client.request(method, path, headers=self.headers | dict(headers), **options)

    def socket(self, game, url=None, **options):
        return super().socket(game, sock=self._proxy.socket(), ssl=self._proxy.trust)

    def tries_to_create(self):
        return self.request("POST", "/api/games", json=table_request()).status_code


def is_running(pid):
    return psutil.pid_exists(pid) and psutil.Process(pid).status() != psutil.STATUS_ZOMBIE


def test_with_no_program_it_says_what_to_install_and_stays_off(server, programs):
    owner = Owner(server)
    view = owner.post("/app/sharing")
    assert view["state"] == "missing"
    assert [each["name"] for each in view["downloads"]] == ["Tailscale", "cloudflared"]
    programs.install("cloudflared")
    assert owner.get("/app/sharing").json()["state"] == "off"


def test_only_the_computers_own_browser_sees_or_changes_sharing(server, programs):
    programs.install("cloudflared")
    phone = Home(server)
    assert phone.get("/app/sharing").content == b""
    assert [phone.request(m, "/app/sharing").status_code for m in ("POST", "DELETE")] == [403] * 2


def test_tailscale_is_preferred_and_says_what_it_needs_step_by_step(server, programs):
    programs.install("tailscale", "cloudflared")
    for name in ("signed-out", "no-consent", "no-permission"):
        programs.flag(name).touch()
    (owner := Owner(server)).post("/app/sharing")
    assert owner.wait("sign_in")["link"] == tunnels.SIGN_IN
    programs.flag("signed-out").unlink()
    assert owner.wait("consent")["link"] == tunnels.CONSENT
    programs.flag("no-consent").unlink()
    assert "--operator" in owner.wait("failed")["output"]
    programs.flag("no-permission").unlink()
    url = owner.wait("on")["url"]
    assert url.startswith("https://home.family.test:")
    assert owner.post("/api/games", json=table_request(blue=OPEN))["url"].startswith(f"{url}/g/")


def test_a_tunnel_that_dies_is_started_again_and_one_that_is_stopped_hangs_up(server, programs):
    programs.install("cloudflared"), programs.flag("offline").touch()
    (owner := Owner(server)).post("/app/sharing")
    assert "failed to request" in owner.wait("failed")["output"]
    programs.flag("offline").unlink()
    first, game = owner.wait("on")["url"], owner.create(blue=OPEN)
    os.kill(programs.pid, signal.SIGKILL)
    second = until(lambda: (url := owner.wait("on")["url"]) != first and url, 90)
    assert owner.get(f"/api/games/{game}/invitation").json()["url"] == f"{second}/g/{game}"
    with owner.at(game) as near, FarAway(server, programs.proxy(second)).at(game) as far:
        far.do("sit", name="Gran")
        assert owner.request("DELETE", "/app/sharing").json()["state"] == "off"
        assert not is_running(programs.pid)
        with pytest.raises(ConnectionClosed):
            far.wait(lambda _: False)
        near.wait(lambda _: near.seat("blue")["away"])
    assert owner.get(f"/api/games/{game}/invitation").json()["reach"] == "computer"


def test_through_the_tunnel_only_the_homes_families_make_tables(tmp_path, programs):
    programs.install("tailscale")
    with Running(tmp_path / "games.db") as server:
        owner, lodger = Owner(server), Home(server)
        game, proxy = lodger.create(blue=OPEN), programs.proxy(owner.share())
        guest, code = (
            FarAway(server, proxy),
            lodger.get(f"/api/games/{game}/invitation").json()["code"],
        )
        assert guest.get(f"/api/codes/{code}").json()["id"] == game
        with guest.at(game) as screen:
            screen.do("sit", name="Gran")
        lodger.won("Sam", "Cy")
        files = {
            "/api/records": lodger.get(f"/api/games/{game}/record").content,
            "/api/family/backup": lodger.backup(),
            "/app/open": lodger.backup(),
            "/app/sync": lodger.post("/app/sync/changes", json={}),
        }
        for path, file in files.items():
            assert guest.request("POST", path, content=file).status_code == 403, path
        with proxy.client() as nobody:
            assert nobody.post("/api/games", json=table_request()).status_code == 403
            assert "Secure" in nobody.get("/").headers["set-cookie"]
        assert guest.tries_to_create() == 403
        assert guest.get("/new").headers["location"] == "/"
        assert guest.get(f"/new?table={game}").is_success
        assert FarAway(server, proxy, lodger.token).get("/new").is_success
        assert FarAway(server, proxy, lodger.token).tries_to_create() == 200

        phone = FarAway(server, proxy)
        path = f"/app/family/codes/{phone.post('/app/family/code')['text']}"
        lodger.post(f"{path}?family={lodger.get(path).json()['choices'][0]['id']}")
        assert phone.tries_to_create() == 200
    assert not is_running(programs.pid)
    trouble("copy", tmp_path / "copy.db", "--database", tmp_path / "games.db")
    with Running(tmp_path / "copy.db") as server:
        proxy = programs.proxy(Owner(server).share())
        again = [FarAway(server, proxy, each.token) for each in (phone, guest)]
        assert [each.tries_to_create() for each in again] == [200, 403]


def test_a_visitor_is_never_the_owner_and_has_an_address_of_their_own(tmp_path, programs):
    programs.install("cloudflared")
    with Running(tmp_path / "games.db", limits=Limits(games_per_hour=1)) as server:
        owner = Owner(server)
        url = owner.share()
        owner.create()
        thief = FarAway(server, programs.proxy(url), owner.token)
        assert thief.get("/app/sharing").content == b""
        assert thief.get("/app/games").json() == []
        claim = thief.request("POST", "/app/computer", json={"ticket": server.site.ticket})
        assert (claim.status_code, thief.tries_to_create()) == (403, 403)

        # What a tunnel would pass on, if it let a visitor choose every header but the last address.
        arguments = psutil.Process(programs.pid).cmdline()
        entrance = Device(arguments[arguments.index("--url") + 1])
        assert entrance.get("/healthz").status_code == 503
        family = Home(server).with_new_device()
        entrance.headers = family.headers | {"host": url.removeprefix("https://")}
        for address, status in (("203.0.113.1", 200), ("203.0.113.1", 429), ("203.0.113.2", 200)):
            headers = {"x-forwarded-for": f"127.0.0.1, {address}"}
            made = entrance.request("POST", "/api/games", headers, json=table_request())
            assert made.status_code == status


@contextmanager
def sharing(*flags):
    command = [*TROUBLE, "share", "--port", "0", *map(str, flags)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if "Sharing" in line or "stopped" in line)
            assert line.startswith("Sharing is on")
            yield process, line.split()[-1]
        finally:
            process.kill()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_the_command_shares_and_its_tunnel_never_outlives_it(programs, ending):
    programs.install("tailscale")
    with sharing() as (process, url), programs.proxy(url).client() as client:
        assert client.get("/healthz").status_code == 200
        process.send_signal(ending)
        assert process.wait(60) == (0 if ending == signal.SIGINT else -ending)
        until(lambda: not is_running(programs.pid))
        with pytest.raises(httpx.TransportError):
            client.get("/healthz")


def test_the_command_shares_a_server_that_is_running_until_ctrl_c(tmp_path, programs):
    missing = trouble("share", fresh=True)
    assert (missing.returncode, "https://tailscale.com/download" in missing.stderr) == (1, True)
    programs.install("cloudflared")
    with Process(database := tmp_path / "games.db") as server:
        with sharing("--database", database) as (process, url):
            game = Device(server.url).create()
            with programs.proxy(url).client() as client:
                assert client.get(f"/api/games/{game}").status_code == 200
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
        assert not is_running(programs.pid)
        assert Device(server.url).get("/healthz").status_code == 200
