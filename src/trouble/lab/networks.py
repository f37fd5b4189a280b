"""The value networks, compiled. They give `bots.network`'s answers, several times as fast.

Nine in ten of a position's features are zero, and half of a hidden layer, so this skips them.
`_see` is `bots.features` for one state. A test holds the two together under random rules.
"""

import threading
from functools import cache

import numpy as np

from trouble.bots import expert, network, scores
from trouble.bots.features import FIRST_FLAGS, FLAGS, Floats
from trouble.bots.plies import BOARD, COUNTERS, PLAYING, RULES, STATE_COLUMNS
from trouble.bots.search import Evaluator
from trouble.bots.tables import Ints
from trouble.engine import core, turn
from trouble.engine.bits import count, lowest
from trouble.lab.compiler import aligned_zeros, compiled, inlined
from trouble.lab.instructions import STRIP, positives, weigh
from trouble.lab.outcomes import list_outcomes

_PEGS = 128  # The first features: one for each step of each seat.
_FLAGS = FLAGS.ravel()
_KNOWN_BITS = 16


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
def _layer(strips: Floats, given: Floats, lit: Ints, out: Floats) -> None:
    """Add up the weights of the inputs that are above zero. The last input is the bias's 1."""
    given[strips.shape[1] - 1] = 1
    found = np.uint64(0)  # Unsigned numbers spare every index a test for counting from the end.
    for start in range(0, len(given), STRIP):
        above = positives(given, start)
        while above:
            lit[found] = start + count(lowest(above) - 1)
            found += np.uint64(1)
            above &= above - 1
    for strip in range(len(strips)):
        weigh(strips, given, lit, found, out, STRIP * strip)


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


@compiled
def _evaluate(
    layers: tuple[Floats, ...],
    units: tuple[Floats, ...],
    known: Ints,
    answers: Floats,
    states: Ints,
) -> Floats:
    first, second, third, last = layers
    seen, one, two, three, logits = units
    lit = np.empty(len(seen) + len(one) + len(two) + len(three), np.int64)
    pegs, exposed = np.empty(4, np.int64), np.empty(4, np.int64)
    chances = np.empty((len(states), 4), np.float32)
    for n in range(len(states)):
        place, was_known = _recalled(known, states[n])
        if not was_known:
            _see(states[n], _FLAGS, pegs, exposed, seen)
            _layer(first, seen, lit, one)
            _layer(second, one, lit, two)
            _layer(third, two, lit, three)
            _layer(last, three, lit, logits)
            _softmax(states[n], logits, answers[place])
        for seat in range(4):
            chances[n, seat] = answers[place, seat]
    return chances


def _strips(layer: Floats) -> Floats:
    """A layer's weights by strip of outputs, then input. The outputs are padded with zeros."""
    padded = np.pad(layer, ((0, -len(layer) % STRIP), (0, 0)))
    strips = aligned_zeros(padded.size, np.float32).reshape(-1, layer.shape[1], STRIP)
    strips[:] = padded.reshape(len(strips), STRIP, -1).transpose(0, 2, 1)
    return strips


class _Compiled(threading.local):
    """A network, and each thread's recent answers: a search meets half of its states again."""

    def __init__(self, layers: list[Floats]) -> None:
        self._layers = tuple(map(_strips, layers))
        sizes = [*(layer.shape[1] for layer in layers), 4]
        self._units = tuple(aligned_zeros(size + -size % STRIP, np.float32) for size in sizes)
        self._known = np.zeros((1 << _KNOWN_BITS, STATE_COLUMNS), np.int64)
        self._answers = np.zeros((1 << _KNOWN_BITS, 4), np.float32)

    def __call__(self, states: Ints) -> Floats:
        states = np.ascontiguousarray(states)
        return _evaluate(self._layers, self._units, self._known, self._answers, states)


@cache
def shipped(colours: int) -> Evaluator:
    """`network.shipped`, compiled."""
    return _Compiled(network.shipped(colours).layers)


def expert_sources(popped: Ints) -> Ints:
    """`expert.expert_sources`, compiled."""
    return expert.expert_sources(popped, list_outcomes, shipped)
