"""Trouble as a PettingZoo environment. It needs the extra `rl`."""

try:
    from trouble.rl.environment import env
except ModuleNotFoundError as error:
    raise ImportError('This needs the rl extra. Run: pip install "trouble-game[rl]"') from error

from trouble.rl.encoding import move_for, observe

__all__ = ["env", "move_for", "observe"]
