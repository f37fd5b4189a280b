"""The time and the peak memory that `trouble solve` takes for `classic`, from nothing.

With `--against CHECKOUT`, another checkout of Trouble solves it next. It needs Linux, and 7 GB free
in the temporary folder.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import checkouts


def measured(checkout: Path, *flags: str) -> tuple[float, float]:
    """Seconds by the clock, and gigabytes."""
    with tempfile.TemporaryDirectory() as cache:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "trouble", "solve", *flags],
            env=checkouts.environment(checkout) | {"TROUBLE_CACHE": cache},
            stdout=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"The solver of {checkout} failed.")
        return time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=checkouts.checkout, metavar="CHECKOUT")
    results = []
    for checkout in filter(None, (checkouts.OURS, parser.parse_args().against)):
        measured(checkout, "--rule", "pegs=2")  # So that compiling is not timed.
        results.append(measured(checkout))
        print("{}: {:.0f} s, {:.2f} GB".format(checkout, *results[-1]), flush=True)
    (seconds, memory), *others = results
    for their_seconds, their_memory in others:
        print(
            f"{seconds / their_seconds:.2f} of its time, {memory / their_memory:.2f} of its memory"
        )


if __name__ == "__main__":
    main()
