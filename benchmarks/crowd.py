"""Many tables on one server, for the benchmarks of the server. Each table has four sockets."""

import asyncio
import gc
import itertools
import json
import os
import random
import resource
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AsyncExitStack, contextmanager, nullcontext
from pathlib import Path
from subprocess import DEVNULL

import httpx
import psutil
from websockets.asyncio.client import connect

from tests.servers import OPEN, PERSON, Device, Process, table_request
from tests.services import Postgres
from trouble.engine.pieces import COLOURS

LIMITS = ("games_per_hour", "requests_per_minute", "sockets_per_address", "commands_per_second")
IDS = itertools.count()


@contextmanager
def databases(*, postgres: bool) -> Iterator[Callable[[], str]]:
    """A way to get empty databases, on a machine that is ready for thousands of sockets."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as folder, Postgres() if postgres else nullcontext() as pg:
        os.environ["TROUBLE_DATA"] = folder
        yield pg.new_database if pg else lambda: f"{folder}/{next(IDS)}.db"


def server_for(database: str, checkout: Path | None = None) -> Process:
    """This checkout's server, or another's, with no limit in the way."""
    code = {"PYTHONPATH": str(checkout.resolve() / "src")} if checkout else {}
    lifted = (f"--limit={name}=9999999" for name in LIMITS)
    return Process(database, *lifted, stderr=DEVNULL, env=os.environ | code)


class Table:
    """Four screens. With one device, it plays every seat; with four, each has its own."""

    async def open(self, stack: AsyncExitStack, devices: list[Device], game: str) -> "Table":
        self.sockets, self.is_shared = [], len(set(devices)) == 1
        for device in devices:
            address = f"ws{device.url[4:]}/api/games/{game}/socket"
            options = {"additional_headers": device.headers, "proxy": None, "ping_interval": None}
            self.sockets.append(await connect(address, compression=None, **options))
            stack.callback(self.sockets[-1].transport.abort)
            self.table = json.loads(await self.sockets[-1].recv())["table"]
            if device is not devices[0]:
                await self._send(self.sockets[-1], {"type": "sit"})
        return self

    async def command(self) -> float:
        """The seconds from sending the next command until the last screen has its state."""
        moves, turn = self.table["moves"], self.table["turn"]
        command = {"type": "pop" if turn else "rematch"}
        if moves:
            command = {"type": "move", "source": random.choice(moves)["source"]}
        (awaited, *_) = self.table.get("question", {}).get("waiting_for") or [turn]
        sender = 0 if self.is_shared or not awaited else COLOURS.index(awaited)
        return await self._send(self.sockets[sender], command)

    async def _send(self, sender, command: dict) -> float:
        command |= {"id": str(next(IDS)), "version": self.table["version"]}
        start = time.perf_counter()
        await sender.send(json.dumps(command))
        reply = json.loads(await sender.recv())
        assert reply["ok"], reply
        states = [await socket.recv() for socket in self.sockets]
        taken = time.perf_counter() - start
        self.table = json.loads(states[0])["table"]
        return taken


async def open_tables(
    stack: AsyncExitStack, server: Process, count: int, saved=None, *, phones: bool = False
) -> list[Table]:
    """New four-player games, or copies of a `saved` one."""
    host, tables = Device(server.url), []
    devices = [host] + [Device(server.url) if phones else host for _ in range(3)]
    guest = OPEN if phones else PERSON
    body = saved or table_request(green=guest, blue=guest, yellow=guest, first="red")
    async with httpx.AsyncClient(base_url=server.url, headers=host.headers, trust_env=False) as web:

        async def open_one(number: int) -> Table:
            response = await web.post("/api/records" if saved else "/api/games", json=body)
            game = response.json().get("id", number)  # The relay takes any name.
            return await Table().open(stack, devices, game)

        for start in range(0, count, 8):  # As many long records as a server takes at once.
            tables += await asyncio.gather(*map(open_one, range(count)[start : start + 8]))
    return tables


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def machine_seconds() -> float:
    times = psutil.cpu_times()
    return sum(times) - times.idle - getattr(times, "iowait", 0)


async def drive(server: Process, tables: list[Table], seconds: float, gap: float = 2) -> dict:
    """Give each table a command every `gap` seconds."""

    async def keep_playing(table: Table) -> None:
        due = start + random.random() * gap
        while due < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            delays.append(await table.command())
            due = max(due + gap, time.perf_counter())

    gc.collect(), gc.disable()  # The generator's own pauses must not count against the server.
    served, own, delays = psutil.Process(server.process.pid), psutil.Process(), []
    before = cpu_seconds(served), cpu_seconds(own), machine_seconds()
    start = time.perf_counter()
    await asyncio.gather(*map(keep_playing, tables))
    elapsed = time.perf_counter() - start
    server_cpu, own_cpu = cpu_seconds(served) - before[0], cpu_seconds(own) - before[1]
    cuts = statistics.quantiles(delays, n=100)
    return {
        "commands/s": len(delays) / elapsed,
        "median ms": cuts[49] * 1000,
        "99th ms": cuts[98] * 1000,
        "worst ms": max(delays) * 1000,
        "server ms/command": server_cpu / len(delays) * 1000,
        "MB": served.memory_info().rss / 1e6,
        "server cores": server_cpu / elapsed,
        "generator cores": own_cpu / elapsed,
        "other cores": (machine_seconds() - before[2] - server_cpu - own_cpu) / elapsed,
    }


def show(label: str, found: dict) -> None:
    print(
        f"{label}: " + ", ".join(f"{value:.2f} {name}" for name, value in found.items()), flush=True
    )
