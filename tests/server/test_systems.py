"""What a server does about the limits of macOS and Windows."""

import socket
import sys
from contextlib import ExitStack, suppress

import httpx
import pytest

from tests.servers import Device, Running, until
from trouble.server.launch import network
from trouble.server.sql.database import opened, read_url


def test_sqlite_asks_the_drive_itself_to_keep_each_commit(tmp_path):
    with opened(read_url(str(tmp_path / "games.db"))) as engine, engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1


@pytest.fixture
def resource():
    module = pytest.importorskip("resource", reason="Left out: Windows has no limit on open files.")
    before, restore = module.getrlimit(module.RLIMIT_NOFILE), module.setrlimit
    yield module
    restore(module.RLIMIT_NOFILE, before)


def test_the_limit_on_open_files_is_raised(resource):
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, hard))
    network.raise_open_file_limit()
    assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] >= min(hard, 10_240)


@pytest.mark.parametrize(
    ("soft", "most", "then"),
    [(256, 10_240, 10_240), (256, 61_440, 24_576), (70_000, 90_000, 70_000)],
)
def test_a_refused_limit_gives_way_to_a_lower_one(resource, monkeypatch, soft, most, then):
    """A stand-in for macOS, whose setrlimit(2) refuses values that its hard limit allows."""
    limits = [soft, sys.maxsize]

    def setrlimit(_, wanted):
        if wanted[0] > most:
            raise ValueError("current limit exceeds maximum limit")
        limits[:] = wanted

    monkeypatch.setattr(resource, "getrlimit", lambda _: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    network.raise_open_file_limit()
    assert limits == [then, sys.maxsize]


def test_connections_beyond_the_cap_are_closed_and_the_table_plays_on(tmp_path, monkeypatch):
    """Only Windows has a cap. Other systems are given a small one here."""
    monkeypatch.setattr(network, "MAX_CONNECTIONS", cap := network.MAX_CONNECTIONS or 20)

    def answers(connection):
        with suppress(ConnectionError):
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            return connection.recv(12) == b"HTTP/1.1 200"
        return False

    def is_healthy():
        with suppress(httpx.TransportError):
            return ann.get("/healthz").status_code == 200

    with Running(tmp_path / "games.db") as server:
        ann = Device(server.url)
        with ann.at(ann.create()) as screen, ExitStack() as stack:
            crowd = [
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
                for _ in range(cap + 60)
            ]
            assert not any(map(answers, reversed(crowd[cap - 1 :])))  # The table has one socket.
            assert answers(crowd[0])
            assert answers(crowd[cap - 3])
            assert screen.send("pop")["ok"]
        until(is_healthy)
