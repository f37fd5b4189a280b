"""`trouble league`."""

import json
import sys
from contextlib import redirect_stdout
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


def league(
    bots: Annotated[
        str,
        Option(
            metavar="A,B,...", help=f"Two or more of {', '.join(NAMES)}, or your own module:Class."
        ),
    ] = "gentle,random,bumper,tactical",
    games: Annotated[int, Option(help="How many games each pair plays.")] = 1000,
    judge: Annotated[
        int, Option(metavar="N", help="How many of each bot's choices its skill is taken over.")
    ] = 1000,
    mistakes: Annotated[
        int, Option(metavar="N", help="Show this many of each bot's costliest choices.")
    ] = 0,
    edition: Edition = None,
    rule: HouseRules = None,
    seed: Seed = None,
    threads: Threads = None,
    scheduler: Scheduler = None,
    cap: Cap = 10_000,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
    plot: Plot = None,
) -> None:
    """Rank bots by playing each against every other, and show where they go wrong."""
    rules = read_rules(edition, rule)
    if as_json and as_csv:
        raise TroubleError("Choose --json or --csv, not both.")
    if mistakes and (as_csv or not judge):
        raise TroubleError("--mistakes cannot go with --csv, or with --judge 0.")
    from trouble.lab.extra import require_extra

    require_extra()
    from trouble.cli.progress import progress_bar
    from trouble.lab import plots
    from trouble.lab.league import reports, run

    if plot is not None:
        plots.check_path(plot)
    with progress_bar() as bar, redirect_stdout(sys.stderr):  # A bot may print.
        task = bar.add_task("Playing", total=1)
        result = run.play_league(
            rules,
            bots.split(","),
            games,
            seed=seed,
            threads=threads,
            scheduler=scheduler,
            cap=cap,
            judged=judge,
            mistakes=mistakes,
            watch=lambda doing, done: bar.update(task, completed=done, description=doing),
        )
    if as_json:
        print(json.dumps(reports.as_json(result)))
    else:
        print(reports.as_csv(result) if as_csv else reports.as_table(result), end="")
    if plot is not None and result.games:
        plots.plot_league(result, plot)
    if result.interrupted:
        played = f"{result.games:,} games for each pair"
        print(f"Stopped after {played}, and before every bot was judged.", file=sys.stderr)
        raise Exit(130)
