"""Gradient descent for the value networks."""

from itertools import pairwise
from typing import Any

import numpy as np

from trouble.bots.features import Floats
from trouble.bots.network import Network, sides
from trouble.bots.search import Chances
from trouble.bots.tables import Ints

_MOMENTUM, _MEMORY = 0.95, 0.99
_STEPS_PER_BASIS = 40


def new_network(sizes: list[int], random: np.random.Generator) -> Network:
    """Random layers. The first size counts the bias input; the last layer starts at zero."""
    layers = [
        random.normal(0, fan_in**-0.5, (fan_out, fan_in + (index > 0))).astype(np.float32)
        for index, (fan_in, fan_out) in enumerate(pairwise(sizes))
    ]
    layers[-1][:] = 0
    return Network(layers)


def grown(network: Network, sizes: list[int], random: np.random.Generator) -> Network:
    """A network of these sizes that gives the same answers: nothing depends on what is new, yet."""
    larger = new_network(sizes, random)
    for new, old in zip(larger.layers, network.layers, strict=True):
        units, inputs = old.shape
        new[:units] = 0
        new[:units, : inputs - 1], new[:units, -1] = old[:, :-1], old[:, -1]
    return larger


def gradients(network: Network, states: Ints, targets: Chances) -> tuple[list[Floats], float]:
    """The gradient of the mean cross-entropy for each layer, and the mover's mean error."""
    *inputs, chances = network.activations(states)
    error = (chances - targets.T * sides(states)).astype(np.float32)
    delta = error / len(states)
    found: list[Any] = []
    for layer, seen in zip(network.layers[::-1], inputs[::-1], strict=True):
        found.append(delta @ seen.T)
        if layer is not network.layers[0]:
            delta = layer[:, :-1].T @ delta
            delta *= seen[:-1] > 0
    return found[::-1], float(np.abs(error[0]).mean())


class Soap:
    """Adam in the eigenbasis of one layer's gradient covariances, the method known as SOAP.

    The targets have almost no noise, so curvature is what limits plain Adam here.
    """

    def __init__(self, layer: Floats) -> None:
        self._layer, self._steps = layer, 0
        self._mean, self._square = np.zeros_like(layer), np.zeros_like(layer)
        self._covariances = [np.zeros((size, size), np.float32) for size in layer.shape]
        self._bases = [np.eye(size, dtype=np.float32) for size in layer.shape]

    def step(self, gradient: Floats, rate: float) -> None:
        """Move the layer against its gradient."""
        gradient = gradient * np.float32(1000)  # Keeps squares clear of slow subnormal numbers.
        for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=True):
            covariance[:] += (1 - _MEMORY) * (side @ side.T - covariance)
        if self._steps % _STEPS_PER_BASIS == 0:
            self._find_bases()
        self._steps += 1
        left, right = self._bases
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += (1 - _MEMORY) * ((left.T @ gradient @ right) ** 2 + 1e-12 - self._square)
        spread = np.sqrt(self._square / (1 - _MEMORY**self._steps)) + 1e-5
        self._layer -= rate * (left @ (left.T @ self._mean @ right / spread) @ right.T)

    def _find_bases(self) -> None:
        old = self._bases
        self._bases = [np.linalg.eigh(covariance)[1] for covariance in self._covariances]
        left, right = ((new.T @ was) ** 2 for new, was in zip(self._bases, old, strict=True))
        self._square = left @ self._square @ right.T
        # What belongs to a unit that has stopped firing would decay into subnormal numbers.
        for array in (*self._covariances, *self._bases, self._mean):
            array[np.abs(array) < 1e-12] = 0
