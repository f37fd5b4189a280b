"""The value networks, compiled. They give `bots.network`'s answers, several times as fast.

Nine in ten of a position's features are zero, and half of a hidden layer, so this skips them.
Reading the weights takes most of the time, so they are held in 16 bits.
`_see` is `bots.features` for one state. A test holds the two together under random rules.
"""

import threading
from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from trouble.bots import expert, network, scores
from trouble.bots.features import FIRST_FLAGS, FLAGS, Floats
from trouble.bots.plies import BOARD, COUNTERS, PLAYING, RULES, STATE_COLUMNS
from trouble.bots.search import Evaluator
from trouble.bots.tables import Ints
from trouble.engine import core, turn
from trouble.engine.bits import count, lowest
from trouble.lab.compiler import aligned_zeros, compiled, inlined
from trouble.lab.instructions import LANES, STRIP, weigh
from trouble.lab.outcomes import list_outcomes

_PEGS = 128  # The first features: one for each step of each seat.
_FLAGS = FLAGS.ravel()
_KNOWN_BITS = 16
_Pairs = NDArray[np.uint32]


@inlined
def _worth(pegs: int) -> float:
    return (scores.steps(pegs) + 8 * count(pegs)) / 32


@inlined
def _reach(code: int, pegs: int, at_home: bool) -> tuple[int, int, int, int]:
    """The spaces that one pop, two pegs, two pops or a peg coming out could land on."""
    near = twice = 0
    for die in range(1, 7):
        reached = pegs << die & core.TRACK
        twice |= near & reached
        near |= reached
    far = (near << 6 | at_home * 0b1111110) & core.TRACK
    return near | core.far_ends(near) * (code & core.WARPS != 0), twice, far, at_home * core.START


@inlined
def _see_seat(state: Ints, seat: int, pegs: Ints, exposed: Ints, seen: Floats) -> None:
    """One seat's features. Each kind is four wide, so `seen` is a view that starts at the seat."""
    code, own = state[RULES], pegs[seat]
    each, rest = core.pegs_each(code), own
    while rest:
        seen[4 * count(lowest(rest) - 1)] = 1
        rest &= rest - 1
    at_home, to_finish = each - count(own), each - count(own & core.FINISH)
    seen[_PEGS] = 1
    for n in range(4):
        seen[_PEGS + 4 + 4 * n], seen[_PEGS + 20 + 4 * n] = at_home > n, to_finish > n
    seen[_PEGS + 36] = (each * 1.25 - _worth(own)) / 2
    seen[_PEGS + 40] = _worth(own & core.to_seat(state[BOARD + 4], seat))
    near, twice, far, start = _reach(code, own, at_home > 0)
    for k in range(1, 4):
        theirs, at = exposed[seat + k & 3], _PEGS + 28 + 16 * k
        if theirs:
            seen[at] = _worth(core.to_seat(near, k) & theirs)
            seen[at + 4] = _worth(core.to_seat(twice, k) & theirs)
            seen[at + 8] = _worth(core.to_seat(far, k) & theirs)
            seen[at + 12] = _worth(core.to_seat(start, k) & theirs)
    if own & core.TRACK == 0 and at_home:
        idle = _PEGS + 103 + FIRST_FLAGS
        seen[idle], seen[idle + 4] = code & core.THREE_TRIES != 0, code & core.ANY_NUMBER != 0


@inlined
def _see(state: Ints, flags: Ints, pegs: Ints, exposed: Ints, seen: Floats) -> None:
    code, counters, limit = state[RULES], state[COUNTERS], core.max_pops(state[RULES])
    seen[:] = 0
    for seat in range(4):
        own = state[BOARD + seat]
        if not code & core.EXACT_FINISH:
            own = own & core.TRACK | core.FINISH & ~(core.FINISH >> count(own & core.FINISH))
        safe = core.to_seat(state[BOARD + 4], seat) | (code & core.SAFE_START != 0)
        pegs[seat], exposed[seat] = own, own & ~safe
    for seat in range(4):
        if state[PLAYING] >> seat & 1:
            _see_seat(state, seat, pegs, exposed, seen[seat:])
    for n, flag in enumerate(flags):
        seen[_PEGS + 92 + n + 19 * (n >= FIRST_FLAGS)] = code & flag != 0
    at = _PEGS + 92 + FIRST_FLAGS
    for n in range(3):
        seen[at + n] = core.pegs_each(code) == n + 1
    numbers = limit, limit - (counters & turn.POPS), turn.tries(counters), turn.sixes(counters)
    for n, number in enumerate(numbers):
        seen[at + 3 + 2 * n], seen[at + 4 + 2 * n] = number == 1, number == 2


@inlined
def _recalled(known: Ints, state: Ints) -> tuple[int, bool]:
    """Where a state belongs among the known ones, and whether it was there. Now it is."""
    mixed = 0
    for number in state:
        mixed = (mixed ^ number) * 0x2545F4914F6CDD1D
    place, differs = mixed >> 64 - _KNOWN_BITS & len(known) - 1, 0
    for column, number in enumerate(state):
        differs |= known[place, column] ^ number
        known[place, column] = number
    return place, differs == 0


@inlined
def _softmax(state: Ints, logits: Floats, chances: Floats) -> None:
    teams = state[RULES] & core.TEAMS != 0
    sides, total = 0b11 if teams else state[PLAYING], 0.0
    for seat in range(4):
        chances[seat] = np.exp(min(logits[seat] - logits[0], 60)) if sides >> seat & 1 else 0
        total += chances[seat]
    for seat in range(4):
        chances[seat] = chances[seat - 2] if teams and seat > 1 else chances[seat] / total


@cache
def _evaluator(*widths: int) -> Callable[..., Floats]:
    """The loop for layers whose rows have so many vectors."""
    width_1, width_2, width_3, width_4 = widths

    def evaluate(
        layers: tuple[_Pairs, ...],
        units: tuple[Floats, ...],
        known: Ints,
        answers: Floats,
        states: Ints,
    ) -> Floats:
        first, second, third, last = layers
        seen, one, two, three, logits = units
        pegs, exposed = np.empty(4, np.int64), np.empty(4, np.int64)
        chances = np.empty((len(states), 4), np.float32)
        for n in range(len(states)):
            place, was_known = _recalled(known, states[n])
            if not was_known:
                _see(states[n], _FLAGS, pegs, exposed, seen)
                seen[len(first) - 1] = 1  # A layer's last input is its bias's.
                weigh(first, seen, one, width_1)
                one[len(second) - 1] = 1
                weigh(second, one, two, width_2)
                two[len(third) - 1] = 1
                weigh(third, two, three, width_3)
                three[len(last) - 1] = 1
                weigh(last, three, logits, width_4)
                _softmax(states[n], logits, answers[place])
            for seat in range(4):
                chances[n, seat] = answers[place, seat]
        return chances

    return compiled(evaluate, "".join(f"_{width}" for width in widths))


def _paired(layer: Floats) -> _Pairs:
    """A layer as `weigh` takes it: a row for each input. The outputs are padded with zeros."""
    padded = np.pad(network.shortened(layer), ((0, -len(layer) % (2 * LANES)), (0, 0)))
    bits = padded.T.reshape(layer.shape[1], -1, 2, LANES).view(np.uint32)
    pairs = aligned_zeros(bits.size // 2, np.uint32).reshape(len(bits), -1, LANES)
    pairs[:] = bits[:, :, 0] >> 16 | bits[:, :, 1]
    return pairs


class _Compiled(threading.local):
    """A network, and each thread's recent answers: a search meets half of its states again."""

    def __init__(self, layers: list[Floats]) -> None:
        self._layers = tuple(map(_paired, layers))
        self._evaluate = _evaluator(*(layer.shape[1] for layer in self._layers))
        sizes = [*(layer.shape[1] for layer in layers), 4]
        self._units = tuple(aligned_zeros(size + -size % STRIP, np.float32) for size in sizes)
        self._known = np.zeros((1 << _KNOWN_BITS, STATE_COLUMNS), np.int64)
        self._answers = np.zeros((1 << _KNOWN_BITS, 4), np.float32)

    def __call__(self, states: Ints) -> Floats:
        states = np.ascontiguousarray(states)
        return self._evaluate(self._layers, self._units, self._known, self._answers, states)


@cache
def shipped(colours: int) -> Evaluator:
    """`network.shipped`, compiled."""
    return _Compiled(network.shipped(colours).layers)


def expert_sources(popped: Ints) -> Ints:
    """`expert.expert_sources`, compiled."""
    return expert.expert_sources(popped, list_outcomes, shipped)
