"""The check that the extra `lab` is installed."""

from importlib.util import find_spec

from trouble.engine.errors import TroubleError
from trouble.extras import install_command


class _MissingExtraError(TroubleError, ImportError):
    """Commands print it as a user's mistake, and programs may catch it as a failed import."""


def require_extra() -> None:
    """Raise an error that says what to install, if any of the extra is missing."""
    if not all(map(find_spec, ("numba", "psutil"))):
        raise _MissingExtraError(f"This needs the lab extra. Run: {install_command('lab')}")
