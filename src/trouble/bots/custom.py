"""A user's own bot. Only a local flag may name one: never a request or a record."""

import importlib
import sys
from pathlib import Path

from trouble.bots.registry import Bot, create
from trouble.engine.errors import TroubleError
from trouble.engine.pieces import Move, find_place
from trouble.engine.position import Position
from trouble.engine.text import quoted


def from_flag(spec: str, seed: int | None = None) -> Bot:
    """A built-in bot by name, or the user's `module:Class`, also from the current folder."""
    if ":" not in spec:
        return create(spec, seed)
    module, _, name = (part.strip() for part in spec.partition(":"))
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot = getattr(importlib.import_module(module), name)()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise TroubleError(f"Cannot load the bot {quoted(spec)}: {_describe(error)}") from error
    return checked(bot, spec)


def checked(bot: Bot, spec: str | None = None) -> Bot:
    """A user's bot, whose failures and illegal moves become messages that name it."""
    spec = spec or type(bot).__name__
    if not callable(getattr(bot, "choose", None)):
        raise TroubleError(f"{quoted(spec)} is not a bot: it has no choose(position) method.")
    return _Checked(spec, bot)


class _Checked:
    def __init__(self, spec: str, bot: Bot) -> None:
        self._spec, self._bot = spec, bot

    def choose(self, position: Position) -> Move:
        try:
            move = self._bot.choose(position)
            position.play(move)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise TroubleError(
                f"The bot {quoted(self._spec)} failed at {position}: {_describe(error)}"
            ) from error
        return next(legal for legal in position.moves if legal.source == find_place(str(move)))


def _describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"it called sys.exit({'' if error.code is None else quoted(error.code)})."
    return str(error) if isinstance(error, TroubleError) else f"{type(error).__name__}: {error}"
