"""From the kernel's counts to a `Simulation`."""

from collections.abc import Sequence

import numpy as np

from trouble.engine.pieces import COLOURS
from trouble.lab.results import Simulation
from trouble.lab.simulator import kernel
from trouble.lab.simulator.matches import Match, Tally
from trouble.lab.statistics import Share, share
from trouble.narration.words import ORDINALS


def summarise(
    match: Match, names: Sequence[str], tally: Tally, seed: int, asked: int, seconds: float
) -> Simulation:
    """Turn counts by lineup into wins by bot, seat and colour. Partners both win."""
    colours, games = match.colours, int(tally.lengths.sum())
    by_bot, by_seat, by_colour = [0] * len(names), [0] * len(colours), [0] * len(colours)
    for lineup, wins in zip(match.lineups(), tally.wins.tolist(), strict=True):
        for winner in colours:
            won, at = wins[COLOURS.index(winner)], colours.index(winner)
            side = (at, at ^ 2) if match.rules.teams else (at,)
            for bot in {lineup.bots[colours[member]] for member in side}:
                by_bot[bot] += won
            for member in side:
                by_seat[member - colours.index(lineup.first)] += won
                by_colour[member] += won

    def shares(labels: Sequence[str], wins: list[int]) -> tuple[Share, ...]:
        return tuple(share(label, won, games) for label, won in zip(labels, wins, strict=False))

    totals = tally.totals.tolist()
    return Simulation(
        rules=match.rules,
        seed=seed,
        games=games,
        bots=shares(names, by_bot),
        seats=shares([str(ordinal) for ordinal in ORDINALS], by_seat),
        colours=shares(colours, by_colour),
        pops=int(tally.lengths @ np.arange(len(tally.lengths))),
        choices=totals[kernel.CHOICES],
        stuck=totals[kernel.STUCK],
        entries=totals[kernel.ENTRIES],
        bumps=totals[kernel.BUMPS],
        lengths=tuple(np.trim_zeros(tally.lengths, "b").tolist()),
        cap=match.cap,
        capped=totals[kernel.CAPPED],
        interrupted=games < asked,
        seconds=seconds,
    )
