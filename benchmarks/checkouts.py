"""Measures this checkout against another one, for the `--against` flag of the benchmarks."""

import argparse
import os
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROUNDS = 9
OURS = Path(__file__).parents[1]


def checkout(folder: str) -> Path:
    """The value of `--against`."""
    if not Path(folder, "src", "trouble").is_dir():
        raise argparse.ArgumentTypeError(f"{folder} has no src/trouble")
    return Path(folder)


def environment(folder: Path) -> dict[str, str]:
    """For a process that imports Trouble from this checkout."""
    return os.environ | {"PYTHONPATH": str(folder.resolve() / "src")}


def main(cases: Iterable[str], speed: Callable[[str], float], alone: Callable[[], None]) -> None:
    """Run `alone`, or with `--against` compare `speed` for each case in the two checkouts."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--against", type=checkout, metavar="CHECKOUT")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    flags = parser.parse_args()
    if flags.serve:
        for case in sys.stdin:
            print(speed(case.strip()), flush=True)
    elif flags.against is None:
        alone()
    else:
        _compare(cases, flags.against)


def _compare(cases: Iterable[str], other: Path) -> None:
    """The two take turns, so a machine that is busy now and then slows both alike."""
    with _serving(OURS) as ours, _serving(other) as theirs:
        for case in cases:
            ratios = [_ask(ours, case) / _ask(theirs, case) for _ in range(1 + ROUNDS)]
            print(f"{case}: {statistics.median(ratios[1:]):.0%} of its speed", flush=True)


def _serving(folder: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, sys.argv[0], "--serve"],
        env=environment(folder),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _ask(process: subprocess.Popen[str], case: str) -> float:
    print(case, file=process.stdin, flush=True)
    return float(process.stdout.readline())
