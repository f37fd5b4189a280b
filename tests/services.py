"""PostgreSQL and Caddy, started by the tests on loopback."""

import os
import secrets
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import psycopg
import pytest

CADDYFILE = Path(__file__).parents[1] / "deploy" / "Caddyfile"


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
        self._databases = []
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
        name = f"t{secrets.token_hex(6)}"
        self._administer(f"CREATE DATABASE {name}")
        self._databases.append(name)
        return self._url(name)

    def drop_databases(self):
        while self._databases:
            self._administer(f"DROP DATABASE {self._databases.pop()} WITH (FORCE)")

    def _url(self, name):
        return f"postgresql://trouble:secret-word@127.0.0.1:{self.port}/{name}"

    def _administer(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, name, *arguments):
        command = [self._bin / name, "-D", self._folder / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )


class Caddy:
    """`deploy/Caddyfile` on loopback, with a certificate from Caddy's own authority.

    `url` is known before it starts. `servers` are ports, and can be set until then. `name` need
    not exist: reach it with `client()` or `socket()`, or map it to loopback in a browser.
    """

    def __init__(self, folder, *servers, name="trouble.example.org", port=None):
        self.folder, self.servers, self.name = Path(folder), servers, name
        self.port, self.plain_port = port or free_port(), free_port()
        self.url, self.log = f"https://{name}:{self.port}", self.folder / "caddy.log"

    def __enter__(self):
        if sys.platform != "linux":
            pytest.skip("Left out: the tests start Caddy only on Linux.")
        self.folder.mkdir(parents=True, exist_ok=True)
        only_here = f"""admin off
            local_certs
            skip_install_trust
            default_bind 127.0.0.1
            http_port {self.plain_port}
            https_port {self.port}
            servers {{
                protocols h1 h2
            }}"""
        before, after = CADDYFILE.read_text("utf-8").split("admin off")
        (config := self.folder / "Caddyfile").write_text(before + only_here + after)
        env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        env["TROUBLE_PUBLIC_URL"] = self.url
        env["TROUBLE_SERVERS"] = " ".join(f"127.0.0.1:{port}" for port in self.servers)
        with self.log.open("a") as log:
            command = [program("caddy"), "run", "--config", config]
            self.process = subprocess.Popen(command, env=env, stdout=log, stderr=log)
        deadline = time.monotonic() + 60
        while not self.has_certificate():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.__exit__()
                pytest.fail(f"Caddy did not start:\n{self.log.read_text()}")
            time.sleep(0.05)
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def socket(self):
        """A connection, for the `sock` of a WebSocket whose `ssl` is `trust`."""
        return socket.create_connection(("127.0.0.1", self.port))

    def client(self, **options):
        """An HTTP client for `url`, which checks the certificate and keeps cookies."""
        transport = _ToLoopback(verify=self.trust)
        options = {"timeout": 60, "trust_env": False} | options
        return httpx.Client(base_url=self.url, transport=transport, **options)

    def has_certificate(self):
        with suppress(OSError):
            root = self.folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
            self.trust = ssl.create_default_context(cafile=root)
            with self.socket() as plain, self.trust.wrap_socket(plain, server_hostname=self.name):
                return True
        return False


class _ToLoopback(httpx.HTTPTransport):
    """Sends every request to this computer, whatever name its address has."""

    def handle_request(self, request):
        here = httpx.Request(
            request.method,
            request.url.copy_with(host="127.0.0.1"),
            headers=request.headers,
            stream=request.stream,
            extensions={**request.extensions, "sni_hostname": request.url.host},
        )
        return super().handle_request(here)
