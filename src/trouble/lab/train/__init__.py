"""Training for the networks: `python -m trouble.lab.train --help`."""

from trouble.lab.extra import require_extra

require_extra()
