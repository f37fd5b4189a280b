"""The files in deploy/, with only their paths and ports changed."""

import os
import re
import socket
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.servers import BOT, OPEN, Process, Screen, table_request, until
from tests.services import free_port, program

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
NAME = "trouble.example.org"
NGINX, UNIT = ((ROOT / "deploy" / name).read_text() for name in ("nginx.conf", "trouble.service"))


def start_nginx(stack, folder, port, servers):
    keys = ("-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem")
    names = ("-subj", f"/CN={NAME}", "-addext", f"subjectAltName=DNS:{NAME}")
    make = [program("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", *keys, *names]
    subprocess.run(make, check=True, capture_output=True)
    site = NGINX.replace(f"/etc/letsencrypt/live/{NAME}", str(folder))
    site = site.replace(
        "server 127.0.0.1:8765;", " ".join(f"server 127.0.0.1:{s.port};" for s in servers)
    )
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("listen 80", f"listen 127.0.0.1:{free_port()}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = " ".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    http = f"http {{ access_log off; {temporary} {site} }}"
    main = f"daemon off; master_process off; pid {folder}/pid; events {{}} {http}"
    (folder / "nginx.conf").write_text(main)
    command = [program("nginx", "/usr/sbin"), "-c", folder / "nginx.conf", "-e", folder / "log"]
    stack.callback(stack.enter_context(subprocess.Popen(command)).terminate)
    until((folder / "pid").exists)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


def test_a_game_through_nginx_with_tls_moves_to_the_other_server_on_sigterm(tmp_path, postgres):
    port, database = free_port(), postgres.new_database()
    origin = f"https://{NAME}:{port}"
    settings = dict(re.findall(r"^Environment=(\w+)=(.+)$", UNIT, re.MULTILINE))
    assert settings["TROUBLE_PUBLIC_URL"] == f"https://{NAME}"
    env = os.environ | settings | {"TROUBLE_PUBLIC_URL": origin, "TROUBLE_DATA": str(tmp_path)}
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


def test_the_manual_shows_these_very_files():
    manual = (ROOT / "docs" / "hosting.md").read_text("utf-8")
    assert NGINX in manual
    assert UNIT in manual
