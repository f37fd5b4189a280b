"""The slow answers, from bots and from the coach."""

from collections.abc import Awaitable, Callable

from trouble.bots import create
from trouble.coach import chances
from trouble.engine.errors import TroubleError
from trouble.engine.position import Position

# A way to think: from a bot's name, or None for the coach, to the source of its move.
Think = Callable[[str | None, Position], Awaitable[str]]


def choose(bot: str | None, position: Position) -> str:
    """The source of a built-in bot's move, or of the coach's."""
    if bot is None:
        odds = chances(position)
        return str(max(odds, key=odds.__getitem__))
    try:
        return str(create(bot).choose(position))
    except TroubleError:
        # An opened record may name someone's own bot, and `perfect` may lack its table here.
        return str(create("expert").choose(position))
