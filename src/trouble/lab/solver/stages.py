"""A stage of the solver's work, and which of the table's values it holds in memory.

Pegs never leave Finish, so a stage (a count of pegs to finish, for each side) depends only on
itself and on earlier ones. Its own values stay in memory, since a bump can lead anywhere in them.
Earlier ones are reached only by an *exit*, a move into Finish, and are read for a block at a time.
"""

from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trouble.bots.tables import Ints

_BLOCK = 4096  # Roughly the most placements along a block's side.
_SLACK = 64  # Values after the last patch, which a padded loop may read.


class Patch(NamedTuple):
    """A rectangle of the table, held from `start` on in a stage's memory."""

    layers: int
    rows: range
    columns: range
    start: int

    @property
    def stop(self) -> int:
        """Where the next patch may start."""
        return self.start + self.layers * len(self.rows) * len(self.columns)

    @property
    def address(self) -> tuple[int, int, int]:
        """Where the table's first value would lie, and the steps to the next layer and row."""
        width = len(self.columns)
        origin = self.start - self.rows.start * width - self.columns.start
        return origin, len(self.rows) * width, width

    def within(self, memory: NDArray[Any]) -> tuple[int, int, NDArray[Any]]:
        """Its first row, its first column and its values."""
        shape = self.layers, len(self.rows), len(self.columns)
        return self.rows.start, self.columns.start, memory[self.start : self.stop].reshape(shape)


class Block(NamedTuple):
    """Some bands of each side, and the earlier values that their exits lead to."""

    bands: tuple[Ints, Ints]
    exits: list[Patch]  # For each side: where its exits pass the turn, and where they pop again.

    def tiles(self) -> Ints:
        """Its pairs of bands, from the most advanced. Neighbours seldom wait for each other."""
        ones, twos = self.bands
        i, j = np.indices((len(ones), len(twos))).reshape(2, -1)
        order = np.argsort(i + j, kind="stable")
        if ones[0, 0] == twos[0, 0]:
            order = order[(i <= j)[order]]
        return np.stack([ones[i[order]], twos[j[order]]], axis=1)


class Stage:
    """Two sides' bands against each other, cut into blocks. A tile covers its mirror image too."""

    def __init__(self, ones: Ints, twos: Ints, layers: int, afters: NDArray[np.int32]) -> None:
        """`afters` gives, for each placement, the placements that its moves lead to."""
        self._layers, self._afters = layers, afters
        self.firsts = _span(ones).start, _span(twos).start
        alike = self.firsts[0] == self.firsts[1]
        first = Patch(layers, _span(twos), _span(ones), 0)
        self.own = (
            [first] if alike else [first, Patch(layers, _span(ones), _span(twos), first.stop)]
        )
        self.values = self.own[-1].stop
        self.blocks = [
            self._block(one, two)
            for one, two in product(_cut(ones), _cut(twos))
            if not alike or two[0, 0] <= one[0, 0]
        ]
        self.room = max(block.exits[-1].stop for block in self.blocks) + _SLACK

    def addresses(self, block: Block) -> Ints:
        """For each side, the addresses that `sweeps.update_tiles` takes."""
        sides = (self.own[0], *block.exits[:2]), (self.own[-1], *block.exits[2:])
        return np.array([[patch.address for patch in side] for side in sides], np.int64)

    def _block(self, *bands: Ints) -> Block:
        patches, start = [], self.values
        for side in range(2):
            movers, others = _span(bands[side]), _span(bands[1 - side])
            afters = self._afters[movers.start : movers.stop]
            afters = afters[(afters >= 0) & (afters < self.firsts[side])]
            exits = range(afters.min(), afters.max() + 1) if afters.size else range(0)
            passing = Patch(1, exits, others, start)
            patches += [passing, Patch(self._layers, others, exits, passing.stop)]
            start = patches[-1].stop
        return Block((bands[0], bands[1]), patches)


def _span(bands: Ints) -> range:
    return range(bands[0, 0], bands[-1, 1])


def _cut(bands: Ints) -> list[Ints]:
    span = _span(bands)
    pieces = -(-len(span) // _BLOCK)
    piece = (bands[:, 0] - span.start) * pieces // len(span)
    return [bands[piece == number] for number in np.unique(piece)]
