"""Plays the games behind "Even it up": `python -m trouble.lab.fairness OUT.json`."""

import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from trouble.engine.options import OPTIONS
from trouble.engine.pieces import COLOURS, HOME, SPACE_OF
from trouble.engine.rules import EDITIONS, Rules
from trouble.lab.simulator.matches import Match
from trouble.lab.simulator.run import CAP
from trouble.table.fairness import Measured
from trouble.table.head_starts import HeadStart, ladder, start_position

# The house rules that change most what skill or a head start is worth, each on its edition.
_HOUSE_RULES: tuple[tuple[str, dict[str, Any]], ...] = (
    ("classic", {"head_start": True}),
    ("classic", {"one": "enter"}),
    ("classic", {"empty_track": "three_tries"}),
    ("classic", {"empty_track": "any_number"}),
    ("classic", {"must_enter": True}),
    ("classic", {"must_bump": True}),
    ("classic", {"bump_pops": True}),
    ("classic", {"lane": "stay"}),
    ("classic", {"empty_track": "three_tries", "must_enter": True, "must_bump": True}),
    ("modern", {"must_bump": True}),
    ("quick", {"must_bump": True}),
)
_EVERY_PEG_COUNT = (Rules(), Rules.edition("modern"), Rules.edition("quick"))
_WITH_EXPERT = ((Rules(), 2), (Rules.edition("modern"), 2), (Rules(), 3))
_EXPERT_PLAYS = 5  # One game in this many.


def measured_rules() -> list[Rules]:
    """Every set of rules that is measured, without teams."""
    named = [Rules.edition(name) for name in EDITIONS]
    named += [Rules.edition(name, **options) for name, options in _HOUSE_RULES]
    fewer = [replace(r, pegs=pegs) for r in _EVERY_PEG_COUNT for pegs in (1, 2, 3, 4)]
    return list(dict.fromkeys(named + fewer))


def wins(rules: Rules, bots: Sequence[str], ahead: Sequence[HeadStart], games: int) -> int:
    """Games in 1,000 that the first bot wins, or its side. Seats and who starts go round."""
    pegs = tuple(_pegs(rules, start) for start in ahead)
    match = Match(rules, tuple(bots), key=1, cap=CAP, specialised=False, first_pegs=pegs)
    tally = match.play(range(games))
    assert tally
    side = (0, 2) if rules.teams else (0,)
    won = sum(
        count
        for lineup, counts in zip(match.lineups(), tally.wins.tolist(), strict=True)
        for colour, count in zip(COLOURS, counts, strict=True)
        if lineup.bots.get(colour) in side
    )
    return min(max(round(1000 * int(won) / games), 1), 999)  # Odds need a win and a loss.


def measure(rules: Rules, players: int, games: int) -> Measured:
    """One row of the table."""
    none = HeadStart()

    def play(
        bot: str, start: HeadStart = none, *, partner: bool = False, games: int = games
    ) -> int:
        bots, ahead = ["random", *[bot] * (players - 1)], [start, *[none] * (players - 1)]
        if rules.teams and not partner:
            bots[2], ahead[2] = "random", start
        return wins(rules, bots, ahead, games)

    ahead = [play("bumper", start) for start in ladder(rules)]
    against = {"gentle": play("gentle"), "bumper": ahead[0], "tactical": play("tactical")}
    if (rules, players) in _WITH_EXPERT:
        against["expert"] = play("expert", games=games // _EXPERT_PLAYS)
    partnered = [play("bumper", s, partner=True) for s in ladder(rules)] if rules.teams else []
    options = {name: v for name, v in rules.options.items() if v != OPTIONS[name].classic}
    return Measured(options, players, against, ahead, partnered)


def _pegs(rules: Rules, start: HeadStart) -> int:
    position = start_position(rules, dict.fromkeys(COLOURS, start), None)
    return sum(SPACE_OF[place] for place in position.pegs("red") if place != HOME)


def _rows(games: int) -> Iterator[Measured]:
    for rules in measured_rules():
        for players in (2, 3, 4):
            yield measure(rules, players, games)
        yield measure(replace(rules, teams=True), 4, games // 2)


def main(
    out: Annotated[Path, typer.Argument(help="The .json file to write.", dir_okay=False)],
    games: Annotated[
        int, typer.Option(min=24, help="For each figure; half as many in teams.")
    ] = 12_000,
) -> None:
    """Measure how often a random player wins, for the table `trouble/table/fairness.json`."""
    lines = []
    for row in _rows(games):
        lines.append(json.dumps(row._asdict(), separators=(",", ":")))
        print(f"{time.process_time():.0f} CPU s: {lines[-1]}", flush=True)
    out.write_text("[\n" + ",\n".join(lines) + "\n]\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
