"""Pauses and memory over a long run: python -m benchmarks.soak [--tables 1000] [--minutes 5]

The load is that of `benchmarks.load`. Each half minute, a twentieth of the tables also go home and
new ones arrive. The server times its own garbage collections.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.crowd import databases, drive, open_tables, server_for, show
from trouble import cli


def serve_timed(report: Path) -> None:
    """`trouble`, writing down how long each collection took."""
    began = 0.0

    def note(phase: str, _: dict) -> None:
        nonlocal began
        if phase == "start":
            began = time.perf_counter()
        else:
            print((time.perf_counter() - began) * 1000, file=file, flush=True)

    with report.open("a") as file:
        gc.callbacks.append(note)
        cli.main()


def longest_since_asked(report: Path) -> float:
    times = report.read_text().split()
    report.write_text("")
    return max(map(float, times), default=0)


async def soak(database: str, report: Path, count: int, minutes: float) -> None:
    server = server_for(database)
    server.command[1:3] = ["-m", "benchmarks.soak", "--timed", str(report)]
    with server:
        longest_since_asked(report)  # Starting up pauses nobody.
        async with AsyncExitStack() as stack:
            tables = await open_tables(stack, server, count, phones=True)
            for step in range(1, round(2 * minutes) + 1):
                found = await drive(server, tables, 30)
                found["longest collection ms"] = longest_since_asked(report)
                show(f"{step / 2} min", found)
                for table in tables[: count // 20]:
                    for socket in table.sockets:
                        await socket.close()
                tables = tables[count // 20 :] + await open_tables(
                    stack, server, count // 20, phones=True
                )


def main() -> None:
    if sys.argv[1:2] == ["--timed"]:
        report, sys.argv[1:3] = Path(sys.argv[2]), []
        return serve_timed(report)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--minutes", type=float, default=5)
    flags = parser.parse_args()
    with databases(postgres=False) as new_database, tempfile.TemporaryDirectory() as folder:
        return asyncio.run(
            soak(new_database(), Path(folder, "pauses"), flags.tables, flags.minutes)
        )


if __name__ == "__main__":
    main()
