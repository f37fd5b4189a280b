"""Real servers on loopback, and a small client for their tables."""

import json
import re
import secrets
import subprocess
import threading
import time
from contextlib import ExitStack, contextmanager
from urllib.parse import urljoin

import httpx
from websockets.sync.client import connect

from tests.commands import TROUBLE
from tests.tables import BOT, OPEN, PERSON, LoadedDice
from trouble import Game
from trouble.engine.formats import record
from trouble.server.launch import run
from trouble.server.sql.database import read_url

__all__ = ["BOT", "OPEN", "PERSON", "Device", "Process", "Running", "table_request", "until"]


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return result


def table_request(*, red=PERSON, blue=PERSON, green=None, yellow=None, **more):
    seats = {"red": red, "green": green, "blue": blue, "yellow": yellow}
    listed = [{"colour": colour, **seat} for colour, seat in seats.items() if seat]
    return {"seats": listed, "pace": "instant", **more}


def long_record(pops: int) -> dict:
    """A record in which nobody has come out yet, so only its length differs from a new game's."""
    game = Game(seats=("red", "green", "blue", "yellow"), first="red")
    for _ in range(pops):
        game.pop(2)
    return record.to_data(game)


class Running:
    """The server, on a thread of this process, so that a test can load its dice."""

    def __init__(self, database, **settings):
        self.settings = {"database": read_url(str(database)), "port": 0, **settings}

    def __enter__(self):
        self._stack = ExitStack()
        self._server = self._stack.enter_context(run.prepared(run.Settings(**self.settings)))
        self.site, self.hub = self._server.site, self._server.site.hub
        self.connections = self._server.server_state.connections
        self.url, self.port = self.site.local_url, self.site.port
        self.dice = self.hub.dice = LoadedDice()
        self._thread = threading.Thread(target=self._server.run)
        self._thread.start()
        until(lambda: self._server.started)
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()
        self._stack.close()


class Process:
    """`trouble serve` itself, which a test can kill and start again on the same port."""

    def __init__(self, database, *flags, **options):
        self.command = [*TROUBLE, "serve", "--database", str(database), *flags]
        self.options, self.port = options, 0

    def start(self):
        command = [*self.command, "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **self.options)
        welcome = next(line for line in self.process.stdout if line.startswith("Trouble is at"))
        self.url = welcome.split()[-1].rstrip("/")
        self.port = int(self.url.rpartition(":")[2])
        return self

    def kill(self, *_):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    __enter__, __exit__ = start, kill


class Device:
    """Someone with a token."""

    def __init__(self, url):
        self.url, self.token = url, secrets.token_urlsafe(24)
        self.headers = {"authorization": f"Bearer {self.token}"}

    def request(self, method, path, headers=(), **options):
        headers = self.headers | dict(headers)
        return httpx.request(
            method,
            self.url + path,
            headers=headers,
            trust_env=False,
            verify=False,
            **{"timeout": 30} | options,
        )

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def create(self, **table):
        response = self.request("POST", "/api/games", json=table_request(**table))
        assert response.status_code == 200, response.text
        return response.json()["id"]

    def socket(self, game, url=None, **options):
        address = f"ws{(url or self.url)[4:]}/api/games/{game}/socket"
        return connect(
            address, additional_headers=self.headers, proxy=None, max_queue=None, **options
        )

    @contextmanager
    def at(self, game, url=None, **options):
        with self.socket(game, url, **options) as socket:
            yield Screen(socket)


def first_load(device):
    """The response for Home, a table, and every file that they name, but for a late `import()`."""
    waiting, responses = ["/", f"/g/{device.create()}"], {}
    while waiting:
        path = waiting.pop()
        if path not in responses:
            responses[path] = response = device.get(path)
            assert response.status_code == 200, path
            links = re.findall(r'(?<!import\()"([./][^"]*\.(?:js|css|svg))"', response.text)
            waiting += [urljoin(path, link) for link in links]
    return list(responses.values())


class Screen:
    """One connection to a table, which keeps everything that it hears."""

    def __init__(self, socket):
        self.socket, self.heard = socket, []
        self.read()

    def read(self):
        message = json.loads(self.socket.recv(timeout=30))
        self.heard.append(message)
        if message["type"] == "state":
            self.table, self.you = message["table"], message["you"]
        return message

    def wait(self, condition):
        while not condition(self.table):
            self.read()
        return self.table

    def reply(self):
        while (message := self.read())["type"] != "reply":
            pass
        return message

    def send(self, kind, **more):
        self.sent = {
            "type": kind,
            "id": secrets.token_hex(6),
            "version": self.table["version"],
            **more,
        }
        return self.resend()

    def resend(self):
        self.socket.send(json.dumps(self.sent))
        reply = self.reply()
        self.wait(lambda table: table["version"] >= (reply["version"] or 0))
        return reply

    def do(self, kind, **more):
        reply = self.send(kind, **more)
        assert reply["ok"], reply
        return self.table

    def take_turn(self):
        moves = self.table["moves"]
        return self.do("move", source=moves[-1]["source"]) if moves else self.do("pop")

    def seat(self, colour):
        return next(seat for seat in self.table["seats"] if seat["colour"] == colour)
