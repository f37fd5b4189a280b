"""The compiled simulator. `run` has `simulate`."""

from trouble.lab.extra import require_extra

require_extra()
