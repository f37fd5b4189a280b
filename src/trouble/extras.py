"""What to say when an optional part is not installed."""

import shutil
import sys
from importlib.util import find_spec


def install_command(extra: str) -> str:
    """It names this very Python: under pipx, a bare `pip` would install somewhere else."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    wanted = f'"trouble-game[{extra}]"'
    if find_spec("pip"):
        return f"{python} -m pip install {wanted}"
    if shutil.which("uv"):  # Its environments have no pip.
        return f"uv pip install --python {python} {wanted}"
    return f"{python} -m ensurepip && {python} -m pip install {wanted}"
