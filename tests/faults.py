"""Many games against real server processes, while everything that can go wrong does.

Messages are dropped, repeated and delayed in both directions, writes fail, and servers are killed.
The seed fixes the faults that are drawn; the dice and the timing are the real ones.
"""

import asyncio
import json
import random
import sqlite3
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.forked import Forked
from tests.servers import BOT, OPEN, Device
from trouble.server.site import hashed
from trouble.server.sql import queries
from trouble.server.sql.database import opened, read_url
from trouble.table.log import entries
from trouble.table.state import Table

TABLES = 6


class Player:
    """A client as `docs/protocol.md` describes one, on a bad network."""

    def __init__(self, storm, game, device, home, sits):
        self.storm, self.game, self.device, self.home, self.sits = storm, game, device, home, sits
        self.random = random.Random(storm.random.random())
        self.table, self.seats, self.pending = None, [], None
        self.acknowledged, self.seen, self.commands = {}, set(), 0

    async def play(self):
        while not (self.table and self.table["phase"] == "over"):
            server = self.storm.servers[self.home % len(self.storm.servers)]
            address = f"ws://127.0.0.1:{server.port}/api/games/{self.game}/socket"
            try:
                async with connect(
                    address, additional_headers=self.device.headers, proxy=None
                ) as socket:
                    await self.converse(socket)
            except (OSError, WebSocketException):
                self.home += 1
                await asyncio.sleep(0.1)

    async def converse(self, socket):
        silences = 0
        while silences < 4 and not (self.table and self.table["phase"] == "over"):
            try:
                message = json.loads(await asyncio.wait_for(socket.recv(), 0.15))
            except TimeoutError:
                silences += 1
                await self.send(socket)
                continue
            for _ in range(await self.copies()):
                self.hear(message)
            silences = 0
            if not self.pending:
                self.pending = self.next_command()
                await self.send(socket)

    async def copies(self):
        fault = self.random.choices(["", "dropped", "repeated", "delayed"], [88, 3, 5, 4])[0]
        self.storm.counts[f"messages {fault or 'untouched'}"] += 1
        if fault == "delayed":
            await asyncio.sleep(self.random.random() * 0.2)
        return {"dropped": 0, "repeated": 2}.get(fault, 1)

    async def send(self, socket):
        if self.pending:
            for _ in range(await self.copies()):
                await socket.send(json.dumps(self.pending))
        if self.acknowledged and self.random.random() < 0.03:
            await socket.send(self.random.choice(list(self.acknowledged.values()))[1])

    def hear(self, message):
        if message["type"] == "state":
            self.table, self.seats = message["table"], message["you"]["seats"]
            self.seen.add((self.table["version"], self.table["position"]))
        elif message["id"] in self.acknowledged:
            first = self.acknowledged[message["id"]][0]
            assert message["version"] == first or message["error"] in ("unavailable", "too_many")
        elif message["error"] == "unavailable":
            self.storm.counts["writes refused"] += 1
        elif (
            self.pending and message["id"] == self.pending["id"] and message["error"] != "too_many"
        ):
            if message["ok"]:
                self.acknowledged[message["id"]] = message["version"], json.dumps(self.pending)
            self.pending = None

    def next_command(self):
        table, done = self.table, max((v for v, _ in self.acknowledged.values()), default=0)
        if not table or table["version"] < done:
            return None
        if self.sits and not self.seats:
            command = {"type": "sit", "program": True}
        elif table["turn"] not in self.seats:
            return None
        elif table["moves"]:
            command = {"type": "move", "source": self.random.choice(table["moves"])["source"]}
        else:
            command = {"type": "pop"}
        self.commands += 1
        return command | {"id": f"c{self.commands}", "version": table["version"]}


class Storm:
    """Every fourth kill is a SIGTERM. With `postgres`, two servers share it, and it crashes too."""

    def __init__(self, database, kills, seed, postgres=None):
        self.database, self.kills, self.postgres = str(database), kills, postgres
        self.random, self.counts, self.players = random.Random(seed), Counter(), []
        lift = ["--limit", "games_per_hour=99999", "--limit", "requests_per_minute=999999"]
        self.servers = [Forked(database, *lift) for _ in range(2 if postgres else 1)]

    def run(self):
        with ExitStack() as stack:
            for server in self.servers:
                stack.enter_context(server)
            asyncio.run(self.blow())
        self.check()
        return self.counts

    async def blow(self):
        async with asyncio.TaskGroup() as group:
            games = []
            for kill in range(self.kills):
                games = [game for game in games if not game.done()]
                for _ in range(TABLES - len(games)):
                    games.append(group.create_task(self.play(*await self.new_table())))
                await asyncio.sleep(0.3 + self.random.random())
                if kill % 3 == 1:
                    await asyncio.to_thread(self.break_writes)
                    await asyncio.sleep(1)
                server = self.random.choice(self.servers)
                if kill % 4 == 2:
                    await asyncio.to_thread(self.terminate, server)
                server.kill()
                self.counts["kills"] += 1
                await asyncio.to_thread(server.start)

    def terminate(self, server):
        assert server.terminate() == 0
        assert self.postgres or not Path(f"{self.database}-wal").exists()
        self.counts["kills that were SIGTERM"] += 1

    async def new_table(self):
        host = Device(self.servers[0].url)
        edition = self.random.choice(["classic", "modern", "power", "quick"])
        table = {
            "red": OPEN,
            "green": BOT,
            "blue": OPEN,
            "edition": edition,
            "options": {"pegs": 1},
        }
        for _ in range(100):
            with suppress(AssertionError):
                return await asyncio.to_thread(host.create, **table), host.url
            await asyncio.sleep(0.2)
        raise AssertionError("The server did not recover.")

    async def play(self, game, url):
        players = [Player(self, game, Device(url), home, sits=home < 2) for home in range(3)]
        self.players += players
        await asyncio.gather(*(player.play() for player in players))

    def break_writes(self):
        self.counts["database outages"] += 1
        if self.postgres:
            self.postgres.crash(), self.postgres.start()
            return
        with closing(sqlite3.connect(self.database, isolation_level=None)) as intruder:
            intruder.execute("PRAGMA wal_autocheckpoint=0")
            refusal = "SELECT RAISE(ABORT, 'database or disk is full')"
            intruder.execute(f"CREATE TRIGGER full BEFORE INSERT ON commands BEGIN {refusal}; END")
            time.sleep(0.6)
            intruder.execute("DROP TRIGGER full")

    def check(self):
        with opened(read_url(self.database)) as engine, engine.begin() as connection:
            logs = {player.game: queries.read(connection, player.game) for player in self.players}
        for player in self.players:
            log = logs[player.game]
            table = Table(entries.from_text(log[0].text))
            truth = {(1, str(table.game.position))}
            for row in log[1:]:
                table.apply(entries.from_text(row.text))
                truth.add((row.version, str(table.game.position)))
            assert player.seen <= truth, "A screen showed something that the log does not hold."
            assert player.table["position"] == str(table.game.position)
            for command, (version, _) in player.acknowledged.items():
                key = f"{hashed(player.device.token)[:16]}:{command}"
                assert [row.version for row in log if row.key == key] == [version]
            self.counts["commands acknowledged"] += len(player.acknowledged)
        self.counts["games"] = len(logs)
        self.counts["log entries"] = sum(map(len, logs.values()))
