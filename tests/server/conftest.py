import pytest

from tests.servers import Device
from tests.services import Postgres


@pytest.fixture(scope="session")
def cluster():
    with Postgres() as started:
        yield started


@pytest.fixture
def postgres(cluster):
    """After a crash it syncs every file, so a test's databases must not slow later restarts."""
    yield cluster
    cluster.drop_databases()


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
