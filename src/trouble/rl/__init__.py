"""Trouble as a PettingZoo or a Gymnasium environment. It needs the extra `rl`."""

from trouble.extras import install_command

try:
    from trouble.rl.environment import env
except ModuleNotFoundError as error:
    raise ImportError(f"This needs the rl extra. Run: {install_command('rl')}") from error

from trouble.rl.encoding import move_for, observe
from trouble.rl.single import single_env

__all__ = ["env", "move_for", "observe", "single_env"]
