"""The two-player solver. `run` has `solve`."""

from trouble.lab.extra import require_extra

require_extra()
