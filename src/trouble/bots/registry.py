"""The built-in bots by name."""

import re
from collections.abc import Sequence
from typing import Protocol

from trouble.bots.simple import KINDS, SimpleBot
from trouble.engine.errors import TroubleError
from trouble.engine.messages import one_of, say
from trouble.engine.pieces import Move
from trouble.engine.position import Position, raw
from trouble.engine.text import keyword, quoted


class Bot(Protocol):
    """Anything that chooses moves."""

    def choose(self, position: Position) -> Move:
        """One of `position.moves`."""
        ...


NAMES = (*KINDS, "expert", "perfect")


def is_own_name(text: str) -> bool:
    """Whether this could be the name of a server's own bot. It is a label, and never names code."""
    return bool(re.fullmatch(r"[^\W_][\w-]{0,19}", text)) and keyword(text) not in NAMES


def bot_name(text: str, own: Sequence[str] = ()) -> str:
    """The exact name of a built-in bot, or of one of `own`, from text in any case."""
    name = {keyword(name): name for name in (*NAMES, *own)}.get(keyword(text))
    if name is None:
        raise TroubleError(
            say(
                "There is no bot {given}. Choose {choices}.",
                given=quoted(text),
                choices=one_of((*NAMES, *own)),
            )
        )
    return name


def create(name: str, seed: int | None = None) -> Bot:
    """A built-in bot. The seed only breaks its ties: it has nothing to do with the dice."""
    name = bot_name(name)
    if name in KINDS:
        return SimpleBot(name, seed)
    from trouble.bots.expert import ValueBot  # noqa: PLC0415 - `import trouble` loads no NumPy

    return ValueBot(perfect=name == "perfect")


def check_can_play(name: str, position: Position) -> None:
    """Refuse now, and not at its first choice, a game that a built-in bot cannot play."""
    if name == "perfect":
        from trouble.bots.expert import exact_search  # noqa: PLC0415 - as in `create`

        exact_search(position.rules, raw(position).playing)
