"""The Dockerfile, and deploy/ with only its paths, ports and certificates changed."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.commands import TROUBLE, manual_steps, unprivileged
from tests.samples import DATA
from tests.servers import BOT, OPEN, Device, Process, Running, Screen, table_request
from tests.services import Caddy, Postgres, program
from trouble.server.limits import Limits

pytestmark = [pytest.mark.slow, pytest.mark.linux]
ROOT = Path(__file__).parents[2]
NAME, UNIT = "trouble.example.org", (ROOT / "deploy" / "trouble.service").read_text()


def unit_environment(state):
    unit = UNIT.replace("/var/lib/trouble", str(state))
    return dict(re.findall(r"^Environment=(\w+)=(.+)$", unit, re.MULTILINE))


def certificate(folder):
    keys = ("-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem")
    names = ("-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME},IP:127.0.0.1")
    kind = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes")
    make = [program("openssl"), "req", "-x509", *kind, *keys, *names]
    subprocess.run(make, check=True, capture_output=True)


def socket_through(caddy, game, token):
    return connect(
        f"wss{caddy.url[5:]}/api/games/{game}/socket",
        sock=caddy.socket(),
        ssl=caddy.trust,
        origin=caddy.url,
        additional_headers={"cookie": f"trouble_device={token}"},
        max_queue=None,
    )


@contextmanager
def hosted(folder, **settings):
    caddy = Caddy(folder / "caddy")
    with Running(folder / "games.db", public_url=caddy.url, **settings) as server:
        caddy.servers = [server.port]
        with caddy, caddy.client() as web:
            yield server, caddy, web


def test_a_game_through_caddy_moves_to_the_other_server_on_sigterm(tmp_path, postgres):
    caddy, database = Caddy(tmp_path / "caddy"), postgres.new_database()
    env = os.environ | unit_environment(tmp_path) | {"TROUBLE_PUBLIC_URL": caddy.url}
    with ExitStack() as stack:
        servers = [stack.enter_context(Process(database, env=env)) for _ in range(2)]
        caddy.servers = [server.port for server in servers]
        web = stack.enter_context(stack.enter_context(caddy).client(headers={"origin": caddy.url}))
        created = web.post(
            "/api/games", json=table_request(red=OPEN, blue=BOT, options={"pegs": 1})
        )
        table = created.json()
        assert (table["url"], table["reach"]) == (f"{caddy.url}/g/{table['id']}", "anywhere")
        assert "Secure" in created.headers["set-cookie"]

        def arrive():
            return Screen(stack.enter_context(socket_through(caddy, table["id"], table["token"])))

        screen = arrive()
        screen.do("sit")
        servers[0].process.terminate()  # Caddy takes turns, from the second, which had the POST.
        with pytest.raises(ConnectionClosed, match="1012"):
            screen.wait(lambda _: False)
        assert [web.get("/healthz").status_code for _ in range(4)] == [200] * 4
        screen = arrive()
        while screen.wait(lambda table: table["turn"] != "blue")["turn"]:
            screen.take_turn()
        assert screen.table["phase"] == "over"


def test_caddy_offers_http_2_and_always_leads_to_https(tmp_path):
    with hosted(tmp_path) as (server, caddy, web):
        link = f"{caddy.url}/g/{Device(server.url).create()}"
        for given in (f"{link}/", f"{link}."):
            answer = web.get(given, follow_redirects=True)
            assert (answer.status_code, answer.url, len(answer.history)) == (200, link, 1)
        assert "max-age" in answer.headers["strict-transport-security"]
        plain = web.get(f"http://{caddy.name}:{caddy.plain_port}/new")
        assert (plain.next_request.url.scheme, plain.next_request.url.path) == ("https", "/new")
        caddy.trust.set_alpn_protocols(["h2"])
        with caddy.trust.wrap_socket(caddy.socket(), server_hostname=caddy.name) as secure:
            assert secure.selected_alpn_protocol() == "h2"
        sockets = psutil.Process(caddy.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    assert caddy.process.returncode == 0


def test_a_visitor_cannot_choose_their_own_address(tmp_path):
    with hosted(tmp_path, limits=Limits(requests_per_minute=1), trusted_proxies="*") as (*_, web):
        found = [web.get("/", headers={"x-forwarded-for": f"192.0.2.{n}"}) for n in (1, 2)]
        assert [answer.status_code for answer in found] == [200, 429]


def test_caddy_logs_its_errors_without_links(tmp_path):
    caddy = Caddy(tmp_path / "caddy")
    with ExitStack() as stack:
        with Running(tmp_path / "games.db", public_url=caddy.url) as server:
            ann, caddy.servers = Device(server.url), [server.port]
            web, game = stack.enter_context(stack.enter_context(caddy).client()), ann.create()
            web.headers["referer"] = f"{caddy.url}/g/{game}"
            assert web.get(f"/g/{game}").status_code == 200
            Screen(stack.enter_context(socket_through(caddy, game, ann.token))).do("pop")
        for base in (f"http://{caddy.name}", "http://127.0.0.1"):
            web.get(f"{base}:{caddy.plain_port}/g/{game}")
        assert web.get(f"/g/{game}").status_code == 502
    log = caddy.log.read_text()
    assert "connection refused" in log
    assert not any(secret in log for secret in (game, ann.token, "remote_ip"))


def test_a_large_upload_goes_through_caddy_only_where_a_backup_goes(tmp_path):
    padded = (DATA / "backup-v2.json").read_bytes() + b" " * 30_000_000
    with hosted(tmp_path) as (*_, web):
        paths = ("/api/family/backup", "/app/open", "/app/sync")
        assert [web.post(path, content=padded).status_code for path in paths] == [200, 200, 204]
        assert web.get("/api/family/backup").json()["games"]
        assert web.post("/api/records", content=padded[:1_000_001]).json()["error"] == "too_large"


def test_the_image_is_given_what_it_copies_and_its_health_check_tells_the_truth(tmp_path):
    image, context = ((ROOT / name).read_text() for name in ("Dockerfile", ".dockerignore"))
    copies = re.findall(r"^COPY (?!--from)(?:--\S+ )?(.+) \S+$", image, re.MULTILINE)
    sources = set(" ".join(copies).split())
    assert sources == set(re.findall(r"^!(.+)$", context, re.MULTILINE))
    assert all((ROOT / source).exists() for source in sources)
    _, *check = json.loads(re.search(r"^HEALTHCHECK .*? CMD (.+)$", image, re.MULTILINE)[1])
    with Running(tmp_path / "games.db", public_url=f"https://{NAME}") as server:
        env = os.environ | {"TROUBLE_PORT": str(server.port)}
        assert subprocess.call([sys.executable, *check], env=env) == 0
        server.hub.outage = True
        assert subprocess.call([sys.executable, *check], env=env) == 1


def test_systemd_accepts_the_unit_and_it_never_gives_up(tmp_path):
    steps = manual_steps("name.conf").replace("/etc/systemd/system", str(tmp_path))
    subprocess.run(["sh", "-ec", steps], check=True)
    for service in ("trouble", "caddy"):
        setting = (tmp_path / f"{service}.service.d" / "name.conf").read_text()
        assert setting == f"[Service]\nEnvironment=TROUBLE_PUBLIC_URL=https://{NAME}\n"
    unit = tmp_path / "trouble.service"
    unit.write_text(UNIT.replace("/opt/trouble/.venv/bin/trouble", sys.executable))
    verify = [program("systemd-analyze"), "verify", "--recursive-errors=no", unit]
    done = subprocess.run(verify, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")  # A key in the wrong section is a warning.
    assert {"StartLimitIntervalSec=0", "Restart=always"} <= set(UNIT.splitlines())


def test_the_unit_reaches_postgresql_over_tls_though_home_folders_are_hidden(tmp_path):
    hidden, state = tmp_path / "home", tmp_path / "state"
    hidden.mkdir(mode=0), (state / ".postgresql").mkdir(parents=True)
    certificate(tmp_path)
    shutil.copy(tmp_path / "fullchain.pem", state / ".postgresql" / "root.crt")
    with Postgres() as cluster:
        database = cluster.new_database()
        cluster.use_tls(tmp_path / "fullchain.pem", tmp_path / "privkey.pem")
        with psycopg.connect(database) as connection:
            assert connection.pgconn.ssl_in_use
        env = os.environ | {"HOME": str(hidden)}
        serve = [*unprivileged(), *TROUBLE, "serve", "--port", "0", "--database"]
        failed = subprocess.run(
            [*serve, f"{database}?sslmode=require"],
            env=env, capture_output=True, text=True, timeout=30, check=False,
        )  # fmt: skip
        assert "Permission denied" in failed.stderr
        server = Process(f"{database}?sslmode=verify-full", env=env | unit_environment(state))
        server.command[:0] = unprivileged()
        with server:
            assert Device(server.url).get("/healthz").status_code == 200
    hidden.chmod(0o700)
