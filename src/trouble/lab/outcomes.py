"""A compiled step of the bots' search, which the simulator and training both use."""

from trouble.bots import plies
from trouble.bots.tables import Ints
from trouble.lab.compiler import compiled


@compiled
def list_outcomes(popped: Ints, outcomes: Ints, firsts: Ints) -> int:
    """`plies.list_outcomes`, compiled."""
    return plies.list_outcomes(popped, outcomes, firsts)
