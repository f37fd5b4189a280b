"""The solver's arithmetic: value iteration over pairs of placements, a tile at a time.

Placements are numbered from the most advanced, and cut into bands of equal progress. No move stays
within a band, so all the pairs in a tile (one band against another) can be updated together. What
a move does to the mover does not depend on the opponent, and what it does to the opponent depends
only on where it lands. So the rules are asked once for each placement, and the inner loop only
reads along one row of the table, or one column for a move that earns another pop. `stages` says
where in memory those lie.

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
from trouble.lab.instructions import prefetch

BAND = 384  # The most placements in a band. Wider ones read memory faster, but suit fewer threads.

# What a pop does to the opponent: 0 to 27 land on that space, and then these two.
_UNTOUCHED, _INVITED = core.RING, core.RING + 1
# A tile's sums hold the six faces' values in their low bits, and above them a count of the faces
# that change nothing and pass the turn, and of those that change nothing and earn a pop.
_PASSES, _REPEATS = 27, 30
_BUMPS = 1 << 24  # Under `must_bump`, this bit lifts a bumping move above any other's value.
_OWN, _EXIT_PASSES, _EXIT_POPS_AGAIN = range(3)  # A side's patches: see `stages`.
_VECTOR = 16  # Loops are padded to a multiple of this, so that none ends one value at a time.
_U = np.uint64  # Unsigned numbers spare every index a test for counting from the end.
_AHEAD = 2  # Movers. Waiting for memory would take most of the time, so it is asked for early.
_LINE = 32  # The narrow values in one line of the processor's cache.


class Graph(NamedTuple):
    """Every move of a two-player game, by placement number."""

    placements: Ints
    moves: NDArray[np.int32]  # [placement, face, n] is the placement after, the effect, the target.
    # Each opponent that an effect changes, and what it becomes: 0 if the move is illegal. Those
    # of one effect, from one placement on, begin at `firsts[effect, placement]`.
    changes: NDArray[np.uint16]
    firsts: NDArray[np.uint32]


class _Reach(NamedTuple):
    """Where one side's moves lead, as origins and steps from row to row in a stage's memory."""

    first: int  # A move to a lower placement than this is an exit from the stage.
    passing: tuple[int, int]
    exit_passing: tuple[int, int]
    again: tuple[int, int]
    exit_again: tuple[int, int]


def list_placements(rules: int) -> Ints:
    """Every way to place one colour's pegs, the most advanced first."""
    sizes = range(core.pegs_each(rules) + 1)
    masks = [
        sum(1 << step for step in steps) for n in sizes for steps in combinations(range(32), n)
    ]
    distinct = np.unique(packed(rules, np.array(masks, np.int64))).tolist()
    # Those that a bump can lead to have a peg at Home. Side by side, they are quicker to read.
    distinct.sort(key=lambda pegs: (_level(pegs), count(pegs), pegs), reverse=True)
    return np.array(distinct, np.int64)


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
    effects = np.where(effects < 0, 0, number(effects))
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
    memory: NDArray[Any],
    full: int,
    pops: int,
    reach: _Reach,
    movers: Ints,
    others: Ints,
    sums: NDArray[np.int32],
    scratch: NDArray[np.int32],
) -> None:
    """Add up the best move for each face. An illegal move counts as 0."""
    placements, moves, changes, firsts = graph
    low, high, value, best = others[0], others[1], scratch[0], scratch[1]
    width = _U(high - low)
    padded = _U((high - low + _VECTOR - 1) & -_VECTOR)
    sums[: movers[1] - movers[0]] = 0
    for die in range(1, 7):
        for mover in range(movers[0], movers[1]):
            total = sums[mover - movers[0]]
            soon = min(mover + _AHEAD, movers[1] - 1)
            for n in range(4):
                after, effect = moves[soon, die - 1, n, 0], moves[soon, die - 1, n, 1]
                if after >= 0 and die < 6:
                    row = _row(reach, after)
                    for at in range(row + low, row + high + _LINE - 1, _LINE):
                        prefetch(memory, at)
                    for k in range(firsts[effect, low], firsts[effect, high], _LINE // 4):
                        prefetch(memory, row + changes[k, 1])
                after = moves[mover, die - 1, n, 0]
                if after < 0:
                    continue
                effect, target = moves[mover, die - 1, n, 1], moves[mover, die - 1, n, 2]
                changed = range(firsts[effect, low], firsts[effect, high])
                row, (column, step) = _row(reach, after), _column(reach, after)
                if turn.extra_pop(rules, placements[after], pops, die, target, False):
                    start = _U(column + low * step)
                    for i in range(width):
                        value[i] = full - memory[start + i * _U(step)]
                else:
                    start = _U(row + low)
                    for i in range(padded):
                        value[i] = memory[start + i]
                if turn.extra_pop(rules, placements[after], pops, die, target, True):
                    for k in changed:
                        other = changes[k, 1]
                        value[_U(changes[k, 0] - low)] = (
                            full - memory[_U(column + other * step)] if other else 0
                        )
                else:
                    for k in changed:
                        other = changes[k, 1]
                        value[_U(changes[k, 0] - low)] = memory[_U(row + other)] if other else 0
                if rules & core.MUST_BUMP:
                    for k in changed:
                        value[_U(changes[k, 0] - low)] |= _BUMPS if changes[k, 1] else 0
                for i in range(padded):
                    best[i] = max(best[i], value[i])
            repeats = turn.extra_pop(rules, placements[mover], pops, die, 0, False)
            idle = np.int32(1 << (_REPEATS if repeats else _PASSES))
            for i in range(padded):
                total[i] += best[i] & np.int32(_BUMPS - 1) if best[i] else idle
                best[i] = 0


@inlined
def _reach(addresses: Ints, popper: int, layer: int, first: int) -> _Reach:
    own, theirs = addresses[popper, _OWN], addresses[1 - popper, _OWN]
    passing, again = addresses[popper, _EXIT_PASSES], addresses[popper, _EXIT_POPS_AGAIN]
    return _Reach(
        first,
        (theirs[0], theirs[2]),
        (passing[0], passing[2]),
        (own[0] + layer * own[1], own[2]),
        (again[0] + layer * again[1], again[2]),
    )


@inlined
def _row(reach: _Reach, after: int) -> int:
    """Where the values for each opponent begin, after a move that passes the turn."""
    origin, step = reach.passing if after >= reach.first else reach.exit_passing
    return origin + after * step


@inlined
def _column(reach: _Reach, after: int) -> tuple[int, int]:
    """The same after a move that earns a pop, and the step from one opponent to the next."""
    origin, step = reach.again if after >= reach.first else reach.exit_again
    return origin + after, step


@inlined
def _fold(sums: NDArray[np.int32], unlimited: bool, width: int, lines: NDArray[np.float64]) -> None:
    """One row's values as `base + slope * (the value of passing)`, for each count of pops made."""
    for pops in range(len(sums) - 1, -1, -1):
        for part in range(2):
            total, line, later = sums[pops], lines[pops, part], lines[pops + 1, part]
            shift, mask = (_PASSES, 7) if part else (0, (1 << _PASSES) - 1)
            for i in range(width):
                repeats = np.int32(total[i] >> _REPEATS)
                share = 1 / 5 if unlimited & (repeats != 0) else 1 / 6
                line[i] = (np.int32(total[i] >> shift & mask) + repeats * later[i]) * share


@inlined
def _store_row(
    memory: NDArray[Any],
    address: Ints,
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
    for pops in range(lines.shape[1] - 1):
        at = _U(address[0] + pops * address[1] + waiting * address[2] + movers[0])
        base, slope = lines[0, pops, 0], lines[0, pops, 1]
        for i in range(len(pegs)):
            value = np.int32(min(max(full + 0.5 - base[i] - slope[i] * passing[i], 1), full - 1))
            value = np.int32(1) if taken & pegs[i] else value
            change = max(change, np.int32(abs(value - np.int32(memory[at + _U(i)]))))
            memory[at + _U(i)] = value
    return int(change)


@compiled
def update_tiles(
    rules: int,
    graph: Graph,
    memory: NDArray[Any],
    full: int,
    firsts: tuple[int, int],
    addresses: Ints,
    tiles: Ints,
) -> int:
    """Update tiles, with each side to pop, and return the largest change."""
    layers, unlimited = max(core.max_pops(rules), 1), core.max_pops(rules) == 0
    side = 1
    for tile in tiles:
        side = max(side, tile[0, 1] - tile[0, 0], tile[1, 1] - tile[1, 0])
    side = (side + _VECTOR - 1) & -_VECTOR
    sums = np.empty((2, layers, side, side | 16), np.int32)
    row = np.empty((2, layers, side), np.int32)
    lines = np.zeros((3, layers + 1, 2, side))  # For the mover, the other side, and scratch.
    scratch = np.zeros((2, side), np.int32)
    change = 0
    for tile in tiles:
        for popper in range(2):
            for pops in range(layers):
                movers, others = tile[popper], tile[1 - popper]
                reach = _reach(addresses, popper, min(pops + 1, layers - 1), firsts[popper])
                total = sums[popper, pops]
                _sum_faces(rules, graph, memory, full, pops, reach, movers, others, total, scratch)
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
                own, waiting = addresses[popper, _OWN], others[0] + j
                changed = _store_row(memory, own, full, graph.placements, waiting, movers, lines)
                change = max(change, changed)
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
