"""What a simulation found."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

from trouble.engine.pieces import COLOURS
from trouble.engine.rules import Rules
from trouble.lab import kernel
from trouble.lab.matches import Match, Tally
from trouble.narration.words import ORDINALS

_Z = 1.959964  # 95% of a normal distribution lies within this many deviations.


@dataclass(frozen=True, slots=True)
class Share:
    """Wins, their share of all the games, and a 95% confidence interval for that share."""

    name: str
    wins: int
    share: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Simulation:
    """The result of `simulate`. Counts are totals over all games and players.

    `seats` are in the order of play, from whoever popped first. `lengths[n]` is how many games took
    `n` pops. `capped` games reached `cap` pops: they count everywhere, but nobody won them.
    """

    rules: Rules
    seed: int
    games: int
    bots: tuple[Share, ...]
    seats: tuple[Share, ...]
    colours: tuple[Share, ...]
    pops: int
    choices: int
    stuck: int
    entries: int
    bumps: int
    lengths: tuple[int, ...]
    cap: int
    capped: int
    interrupted: bool
    seconds: float

    def __repr__(self) -> str:
        wins = ", ".join(f"{bot.name} {bot.share:.1%}" for bot in self.bots)
        return f"<Simulation of {self.games:,} games: {wins}>"


def share(name: str, wins: int, games: int) -> Share:
    """Wins with Wilson's interval, which stays sound for few games and for shares near 0 or 1."""
    if games == 0:
        return Share(name, 0, 0.0, 0.0, 1.0)
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    low, high = middle - reach if wins else 0.0, middle + reach if wins < games else 1.0
    return Share(name, wins, wins / games, low, high)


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
