"""One server process under load, on loopback: python -m benchmarks.load [--postgres]

Each table has four sockets and sends a command every two seconds, with durable commits. A command
is timed from its sending until the last of the four screens has its state.
"""

import argparse
import asyncio
import gc
import itertools
import json
import os
import random
import resource
import statistics
import sys
import tempfile
import time
from contextlib import AsyncExitStack, nullcontext
from subprocess import DEVNULL

import httpx
import psutil
from websockets.asyncio.client import connect

from tests.servers import PERSON, Device, Process, long_record, table_request
from tests.services import Postgres

LIMITS = ("games_per_hour", "requests_per_minute", "sockets_per_address", "commands_per_second")
IDS = itertools.count()


class Table:
    """Four sockets of one device, which plays every seat."""

    async def open(self, stack: AsyncExitStack, device: Device, game: str) -> "Table":
        address = f"ws{device.url[4:]}/api/games/{game}/socket"
        options = {"additional_headers": device.headers, "proxy": None, "ping_interval": None}
        self.sockets = []
        for _ in range(4):
            self.sockets.append(await connect(address, compression=None, **options))
            stack.callback(self.sockets[-1].transport.abort)
            self.table = json.loads(await self.sockets[-1].recv())["table"]
        return self

    async def command(self) -> float:
        moves, over = self.table["moves"], self.table["phase"] == "over"
        command = {"type": "rematch" if over else "pop"}
        if moves:
            command = {"type": "move", "source": random.choice(moves)["source"]}
        command |= {"id": str(next(IDS)), "version": self.table["version"]}
        start = time.perf_counter()
        await self.sockets[0].send(json.dumps(command))
        reply = json.loads(await self.sockets[0].recv())
        assert reply["ok"], reply
        states = [await socket.recv() for socket in self.sockets]
        taken = time.perf_counter() - start
        self.table = json.loads(states[0])["table"]
        return taken


async def open_tables(
    stack: AsyncExitStack, server: Process, count: int, saved=None
) -> list[Table]:
    device, tables = Device(server.url), []
    async with httpx.AsyncClient(
        base_url=server.url, headers=device.headers, trust_env=False
    ) as web:
        for number in range(count):
            path, body = "/api/games", table_request(green=PERSON, yellow=PERSON, first="red")
            response = await web.post("/api/records" if saved else path, json=saved or body)
            game = response.json().get("id", number)  # The relay takes any name.
            tables.append(await Table().open(stack, device, game))
    return tables


def cpu_seconds(process: psutil.Process) -> float:
    return sum(process.cpu_times()[:2])


def machine_seconds() -> float:
    times = psutil.cpu_times()
    return sum(times) - times.idle - getattr(times, "iowait", 0)


async def drive(server: Process, tables: list[Table], seconds: float, gap: float) -> dict:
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
        "server ms/command": server_cpu / len(delays) * 1000,
        "MB": served.memory_info().rss / 1e6,
        "server cores": server_cpu / elapsed,
        "generator cores": own_cpu / elapsed,
        "other cores": (machine_seconds() - before[2] - server_cpu - own_cpu) / elapsed,
    }


async def measure(label, server, count, seconds, gap=2.0, saved=None) -> dict:
    with server:
        async with AsyncExitStack() as stack:
            found = await drive(
                server, await open_tables(stack, server, count, saved), seconds, gap
            )
    print(
        f"{label}: " + ", ".join(f"{value:.2f} {name}" for name, value in found.items()), flush=True
    )
    return found


async def run(new_database, counts: list[int], seconds: float) -> None:
    def ours() -> Process:
        return Process(
            new_database(), *(f"--limit={name}=9999999" for name in LIMITS), stderr=DEVNULL
        )

    for count in counts:
        await measure(f"{count} tables", ours(), count, seconds)
    relay = ours()
    relay.command = [sys.executable, "-m", "benchmarks.relay"]
    peak = await measure("Peak", ours(), 100, 6, gap=0)
    bare = await measure("Bare relay", relay, 100, 6, gap=0)
    print(f"Peak is {peak['commands/s'] / bare['commands/s']:.2f} of the relay's.")
    # Too short for any of these games to end.
    early = await measure("After 4 pops", ours(), 30, 2, gap=0, saved=long_record(4))
    late = await measure("After 4,000 pops", ours(), 30, 2, gap=0, saved=long_record(4000))
    print(f"Late costs {late['server ms/command'] / early['server ms/command']:.2f} of early.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000, 1500, 2000])
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--postgres", action="store_true")
    flags = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() if flags.postgres else nullcontext() as pg,
    ):
        os.environ["TROUBLE_DATA"] = folder
        new_database = pg.new_database if pg else lambda: f"{folder}/{next(IDS)}.db"
        asyncio.run(run(new_database, flags.tables, flags.seconds))


if __name__ == "__main__":
    main()
