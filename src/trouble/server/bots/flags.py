"""Reads `--bot NAME=module:Class`, which is the only way to name code to a server."""

from collections.abc import Iterable
from contextlib import closing

from trouble.bots.registry import is_own_name
from trouble.engine.errors import TroubleError
from trouble.engine.text import keyword, quoted
from trouble.narration.levels import LEVELS
from trouble.server.bots.pool import BotPool


def read_bots(flags: Iterable[str]) -> dict[str, str]:
    """Each bot's `module:Class` by its name. It must load, in a process of its own."""
    bots: dict[str, str] = {}
    for flag in flags:
        name, _, spec = (part.strip() for part in flag.partition("="))
        module, _, attribute = spec.partition(":")
        if not (module and attribute):
            raise TroubleError(
                f"Write --bot as NAME=module:Class, like DadBot=mine:Careful, not {quoted(flag)}."
            )
        taken = (*bots, *(str(level.seat_name) for level in LEVELS.values()))
        if not is_own_name(name) or keyword(name) in map(keyword, taken):
            raise TroubleError(
                f"A bot cannot be called {quoted(name)}. "
                "Choose one word of up to 20 letters and digits, that no other bot has."
            )
        with closing(BotPool(name, spec, seconds=0)) as pool:
            pool.load()
        bots[name] = spec
    return bots
