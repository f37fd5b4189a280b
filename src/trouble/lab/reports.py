"""A simulation as a table for people, as CSV and as JSON."""

import csv
import io
from dataclasses import asdict
from typing import Any

import numpy as np

from trouble.engine.text import as_cell, one_line
from trouble.lab.results import Simulation
from trouble.lab.statistics import Share
from trouble.narration.rules import rules_title


def length_at(result: Simulation, part: float) -> int:
    """The length in pops that this part of the games did not exceed."""
    return int(np.searchsorted(np.cumsum(result.lengths), part * result.games))


def groups(result: Simulation) -> dict[str, tuple[Share, ...]]:
    """The three ways to count wins."""
    return {"bot": result.bots, "seat": result.seats, "colour": result.colours}


def as_json(result: Simulation) -> dict[str, Any]:
    """The result as plain lists and dictionaries."""
    return asdict(result) | {"rules": result.rules.options} | _means(result)


def as_csv(result: Simulation) -> str:
    """One row for each bot, seat and colour. The whole run's figures repeat on every row."""
    names = ("games", "pops", "bumps", "capped", "seed")
    overall = {name: getattr(result, name) for name in names} | _means(result)
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["by", "name", "wins", "share", "low", "high", *overall])
    for group, shares in groups(result).items():
        for share in shares:
            figures = (f"{figure:.6f}" for figure in (share.share, share.low, share.high))
            writer.writerow([group, as_cell(share.name), share.wins, *figures, *overall.values()])
    return text.getvalue()


def as_table(result: Simulation) -> str:
    """A page to read."""
    lines = [f"{rules_title(result.rules)}: {result.games:,} games, seed {result.seed}."]
    if not result.games:
        return lines[0] + "\n"
    width = max(len("Colour"), *(len(bot.name) for bot in result.bots))
    digits = max(len("Wins"), len(f"{result.games:,}"))
    for group, shares in groups(result).items():
        lines += ["", f"{group.title():{width}}  {'Wins':>{digits}}    Share  95% interval"]
        lines += [
            f"{one_line(s.name):{width}}  {s.wins:{digits},}  {s.share:7.2%}  "
            f"{s.low:.2%} to {s.high:.2%}"
            for s in shares
        ]
    short, long = length_at(result, 0.05), length_at(result, 0.95)
    lines += [
        "",
        "Seats are in the order of play." + " Partners both win." * result.rules.teams,
        f"A game lasts {result.pops / result.games:.1f} pops; nine in ten take {short} to {long}.",
        f"It has {result.bumps / result.games:.2f} bumps. "
        f"{result.choices / result.pops:.1%} of pops give a choice, "
        f"and {result.stuck / result.pops:.1%} no move.",
        f"{result.capped:,} games reached the cap of {result.cap:,} pops, with no winner.",
        f"{result.pops:,} pops took {result.seconds:.2f} seconds.",
    ]
    return "\n".join(lines) + "\n"


def _means(result: Simulation) -> dict[str, float]:
    return {
        "mean_length": round(result.pops / max(result.games, 1), 4),
        "median_length": length_at(result, 0.5),
        "choice_share": round(result.choices / max(result.pops, 1), 6),
    }
