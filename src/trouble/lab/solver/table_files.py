"""Writes tables in the format that `bots.tables` reads, and reads them back whole."""

import json
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from numpy.typing import NDArray

from trouble.bots import tables
from trouble.engine.errors import TroubleError
from trouble.engine.formats import files


def write(path: Path, facts: dict[str, Any], placements: tables.Ints, values: NDArray[Any]) -> None:
    """Write a table. The file holds either the old table or the new one, never a part."""
    rows = values.reshape(-1, values.shape[-1])
    index = np.array([*placements, *(zlib.crc32(row.data) for row in rows)], "<u4").tobytes()
    header = {
        "format": tables.FORMAT,
        "version": tables.VERSION,
        **facts,
        "layers": len(values),
        "placements": len(placements),
        "value_bytes": values.itemsize,
    }
    header["checksum"] = tables.checksum(header, index)
    try:
        # The scratch file's name has this process's id, for `remove_abandoned_files`.
        with files.replacing(path, f"{path.stem}.{os.getpid()}.tmp") as file:
            file.write(json.dumps(header).encode().ljust(tables.HEADER_BYTES - 1) + b"\n" + index)
            file.writelines(row.data for row in rows)
            tables.close_all()
    except OSError as error:
        raise TroubleError(f"Cannot write the table {path}: {error.strerror}.") from error


def remove_abandoned_files(path: Path) -> None:
    """Remove what a process left behind when it was killed while writing this table."""
    for scratch in path.parent.glob(f"{path.stem}.*.tmp"):
        writer = scratch.suffixes[0][1:]
        if writer.isdecimal() and not psutil.pid_exists(int(writer)):
            scratch.unlink(missing_ok=True)


def checked_rows(table: tables.SolvedTable) -> Iterator[tuple[int, int, NDArray[Any]]]:
    """Each layer, row number and row. Reading past the map keeps the process's memory small."""
    layers, side, _ = table.values.shape
    with table.path.open("rb") as file:
        file.seek(-table.values.nbytes, os.SEEK_END)
        for layer, number in np.ndindex(layers, side):
            row = np.frombuffer(file.read(side * table.values.itemsize), table.values.dtype)
            table.check_row(layer, number, row)
            yield layer, number, row
