"""Garbage collection that never walks every socket while people are playing.

A full collection over thousands of sockets pauses every table for half a second. So each second,
the new objects are collected, and those that live on are frozen. A frozen object is still freed
when nothing refers to it; only a cycle waits, and we break the common ones ourselves.
"""

import gc
import sys

_BLOCKS_PER_SOCKET = 500  # Generous, and with its share of a table.


class Collector:
    """Takes over from Python's own schedule."""

    def __init__(self) -> None:
        gc.freeze()
        gc.set_threshold(20_000, 1_000, 1_000)
        self._least = self._base = sys.getallocatedblocks()

    def tick(self, sockets: int) -> None:
        """Collect what is new; and everything, if memory is twice what these sockets explain."""
        explained = sockets * _BLOCKS_PER_SOCKET
        if is_bloated := sys.getallocatedblocks() > 2 * (self._base + explained):
            gc.unfreeze()
        gc.collect()
        gc.freeze()
        if is_bloated:
            self._base = max(self._least, sys.getallocatedblocks() - explained)
