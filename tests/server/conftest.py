import pytest

from tests.servers import Device
from tests.services import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def ann(server):
    return Device(server.url)


@pytest.fixture
def bo(server):
    return Device(server.url)
