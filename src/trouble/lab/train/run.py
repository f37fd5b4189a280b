"""Trains the networks that `expert` and the coach use."""

import math
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer

from trouble.bots import tables
from trouble.bots.features import features
from trouble.bots.network import Network, shortened
from trouble.bots.search import table_evaluator
from trouble.engine.errors import TroubleError
from trouble.engine.formats import files
from trouble.engine.options import Support
from trouble.engine.rules import Rules, rules_code
from trouble.lab.solver.run import solve
from trouble.lab.train import optimiser, selfplay

_HIDDEN = {"duel": [352, 128, 48], "crowd": [192, 96, 48]}
_GAMES, _STEPS = 512, 24  # Self-play in one round.
_KEPT_ROUNDS = 12
_BATCH, _BATCHES = 2048, 48
_EDITION_STEPS = 16  # Steps of play from an edition's table in a round.
_SMALL_TABLES = 500  # Two-peg games under house rules. They take turns, a step at a time.
_SMALL_GAMES, _SMALL_STEPS = 192, 80


class Kind(StrEnum):
    """Which network: for two colours, or for more."""

    DUEL = "duel"
    CROWD = "crowd"


class TrainingSettings(NamedTuple):
    """The starting weights, the layer sizes, the learning rate and the time limit."""

    start: Network | None = None
    hidden: list[int] | None = None
    rate: float = 0.003
    seconds: float = math.inf


def train(
    kind: Kind,
    rounds: int,
    seed: int,
    solved_rules: dict[Rules, float],
    report: Callable[[int, float, Network], None],
    settings: TrainingSettings = TrainingSettings(),  # noqa: B008 - it is immutable
) -> Network:
    """Alternate play and learning. `solved_rules` maps rules to their steps in a round."""
    random = np.random.default_rng(seed)
    openings = selfplay.varied_openings(kind == Kind.DUEL, random)
    network = _first_network(kind, len(features(openings[:1])), settings, random)
    optimisers = [optimiser.Soap(layer) for layer in network.layers]
    former = Network([layer.copy() for layer in network.layers]) if settings.start else None
    solved_games = [
        (_games_for(rules, former, random), steps) for rules, steps in solved_rules.items()
    ]
    games = selfplay.Games(network, openings, _GAMES, random)
    for _ in range(4 * _STEPS):  # Otherwise the first rounds would teach nothing but openings.
        for playing in (games, *(solved for solved, _ in solved_games)):
            playing.step()
    kept: deque[selfplay.Examples] = deque(maxlen=_KEPT_ROUNDS)
    began = time.monotonic()
    for done in range(rounds):
        share = max(done / rounds, (time.monotonic() - began) / settings.seconds)
        if share >= 1:
            break
        due = [(solved, int(steps + random.random())) for solved, steps in solved_games]
        states, targets = _joined([games.improved(_STEPS), *(g.evaluated(n) for g, n in due if n)])
        allowed = ~selfplay.is_held_out(states)
        kept.append((states[allowed], targets[allowed]))
        states, targets = _joined(list(kept))
        rate = settings.rate * min((done + 1) / 5, 1 - share)
        for batch in random.integers(len(states), size=(_BATCHES, _BATCH)):
            gradients, error = optimiser.gradients(network, states[batch], targets[batch])
            for soap, gradient in zip(optimisers, gradients, strict=True):
                soap.step(gradient, rate)
        report(done + 1, error, network)
    return network


def _first_network(
    kind: Kind, inputs: int, settings: TrainingSettings, random: np.random.Generator
) -> Network:
    if settings.start is None:
        return optimiser.new_network([inputs, *(settings.hidden or _HIDDEN[kind]), 4], random)
    hidden = settings.hidden or [len(layer) for layer in settings.start.layers[:-1]]
    return optimiser.grown(settings.start, [inputs, *hidden, 4], random)


def _joined(examples: list[selfplay.Examples]) -> selfplay.Examples:
    states, targets = (np.concatenate(column) for column in zip(*examples, strict=True))
    return states, targets


def _games_for(rules: Rules, former: Network | None, random: np.random.Generator) -> selfplay.Games:
    """Games evaluated by their table, or else by the starting weights, so as not to forget them."""
    table = tables.find(rules_code(rules))
    evaluator = table_evaluator(table) if table else former
    if evaluator is None:
        raise TroubleError(f"Training needs a table. First run: {tables.solve_command(rules)}")
    openings = np.array([selfplay.opening(rules, 0b0101)])
    return selfplay.Games(
        evaluator, openings, _SMALL_GAMES if rules.pegs == 2 else 2 * _GAMES, random
    )


def small_solved_rules() -> list[Rules]:
    """The two-peg rules that `duel` learns from. They are always the same ones."""
    random, found = np.random.default_rng(0), [Rules.edition("quick"), Rules.edition("junior")]
    while len(found) < _SMALL_TABLES:
        edition = Rules.edition(
            str(random.choice(["classic", "two-pop", "modern", "warp", "junior"]))
        )
        rules = replace(selfplay.with_house_rules(edition, Support.BOTH, random), pegs=2)
        if tables.canonical_rules(rules) not in map(tables.canonical_rules, found):
            found.append(rules)
    return found


def main(
    kind: Kind,
    out: Annotated[Path, typer.Argument(help="The .npz file to write.", dir_okay=False)],
    rounds: Annotated[int, typer.Option(min=1)] = 500,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    start: Annotated[
        Path | None, typer.Option(help="Weights to go on from.", exists=True, dir_okay=False)
    ] = None,
    hidden: Annotated[
        tuple[int, int, int] | None, typer.Option(help="Layer sizes, no smaller than the start's.")
    ] = None,
    rate: Annotated[float, typer.Option(min=0, help="It falls from this to nothing.")] = 0.003,
    minutes: Annotated[
        float, typer.Option(min=0.1, help="Hurry so as to end after this long, by the clock.")
    ] = math.inf,
    table: Annotated[
        list[str] | None, typer.Option(help="A solved edition for duel to learn from. Repeat it.")
    ] = None,
) -> None:
    """Train one network. `duel` first solves some small games, to learn from those too."""

    def report(done: int, error: float, network: Network) -> None:
        with files.replacing(out) as file:
            np.savez(file, *map(shortened, network.layers))
        if done % 20 == 0 or done in (1, rounds):
            spent = time.process_time()
            print(f"Round {done}: off by {100 * error:.3f} points, {spent:.0f} CPU s", flush=True)

    try:
        solved_rules: dict[Rules, float] = {}
        if kind == Kind.DUEL:
            small = [solve(rules, threads=1).rules for rules in small_solved_rules()]
            solved_rules = dict.fromkeys(small, _SMALL_STEPS / len(small))
            solved_rules |= {Rules.edition(name): _EDITION_STEPS for name in table or ("classic",)}
        first = Network(list(np.load(start).values())) if start else None
        settings = TrainingSettings(first, list(hidden) if hidden else None, rate, 60 * minutes)
        train(kind, rounds, seed, solved_rules, report, settings)
    except (TroubleError, OSError) as error:
        raise SystemExit(str(error)) from None
