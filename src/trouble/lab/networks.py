"""The value networks, compiled. They give `bots.network`'s answers, several times as fast.

Nine in ten of a position's features are zero, and half of a hidden layer, so this skips them.
`_see` is `bots.features` for one state. A test holds the two together under random rules.
"""

from functools import cache
from typing import Any

import numpy as np

from trouble.bots import expert, network, scores
from trouble.bots.features import FIRST_FLAGS, FLAGS, Floats
from trouble.bots.plies import BOARD, COUNTERS, PLAYING, RULES
from trouble.bots.search import Evaluator
from trouble.bots.tables import Ints
from trouble.engine import core, turn
from trouble.engine.bits import count, lowest
from trouble.lab.compiler import compiled, inlined
from trouble.lab.outcomes import list_outcomes

_PEGS = 128  # The first features: one for each step of each seat.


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
    seen[-1] = 1


@inlined
def _layer(weights: Floats, given: Floats, lit: Any, out: Floats) -> None:
    """Add up the rows of `weights` for the inputs above zero. `out` ends with the next bias's 1."""
    found = np.uint64(0)  # Unsigned numbers spare every index a test for counting from the end.
    for n in range(np.uint64(len(given))):
        lit[found] = n
        found += np.uint64(given[n] > 0)
    for i in range(len(out)):
        out[i] = 0
    odd = np.uint64(found % np.uint64(4))
    for first in range(odd):
        a = lit[first]
        p = given[a]
        for i in range(np.uint64(weights.shape[1])):
            out[i] += p * weights[a, i]
    for first in range(odd, found, np.uint64(4)):  # Four at a time write `out` less often.
        a, b, c, d = lit[first], lit[first + 1], lit[first + 2], lit[first + 3]
        p, q, r, s = given[a], given[b], given[c], given[d]
        for i in range(np.uint64(weights.shape[1])):
            out[i] += p * weights[a, i] + q * weights[b, i] + r * weights[c, i] + s * weights[d, i]
    out[-1] = 1


@compiled
def _evaluate(layers: tuple[Floats, ...], flags: Ints, states: Ints) -> Floats:
    first, second, third, last = layers
    seen, one = np.empty(len(first), np.float32), np.empty(len(second), np.float32)
    two, three = np.empty(len(third), np.float32), np.empty(len(last), np.float32)
    logits, lit = np.empty(5, np.float32), np.empty(len(first) + len(second), np.uint32)
    pegs, exposed = np.empty(4, np.int64), np.empty(4, np.int64)
    chances = np.zeros((len(states), 4), np.float32)
    for n in range(len(states)):
        _see(states[n], flags, pegs, exposed, seen)
        _layer(first, seen, lit, one)
        _layer(second, one, lit, two)
        _layer(third, two, lit, three)
        _layer(last, three, lit, logits)
        teams = states[n, RULES] & core.TEAMS != 0
        sides, total = 0b11 if teams else states[n, PLAYING], 0.0
        for seat in range(4):
            if sides >> seat & 1:
                chances[n, seat] = np.exp(min(logits[seat] - logits[0], 60))
                total += chances[n, seat]
        for seat in range(4):
            chances[n, seat] = (
                chances[n, seat - 2] if teams and seat > 1 else chances[n, seat] / total
            )
    return chances


@cache
def shipped(colours: int) -> Evaluator:
    """`network.shipped`, compiled."""
    layers = tuple(np.ascontiguousarray(layer.T) for layer in network.shipped(colours).layers)
    flags = FLAGS.ravel()
    return lambda states: _evaluate(layers, flags, np.ascontiguousarray(states))


def expert_sources(popped: Ints) -> Ints:
    """`expert.expert_sources`, compiled."""
    return expert.expert_sources(popped, list_outcomes, shipped)
