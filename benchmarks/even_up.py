"""Holds Even it up to the compiled simulator: `python -m benchmarks.even_up`.

With `--stand-in BOT`, it measures instead how much stronger that bot is than its stand-in.
"""

import argparse
import random
import time
from dataclasses import dataclass, replace
from functools import partial
from math import log, sqrt
from statistics import median, quantiles

import numpy as np

from trouble import Rules
from trouble.app.jobs import finish
from trouble.bots import scores
from trouble.engine.messages import ENGLISH
from trouble.engine.options import OPTIONS, conflict_in
from trouble.engine.pieces import COLOURS, DEFAULT_COLOURS, HOME, SPACE_OF, opposite
from trouble.engine.rules import EDITIONS
from trouble.lab.simulator import kernel
from trouble.lab.simulator.matches import Lineup, Match
from trouble.table import fairness, head_starts
from trouble.table.commands import NewSeat, NewTable


@dataclass(frozen=True)
class Seated(Match):
    """Each player keeps one seat. If the youngest starts, that is the first player."""

    def lineups(self):
        starters = self.colours[:1] if self.rules.first == "youngest" else self.colours
        return [Lineup(first, {c: n for n, c in enumerate(self.colours)}) for first in starters]


def random_table(rng, rivals):
    """A little player in red, at any edition with one to three options changed."""
    while True:
        edition = rng.choice(list(EDITIONS))
        changed = rng.sample(list(OPTIONS.values()), rng.randint(1, 3))
        options = {option.name: rng.choice(option.values).setting for option in changed}
        if not conflict_in(Rules.edition(edition).options | options):
            break
    first, *others = DEFAULT_COLOURS[4 if options.get("teams") else rng.choice((2, 2, 3, 4))]
    seats = [NewSeat(colour=first, kind="person", little=True)]
    for colour, bot in zip(others, rng.choices(rivals, k=3), strict=False):
        seats.append(NewSeat(colour=colour, kind="bot" if bot else "person", bot=bot))
    return NewTable(edition=edition, options=options, seats=seats)


def played(table, start, games, key):
    """The little player's share of the wins, and the choices that a seat has in a game."""
    rules = Rules.edition(table.edition, **table.options)
    ahead = {seat.colour: start if seat.little else None for seat in table.seats}
    position = head_starts.start_position(rules, ahead, None)
    pegs = tuple(sum(SPACE_OF[p] for p in position.pegs(c) if p != HOME) for c in ahead)
    players = tuple(s.bot or ("random" if s.little else "bumper") for s in table.seats)
    tally = Seated(rules, players, key, 20_000, False, pegs).play(range(games))
    side = ("red", opposite("red")) if rules.teams else ("red",)
    won = sum(int(tally.wins[:, COLOURS.index(colour)].sum()) for colour in side)
    return won / games, tally.totals[kernel.CHOICES] / games / len(players)


def accuracy(tables, games, rivals, rng):
    promises, misses, seconds = [], [], []
    for number in range(tables):
        table, began = random_table(rng, rivals), time.process_time()
        (proposal,) = finish(partial(fairness.even_up, table, ENGLISH))
        seconds.append(time.process_time() - began)
        share = played(table, proposal.head_start, games, number)[0]
        promises.append(100 * abs(share - proposal.share_with))
        # A head start cannot reach a fair share that the little player has passed without one.
        if (
            replace(proposal.head_start, evened=None) != head_starts.HeadStart()
            or share < proposal.fair_share
        ):
            misses.append(100 * abs(share - proposal.fair_share))
    for what, errors, limit in (("its promise", promises, 4), ("a fair share", misses, 5)):
        within = sum(error <= limit for error in errors)
        print(f"{within} of {len(errors)} are within {limit} points of {what}.", end=" ")
        tenth = quantiles(errors, n=10)[-1]
        print(f"Median {median(errors):.1f}, ninth decile {tenth:.1f}, worst {max(errors):.1f}.")
    print(f"Processor time: median {median(seconds):.1f} s, longest {max(seconds):.1f} s.")


def stand_in(bot, tables, games, rng):
    """Fits `fairness.STRONGER`: the logarithm of the bot's odds against its choices in a game."""
    inputs, edges = [], []
    for number in range(tables):
        table = random_table(rng, ["bumper"])
        rules = Rules.edition(table.edition, **table.options)
        helps = rules.teams and opposite("red")
        seats = [s if s.little or s.colour == helps else replace(s, bot=bot) for s in table.seats]
        hasty = [replace(s, bot=scores.HASTY) if s.bot == bot else s for s in seats]
        before, choices = played(replace(table, seats=hasty), None, max(games, 24_000), number)
        after = played(replace(table, seats=seats), None, games, number)[0]
        edge = log(before / (1 - before)) - log(after / (1 - after))
        inputs.append(sqrt(choices) * np.array(fairness.traits(rules, len(seats))))
        edges.append(edge)
    rates = np.linalg.lstsq(inputs, edges)[0]
    spread = sqrt(np.mean((edges - inputs @ rates) ** 2))
    print(f"{rates.round(3).tolist()}, off by {spread:.2f} in log odds")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=60)
    parser.add_argument("--games", type=int, default=12_000, help="To check each table with.")
    parser.add_argument("--rivals", default="person,gentle,random,bumper,tactical")
    parser.add_argument("--stand-in", choices=("tactical", "expert"))
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    rng = random.Random(asked.seed)
    if asked.stand_in:
        return stand_in(asked.stand_in, asked.tables, asked.games, rng)
    rivals = [None if name == "person" else name for name in asked.rivals.split(",")]
    return accuracy(asked.tables, asked.games, rivals, rng)


if __name__ == "__main__":
    main()
