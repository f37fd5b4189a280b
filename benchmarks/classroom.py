"""A class at Try it yourself, beside a live table: python -m benchmarks.classroom [--pupils 30]

Each pupil has dice of their own, so no games are shared. The table plays alone first.
"""

import argparse
import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from statistics import median, quantiles

from benchmarks.crowd import databases, open_tables, server_for, show
from tests.servers import Device, Process

ARM = {"rules": {"edition": "classic"}, "way": "random"}


def pupil(url: str, seed: int) -> float:
    """The seconds until a trial is whole."""
    device, began, done = Device(url), time.perf_counter(), 0
    request = {"a": ARM, "b": ARM, "players": 2, "seed": seed}
    while done < 1:
        response = device.request("POST", "/app/trial", json=request, timeout=300)
        done = response.raise_for_status().json()["done"]
    return time.perf_counter() - began


async def commands_during(table, work: asyncio.Future) -> dict:
    waits = []
    while not work.done():
        waits.append(1000 * await table.command())
        await asyncio.sleep(0.1)
    slow = quantiles(waits, n=20, method="inclusive")[-1]
    return {"ms median": median(waits), "ms 95th percentile": slow, "ms slowest": max(waits)}


async def lesson(server: Process, pupils: int, seconds_alone: float) -> None:
    loop = asyncio.get_running_loop()
    async with AsyncExitStack() as stack:
        (table,) = await open_tables(stack, server, 1)
        quiet = asyncio.create_task(asyncio.sleep(seconds_alone))
        show("A command, alone", await commands_during(table, quiet))
        pool = stack.enter_context(ThreadPoolExecutor(pupils))
        trials = asyncio.gather(
            *(loop.run_in_executor(pool, pupil, server.url, seed) for seed in range(pupils))
        )
        show(f"A command, beside {pupils} pupils", await commands_during(table, trials))
        show("A trial", {"s for the first": min(await trials), "s for all": max(await trials)})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--alone", type=float, default=15, metavar="SECONDS")
    given = parser.parse_args()
    with databases(postgres=False) as new_database, server_for(new_database()) as server:
        asyncio.run(lesson(server, given.pupils, given.alone))


if __name__ == "__main__":
    main()
