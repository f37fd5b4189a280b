"""What one large table costs: python -m benchmarks.neighbours [--against CHECKOUT]

First, a record of 25,000 pops is opened and its results are asked for six times at once, while
twenty other tables play. Then a table of 300 rematches is listed and opened, after a restart.
"""

import argparse
import asyncio
import json
import sqlite3
import time
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path

import psutil

from benchmarks.crowd import databases, open_tables, server_for, show
from tests.servers import Device, Process, long_record
from tests.tables import Evening

POPS, REMATCHES = 25_000, 300


def megabytes(server: Process) -> float:
    """The server's, with its worker processes'."""
    total, own = 0, psutil.Process(server.process.pid)
    for process in (own, *own.children()):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_info().rss
    return total / 1e6


async def long_results(server: Process) -> dict:
    device, waits, sizes = Device(server.url), [], []
    saved = json.dumps(long_record(POPS), separators=(",", ":"))

    def ask(method: str, path: str, **more):
        return asyncio.to_thread(device.request, method, path, timeout=300, **more)

    async def burden() -> dict:
        game = (await ask("POST", "/api/records", content=saved)).json()["id"]
        began = time.perf_counter()
        asking = asyncio.gather(*(ask("GET", f"/api/games/{game}/results") for _ in range(6)))
        assert (await ask("GET", f"/api/games/{game}")).status_code == 200
        opened = time.perf_counter() - began
        assert [answer.status_code for answer in await asking] == [200] * 6
        return {"s to open it": opened, "s for all six": time.perf_counter() - began}

    async def play(table) -> None:
        while not working.done():
            waits.append(await table.command())
            sizes.append(megabytes(server) if table is tables[0] else 0)
            await asyncio.sleep(0.1)

    async with AsyncExitStack() as stack:
        tables = await open_tables(stack, server, 20)
        working = asyncio.create_task(burden())
        await asyncio.gather(*map(play, tables))
    return {
        "ms longest wait elsewhere": max(waits) * 1000,
        "MB at most": max(sizes),
        **await working,
    }


def old_table(database: str, device: Device, checkout: Path | None) -> str:
    """Rematches of real games, written straight into the log, as an earlier release left it."""
    with server_for(database, checkout) as server:
        device.url = server.url
        game = device.create(first="red")
        Device(server.url).create()  # The latest, which is the only one that a start wakes.
        server.process.terminate(), server.process.wait()
    evening = Evening.at(first="red")
    ann = evening.join()
    while ann.table.round <= 10:
        moves = ann.table.moves
        ann.do("move", source=moves[-1].source) if moves else ann.do(
            "pop" if ann.table.turn else "rematch"
        )
    texts = [text for _, text in evening.log.rows[1:]] * (REMATCHES // 10)
    rows = [
        (game, v, json.loads(text)["kind"], text, time.time() - 999)
        for v, text in enumerate(texts, 2)
    ]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.executemany("INSERT INTO commands VALUES (?, ?, NULL, ?, ?, ?)", rows)
    return game


def many_rematches(database: str, checkout: Path | None) -> dict:
    def timed(path: str) -> float:
        response = device.get(path)
        assert response.status_code == 200
        return response.elapsed.total_seconds() * 1000

    device = Device("")
    game, found = old_table(database, device, checkout), {}
    for when in ("the first time", "afterwards"):
        with server_for(database, checkout) as server:
            device.url = server.url
            found[f"ms to list {when}"] = timed("/app/games")
            found[f"ms to open {when}"] = timed(f"/api/games/{game}")
            server.process.terminate(), server.process.wait()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="measure its server too")
    against = parser.parse_args().against
    with databases(postgres=False) as new_database:
        for checkout in (None, against) if against else (None,):
            with server_for(new_database(), checkout) as server:
                show(checkout or "This checkout", asyncio.run(long_results(server)))
            show(checkout or "This checkout", many_rematches(new_database(), checkout))


if __name__ == "__main__":
    main()
