"""A table that is being made, in the file that will become it. See `bots.tables` for the format.

The file is also the checkpoint. Until it is finished, its header holds only a checksum for each
stage that was saved, so a crash or damage costs no more than the stage that it touched.
"""

import json
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from filelock import FileLock, Timeout
from numpy.typing import NDArray

from trouble.bots import tables
from trouble.engine.errors import TroubleError


class Draft:
    """Reads and writes rectangles of values. A map would keep all that it touched in memory."""

    def __init__(self, file: BinaryIO, shape: tuple[int, int, int], value_bytes: int) -> None:
        self._file, self._shape, self._width = file, shape, value_bytes
        layers, side, _ = shape
        self._values_at = tables.HEADER_BYTES + tables.index_bytes(layers, side)
        self.saved: dict[str, str] = {}
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            self.saved = dict(json.loads(file.read(tables.HEADER_BYTES))["saved"])
        file.truncate(self._values_at + layers * side * side * value_bytes)

    def read(self, top: int, left: int, values: NDArray[Any]) -> None:
        """Fill `values` from this row and column on, in as many layers as it has."""
        for row in self._seeking(top, left, values):
            self._file.readinto(row)  # type: ignore[attr-defined]

    def write(self, top: int, left: int, values: NDArray[Any]) -> None:
        """Store `values` from this row and column on."""
        for row in self._seeking(top, left, values):
            self._file.write(row.data)

    def mark(self, stage: str, mark: str) -> None:
        """Note what was saved of a stage."""
        self.saved[stage] = mark
        self._write_header({"saved": self.saved})

    def finish(self, facts: dict[str, Any], placements: tables.Ints) -> None:
        """Make the file a table."""
        layers, side, _ = self._shape
        self._file.seek(self._values_at)
        sums = [zlib.crc32(self._file.read(side * self._width)) for _ in range(layers * side)]
        index = np.array([*placements, *sums], "<u4").tobytes()
        header = {
            "format": tables.FORMAT,
            "version": tables.VERSION,
            "finished": True,
            **facts,
            "layers": layers,
            "placements": len(placements),
            "value_bytes": self._width,
        }
        self._file.seek(tables.HEADER_BYTES)
        self._file.write(index)
        self._sync()  # The slow part comes while the header still says what was saved.
        self._write_header(header | {"checksum": tables.checksum(header, index)})
        self._sync()

    def _seeking(self, top: int, left: int, values: NDArray[Any]) -> Iterator[NDArray[Any]]:
        side = self._shape[1]
        for layer, rows in enumerate(values):
            for number, row in enumerate(rows, layer * side + top):
                self._file.seek(self._values_at + (number * side + left) * self._width)
                yield row

    def _write_header(self, header: dict[str, Any]) -> None:
        self._file.seek(0)
        self._file.write(json.dumps(header).encode().ljust(tables.HEADER_BYTES - 1) + b"\n")
        self._file.flush()

    def _sync(self) -> None:
        self._file.flush()
        os.fsync(self._file.fileno())


def draft_path(path: Path) -> Path:
    """Where the table at this path is made."""
    return path.with_suffix(".partial")


@contextmanager
def sole_use(path: Path, note: Callable[[str], None]) -> Iterator[bool]:
    """Keep other runs off this table's draft. Yields whether one had to be waited for."""
    lock = FileLock(path.with_suffix(".lock"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            held, waited = lock.acquire(blocking=False), False
        except Timeout:
            note("Another run is solving these rules. Waiting for it.")
            held, waited = lock.acquire(), True
        with held:
            yield waited
    except OSError as error:
        raise TroubleError(
            f"Cannot use {path.parent}: {error.strerror}. Set TROUBLE_CACHE to another folder."
        ) from error


@contextmanager
def drafting(path: Path, shape: tuple[int, int, int], value_bytes: int) -> Iterator[Draft]:
    """Go on with the last run's draft, or begin one. If nothing is raised, it becomes the table."""
    draft = draft_path(path)
    draft.touch()
    with draft.open("r+b") as file:
        yield Draft(file, shape, value_bytes)
    tables.close_all()
    draft.replace(path)
