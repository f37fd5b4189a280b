"""PostgreSQL and nginx, started by the tests on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import pytest


def program(name, *folders):
    """A program's path. Without it the test is left out, except in CI on Linux, where it fails."""
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, folders)]))
    return found or left_out(name)


def left_out(name):
    if os.environ.get("CI") and sys.platform == "linux":
        pytest.fail(f"CI needs {name}.")
    pytest.skip(f"Left out: {name} is not installed.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    """A cluster of its own, with durable commits."""

    def __enter__(self):
        if sys.platform == "win32":
            pytest.skip("Left out: the tests start PostgreSQL only on POSIX systems.")
        versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._bin = Path(program("initdb", *versions)).parent
        self._user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        self._folder, self.port = Path(tempfile.mkdtemp(prefix="trouble-pg-")), free_port()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=trouble", "--auth=trust", "--no-sync", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "-o", options, "-l", self._folder / "log")

    def crash(self):
        self._run("pg_ctl", "stop", "--mode=immediate", "--wait")

    def spoil_page(self, database, table, page):
        """Write nonsense over a page of a table."""
        with psycopg.connect(database, autocommit=True) as connection:
            connection.execute("CHECKPOINT")
            (name,) = connection.execute("SELECT pg_relation_filepath(%s)", [table]).fetchone()
        self.crash()
        with (self._folder / "data" / name).open("r+b") as file:
            file.seek(page * 8192)
            file.write(b"\xff" * 8192)
        self.start()

    def use_tls(self, certificate, key):
        for source, name in ((certificate, "server.crt"), (key, "server.key")):
            copy = shutil.copy(source, self._folder / "data" / name)
            if self._user:
                shutil.chown(copy, self._user)
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        self.crash(), self.start()

    @contextmanager
    def frozen(self):
        """Every process of this cluster stands still, with its connections open."""
        pid = int((self._folder / "data" / "postmaster.pid").read_text().split()[0])
        processes = [parent := psutil.Process(pid)]
        parent.suspend()
        try:
            processes += parent.children()
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def new_database(self):
        server, name = (
            f"postgresql://trouble:secret-word@127.0.0.1:{self.port}",
            f"t{secrets.token_hex(6)}",
        )
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, name, *arguments):
        command = [self._bin / name, "-D", self._folder / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )
