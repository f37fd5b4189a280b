"""One server process under load, on loopback: python -m benchmarks.load [--postgres]

Each table has four sockets and sends a command every two seconds, with durable commits. A command
is timed from its sending until the last of the four screens has its state.
"""

import argparse
import asyncio
import statistics
import sys
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.crowd import databases, drive, open_tables, server_for, show
from tests.servers import long_record

ROUNDS = 5


async def measure(label, server, count, seconds, gap=2.0, **tables) -> dict:
    with server:
        async with AsyncExitStack() as stack:
            opened = await open_tables(stack, server, count, **tables)
            found = await drive(server, opened, seconds, gap)
    show(label, found)
    return found


async def compare(new_database, flags, count: int) -> None:
    """The two servers take turns, so a machine that is busy now and then slows both alike."""
    with server_for(new_database()) as ours, server_for(new_database(), flags.against) as theirs:
        async with AsyncExitStack() as stack:
            both = [
                (s, await open_tables(stack, s, count, phones=flags.phones)) for s in (ours, theirs)
            ]
            rounds = [
                [await drive(*each, flags.seconds / ROUNDS) for each in both]
                for _ in range(1 + ROUNDS)
            ][1:]
    for label, found in zip(("This checkout", "The other"), zip(*rounds, strict=True), strict=True):
        show(label, {name: statistics.median(each[name] for each in found) for name in found[0]})
    ratios = sorted(a["server ms/command"] / b["server ms/command"] for a, b in rounds)
    print(
        f"{count} tables: a command costs {statistics.median(ratios):.2f} of the other's", end=" "
    )
    print(f"({ratios[0]:.2f} to {ratios[-1]:.2f}).")


async def limits(new_database) -> None:
    relay = server_for(new_database())
    relay.command = [sys.executable, "-m", "benchmarks.relay"]
    peak = await measure("Peak", server_for(new_database()), 100, 6, gap=0)
    bare = await measure("Bare relay", relay, 100, 6, gap=0)
    print(f"Peak is {peak['commands/s'] / bare['commands/s']:.2f} of the relay's.")
    # Too short for any of these games to end.
    early, late = [
        await measure(
            f"After {pops} pops", server_for(new_database()), 30, 2, 0, saved=long_record(pops)
        )
        for pops in (4, 4000)
    ]
    print(f"Late costs {late['server ms/command'] / early['server ms/command']:.2f} of early.")


async def run(new_database, flags) -> None:
    for count in flags.tables:
        if flags.against:
            await compare(new_database, flags, count)
        else:
            server = server_for(new_database())
            await measure(f"{count} tables", server, count, flags.seconds, phones=flags.phones)
    if flags.peak:
        await limits(new_database)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="*", default=[100, 700, 1000])
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--phones", action="store_true", help="each screen is a device of its own")
    parser.add_argument("--peak", action="store_true", help="also send commands with no pause")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare with its server")
    flags = parser.parse_args()
    with databases(postgres=flags.postgres) as new_database:
        asyncio.run(run(new_database, flags))


if __name__ == "__main__":
    main()
