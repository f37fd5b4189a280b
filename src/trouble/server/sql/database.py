"""Opening a database: its address, its lock, its settings and its migrations."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from sqlalchemy import (
    URL,
    Connection,
    Engine,
    StaticPool,
    create_engine,
    event,
    inspect,
    make_url,
    text,
)
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from trouble.app.store import Corrupt, StoreError
from trouble.extras import install_command
from trouble.folders import PRIVATE, data_folder, make_private
from trouble.server.sql import salvage, shelves
from trouble.server.sql.whole_file import has_foreign_wal, write_ahead

VERSION_TABLE = "trouble_version"
_ENDINGS = ("", "-wal", "-shm", "-journal", ".lock", ".address")  # Of a SQLite database's files.
_MIGRATION_LOCK = 0x74726F75  # Any number that every server agrees on.
# Without these, a database that vanishes from the network holds a thread for many minutes.
POSTGRES_TIMEOUTS: dict[str, Any] = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
}


class InUse(StoreError):
    """Another process is writing to this SQLite file."""


def read_url(address: str | None) -> URL:
    """A database's address: a URL, a path to a SQLite file, or None for the user's own."""
    if address is None:
        return URL.create("sqlite", database=str(data_folder() / "games.db"))
    wanted = "Give a file's path, sqlite:///PATH or postgresql://USER:PASSWORD@HOST/NAME."
    try:
        is_path = not any(sign in address for sign in ("://", "@", "="))
        url = URL.create("sqlite", database=address) if is_path else make_url(address)
    except (ArgumentError, ValueError):
        raise StoreError(f"The database address cannot be read. {wanted}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in (url.host or ""):
            raise StoreError("In a database address, write a password's @ as %40.")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError(f"That is not a database that can keep games. {wanted}")
    return URL.create("sqlite", database=str(Path(url.database or "").expanduser().resolve()))


def sqlite_file(url: URL) -> Path | None:
    """The file, if this is a SQLite database."""
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def shown(url: URL) -> str:
    """An address with no password in it."""
    port = f":{url.port}" if url.port else ""
    return str(sqlite_file(url) or f"postgresql://{url.host or ''}{port}/{url.database or ''}")


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn a driver's failure into one line that holds no password and no query."""
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error) as error:
        own = getattr(error, "orig", None) or error
        cause = str(own).strip().partition("\n")[0]
        if salvage.is_corruption(own):  # A text that is not UTF-8 is quoted after "with text".
            cause = cause.partition(" with text")[0]
            raise Corrupt(f"Part of the database {shown(url)} is damaged: {cause}") from None
        raise StoreError(f"Cannot use the database {shown(url)}: {cause}") from None


@contextmanager
def opened(url: URL, *, read_only: bool = False, must_exist: bool = False) -> Iterator[Engine]:
    """An engine for a database, upgraded if it may be written. SQLite has one writer at a time."""
    path = sqlite_file(url)
    if path and (read_only or must_exist) and not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    with ExitStack() as stack:
        if path and not read_only:
            stack.enter_context(_sole_writer(path))
        if path and has_foreign_wal(path):
            raise StoreError(
                f"{path}-wal is left from the database that was here before {path.name}, and would "
                "damage this one. Move it to another folder, and try again."
            )
        engine = _sqlite(url, read_only=read_only) if path else _postgres(url)
        stack.callback(engine.dispose)
        with explained(url):
            old = {} if read_only else _read_old_tables(engine)
            with engine.begin() as connection:
                may_create = not (read_only or must_exist)
                migrate(connection, old, may_create=may_create, may_write=not read_only)
            if path and not read_only:  # Only now, so that a file that we refuse is untouched.
                make_private(*(Path(f"{path}{ending}") for ending in _ENDINGS))
                stack.enter_context(write_ahead(engine, path))
        yield engine


def migrate(
    connection: Connection, old: dict[str, Any], *, may_create: bool, may_write: bool
) -> None:
    """Bring the schema up to date in one transaction, which only one server runs at a time."""
    _wait_for_other_servers(connection)
    config = Config(attributes={"connection": connection, **old})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    current, name = context.get_current_revision(), shown(connection.engine.url)
    if current is None and not may_create:
        raise StoreError(f"{name} holds no Trouble games.")
    if current is not None and current not in known:
        raise StoreError(f"{name} is from a newer Trouble, and is left as it is. Upgrade first.")
    if current != known[0] and may_write:  # Every version keeps the log in the same tables.
        command.upgrade(config, "head")


def _read_old_tables(engine: Engine) -> dict[str, Any]:
    """The `shelves` as records, and which tables that a migration drops are `damaged`.

    SQLite does not let a transaction write once it has met damage, so this has one of its own.
    """
    with engine.connect() as connection:
        _wait_for_other_servers(connection)
        names = {"glances", "shelves"} & set(inspect(connection).get_table_names())
        damaged = {name for name in names if not salvage.is_sound(connection, name)}
        rows = []
        if "shelves" in names:
            found = salvage.read(connection, shelves.shelves)
            rows = found.rows + found.remains
            damaged |= set() if found.is_complete else {"shelves"}
        return {"shelves": list(map(shelves.as_record, rows)), "damaged": damaged}


def _wait_for_other_servers(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})


@contextmanager
def _sole_writer(path: Path) -> Iterator[None]:
    if path.is_dir() or not path.parent.is_dir():
        raise StoreError(f"Cannot keep games in {path}: give a file in a folder that exists.")
    elsewhere = "Give a --database, or set TROUBLE_DATA to a folder, that you can write to."
    for place in (path.parent, path):
        if place.exists() and not os.access(place, os.W_OK):
            raise StoreError(f"Cannot keep games in {place}: it is read-only. {elsewhere}")
    lock = FileLock(f"{path}.lock", timeout=0, mode=PRIVATE)
    try:
        lock.acquire()
    except Timeout:
        raise InUse(
            f"Another Trouble server is using {path}, and a SQLite file has one writer at a time. "
            "Stop that server, or give another --database. Several servers can share PostgreSQL."
        ) from None
    except OSError as error:
        raise StoreError(f"Cannot write {path}.lock: {error.strerror}. {elsewhere}") from None
    try:
        with suppress(
            OSError
        ):  # It exists, or SQLite will say why it cannot. Its -wal is as private.
            path.touch(PRIVATE, exist_ok=False)
        yield
    finally:
        lock.release()


def _sqlite(url: URL, *, read_only: bool) -> Engine:
    options = {"check_same_thread": False, "isolation_level": None, "timeout": 2}
    engine = create_engine(url, poolclass=StaticPool, connect_args=options, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous=FULL")  # NORMAL can lose commits on power loss.
        connection.execute("PRAGMA fullfsync=ON")  # On macOS, fsync alone can lose them too.
        connection.execute("PRAGMA foreign_keys=ON")
        # Every live table keeps rewriting one page of the index, which is best kept in memory.
        connection.execute("PRAGMA cache_size=-16000")
        connection.execute("PRAGMA wal_autocheckpoint=4000")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that starts as a reader fails at once if it cannot become a writer.
        connection.exec_driver_sql("BEGIN" if read_only else "BEGIN IMMEDIATE")

    return engine


def _postgres(url: URL) -> Engine:
    timeouts = {name: value for name, value in POSTGRES_TIMEOUTS.items() if name not in url.query}
    try:
        return create_engine(url, connect_args=timeouts, hide_parameters=True)
    except ImportError:
        raise StoreError(
            f"PostgreSQL needs the postgres extra. Run: {install_command('postgres')}"
        ) from None
