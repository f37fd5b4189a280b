"""Reading every row that a damaged database can still give.

Once SQLite has met damage in a transaction, it refuses to write or commit in it. So roll back.
"""

import sqlite3
from collections.abc import Generator, Iterator, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from sqlalchemy import Connection, LargeBinary, Select, Table, cast, column, select, text
from sqlalchemy.exc import DBAPIError

Values = dict[str, Any]
_ROWID: Any = column("rowid")
_ROWID_LIMIT = 2**63
_AT_ONCE = 256


class Salvaged(NamedTuple):
    """`remains` are rows of which only some columns are left, always with the primary key.

    Unless `is_complete`, there may have been other rows too.
    """

    rows: list[Values]
    remains: list[Values]
    is_complete: bool


def is_corruption(error: BaseException) -> bool:
    """Whether a driver's error means damage, and not an outage."""
    if isinstance(error, sqlite3.DatabaseError):
        # The driver's only operational error with no code is for a text that it cannot decode.
        if (code := getattr(error, "sqlite_errorcode", None)) is None:
            return isinstance(error, sqlite3.OperationalError)
        return bool(code & 0xFF == sqlite3.SQLITE_CORRUPT)
    return getattr(error, "sqlstate", None) in ("XX001", "XX002")  # Damaged data, or index.


def is_sound(connection: Connection, name: str) -> bool:
    """Whether SQLite can read every page of a table and its indexes; or PostgreSQL, a first row."""
    if connection.dialect.name != "sqlite":
        return _try(connection, text(f"SELECT * FROM {name} LIMIT 1")) is not None
    found = _try(connection, text(f"PRAGMA quick_check({name})"))
    return found == [{"quick_check": "ok"}]


def read(connection: Connection, table: Table, **wanted: str) -> Salvaged:
    r"""A table's rows, or those with some values, in no order.

    A byte that is not UTF-8 becomes an escape such as `\xff`, which is never valid JSON.
    """
    rows_wanted = _select(connection, table, table.c.keys(), wanted).select_from(table)
    if (found := _try(connection, rows_wanted)) is not None:
        is_complete = True
    elif connection.dialect.name == "sqlite":
        found, is_complete = _from_sqlite(connection, table, wanted)
    else:
        found, is_complete = _from_postgres(connection, table, wanted)
    rows = [_typed(table, row) for row in found]
    known = [row for row in rows if all(key.name in row for key in table.primary_key)]
    return Salvaged(
        [row for row in known if len(row) == len(table.c)],
        [row for row in known if len(row) < len(table.c)],
        is_complete and len(known) == len(rows),
    )


def _from_postgres(
    connection: Connection, table: Table, wanted: Values
) -> tuple[list[Values], bool]:
    """Read a table one page at a time."""
    size = f"pg_relation_size('{table.name}') / current_setting('block_size')::int"
    # An expression keeps the query away from an index.
    rows = select(table).where(*(table.c[name] + "" == value for name, value in wanted.items()))
    pages = [
        _try(connection, rows.where(text(f"ctid >= '({page},0)' AND ctid < '({page + 1},0)'")))
        for page in range(connection.scalar(text(f"SELECT {size}")))
    ]
    return [row for page in pages for row in page or ()], None not in pages


def _from_sqlite(connection: Connection, table: Table, wanted: Values) -> tuple[list[Values], bool]:
    """Put each row together from the table and its indexes, which all know it by its rowid."""
    found: dict[int, Values] = {}
    is_listed = False  # Whether an index has named every row.
    for index, names in _indexes(connection, table):
        if wanted.keys() <= set(names):
            query = _select(connection, table, names, wanted).add_columns(_ROWID)
            source = text(f'"{table.name}" INDEXED BY "{index}"')
            entries = _try(connection, query.select_from(source))
            is_listed |= entries is not None
            for entry in entries or ():
                found.setdefault(entry.pop("rowid"), {}).update(entry)
    rows = _select(connection, table, table.c.keys(), {}).add_columns(_ROWID).select_from(table)
    listed = (_try(connection, rows.where(rowid == _ROWID)) for rowid in list(found))
    has_gap = False
    for batch in listed if is_listed else _walk(connection, rows):
        has_gap |= batch is None
        for row in batch or ():
            if all(row[name] == value.encode() for name, value in wanted.items()):
                found[row.pop("rowid")] = row
    return list(found.values()), is_listed or not has_gap


def _indexes(connection: Connection, table: Table) -> Iterator[tuple[str, list[str]]]:
    for index in connection.execute(text(f'PRAGMA index_list("{table.name}")')).all():
        columns = connection.execute(text(f'PRAGMA index_info("{index.name}")'))
        yield index.name, [each.name for each in columns]


def _walk(connection: Connection, rows: Select[Any]) -> Iterator[list[Values] | None]:
    """A table's rows in batches, with None for each stretch that cannot be read."""
    start = 0
    while (bad := (yield from _run(connection, rows, start))) is not None:
        yield None
        start = bad
        while _try(connection, rows.where(start <= _ROWID).order_by(_ROWID).limit(1)) is None:
            start += 1 + (start - bad) // 16  # Rowids have gaps of any size.
            if start >= _ROWID_LIMIT:
                return
        for rowid in range(start - 1, start - 1 - (start - bad) // 16, -1):  # Those stepped over.
            if (skipped := _try(connection, rows.where(rowid == _ROWID))) is None:
                break
            yield skipped


def _run(
    connection: Connection, rows: Select[Any], start: int
) -> Generator[list[Values], None, int | None]:
    """Yield batches from a rowid on. Returns the first rowid that cannot be read, if any."""
    size = _AT_ONCE
    while size:
        batch = _try(connection, rows.where(start <= _ROWID).order_by(_ROWID).limit(size))
        if batch is None:
            size //= 2
        elif not batch:
            return None
        else:
            start = batch[-1]["rowid"] + 1
            yield batch
    return start


def _select(
    connection: Connection, table: Table, names: Sequence[str], wanted: Values
) -> Select[*tuple[Any, ...]]:
    """A query with no FROM. SQLite's texts come as bytes, as the driver refuses a spoiled one."""
    is_sqlite = connection.dialect.name == "sqlite"
    columns = [
        cast(column(name), LargeBinary).label(name)
        if is_sqlite and table.c[name].type.python_type is str
        else column(name)
        for name in names
    ]
    return select(*columns).where(*(column(name) == value for name, value in wanted.items()))


def _try(connection: Connection, query: Any) -> list[Values] | None:
    # A failure ends a PostgreSQL transaction, unless there is a savepoint to go back to.
    guard = nullcontext if connection.dialect.name == "sqlite" else connection.begin_nested
    try:
        with guard():
            return [row._asdict() for row in connection.execute(query)]
    except DBAPIError as error:
        if error.orig and is_corruption(error.orig):
            return None
        raise


def _typed(table: Table, row: Values) -> Values:
    """A row without the values that no database would take. SQLite lets damage put any there."""
    kept: Values = {}
    for name, value in row.items():
        kind = table.c[name].type.python_type
        if kind is str and isinstance(value, bytes):
            escaped = value.decode(errors="backslashreplace").replace("\0", "\\x00")
            kept[name] = escaped[: getattr(table.c[name].type, "length", None)]
        elif isinstance(value, kind) or (value is None and table.c[name].nullable):
            kept[name] = value
        elif kind in (float, bool) and isinstance(value, int):
            kept[name] = kind(value)
    return kept
