"""The compile cache, tried on a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import trouble

pytestmark = pytest.mark.slow

# On a ring of 28 spaces, a peg on 0 meets one on the opposite colour's 14.
PROBE = """
import numpy as np
from trouble.lab.solver.sweeps import count_pairs
print(count_pairs(np.array([1, 1 << 14])), len(count_pairs.stats.cache_hits))
"""


@pytest.fixture
def package(tmp_path):
    source, junk = Path(trouble.__file__).parent, shutil.ignore_patterns("__pycache__")
    return shutil.copytree(source, tmp_path / "trouble", ignore=junk)


def probe(package, **variables):
    inherited = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    environment = inherited | {"PYTHONPATH": str(package.parent)} | variables
    done = subprocess.run(
        [sys.executable, "-B", "-c", PROBE], env=environment, capture_output=True, check=True
    )
    return tuple(map(int, done.stdout.split()))


def test_editing_a_rule_invalidates_the_cache(package):
    assert probe(package) == (2, 0)
    assert probe(package) == (2, 1)
    core = package / "engine" / "core.py"
    core.write_text(core.read_text("utf-8").replace("SIDE = 7", "SIDE = 6"), "utf-8")
    assert probe(package) == (4, 0)


@pytest.mark.linux
def test_it_runs_where_no_cache_can_be_written(package):
    blocker = package / "lab" / "solver" / "__pycache__"
    blocker.write_text("A file where the folder would go.")
    assert probe(package, XDG_CACHE_HOME=str(blocker), HOME=str(blocker)) == (2, 0)
    assert not list(package.parent.rglob("*.nbi"))
