"""Trouble as a PettingZoo or a Gymnasium environment. It needs the extra `rl`."""

import sys

from trouble.extras import install_command

try:
    from trouble.rl.environment import env
except ModuleNotFoundError as error:
    if sys.version_info >= (3, 15):
        raise ImportError(
            "This needs the rl extra, and so Python 3.14 or older, as PettingZoo does."
        ) from error
    raise ImportError(f"This needs the rl extra. Run: {install_command('rl')}") from error

import gymnasium

from trouble.rl.encoding import move_for, observe
from trouble.rl.single import single_env, vector_env

__all__ = ["env", "move_for", "observe", "single_env", "vector_env"]

gymnasium.register(
    "Trouble-v0", entry_point="trouble.rl:single_env", vector_entry_point="trouble.rl:vector_env"
)
