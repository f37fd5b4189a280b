import os
import shutil
import signal
import sys

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.hosting import NODE_MODULES
from tests.languages import write_catalogue
from tests.servers import Running
from tests.services import left_out, program
from tests.tunnels import Installed
from trouble.travel.build.site import build
from trouble.web.catalogues import FOLDER

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # For the workers, which have the cores between them.

# Under nohup, or in a script's background, these are ignored, and the commands that we start would
# ignore them too. A handler is not inherited.
for name in ("SIGINT", "SIGQUIT", "SIGHUP"):
    if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


def pytest_collection_modifyitems(items):
    """Workers take files in this order. With the longest first, they all finish together."""
    items.sort(key=lambda item: item.path.parent.name not in ("browser", "travel"))


def pytest_runtest_setup(item):
    if item.get_closest_marker("posix") and sys.platform == "win32":
        pytest.skip("Left out: it needs POSIX.")
    if item.get_closest_marker("linux") and sys.platform != "linux":
        pytest.skip("Left out: it needs Linux.")


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    """No test touches the games or the solved tables of the person who runs it."""
    monkeypatch.setenv("TROUBLE_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("TROUBLE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def server(tmp_path):
    with Running(tmp_path / "games.db") as running:
        yield running


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Where stand-in tunnel programs are installed. A real one cannot be found meanwhile."""
    program("caddy")
    installed = Installed(tmp_path / "programs")
    monkeypatch.setenv("PATH", str(installed.folder))
    return installed


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The travel edition, with the made-up language too. It is built once for all workers."""
    program("node")
    if not (NODE_MODULES / "pyodide").is_dir():
        left_out("Pyodide, which `make test` gets with npm,")
    root = tmp_path_factory.getbasetemp()
    root = root if worker_id == "master" else root.parent
    with FileLock(root / "site.lock"):
        if not (root / "site").exists():
            write_catalogue(shutil.copytree(FOLDER, root / "catalogues", dirs_exist_ok=True))
            build(root / "site", NODE_MODULES, catalogues=root / "catalogues")
    return root / "site"
