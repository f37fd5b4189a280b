"""The slow answers, from bots and from the coach. These run on threads."""

from trouble.bots import create
from trouble.coach.hints import hint
from trouble.engine.errors import TroubleError
from trouble.engine.position import Position
from trouble.narration.moves import move_label
from trouble.narration.words import Names


def bot_move(bot: str, position: Position) -> str:
    """The source of a bot's move."""
    try:
        return str(create(bot).choose(position))
    except TroubleError:
        # An opened record may name someone's own bot, and `perfect` may lack its table here.
        return str(create("expert").choose(position))


def advice(position: Position, names: Names) -> dict[str, str]:
    """The best move and the reason for it, as fields of a hint's entry."""
    best = hint(position, names)
    label = move_label(position, best.move, names)
    return {"source": str(best.move), "advice": f"{label}. {best.reason}.", "why": best.reason}
