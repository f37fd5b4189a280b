"""Measures bots and networks against the truth: a solved table, or how games really end."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from trouble.bots import expert, network
from trouble.bots.plies import SEAT, SOURCE, STATE_COLUMNS, WON
from trouble.bots.search import Chances, Search, rotated
from trouble.bots.tables import Ints
from trouble.engine.rules import Rules
from trouble.lab.outcomes import list_outcomes
from trouble.lab.train import selfplay


class HeldOutChoices:
    """Choices met in perfect two-player play, in positions that training never uses."""

    def __init__(self, rules: Rules, games: int, steps: int, seed: int) -> None:
        self._exact = expert.exact_search(rules, expert.OPPOSITE, list_outcomes)
        openings = np.array([selfplay.opening(rules, expert.OPPOSITE)])
        play = selfplay.Games(self._exact.evaluator, openings, games, np.random.default_rng(seed))
        met = []
        for _ in range(steps):
            popped, candidates = play.step(exploration=0)
            met.append(
                popped[(np.bincount(candidates.of_pop()) > 1) & selfplay.is_held_out(popped)]
            )
        self.popped = np.concatenate(met)

    def cost(self, choose: Callable[[Ints], Ints]) -> float:
        """The mean win chance that a chooser of sources gives up in a choice."""
        candidates = self._exact.candidates(self.popped)
        chosen = candidates.outcomes[:, SOURCE] == choose(self.popped)[candidates.of_pop()]
        return float(candidates.shortfalls()[chosen].mean())

    def error(self) -> float:
        """How far the network's own chances for these positions are from the truth, on average."""
        states = self.popped[:, :STATE_COLUMNS]
        return float(
            np.abs(network.shipped(2)(states) - self._exact.evaluator(states))[:, 0].mean()
        )


class Band(NamedTuple):
    """Forecasts within one tenth of the scale: how many, their mean, and how often they won."""

    forecasts: int
    said: float
    won: float


def calibration(rules: Rules, games: int, seed: int, every: int = 16) -> list[Band]:
    """Play four experts, note the coach's chances every few pops, and see who really wins."""
    random, evaluator = np.random.default_rng(seed), network.shipped(4)
    search = Search(evaluator, lister=list_outcomes)
    states = np.array([selfplay.opening(rules, 0b1111)] * games)
    live, movers, winners = np.arange(games), np.zeros(games, np.int64), np.zeros(games, np.int64)
    noted: list[tuple[Ints, Chances]] = []
    while len(live):
        asked = random.random(len(live)) < 1 / every
        if asked.any():
            noted.append((live[asked], rotated(search.expected(states[asked]), movers[asked])))
        candidates = search.candidates(
            np.column_stack([states, *selfplay.pops_for(states, random)])
        )
        played = candidates.outcomes[candidates.best()]
        going = played[:, WON] == 0
        winners[live[~going]] = movers[~going]
        live, states = live[going], played[going, :STATE_COLUMNS]
        movers = (movers + played[:, SEAT])[going] % 4
    game, said = (np.concatenate(column) for column in zip(*noted, strict=True))
    sides = 2 if rules.teams else 4
    won = winners[game, None] % sides == np.arange(4) % sides
    bands = [np.minimum(10 * said, 9).astype(int) == band for band in range(10)]
    bands = [band for band in bands if band.any()]
    return [Band(int(b.sum()), float(said[b].mean()), float(won[b].mean())) for b in bands]
