"""Choosing a bot's move, or the coach's for a hint. It is slow, so a host has it run elsewhere."""

from collections.abc import Awaitable, Callable

from trouble.bots import create
from trouble.coach import chances
from trouble.engine.errors import TroubleError
from trouble.engine.position import Position

# Runs `choose` without blocking the event loop.
ChooseMove = Callable[[str | None, Position], Awaitable[str]]


def choose(bot: str | None, position: Position) -> str:
    """The source of a built-in bot's move, or of the coach's if `bot` is None."""
    if bot is None:
        odds = chances(position)
        return str(max(odds, key=odds.__getitem__))
    try:
        return str(create(bot).choose(position))
    except TroubleError:
        # An imported record may name someone's own bot, and `perfect` may lack its table here.
        return str(create("expert").choose(position))
