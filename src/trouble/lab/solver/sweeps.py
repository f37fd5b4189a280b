"""The solver's arithmetic: value iteration over pairs of placements, a tile at a time.

Placements are numbered from the most advanced, and cut into bands of equal progress. No move stays
within a band, so all the pairs in a tile (one band against another) can be updated together. What
a move does to the mover does not depend on the opponent, and what it does to the opponent depends
only on where it lands. So the rules are asked once for each placement, and the inner loop only
reads along one row of the table, or one column for a move that earns another pop.

`must_bump` is the one rule that this cannot ask of a placement alone, so `_sum_faces` applies it.
"""

from itertools import combinations, groupby, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trouble.bots import scores
from trouble.bots.tables import Ints, Numbering, packed
from trouble.engine import core, turn
from trouble.engine.bits import count, lowest
from trouble.lab.compiler import compiled, inlined

BAND = 256  # The most placements in a band, so that a tile's sums stay in the processor's cache.

# What a pop does to the opponent: 0 to 27 land on that space, and then these two.
_UNTOUCHED, _INVITED = core.RING, core.RING + 1
# A tile's sums hold the six faces' values in their low bits, and above them a count of the faces
# that change nothing and pass the turn, and of those that change nothing and earn a pop.
_PASSES, _REPEATS = 27, 30
_BUMPS = 1 << 24  # Under `must_bump`, this bit lifts a bumping move above any other's value.


class Graph(NamedTuple):
    """Every move of a two-player game, by placement number."""

    placements: Ints
    moves: NDArray[np.int32]  # [placement, face, n] is the placement after, the effect, the target.
    # Each opponent that an effect changes, and what it becomes: the spare number if the move is
    # illegal. Those of one effect, from one placement on, begin at `firsts[effect, placement]`.
    changes: NDArray[np.uint16]
    firsts: NDArray[np.uint32]


def list_placements(rules: int) -> Ints:
    """Every way to place one colour's pegs, the most advanced first."""
    sizes = range(core.pegs_each(rules) + 1)
    masks = [
        sum(1 << step for step in steps) for n in sizes for steps in combinations(range(32), n)
    ]
    distinct = np.unique(packed(rules, np.array(masks, np.int64))).tolist()
    return np.array(sorted(distinct, key=lambda pegs: (_level(pegs), pegs), reverse=True), np.int64)


def _level(pegs: int) -> tuple[int, int]:
    return count(pegs & core.FINISH), scores.steps(pegs) + count(pegs)


def list_bands(rules: int, placements: Ints) -> list[Ints]:
    """The bands' first and last-plus-one numbers, for each count of pegs still to finish."""
    stages: list[list[tuple[int, int]]] = [[] for _ in range(core.pegs_each(rules) + 1)]
    start = 0
    for (in_finish, _), level in groupby(placements.tolist(), _level):
        size = len(list(level))
        pieces = -(-size // BAND)
        cuts = [start + size * piece // pieces for piece in range(pieces + 1)]
        stages[core.pegs_each(rules) - in_finish] += pairwise(cuts)
        start += size
    return [np.array(bands, np.int64) for bands in stages]


def build_graph(rules: int, placements: Ints) -> Graph:
    """Ask the rules about every placement."""
    moves = np.full((len(placements), 6, 4, 3), -1, np.int64)
    effects = np.full((_INVITED + 1, len(placements)), -1, np.int64)
    _ask_rules(rules, placements, moves, effects)
    number = Numbering(placements)
    moves[..., 0] = np.where(moves[..., 0] < 0, -1, number(moves[..., 0]))
    effects = np.where(effects < 0, len(placements), number(effects))
    changed = np.pad(effects != np.arange(len(placements)), ((0, 0), (0, 1)))
    changes = np.stack([np.nonzero(changed)[1], effects[changed[:, :-1]]], axis=1)
    firsts = changed.cumsum().reshape(changed.shape) - changed
    return Graph(
        placements, moves.astype(np.int32), changes.astype(np.uint16), firsts.astype(np.uint32)
    )


@compiled
def _ask_rules(rules: int, placements: Ints, moves: Ints, effects: Ints) -> None:
    for number, pegs in enumerate(placements):
        alone, facing = (pegs, 0, 0, 0, 0), (0, 0, pegs, 0, 0)
        for die in range(1, 7):
            if core.others_enter(rules, die):
                moves[number, die - 1, 0] = core.entered(rules, alone, 2)[0], _INVITED, 0
            legal = core.sources(rules, alone, die, core.BLANK)
            for n in range(count(legal)):
                source = lowest(legal)
                legal ^= source
                landed = core.landing(rules, pegs, source, die, core.BLANK)
                moves[number, die - 1, n] = (
                    core.moved(rules, alone, source, landed, core.BLANK)[0],
                    min(count(landed - 1), _UNTOUCHED),
                    core.warped(rules, landed) & core.TRACK or 1 << core.RING,
                )
        for step in range(_UNTOUCHED + 1):
            landed = 1 << step
            if not core.closed_spaces(rules, facing) & (landed | core.warped(rules, landed)):
                effects[step, number] = core.moved(
                    rules, facing, core.FROM_HOME, landed, core.BLANK
                )[2]
        if core.entered(rules, facing, 2)[2] != pegs:
            effects[_INVITED, number] = core.entered(rules, facing, 2)[2]


@inlined
def _sum_faces(  # noqa: C901 - the solver's inner loops, kept free of calls that pass arrays
    rules: int,
    graph: Graph,
    values: NDArray[Any],
    full: int,
    pops: int,
    movers: Ints,
    others: Ints,
    sums: NDArray[np.int32],
    scratch: NDArray[np.int32],
) -> None:
    """Add up the best move for each face. An illegal move reads the spare row or column, as 0."""
    placements, moves, changes, firsts = graph
    # Unsigned numbers spare every index a test for counting from the end.
    low, high = np.uint64(others[0]), np.uint64(others[1])
    width, value, best = high - low, scratch[0], scratch[1]
    passed, deeper = values[0], values[min(pops + 1, len(values) - 1)]
    for mover in range(movers[0], movers[1]):
        total = sums[mover - movers[0]]
        total[:width] = 0
        for die in range(1, 7):
            for n in range(4):
                if moves[mover, die - 1, n, 0] < 0:
                    break
                after = np.uint64(moves[mover, die - 1, n, 0])
                effect, target = moves[mover, die - 1, n, 1], moves[mover, die - 1, n, 2]
                changed = range(firsts[effect, low], firsts[effect, high])
                if turn.extra_pop(rules, placements[after], pops, die, target, False):
                    for i in range(width):
                        value[i] = full - deeper[low + i, after]
                else:
                    for i in range(width):
                        value[i] = passed[after, low + i]
                if turn.extra_pop(rules, placements[after], pops, die, target, True):
                    for k in changed:
                        value[changes[k, 0] - low] = full - deeper[changes[k, 1], after]
                else:
                    for k in changed:
                        value[changes[k, 0] - low] = passed[after, changes[k, 1]]
                if rules & core.MUST_BUMP:
                    for k in changed:
                        value[changes[k, 0] - low] |= _BUMPS if value[changes[k, 0] - low] else 0
                for i in range(width):
                    best[i] = max(best[i], value[i])
            repeats = turn.extra_pop(rules, placements[mover], pops, die, 0, False)
            idle = np.int32(1 << (_REPEATS if repeats else _PASSES))
            for i in range(width):
                total[i] += best[i] & np.int32(_BUMPS - 1) if best[i] else idle
                best[i] = 0


@inlined
def _fold(sums: NDArray[np.int32], unlimited: bool, width: int, lines: NDArray[np.float64]) -> None:
    """One row's values as `base + slope * (the value of passing)`, for each count of pops made."""
    for pops in range(len(sums) - 1, -1, -1):
        total, base, slope = sums[pops], lines[pops, 0], lines[pops, 1]
        later_base, later_slope = lines[pops + 1, 0], lines[pops + 1, 1]
        for i in range(width):
            moves, passes = (
                np.int32(total[i] & (1 << _PASSES) - 1),
                np.int32(total[i] >> _PASSES & 7),
            )
            repeats = np.int32(total[i] >> _REPEATS)
            share = 1 / 5 if unlimited & (repeats != 0) else 1 / 6
            base[i] = (moves + repeats * later_base[i]) * share
            slope[i] = (passes + repeats * later_slope[i]) * share


@inlined
def _store_row(
    values: NDArray[Any],
    full: int,
    placements: Ints,
    waiting: int,
    movers: Ints,
    lines: NDArray[np.float64],
) -> int:
    """Both sides may pass for a while: solve that loop's two equations outright."""
    taken, pegs = core.from_seat(placements[waiting], 2), placements[movers[0] : movers[1]]
    base, slope, their_base, their_slope = (
        lines[0, 0, 0],
        lines[0, 0, 1],
        lines[1, 0, 0],
        lines[1, 0, 1],
    )
    passing = lines[2, 0, 0]
    for i in range(len(pegs)):
        theirs = their_base[i] + their_slope[i] * (full - base[i] - slope[i] * full)
        passing[i] = full - theirs / (1 - slope[i] * their_slope[i])
    change = np.int32(0)
    for pops in range(len(values)):
        row, base, slope = (
            values[pops, waiting, movers[0] : movers[1]],
            lines[0, pops, 0],
            lines[0, pops, 1],
        )
        for i in range(len(pegs)):
            value = np.int32(min(max(full + 0.5 - base[i] - slope[i] * passing[i], 1), full - 1))
            value = np.int32(1) if taken & pegs[i] else value
            change = max(change, np.int32(abs(value - np.int32(row[i]))))
            row[i] = value
    return int(change)


@compiled
def update_tiles(rules: int, graph: Graph, values: NDArray[Any], full: int, tiles: Ints) -> int:
    """Update tiles, with each side to pop, and return the largest change."""
    layers, unlimited = len(values), core.max_pops(rules) == 0
    side = 1
    for tile in tiles:
        side = max(side, tile[0, 1] - tile[0, 0], tile[1, 1] - tile[1, 0])
    sums = np.empty((2, layers, side, side | 16), np.int32)
    row = np.empty((2, layers, side), np.int32)
    lines = np.zeros((3, layers + 1, 2, side))  # For the mover, the other side, and scratch.
    scratch = np.zeros((2, side), np.int32)
    change = 0
    for tile in tiles:
        for popper in range(2):
            for pops in range(layers):
                movers, others = tile[popper], tile[1 - popper]
                _sum_faces(
                    rules, graph, values, full, pops, movers, others, sums[popper, pops], scratch
                )
        for popper in range(2):
            movers, others = tile[popper], tile[1 - popper]
            width = movers[1] - movers[0]
            for j in range(others[1] - others[0]):
                for pops in range(layers):
                    for i in range(width):
                        row[0, pops, i] = sums[popper, pops, i, j]
                        row[1, pops, i] = sums[1 - popper, pops, j, i]
                for who in range(2):
                    _fold(row[who], unlimited, width, lines[who])
                change = max(
                    change, _store_row(values, full, graph.placements, others[0] + j, movers, lines)
                )
    return change


@compiled
def count_pairs(placements: Ints) -> int:
    """How many pairs of these placements fit on the board together."""
    pairs = 0
    for pegs in placements:
        taken = core.from_seat(pegs, 2)
        for index in range(len(placements)):
            pairs += taken & placements[index] == 0
    return pairs
