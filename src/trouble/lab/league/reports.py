"""A league as tables for people, as CSV and as JSON."""

import csv
import io
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any
from urllib.parse import urlencode

from trouble.app.pages import PAGES
from trouble.engine.options import option_text
from trouble.engine.rules import Rules, nearest_edition
from trouble.engine.text import as_cell, one_line
from trouble.lab.league.results import League, Standing
from trouble.lab.statistics import Share
from trouble.learn.skill import LEAST
from trouble.narration.rules import rules_title
from trouble.referee.links import link_to

_SERVER = "http://127.0.0.1:8765"  # Where `trouble` serves by default.


def as_json(league: League) -> dict[str, Any]:
    """The result as plain lists and dictionaries."""
    return asdict(league) | {"rules": league.rules.options}


def as_csv(league: League) -> str:
    """For each bot, a row for all its games, whose `against` is empty, and one for each rival."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    wins = ("games", "wins", "share", "low", "high")
    writer.writerow(["rank", "name", "against", *wins, "skill", "judged", "seed"])
    for rank, bot in enumerate(league.bots, 1):
        rows: list[tuple[str, int, Standing | Share]]
        rows = [("", league.games * (len(league.bots) - 1), bot)]
        rows += [(as_cell(pair.name), league.games, pair) for pair in bot.against if pair]
        for against, games, won in rows:
            figures = (f"{figure:.6f}" for figure in (won.share, won.low, won.high))
            about = (bot.skill, bot.judged, league.seed)
            writer.writerow([rank, as_cell(bot.name), against, games, won.wins, *figures, *about])
    return text.getvalue()


def as_table(league: League) -> str:
    """A page to read."""
    title = rules_title(league.rules)
    lines = [f"{title}: {league.games:,} games for each pair, seed {league.seed}."]
    if not league.games:
        return lines[0] + "\n"
    ranking = [["Bot", "Wins", "Share", "95% interval", "Skill", "Choices judged"]]
    pairs = [["% won against", *(str(rank) for rank in range(1, len(league.bots) + 1))]]
    for rank, bot in enumerate(league.bots, 1):
        name = f"{rank} {one_line(bot.name)}"
        wins = [f"{bot.wins:,}", f"{bot.share:.1%}", f"{bot.low:.1%} to {bot.high:.1%}"]
        skill = "-" if bot.skill is None else str(round(bot.skill))
        ranking.append([name, *wins, skill, f"{bot.judged:,}"])
        pairs.append([name, *(_with_margin(pair) if pair else "-" for pair in bot.against)])
    lines += ["", *_aligned(ranking), "", *_aligned(pairs), ""]
    lines += [
        "Each pair played both seatings on the same dice.",
        "Skill is 100 for the coach's choices, 0 for random ones, and below 0 for worse.",
        f"It needs {LEAST} choices.",
    ]
    if league.capped:
        lines += [
            f"{league.capped:,} games reached the cap of {league.cap:,} pops, with no winner."
        ]
    for rank, bot in enumerate(league.bots, 1):
        lines += _mistakes(rank, bot, league.rules)
    return "\n".join(lines) + "\n"


def _with_margin(pair: Share) -> str:
    margin = max(pair.high - pair.share, pair.share - pair.low)
    return f"{100 * pair.share:.1f} ± {100 * margin:.1f}"


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in rows]


def _mistakes(rank: int, bot: Standing, rules: Rules) -> list[str]:
    edition, changes = nearest_edition(rules)
    flags = "".join(f" --rule {name}={option_text(value)}" for name, value in changes.items())
    lines = ["", f"The costliest choices of {one_line(bot.name)}:"] if bot.mistakes else []
    for number, each in enumerate(bot.mistakes, 1):
        out = f"--out mistake-{rank}-{number}.svg"
        query = f"{link_to(rules)}&{urlencode({'position': each.position})}"
        lines += [
            f"  {100 * each.cost:.1f} points of win chance: "
            f"it moved from {each.played}, and from {each.best} was best.",
            f'    trouble draw "{each.position}" --edition {edition}{flags} {out}',
            f"    {_SERVER}{PAGES['position'].path}?{query}",
        ]
    return lines
