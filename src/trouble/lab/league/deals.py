"""Plays a league's deals. A deal is one run of dice, on which each pair plays both seatings."""

import threading
from collections.abc import Mapping
from typing import NamedTuple, Self

import numpy as np

from trouble.bots.simple import KINDS
from trouble.bots.tables import Ints
from trouble.engine.pieces import COLOURS
from trouble.lab.simulator import kernel
from trouble.lab.simulator.matches import Match, Run

# A match for each ordered pair of bots, all with one key. So game `n` has the same dice in every
# match, and the matches of (a, b) and (b, a) differ only in who sits where.
Matches = Mapping[tuple[int, int], Match]


class Counts(NamedTuple):
    """Sums over deals. `wins` is by winner and loser, and the squares are of each deal's wins."""

    deals: int
    capped: int
    wins: Ints
    pair_squares: Ints
    bot_squares: Ints

    @classmethod
    def of(cls, wins: Ints, capped: int) -> Self:
        """From wins by deal, winner and loser."""
        return cls(len(wins), capped, wins.sum(0), (wins**2).sum(0), (wins.sum(2) ** 2).sum(0))


def deals_in_a_part(matches: Matches) -> int:
    """A few seconds of work for each pair at most. It depends on nothing but the bots."""
    if any(match.interpreted for match in matches.values()):
        return 24
    is_compiled = all(player in KINDS for match in matches.values() for player in match.players)
    return 4096 if is_compiled else 128


def play(matches: Matches, bots: int, deals: range, stop: threading.Event | None) -> Counts | None:
    """Play these deals in every match. None if it was stopped first."""
    wins, capped = np.zeros((len(deals), bots, bots), np.int64), 0
    numbers = np.arange(deals.start, deals.stop)
    for pair, match in matches.items():
        lineups = match.lineups()
        tally = Run(match, deals, repeats=len(deals) // len(lineups) + 1).finish(stop)
        if tally is None:
            return None
        by_colour = tally.wins[numbers % len(tally.wins)]
        seated = np.array([[lineup.bots.get(c, -1) for c in COLOURS] for lineup in lineups])
        for side, (winner, loser) in enumerate((pair, pair[::-1])):
            wins[:, winner, loser] += (by_colour * (seated[numbers % len(lineups)] == side)).sum(1)
        capped += int(tally.totals[kernel.CAPPED])
    return Counts.of(wins, capped)
