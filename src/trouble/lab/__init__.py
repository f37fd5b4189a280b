"""The lab: a compiled simulator, the two-player solver, and training for the networks.

`statistics`, `results` and `reports` work in any installation. The subpackages need the extra
`lab`, so `simulate`, `solve` and `Solution` are imported when they are first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from trouble.lab.results import Simulation

__all__ = ["Simulation", "Solution", "simulate", "solve"]

if TYPE_CHECKING:
    from trouble.lab.simulator.run import simulate
    from trouble.lab.solver.run import Solution, solve
else:
    _SUBPACKAGES = {"simulate": "simulator", "solve": "solver", "Solution": "solver"}

    def __getattr__(name: str) -> object:
        if name not in _SUBPACKAGES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_SUBPACKAGES[name]}.run"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
