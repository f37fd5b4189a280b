"""A user's own bot. Only a local flag may name one: never a request or a record."""

import importlib
import sys
import traceback
from pathlib import Path

from trouble.bots.registry import Bot, bot_name, create
from trouble.engine.errors import TroubleError
from trouble.engine.pieces import Move, find_place
from trouble.engine.position import Position
from trouble.engine.text import quoted


def from_flag(spec: str, seed: int | None = None) -> Bot:
    """A built-in bot by name, or the user's `module:Class`, also from the current folder."""
    if ":" not in spec:
        return create(exact_spec(spec), seed)
    module, _, name = (part.strip() for part in spec.partition(":"))
    module = module.removesuffix(".py")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot = getattr(importlib.import_module(module), name)()
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        problem = _name_clash(module) or _describe(error, module)
        raise TroubleError(f"Cannot load the bot {quoted(spec)}: {problem}") from error
    return checked(bot, spec)


def exact_spec(spec: str) -> str:
    """A built-in bot's exact name, or else `module:Class`."""
    try:
        return spec.strip() if ":" in spec else bot_name(spec)
    except TroubleError as error:
        raise TroubleError(f"{error} Write your own as module:Class.") from None


def name_or_bot(given: str | Bot) -> str | Bot:
    """A built-in bot's exact name, or else the user's bot, loaded and checked."""
    if not isinstance(given, str):
        return checked(given)
    return from_flag(given) if ":" in given else exact_spec(given)


def checked(bot: Bot, spec: str | None = None) -> Bot:
    """A user's bot. It is asked only about real choices, and its failures become messages."""
    if isinstance(bot, type):
        raise TroubleError(f"A bot is an object, not a class: write {bot.__name__}().")
    spec = spec or type(bot).__name__
    if not callable(getattr(bot, "choose", None)):
        raise TroubleError(f"{quoted(spec)} is not a bot: it has no choose(position) method.")
    return _Checked(spec, bot)


class _Checked:
    def __init__(self, spec: str, bot: Bot) -> None:
        self._spec, self._bot = spec, bot

    def choose(self, position: Position) -> Move:
        if len(position.moves) == 1:
            return position.moves[0]
        try:
            move = self._bot.choose(position)
            position.play(move)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            problem = _describe(error, getattr(self._bot.choose, "__module__", ""))
            raise TroubleError(
                f"The bot {quoted(self._spec)} failed at {position}: {problem}"
            ) from error
        return next(legal for legal in position.moves if legal.source == find_place(str(move)))


def _name_clash(module: str) -> str | None:
    """Why a file in the current folder, such as test.py, was passed over, if it was."""
    own, loaded = Path(f"{module}.py"), sys.modules.get(module)
    if loaded and own.is_file() and getattr(loaded, "__file__", None) != str(own.absolute()):
        return f"Python already has a module called {module}. Give {own} another name."
    return None


def _describe(error: BaseException, module: str) -> str:
    """What went wrong, and the last line of the bot's module that led to it."""
    lines = [
        f" ({Path(frame.f_code.co_filename).name}, line {line})"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == module
    ]
    what = str(error) if isinstance(error, TroubleError) else f"{type(error).__name__}: {error}"
    if isinstance(error, SystemExit):
        what = f"it called sys.exit({'' if error.code is None else quoted(error.code)})."
    return what + "".join(lines[-1:])
