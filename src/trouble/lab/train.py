"""Trains the networks that `expert` and the coach use: `python -m trouble.lab.train --help`."""

import time
from collections import deque
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from trouble.bots import tables
from trouble.bots.features import features
from trouble.bots.network import Network
from trouble.bots.search import table_judge
from trouble.engine.errors import TroubleError
from trouble.engine.rules import Rules, rules_code
from trouble.lab import optimiser, selfplay

_HIDDEN = [192, 96, 48]
_GAMES, _STEPS = 512, 40  # Self-play in one round.
_KEPT_ROUNDS = 12
_BATCH, _BATCHES = 2048, 48
_RATE = 0.003
_TEACHERS = {Rules.edition("classic"): 24, Rules.edition("quick"): 2}  # Steps of play in a round.


class Kind(StrEnum):
    """Which network: for two colours, or for more."""

    DUEL = "duel"
    CROWD = "crowd"


def train(
    kind: Kind,
    rounds: int,
    seed: int,
    teachers: dict[Rules, int],
    report: Callable[[int, float, Network], None],
) -> Network:
    """Alternate play and learning. `teachers` are solved rules, with how much to play of each."""
    random = np.random.default_rng(seed)
    openings = selfplay.varied_openings(kind == Kind.DUEL, random)
    network = optimiser.new_network([len(features(openings[:1])), *_HIDDEN, 4], random)
    optimisers = [optimiser.Soap(layer) for layer in network.layers]
    lessons = [(_solved_games(rules, random), steps) for rules, steps in teachers.items()]
    games = selfplay.Games(network, openings, _GAMES, random)
    kept: deque[selfplay.Examples] = deque(maxlen=_KEPT_ROUNDS * (1 + len(lessons)))
    for done in range(rounds):
        fresh = [games.improved(_STEPS), *(solved.judged(steps) for solved, steps in lessons)]
        for states, targets in fresh:
            allowed = ~selfplay.is_held_out(states)
            kept.append((states[allowed], targets[allowed]))
        states, targets = (np.concatenate(column) for column in zip(*kept, strict=True))
        rate = _RATE * min((done + 1) / 5, 1 - done / rounds)
        for batch in random.integers(len(states), size=(_BATCHES, _BATCH)):
            gradients, error = optimiser.gradients(network, states[batch], targets[batch])
            for soap, gradient in zip(optimisers, gradients, strict=True):
                soap.step(gradient, rate)
        report(done + 1, error, network)
    return network


def _solved_games(rules: Rules, random: np.random.Generator) -> selfplay.Games:
    table = tables.find(rules_code(rules))
    if table is None:
        raise TroubleError(f"Training needs a table. First run: {tables.solve_command(rules)}")
    openings = np.array([selfplay.opening(rules, 0b0101)])
    return selfplay.Games(table_judge(table), openings, 2 * _GAMES, random)


def main(
    kind: Kind,
    out: Annotated[Path, typer.Argument(help="The .npz file to write.", dir_okay=False)],
    rounds: Annotated[int, typer.Option(min=1)] = 500,
    seed: Annotated[int, typer.Option(min=0)] = 1,
) -> None:
    """Train one network from nothing. `duel` needs the classic and quick tables."""

    def report(done: int, error: float, network: Network) -> None:
        if done % 20 == 0 or done in (1, rounds):
            np.savez(out, *network.layers)
            spent = time.process_time()
            print(f"Round {done}: off by {100 * error:.3f} points, {spent:.0f} CPU s", flush=True)

    try:
        train(kind, rounds, seed, _TEACHERS if kind == Kind.DUEL else {}, report)
    except (TroubleError, OSError) as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    typer.run(main)
