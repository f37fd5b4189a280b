"""What the value networks see of a position: the pegs, the threats between them, and the rules."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trouble.bots.plies import BOARD, COUNTERS, PLAYING, RULES
from trouble.bots.tables import Ints, packed
from trouble.engine import core, turn
from trouble.engine.options import Support, bits_where

Floats = NDArray[np.floating[Any]]
Masks = NDArray[np.integer[Any]]

# `lab.networks` has a compiled copy of these features.
# A new flag is a new input, so the networks need more training: see `lab.train`. New inputs go
# last, just before the row of ones, so that training can start from the current weights.
FLAGS = np.array(
    bits_where(lambda option, value: option.bears_on_chances and Support.NETWORKS in value.support)
)[:, None]
FIRST_FLAGS = 9
_SEATS = np.arange(4, dtype=np.uint32)[:, None]
_STEPS = np.arange(32, dtype=np.uint32)[:, None, None]
_ONE_TO_FOUR = np.arange(1, 5)[:, None, None]

# A peg's worth grows with its step. These tables add it up over each half of a mask.
_HALF = (np.arange(1 << 16)[:, None] >> np.arange(16) & 1).astype(np.float32)
_LOW, _HIGH = (_HALF @ ((np.arange(16, dtype=np.float32) + first + 8) / 32) for first in (0, 16))
del _HALF


def features(states: Ints) -> Floats:
    """One column for each state. The last row is all ones."""
    code, playing = states[:, RULES], states[:, PLAYING] >> _SEATS & 1
    pegs = packed(code, states[:, BOARD : BOARD + 4].T).astype(np.uint32, order="C")
    shielded = pegs & _rotated(states[:, BOARD + 4].astype(np.uint32), 4 - _SEATS)
    each, limit = core.pegs_each(code), core.max_pops(code)  # type: ignore[arg-type]
    at_home = (each - np.bitwise_count(pegs)) * playing
    to_finish = (each - np.bitwise_count(pegs & core.FINISH)) * playing
    counters: Any = states[:, COUNTERS]
    idle = (pegs & core.TRACK == 0) & (at_home > 0)
    rows = (
        pegs >> _STEPS & 1,
        playing,
        at_home >= _ONE_TO_FOUR,
        to_finish >= _ONE_TO_FOUR,
        (each * playing * 1.25 - _worth(pegs)) / 2,
        _worth(shielded),
        *_threats(code, pegs, shielded, at_home > 0),
        code & FLAGS[:FIRST_FLAGS] != 0,
        each == _ONE_TO_FOUR[:3, 0],
        limit == _ONE_TO_FOUR[:2, 0],
        limit - (counters & turn.POPS) == _ONE_TO_FOUR[:2, 0],
        turn.tries(counters) == _ONE_TO_FOUR[:2, 0],
        turn.sixes(counters) == _ONE_TO_FOUR[:2, 0],
        idle & (code & core.THREE_TRIES != 0),
        idle & (code & core.ANY_NUMBER != 0),
        code & FLAGS[FIRST_FLAGS:] != 0,
        np.ones(len(states)),
    )
    flat = [np.reshape(row, (-1, len(states))) for row in rows]
    return np.concatenate(flat, dtype=np.float32, casting="unsafe")


def _threats(code: Ints, pegs: Masks, shielded: Masks, at_home: NDArray[np.bool_]) -> list[Floats]:
    """For each pair of seats, the worth of the pegs that one pop, two pegs, two pops or a peg
    coming out could bump.
    """
    near, twice = np.zeros_like(pegs), np.zeros_like(pegs)
    for die in range(1, 7):
        reached = pegs << die & core.TRACK
        twice |= near & reached
        near |= reached
    far = (near << 6 | at_home * np.uint32(0b1111110)) & core.TRACK
    near |= _rotated(near & core.WARP_SPACES, 2) * (code & core.WARPS != 0)
    reach = np.stack([near, twice, far, at_home.astype(np.uint32)])
    exposed = pegs & ~shielded & ~(code & core.SAFE_START != 0).astype(np.uint32)
    return [_worth(_rotated(reach, 4 - k) & np.roll(exposed, -k, axis=0)) for k in (1, 2, 3)]


def _rotated(masks: Masks, seat: Masks | int) -> Masks:
    return core.from_seat(masks, seat)  # type: ignore[arg-type, return-value]


def _worth(pegs: Masks) -> Floats:
    worth: Floats = _LOW.take(pegs & 0xFFFF) + _HIGH.take(pegs >> 16)
    return worth
