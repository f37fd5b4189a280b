"""Keeping a SQLite database in one file whenever no server has it open.

While it is written to, its newest games are in a `-wal` file beside it. SQLite applies that file to
whichever database has the same name, which ruins a backup that has been copied into place.
"""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

_MODE_BYTE, _NO_WAL = 18, b"\x01"  # In the file's header.
_writing: set[Path] = set()


@contextmanager
def write_ahead(engine: Engine, path: Path) -> Iterator[None]:
    """Use a `-wal` file for now. Then fold it in, and mark the database as needing none."""
    _pragma(engine, "journal_mode=WAL")
    _writing.add(path)
    try:
        yield
    finally:
        # If another program has the file open, the second fails, and the first is enough.
        for pragma in ("wal_checkpoint(TRUNCATE)", "journal_mode=DELETE"):
            with suppress(SQLAlchemyError, sqlite3.Error):
                _pragma(engine, pragma)
        engine.dispose()
        _writing.discard(path)
        if _has_wal(path):
            logging.getLogger("trouble").warning(
                "Some games are still in %s-wal, as the disk is full or another program is reading "
                "them. Keep the two files together.",
                path,
            )


def has_foreign_wal(path: Path) -> bool:
    """Whether a database that was closed whole has the `-wal` file of another beside it."""
    # Closing a file drops every lock that the process has on it, SQLite's included.
    if path in _writing or not (path.is_file() and _has_wal(path)):
        return False
    with path.open("rb") as file:
        return file.read(_MODE_BYTE + 1)[_MODE_BYTE:] == _NO_WAL


def _has_wal(path: Path) -> bool:
    try:
        return Path(f"{path}-wal").stat().st_size > 0
    except FileNotFoundError:
        return False


def _pragma(engine: Engine, pragma: str) -> None:
    connection = engine.raw_connection()  # These cannot run in a transaction.
    try:
        cursor = connection.cursor()
        cursor.execute(f"PRAGMA {pragma}")
        cursor.fetchall()
    finally:
        connection.close()
