"""A move that anyone has seen is never lost or made twice."""

import pytest

from tests.faults import Storm

pytestmark = [pytest.mark.slow, pytest.mark.posix]


def assert_stormy(counts):
    faults = ("messages dropped", "messages repeated", "messages delayed", "database outages")
    assert counts["kills that were SIGTERM"]
    assert all(counts[fault] for fault in faults)
    assert counts["commands acknowledged"] > 100


def test_one_server_on_sqlite(tmp_path):
    assert_stormy(Storm(tmp_path / "games.db", kills=5, seed=1).run())


def test_one_table_on_two_servers_while_one_is_killed_and_postgresql_restarts(postgres):
    assert_stormy(Storm(postgres.new_database(), kills=4, seed=2, postgres=postgres).run())
