"""Reaching into a database behind the server's back."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import text

from trouble.server.sql import transfer
from trouble.server.sql.database import opened, read_url

_PAGE, _TABLE_LEAF = 4096, 13


def sql(database, statement):
    with opened(read_url(database)) as engine, engine.begin() as connection:
        result = connection.execute(text(statement))
        return result.all() if result.returns_rows else None


def as_it_is(path, statement, *values):
    """The same for a SQLite file, without upgrading it."""
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def copied(source, target):
    return transfer.copy(read_url(str(source)), read_url(str(target)))


def zero_page(path, name, index=-1):
    """Wipe a leaf of a SQLite table or index, and return how many rows it held."""
    leaves = "SELECT pageno, ncell FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path"
    page, rows = as_it_is(path, leaves, name)[index]
    with Path(path).open("r+b") as file:
        file.seek((page - 1) * _PAGE)
        file.write(bytes(_PAGE))
    return rows


def zero_a_page_of(path, game):
    """Wipe a SQLite page that holds only one game's entries, and return its first version."""
    data = bytearray(Path(path).read_bytes())
    ids = [each.encode() for (each,) in sql(path, "SELECT id FROM games")]
    for start in range(_PAGE, len(data), _PAGE):
        page = data[start : start + _PAGE]
        alone = [each for each in ids if each in page] == [game.encode()]
        if page[0] == _TABLE_LEAF and alone and b'"pop"' in page and b'"create"' not in page:
            data[start : start + _PAGE] = bytes(_PAGE)
            Path(path).write_bytes(data)
            # A row's version follows its game's id, in one byte up to 127 and then in two.
            return min(filter(None, (m[0] for m in re.findall(game.encode() + b"(.)", page, re.S))))
    raise AssertionError("No page holds only that game.")
