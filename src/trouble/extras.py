"""What to say when an optional part is not installed."""

import sys


def install_command(extra: str) -> str:
    """It names this very Python: under pipx, a bare `pip` would install somewhere else."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'{python} -m pip install "trouble-game[{extra}]"'
