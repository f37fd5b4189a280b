"""Choosing a move for a bot, a hint or the tutor. It is slow, so a host has it run elsewhere."""

from collections.abc import Awaitable, Callable

from trouble.bots import create
from trouble.bots.registry import is_own_name
from trouble.coach import chances
from trouble.engine.errors import TroubleError
from trouble.engine.position import Position

# Runs `choose` without blocking the event loop.
ChooseMove = Callable[[str | None, Position], Awaitable[str]]

COSTLY = 0.02  # The least loss of chance that the tutor asks about.
STAND_IN = "tactical"  # Chooses for a server's own bot that has failed, or a player who is absent.
_TUTOR = "tutor "


def tutor_for(source: str) -> str:
    """The name of a bot that moves the peg on `source`, unless that is `COSTLY`."""
    return _TUTOR + source


def is_coach(bot: str | None) -> bool:
    """Whether a move is wanted for a hint or for the tutor, and not for a seat's bot."""
    return bot is None or bot.startswith(_TUTOR)


def choose(bot: str | None, position: Position) -> str:
    """The source of a built-in bot's move, or of the coach's if `bot` is None."""
    if bot is None or is_coach(bot):
        odds = {str(move): chance for move, chance in chances(position).items()}
        best, own = max(odds, key=odds.__getitem__), (bot or "").removeprefix(_TUTOR)
        return own if own in odds and odds[best] - odds[own] < COSTLY else best
    try:
        return str(create(STAND_IN if is_own_name(bot) else bot).choose(position))
    except TroubleError:
        # An imported record may name someone's own bot, and `perfect` may lack its table here.
        return str(create("expert").choose(position))
