"""The lab: a compiled simulator and the two-player solver. It needs the extra `lab`."""

# ruff: noqa: E402 - the check comes first, so that a missing extra gets a helpful message.

from importlib.util import find_spec

from trouble.engine.errors import TroubleError
from trouble.extras import install_command


class _MissingExtraError(TroubleError, ImportError):
    """Commands print it as a user's mistake, and programs may catch it as a failed import."""


if not all(map(find_spec, ("numba", "psutil", "threadpoolctl"))):
    raise _MissingExtraError(f"This needs the lab extra. Run: {install_command('lab')}")

from trouble.lab.results import Simulation
from trouble.lab.simulator import simulate
from trouble.lab.solver import Solution, solve

__all__ = ["Simulation", "Solution", "simulate", "solve"]
