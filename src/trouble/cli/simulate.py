"""`trouble simulate`."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from trouble.bots.registry import NAMES
from trouble.cli.options import (
    AsCsv,
    AsJson,
    Cap,
    Edition,
    HouseRules,
    Plot,
    Scheduler,
    Seed,
    Threads,
    read_rules,
)
from trouble.engine.errors import TroubleError


def simulate(
    bots: Annotated[
        str | None,
        Option(
            metavar="A,B",
            help=f"Two to four of {', '.join(NAMES)}, or your own module:Class. "
            "The default is random,random.",
        ),
    ] = None,
    games: Annotated[int, Option(help="How many games to play.")] = 10_000,
    edition: Edition = None,
    rule: HouseRules = None,
    seed: Seed = None,
    threads: Threads = None,
    scheduler: Scheduler = None,
    cap: Cap = 10_000,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    plot: Plot = None,
    save_games: Annotated[
        Path | None, Option(metavar="DIR", help="Keep every game's record in this folder.")
    ] = None,
) -> None:
    """Play many games between bots, to compare bots, seats and rules."""
    rules = read_rules(edition, rule)
    if as_json and as_csv:
        raise TroubleError("Choose --json or --csv, not both.")
    from trouble.cli.progress import progress_bar
    from trouble.lab import plots, reports
    from trouble.lab.simulator import run as simulator

    if plot is not None:
        plots.check_path(plot)
    players = ("random,random" if bots is None else bots).split(",")
    with progress_bar() as bar, redirect_stdout(sys.stderr):  # A bot may print.
        task = bar.add_task("Getting ready", total=games)

        def watch(played: int) -> None:
            bar.update(task, completed=played, description=f"{played:,} games")

        result = simulator.simulate_watched(
            rules, players, games, seed, threads, scheduler, cap, watch, save_games
        )
    if as_json:
        print(json.dumps(reports.as_json(result)))
    else:
        print(reports.as_csv(result) if as_csv else reports.as_table(result), end="")
    if plot is not None and result.games:
        plots.plot_simulation(result, plot)
    if result.interrupted:
        print(f"Stopped after {result.games:,} of {games:,} games.", file=sys.stderr)
        raise Exit(130)
