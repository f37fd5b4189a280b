"""The files in deploy/, with only their paths and ports changed."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.commands import TROUBLE, manual_steps, unprivileged
from tests.samples import DATA
from tests.servers import BOT, OPEN, Device, Process, Running, Screen, table_request, until
from tests.services import Postgres, free_port, left_out, program
from trouble.server.limits import Limits

pytestmark = [pytest.mark.slow, pytest.mark.linux]
ROOT = Path(__file__).parents[2]
NAME, DEBIAN = "trouble.example.org", Path("/etc/nginx/nginx.conf")
NGINX, UNIT = ((ROOT / "deploy" / name).read_text() for name in ("nginx.conf", "trouble.service"))


def unit_environment(state):
    unit = UNIT.replace("/var/lib/trouble", str(state))
    return dict(re.findall(r"^Environment=(\w+)=(.+)$", unit, re.MULTILINE))


def certificate(folder):
    keys = ("-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem")
    names = ("-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME},IP:127.0.0.1")
    kind = ("-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes")
    make = [program("openssl"), "req", "-x509", *kind, *keys, *names]
    subprocess.run(make, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def start_nginx(stack, folder, port, servers, plain_port=None):
    """Debian's own configuration, changed as the manual says, with one worker."""
    nginx, trust = program("nginx", "/usr/sbin"), certificate(folder)
    site = NGINX.replace(f"/etc/letsencrypt/live/{NAME}", str(folder))
    site = site.replace(
        "server 127.0.0.1:8765;", " ".join(f"server 127.0.0.1:{s.port};" for s in servers)
    )
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("listen 80", f"listen 127.0.0.1:{plain_port or free_port()}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    site += " ".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    for name in ("conf.d", "sites-enabled", "logs"):
        (folder / name).mkdir()
    (folder / "conf.d" / "trouble.conf").write_text(site)
    (folder / "sites-enabled" / "default").write_text("The manual removes this.")
    (folder / "mime.types").touch()
    if not DEBIAN.exists():
        left_out("Debian's nginx.conf")
    main = DEBIAN.read_text().replace("worker_processes auto", "worker_processes 1")
    for old, new in (("/etc/nginx", folder), ("/var/log/nginx", folder / "logs"), ("/run", folder)):
        main = main.replace(old, str(new))
    (folder / "nginx.conf").write_text(main)
    steps = manual_steps("worker_connections").replace("systemctl reload nginx", "")
    subprocess.run(["sh", "-ec", steps.replace("/etc/nginx", str(folder))], check=True)
    command = [nginx, "-c", folder / "nginx.conf", "-e", folder / "logs" / "start.log"]
    stack.callback(stack.enter_context(subprocess.Popen([*command, "-g", "daemon off;"])).terminate)
    until((folder / "nginx.pid").exists)
    return trust


def test_a_game_through_nginx_with_tls_moves_to_the_other_server_on_sigterm(tmp_path, postgres):
    port, database = free_port(), postgres.new_database()
    origin = f"https://{NAME}:{port}"
    assert unit_environment(tmp_path)["TROUBLE_PUBLIC_URL"] == f"https://{NAME}"
    env = os.environ | unit_environment(tmp_path) | {"TROUBLE_PUBLIC_URL": origin}
    with ExitStack() as stack:
        servers = [stack.enter_context(Process(database, env=env)) for _ in range(2)]
        trust = start_nginx(stack, tmp_path, port, servers)
        with httpx.Client(verify=trust, trust_env=False) as web:
            created = web.post(
                f"https://127.0.0.1:{port}/api/games",
                json=table_request(red=OPEN, blue=BOT, options={"pegs": 1}),
                headers={"host": f"{NAME}:{port}", "origin": origin},
                extensions={"sni_hostname": NAME},
            )
        table = created.json()
        assert (table["url"], table["reach"]) == (f"{origin}/g/{table['id']}", "anywhere")
        assert "Secure" in created.headers["set-cookie"]

        def arrive():
            link = connect(
                f"wss://{NAME}:{port}/api/games/{table['id']}/socket",
                sock=socket.create_connection(("127.0.0.1", port)),
                ssl=trust,
                origin=origin,
                additional_headers={"cookie": f"trouble_device={table['token']}"},
                max_queue=None,
            )
            return Screen(stack.enter_context(link))

        screen = arrive()
        screen.do("sit")
        servers[1].process.terminate()  # nginx takes turns, and the first had the POST.
        with pytest.raises(ConnectionClosed, match="1012"):
            screen.wait(lambda _: False)
        screen = arrive()
        while screen.wait(lambda table: table["turn"] != "blue")["turn"]:
            screen.take_turn()
        assert screen.table["phase"] == "over"


def test_nginx_holds_more_screens_than_debian_allows_and_logs_no_link(tmp_path):
    port, plain_port = free_port(), free_port()
    limits = Limits(sockets_per_address=1000)
    with ExitStack() as stack:
        with Running(tmp_path / "games.db", public_url=f"https://{NAME}", limits=limits) as server:
            trust = start_nginx(stack, tmp_path, port, [server], plain_port)
            games = [Device(server.url).create() for _ in range(20)]
            with ExitStack() as screens:
                for game in games * 20:  # 800 of nginx's connections, and Debian allows 768.
                    link = socket.create_connection(("127.0.0.1", port), timeout=20)
                    link = screens.enter_context(trust.wrap_socket(link, server_hostname=NAME))
                    link.sendall(
                        f"GET /api/games/{game}/socket HTTP/1.1\r\nHost: {NAME}\r\n"
                        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                        f"Authorization: Bearer {'t' * 30}\r\n"
                        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
                    )
                    assert link.recv(12) == b"HTTP/1.1 101"
                assert sum(server.site.sockets.values()) >= 399
        with httpx.Client(verify=trust, trust_env=False) as web:
            for host in (NAME, "127.0.0.1"):
                for base, status in (
                    (f"http://127.0.0.1:{plain_port}", 301),
                    (f"https://127.0.0.1:{port}", 502),
                ):
                    assert web.get(f"{base}/g/{game}", headers={"host": host}).status_code == status
    logs = {log.name: log.read_text() for log in (tmp_path / "logs").iterdir()}
    assert {"access.log", "error.log"} <= set(logs)
    assert not any(game in text for text in logs.values() for game in games)


def test_nginx_takes_a_large_upload_only_where_a_backup_goes(tmp_path):
    port, padded = free_port(), (DATA / "backup-v2.json").read_bytes() + b" " * 3_000_000
    assert (
        Limits().backup_bytes <= int(re.findall(r"client_max_body_size (\d+)m", NGINX)[0]) * 2**20
    )
    with ExitStack() as stack:
        server = stack.enter_context(Running(tmp_path / "games.db", public_url=f"https://{NAME}"))
        start_nginx(stack, tmp_path, port, [server])
        ann, paths = (
            Device(f"https://127.0.0.1:{port}"),
            ("/api/family/backup", "/app/open", "/app/sync"),
        )
        answers = [ann.request("POST", path, {"host": NAME}, content=padded) for path in paths]
        assert [answer.status_code for answer in answers] == [200, 200, 204]
        refused = ann.request("POST", "/api/records", {"host": NAME}, content=padded)
        assert (refused.status_code, "nginx" in refused.text) == (413, True)


def test_systemd_accepts_the_unit_and_it_never_gives_up(tmp_path):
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
