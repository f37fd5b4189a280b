import pytest
from hypothesis import HealthCheck, settings

from tests.servers import Running

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test touches the games or the solved tables of the person who runs it."""
    monkeypatch.setenv("TROUBLE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("TROUBLE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def server(tmp_path):
    with Running(tmp_path / "games.db") as running:
        yield running
