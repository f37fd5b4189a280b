import trouble as library
from tests.commands import trouble


def test_the_version_is_printed_and_no_server_starts():
    done = trouble("--version", fresh=True)
    assert (done.returncode, done.stdout) == (0, f"trouble {library.__version__}\n")
