"""`trouble solve`."""

import json
import sys
from typing import Annotated

from typer import Exit, Option

from trouble.cli.options import AsJson, Edition, HouseRules, read_rules
from trouble.narration.rules import rules_title


def solve(
    edition: Edition = None,
    rule: HouseRules = None,
    threads: Annotated[int | None, Option(help="One for each core if left out.")] = None,
    as_json: AsJson = False,
) -> None:
    """Work out exact win chances for two players, for the perfect bot and the coach."""
    rules = read_rules(edition, rule)
    from trouble.cli.progress import progress_bar
    from trouble.lab.solver import run as solver

    bar = progress_bar()
    task = bar.add_task("Getting ready", total=1)
    tenths_told = 0

    def advance(share: float, text: str) -> None:
        nonlocal tenths_told
        bar.update(task, completed=share, description=text)
        if bar.disable and (bar.tasks[0].elapsed or 0) > 30 and int(10 * share) > tenths_told:
            tenths_told = int(10 * share)
            bar.console.print(f"{share:.0%}: {text}")

    try:
        with bar:
            solution = solver.solve_watched(
                rules, threads, solver.Progress(bar.console.print, advance)
            )
    except KeyboardInterrupt:
        print("Stopped. Run the same command to go on from here.", file=sys.stderr)
        raise Exit(130) from None
    if as_json:
        facts = {"first_player_wins": solution.first_player_wins, "positions": solution.positions}
        where = {"rules": rules.options, "path": str(solution.path), "seconds": solution.seconds}
        print(json.dumps(facts | where))
        return
    print(f"{rules_title(rules)}, for two players in opposite seats.")
    print(f"With perfect play, the first player wins {solution.first_player_wins:.2%} of games.")
    print(f"The table holds {solution.positions:,} positions: {solution.path}")
    print("The perfect bot and the coach now use it.")
