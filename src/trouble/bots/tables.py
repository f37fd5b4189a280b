"""Solved tables: their file format, where they are kept, and looking chances up in them.

A file is one line of JSON padded to `HEADER_BYTES`, then three little-endian arrays: every
placement of one colour's pegs, a CRC-32 for each row of values, and the values. The value at
`[pops, waiting, mover]` is the waiting colour's chance, from 1 for none to `full - 1` for certain.
The last row and column are not used.
"""

import json
import os
import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
from numpy.typing import NDArray

from trouble.engine import core
from trouble.engine.errors import RulesError, TroubleError
from trouble.engine.options import OPTIONS, Support, bits_where, option_text, unsupported
from trouble.engine.rules import Rules, nearest_edition, rules_code

FORMAT, VERSION = "trouble-table", 1
HEADER_BYTES = 4096
FULL = {2: 2**16 - 1, 4: 2**24 - 1}  # By the bytes in a value.
_NO_BEARING = sum(bits_where(lambda option, _: not option.bears_on_chances))
_WHY_NOT = {
    "teams": "Teams cannot be solved: four colours make far too many positions.",
    "power_die": (
        "The Power Die cannot be solved: its shields make up to 25 times as many positions."
    ),
    "empty_track": "Three tries cannot be solved: a table has no place for the count of tries.",
    "third_six": "A lost third 6 cannot be solved: a table has no place for the count of sixes.",
}

Ints = NDArray[np.int64]


class TableError(TroubleError):
    """A table that is damaged, or is not the one that its name promises."""


def canonical_rules(rules: Rules) -> Rules:
    """The rules without the options that change no two-player position's value."""
    idle = {name: option.classic for name, option in OPTIONS.items() if not option.bears_on_chances}
    return Rules.edition("classic", **rules.options | idle)


def check_solvable(rules: Rules) -> None:
    """Refuse rules that the solver does not know, since it would store wrong values as exact."""
    for name in unsupported(rules.options, Support.SOLVER):
        unknown = f"{name}={option_text(rules.options[name])} cannot be solved."
        raise RulesError(_WHY_NOT.get(name, unknown))


def table_path(code: int) -> Path:
    """Where the table for these rules is kept."""
    folder = os.environ.get("TROUBLE_CACHE") or platformdirs.user_cache_dir("trouble", False)
    return Path(folder) / f"solved-{code & ~_NO_BEARING:x}.table"


def solve_command(rules: Rules) -> str:
    """The command that makes the table for these rules."""
    name, changes = nearest_edition(rules)
    flags = (f" --rule {option}={option_text(value)}" for option, value in changes.items())
    return f"trouble solve --edition {name}{''.join(flags)}"


def packed(code: Ints | int, pegs: Ints) -> Ints:
    """Pegs with those in Finish moved deepest, unless `exact_finish` makes their places matter."""
    deepest = core.FINISH & ~(core.FINISH >> np.bitwise_count(pegs & core.FINISH).astype(np.int64))
    return np.where(code & core.EXACT_FINISH, pegs, pegs & core.TRACK | deepest)


class Numbering:
    """Finds placements' row numbers."""

    def __init__(self, placements: NDArray[Any]) -> None:
        self._rows = np.argsort(placements)
        self._sorted = placements[self._rows].astype(np.int64)

    def __call__(self, pegs: Ints) -> Ints:
        return self._rows[np.searchsorted(self._sorted, pegs)]


def index_bytes(layers: int, side: int) -> int:
    """The size of the placements and the rows' checksums."""
    return 4 * (side - 1 + layers * side)


def checksum(header: dict[str, Any], index: bytes) -> int:
    """The checksum of a header, the placements and the rows' checksums."""
    fields = {name: value for name, value in header.items() if name != "checksum"}
    return zlib.crc32(index, zlib.crc32(json.dumps(fields, sort_keys=True).encode()))


class SolvedTable:
    """A memory-mapped table. Each row is checked when it is first read."""

    def __init__(self, path: Path, code: int) -> None:
        self.path, self._code = path, code & ~_NO_BEARING
        self.known_damaged = False
        try:
            self._open()
        except OSError as error:
            raise TableError(f"Cannot read the table {path}: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError) as error:
            raise self.damaged() from error

    def _open(self) -> None:
        with self.path.open("rb") as file:
            self.header = header = json.loads(file.read(HEADER_BYTES))
            if (header["format"], header["version"]) != (FORMAT, VERSION):
                raise self.refusal("is in a format that this version cannot read")
            layers, side, width = header["layers"], header["placements"] + 1, header["value_bytes"]
            offset = HEADER_BYTES + index_bytes(layers, side)
            if os.fstat(file.fileno()).st_size != offset + layers * side * side * width:
                raise self.damaged()
            index = file.read(offset - HEADER_BYTES)
            if header["checksum"] != checksum(header, index):
                raise self.damaged()
            if rules_code(Rules(**header["options"])) != self._code:
                raise self.refusal("is for other rules")
            self.values = np.asarray(
                np.memmap(file, f"<u{width}", "r", offset, (layers, side, side))
            )
        numbers = np.frombuffer(index, "<u4")
        self._numbering = Numbering(numbers[: side - 1])
        self._checksums = numbers[side - 1 :].reshape(layers, side)
        self._checked = np.zeros((layers, side), bool)

    def chances(self, mover: Ints, waiting: Ints, pops: Ints) -> NDArray[np.float64]:
        """The mover's chance before popping, for each pair of placements."""
        rows = self._numbering(packed(self._code, waiting))
        fresh = ~self._checked[pops, rows]
        for layer, row in set(zip(pops[fresh].tolist(), rows[fresh].tolist(), strict=True)):
            self._check_row(layer, row, self.values[layer, row].data)
        values = self.values[pops, rows, self._numbering(packed(self._code, mover))]
        chances: NDArray[np.float64] = 1 - (values - 1.0) / (FULL[self.values.itemsize] - 2)
        return chances

    def check(self, advance: Callable[[float], None]) -> None:
        """Check every row. Reading past the map keeps the process's memory small."""
        layers, side, _ = self.values.shape
        with self.path.open("rb") as file:
            file.seek(-self.values.nbytes, os.SEEK_END)
            for layer, row in np.ndindex(layers, side):
                if row % 512 == 0:
                    advance((layer + row / side) / layers)
                self._check_row(layer, row, file.read(side * self.values.itemsize))

    def _check_row(self, layer: int, row: int, values: bytes | memoryview) -> None:
        if zlib.crc32(values) != self._checksums[layer, row]:
            raise self.damaged()
        self._checked[layer, row] = True

    def damaged(self) -> TableError:
        """Mark the table as damaged, and give the error that says so."""
        self.known_damaged = True
        return self.refusal("is damaged")

    def refusal(self, fault: str) -> TableError:
        """The error for something wrong with this table."""
        return TableError(
            f"The table {self.path} {fault}. Delete it, or run `trouble solve` to make it again."
        )


def find(code: int) -> SolvedTable | None:
    """The finished table for these rules, if there is one."""
    path = table_path(code)
    try:
        status = path.stat()
    except OSError:
        return None
    table = _opened(path, code & ~_NO_BEARING, (status.st_ino, status.st_mtime_ns, status.st_size))
    if table.known_damaged:
        raise table.damaged()
    return table


@lru_cache(maxsize=8)
def _opened(path: Path, code: int, _version: tuple[int, ...]) -> SolvedTable:
    table = SolvedTable(path, code)
    if not table.header["finished"]:
        raise table.refusal("is unfinished")
    return table


def close_all() -> None:
    """Close every open table: Windows cannot replace a file that is mapped."""
    _opened.cache_clear()
