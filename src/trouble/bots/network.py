"""The value networks: one for two colours, and one for three, four and teams."""

from functools import cache
from importlib import resources

import numpy as np

from trouble.bots.features import Floats, features
from trouble.bots.plies import PLAYING, RULES
from trouble.bots.tables import Ints
from trouble.engine import core

_BATCH = 1024  # States at a time, so that their features stay in the processor's cache.
_FEW, _SLICE = 400, 4


class Network:
    """Plain layers with ReLU between them. A layer's last column is its bias."""

    def __init__(self, layers: list[Floats]) -> None:
        self.layers = layers

    def activations(self, states: Ints) -> list[Floats]:
        """Each layer's input, and last the chance of each side. One column is one state."""
        seen = [features(states)]
        for layer in self.layers[:-1]:
            hidden = np.empty((len(layer) + 1, len(states)), np.float32)
            _multiply(layer, seen[-1], hidden[:-1])
            hidden[-1] = 1
            seen.append(np.maximum(hidden, 0, out=hidden))
        logits = np.where(sides(states), self.layers[-1] @ seen[-1], -np.inf)
        odds = np.exp(logits - logits.max(axis=0))
        return [*seen, odds / odds.sum(axis=0)]

    def __call__(self, states: Ints) -> Floats:
        """For each state, the chance that each seat's side wins."""
        chances = np.empty((len(states), 4), np.float32)
        for start in range(0, len(states), _BATCH):
            chances[start : start + _BATCH] = self.activations(states[start : start + _BATCH])[-1].T
        teams = states[:, RULES] & core.TEAMS != 0
        chances[teams, 2:] = chances[teams, :2]
        return chances


def _multiply(layer: Floats, columns: Floats, out: Floats) -> None:
    """A matrix product. A small one is done in slices too thin for BLAS to share among threads,
    since waiting for one of those on a busy machine can take a hundred times as long as the work.
    """
    width = columns.shape[1]
    step = _SLICE if width <= _FEW else width
    # The last slice overlaps the one before: a lone column would go to another, threaded routine.
    for start in (*range(0, width - step, step), max(width - step, 0)):
        np.matmul(layer, columns[:, start : start + step], out=out[:, start : start + step])


def shortened(layer: Floats) -> Floats:
    """Each weight rounded to its top 16 bits (bfloat16), as all packaged weights are."""
    return (layer.view(np.uint32) + 0x8000 >> 16 << 16).view(np.float32)


def sides(states: Ints) -> Ints:
    """Which outputs count: the seats in play, or the first two when they stand for teams."""
    seats = np.where(states[:, RULES] & core.TEAMS, 0b11, states[:, PLAYING])
    return seats >> np.arange(4)[:, None] & 1


def shipped(colours: int) -> Network:
    """The packaged network for a race between this many colours."""
    return _loaded("duel" if colours == 2 else "crowd")


@cache
def _loaded(name: str) -> Network:
    with (resources.files("trouble.bots") / f"{name}.npz").open("rb") as file:
        return Network(list(np.load(file).values()))
