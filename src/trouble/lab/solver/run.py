"""Solves two-player Trouble: plans the work, keeps checkpoints and writes the table."""

import shutil
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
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
from trouble.lab.solver import sweeps, table_files

_WIDE_UP_TO = 100_000_000  # Tables with more values than this hold them in 16 bits.
_SETTLED = 1  # A stage ends when no value changes by more than this many of its smallest steps.
_CHECKPOINT, _CHECKPOINT_SECONDS = ".partial", 300
_OVERHEAD_BYTES = 400_000_000  # Python, Numba and the graph of moves.


@dataclass(frozen=True, slots=True)
class Solution:
    """A solved game. `positions` counts the unfinished placements of both colours' pegs."""

    rules: Rules
    first_player_wins: float
    positions: int
    path: Path
    seconds: float


class Plan(NamedTuple):
    """The shape of a table, and the bytes that making it needs."""

    placements: Ints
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
        progress.note(
            f"This needs {machine.size_text(needs.memory)} of memory, and "
            f"{machine.size_text(needs.disk)} of disk in {path.parent}."
        )
        _check_room(needs, path)
        _Solver(tables.canonical_rules(rules), needs, progress).run(workers)
    table, start = SolvedTable(path, code), np.array([core.first_pegs(code)])
    chance = float(table.chances(start, start, np.array([0]))[0])
    return Solution(rules, chance, table.header["positions"], path, time.perf_counter() - began)


def plan(rules: Rules) -> Plan:
    """What solving these rules takes. Rules that cannot be solved are refused with the reason."""
    tables.check_solvable(rules)
    placements = sweeps.list_placements(rules_code(rules))
    layers, side = rules.max_pops or 1, len(placements) + 1
    width = 4 if layers * side * side <= _WIDE_UP_TO else 2
    size = layers * side * (side * width + 4) + 4 * side + tables.HEADER_BYTES
    # A checkpoint stays on disk until the file that replaces it is whole.
    return Plan(placements, (layers, side, side), width, size + _OVERHEAD_BYTES, 2 * size)


def _is_valid(code: int, progress: Progress) -> bool:
    try:
        table = tables.find(code)
        if table is None:
            return False
        for layer, row, _ in table_files.checked_rows(table):
            if row % 512 == 0:
                layers, side, _ = table.values.shape
                progress.advance((layer + row / side) / layers, "Checking the table")
    except TableError:
        progress.note("The table that is there is damaged or for other rules. Making it again.")
        return False
    progress.note("These rules are already solved, and the table is sound.")
    return True


def _check_room(needs: Plan, path: Path) -> None:
    folder, checkpoint = path.parent, path.with_suffix(_CHECKPOINT)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        table_files.remove_abandoned_files(path)
        disk = shutil.disk_usage(folder).free
        disk += checkpoint.stat().st_size if checkpoint.exists() else 0
    except OSError as error:
        raise TroubleError(
            f"Cannot use {folder}: {error.strerror}. Set TROUBLE_CACHE to another folder."
        ) from error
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
    """Pegs never leave Finish, so each stage (a count of pegs to finish, for each side) depends
    only on earlier ones. Within a stage only bumps and warps point backward, so a few sweeps from
    the most advanced tile settle it.
    """

    def __init__(self, rules: Rules, needs: Plan, progress: Progress) -> None:
        self._rules, self._code, self._progress = rules, rules_code(rules), progress
        self._placements = needs.placements
        self._bands = sweeps.list_bands(self._code, needs.placements)
        self._path = tables.table_path(self._code)
        self._checkpoint = self._path.with_suffix(_CHECKPOINT)
        self._full = tables.FULL[needs.value_bytes]
        self._values: NDArray[Any] = np.empty(needs.shape, f"<u{needs.value_bytes}")
        self._stages = [(a, b) for a in range(1, rules.pegs + 1) for b in range(1, a + 1)]
        self._stage, self._share = 0, 0.0
        self._saved = time.monotonic()

    def run(self, threads: int) -> None:
        if not self._resume():
            self._values[:] = self._full // 2
            self._values[:, : self._bands[1][0, 0]] = self._full - 1
            self._values[:, -1], self._values[:, :, -1] = self._full, 0
        try:
            with ThreadPoolExecutor(threads) as pool:
                self._settle_stages(pool, threads)
            self._save(self._path)
        except KeyboardInterrupt:
            self._save(self._checkpoint)
            raise
        self._checkpoint.unlink(missing_ok=True)

    def _resume(self) -> bool:
        if not self._checkpoint.exists():
            return False
        with suppress(TableError):
            table = SolvedTable(self._checkpoint, self._code)
            if (table.values.shape, table.values.dtype) == (self._values.shape, self._values.dtype):
                for layer, number, row in table_files.checked_rows(table):
                    self._values[layer, number] = row
                self._stage = table.header["stages_done"]
                self._progress.note("Going on from where the last run stopped.")
                return True
        self._progress.note("The last run's checkpoint is damaged. Starting again.")
        return False

    def _settle_stages(self, pool: ThreadPoolExecutor, threads: int) -> None:
        graph = sweeps.build_graph(self._code, self._placements)
        update = partial(sweeps.update_tiles, self._code, graph, self._values, self._full)
        sizes = [int(bands[-1, 1] - bands[0, 0]) for bands in self._bands]
        work = [sizes[a] * sizes[b] * (1 if a == b else 2) for a, b in self._stages]
        while self._stage < len(self._stages):
            fronts = list(self._fronts(*self._stages[self._stage]))
            change, sweep = self._full, 0
            while change > _SETTLED:
                sweep += 1
                # Changes shrink by a steady factor, so their logarithm measures the way to go.
                settled = 1 - np.log(change) / np.log(self._full)
                self._share = (sum(work[: self._stage]) + settled * work[self._stage]) / sum(work)
                self._progress.advance(
                    self._share,
                    f"Stage {self._stage + 1} of {len(work)}, sweep {sweep}",
                )
                change = max(_spread(pool, threads, update, front) for front in fronts)
                if time.monotonic() - self._saved > _CHECKPOINT_SECONDS:
                    self._save(self._checkpoint)
            self._stage += 1

    def _fronts(self, first: int, second: int) -> Iterator[Ints]:
        """A stage's tiles, in groups whose members wait only for earlier groups."""
        ones, twos = self._bands[first], self._bands[second]
        for total in range(len(ones) + len(twos) - 1):
            i = np.arange(max(0, total - len(twos) + 1), min(total + 1, len(ones)))
            i = i[2 * i <= total] if first == second else i
            yield np.stack([ones[i], twos[total - i]], axis=1)

    def _save(self, path: Path) -> None:
        self._progress.advance(self._share, "Saving")
        facts = {
            "options": self._rules.options,
            "finished": path == self._path,
            "stages_done": self._stage,
            "positions": sweeps.count_pairs(self._placements[self._bands[1][0, 0] :]),
        }
        table_files.write(path, facts, self._placements, self._values)
        self._saved = time.monotonic()


def _spread(
    pool: ThreadPoolExecutor, threads: int, update: Callable[[Ints], int], tiles: Ints
) -> int:
    pairs = int(np.prod(tiles[:, :, 1] - tiles[:, :, 0], axis=1).sum())
    shares = min(2 * threads, len(tiles), pairs // 20_000)
    if threads == 1 or shares < 2:
        return update(tiles)
    return max(pool.map(update, [tiles[share::shares].copy() for share in range(shares)]))
