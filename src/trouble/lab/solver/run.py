"""Solves two-player Trouble: plans the work, keeps checkpoints and writes the table."""

import shutil
import time
import zlib
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trouble.bots import tables
from trouble.bots.tables import Ints, SolvedTable, TableError
from trouble.engine import core
from trouble.engine.errors import TroubleError
from trouble.engine.rules import Rules, given_rules, rules_code
from trouble.lab import machine
from trouble.lab.solver import sweeps
from trouble.lab.solver.draft import Draft, draft_path, drafting, sole_use
from trouble.lab.solver.stages import Block, Stage

_WIDE_UP_TO = 100_000_000  # Tables with more values than this hold them in 16 bits.
_SETTLED = 1  # A stage ends when no value changes by more than this many of its smallest steps.
_CHECKPOINT_SECONDS = 300
_OVERHEAD_BYTES = 300_000_000  # Python, Numba and the graph of moves.
_SHARED_FROM = 5000  # Values in the average tile. Smaller ones are not worth a thread's while.


@dataclass(frozen=True, slots=True)
class Solution:
    """A solved game. `positions` counts the unfinished placements of both colours' pegs."""

    rules: Rules
    first_player_wins: float
    positions: int
    path: Path
    seconds: float


class Plan(NamedTuple):
    """The shape of a table, the stages that make it, and the bytes that they need."""

    graph: sweeps.Graph
    stages: list[Stage]
    shape: tuple[int, int, int]
    value_bytes: int
    memory: int
    disk: int


class Progress(NamedTuple):
    """Callbacks for notes to the user, and for roughly what share of the work is done."""

    note: Callable[[str], None] = lambda _text: None
    advance: Callable[[float, str], None] = lambda _share, _text: None


def solve(rules: Rules | None = None, *, threads: int | None = None) -> Solution:
    """Solve a game for two players in opposite seats, or check the table that is already there.

    After Ctrl-C, or a crash, the next call goes on from the last checkpoint.
    """
    return solve_watched(given_rules(rules), threads, Progress())


def solve_watched(rules: Rules, threads: int | None, progress: Progress) -> Solution:
    """`solve`, reporting its progress."""
    began, workers = time.perf_counter(), machine.thread_count(threads)
    needs, code = plan(rules), rules_code(rules)
    path = tables.table_path(code)
    if not _is_valid(code, progress):
        with sole_use(path, progress.note) as waited:
            if not (waited and _is_valid(code, progress)):
                _check_room(needs, path, progress)
                with drafting(path, needs.shape, needs.value_bytes) as draft:
                    _Solver(tables.canonical_rules(rules), needs, draft, workers, progress).run()
    table, start = SolvedTable(path, code), np.array([core.first_pegs(code)])
    chance = float(table.chances(start, start, np.array([0]))[0])
    return Solution(rules, chance, table.header["positions"], path, time.perf_counter() - began)


def plan(rules: Rules) -> Plan:
    """What solving these rules takes. Rules that cannot be solved are refused with the reason."""
    tables.check_solvable(rules)
    code = rules_code(tables.canonical_rules(rules))
    graph = sweeps.build_graph(code, sweeps.list_placements(code))
    layers, side = rules.max_pops or 1, len(graph.placements) + 1
    bands = sweeps.list_bands(code, graph.placements)
    stages = [
        Stage(bands[a], bands[b], layers, graph.moves[..., 0])
        for a in range(1, rules.pegs + 1)
        for b in range(1, a + 1)
    ]
    width = 4 if layers * side * side <= _WIDE_UP_TO else 2
    memory = width * max(stage.room for stage in stages) + _OVERHEAD_BYTES
    disk = tables.HEADER_BYTES + tables.index_bytes(layers, side) + layers * side * side * width
    return Plan(graph, stages, (layers, side, side), width, memory, disk)


def _is_valid(code: int, progress: Progress) -> bool:
    try:
        table = tables.find(code)
        if table is None:
            return False
        table.check(lambda share: progress.advance(share, "Checking the table"))
    except TableError:
        progress.note("The table that is there is damaged or for other rules. Making it again.")
        return False
    progress.note("These rules are already solved, and the table is sound.")
    return True


def _check_room(needs: Plan, path: Path, progress: Progress) -> None:
    progress.note(
        f"This needs {machine.size_text(needs.memory)} of memory, and "
        f"{machine.size_text(needs.disk)} of disk in {path.parent}."
    )
    draft = draft_path(path)
    disk = shutil.disk_usage(path.parent).free + (draft.stat().st_size if draft.exists() else 0)
    for what, need, free in (
        ("memory", needs.memory, machine.free_memory()),
        ("disk", needs.disk, disk),
    ):
        if need > free:
            raise TroubleError(
                f"Solving these rules needs {machine.size_text(need)} of {what}, and only "
                f"{machine.size_text(free)} is free. Fewer pegs need far less: try --rule pegs=3."
            )


class _Solver:
    """Within a stage only bumps and warps point backward, so a few sweeps from the most advanced
    tile settle it.
    """

    def __init__(
        self, rules: Rules, needs: Plan, draft: Draft, threads: int, progress: Progress
    ) -> None:
        self._rules, self._needs, self._draft, self._progress = rules, needs, draft, progress
        self._threads, self._full = threads, tables.FULL[needs.value_bytes]
        room = max(stage.room for stage in needs.stages)
        self._memory: NDArray[Any] = np.zeros(room, f"<u{needs.value_bytes}")

    def run(self) -> None:
        placements, stages = self._needs.graph.placements, self._needs.stages
        layers, side, _ = self._needs.shape
        finished = stages[0].firsts[0]  # So many placements have every peg in Finish.
        won = np.full((layers, finished, side), self._full - 1, self._memory.dtype)
        self._draft.write(0, 0, won)
        if self._draft.saved:
            self._progress.note("Going on from where the last run stopped.")
        for number, stage in enumerate(stages, 1):
            if not self._load(number, stage):
                self._settle(number, stage)
        self._progress.advance(1, "Saving")
        positions = sweeps.count_pairs(placements[finished:])
        self._draft.finish({"options": self._rules.options, "positions": positions}, placements)

    def _load(self, number: int, stage: Stage) -> bool:
        """Begin from what was saved of a stage, if that is sound. Says whether it was settled."""
        if mark := self._draft.saved.get(str(number)):
            for patch in stage.own:
                self._draft.read(*patch.within(self._memory))
            checksum = self._checksum(stage)
            if mark in (f"settled {checksum}", f"begun {checksum}"):
                return mark.startswith("settled")
        self._memory[: stage.values] = self._full // 2
        return False

    def _save(self, number: int, stage: Stage, settled: bool) -> None:
        for patch in stage.own:
            self._draft.write(*patch.within(self._memory))
        state = "settled" if settled else "begun"
        self._draft.mark(str(number), f"{state} {self._checksum(stage)}")

    def _checksum(self, stage: Stage) -> int:
        """The placements count too, since their order decides what each value means."""
        order = zlib.crc32(self._needs.graph.placements.data)
        return zlib.crc32(self._memory[: stage.values].data, order)

    def _settle(self, number: int, stage: Stage) -> None:
        work = [each.values for each in self._needs.stages]
        change, sweep, saved = self._full, 0, time.monotonic()
        try:
            while change > _SETTLED:
                sweep += 1
                # Changes shrink by a steady factor, so their logarithm measures the way to go.
                to_go = np.log(change) / np.log(self._full)
                share = (sum(work[:number]) - to_go * stage.values) / sum(work)
                self._progress.advance(share, f"Stage {number} of {len(work)}, sweep {sweep}")
                change = max(self._sweep(stage, block) for block in stage.blocks)
                if time.monotonic() - saved > _CHECKPOINT_SECONDS:
                    self._save(number, stage, settled=False)
                    saved = time.monotonic()
        finally:
            self._save(number, stage, settled=change <= _SETTLED)

    def _sweep(self, stage: Stage, block: Block) -> int:
        for patch in block.exits:
            self._draft.read(*patch.within(self._memory))
        held = self._memory, self._full, stage.firsts, stage.addresses(block)
        update = partial(sweeps.update_tiles, rules_code(self._rules), self._needs.graph, *held)
        tiles = block.tiles()
        if self._threads == 1 or stage.values < _SHARED_FROM * len(stage.blocks) * len(tiles):
            return update(tiles)
        return _on_threads(update, tiles, self._threads)


def _on_threads(update: Callable[[Ints], int], tiles: Ints, threads: int) -> int:
    """Each tile waits for the one before it in each of its bands, and for nothing else."""

    def after(earlier: list[Future[int]], tile: Ints) -> int:
        return max([*(each.result() for each in earlier), update(tile[None])])

    latest: dict[tuple[int, int], Future[int]] = {}
    pool = ThreadPoolExecutor(threads)
    try:
        for tile in tiles:
            bands = list(enumerate(tile[:, 0].tolist()))
            future = pool.submit(after, [latest[band] for band in bands if band in latest], tile)
            latest |= dict.fromkeys(bands, future)
        return future.result()
    finally:
        pool.shutdown(cancel_futures=True)  # After Ctrl-C, none may write while the stage is saved.
