"""Reads `--bot NAME=module:Class`, which is the only way to name code to a server."""

from collections.abc import Iterable
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from trouble.bots.registry import is_own_name
from trouble.engine.errors import TroubleError
from trouble.engine.text import keyword, quoted


def read_bots(flags: Iterable[str]) -> dict[str, str]:
    """Each bot's `module:Class` by its name. The module must exist, but is not imported here."""
    bots: dict[str, str] = {}
    for flag in flags:
        name, _, spec = (part.strip() for part in flag.partition("="))
        module, _, attribute = spec.partition(":")
        package, *inner = module.split(".")
        if not (package.isidentifier() and all(inner) and attribute.isidentifier()):
            raise TroubleError(
                f"Write --bot as NAME=module:Class, like DadBot=mine:Careful, not {quoted(flag)}."
            )
        if not is_own_name(name) or keyword(name) in map(keyword, bots):
            raise TroubleError(
                f"A bot cannot be called {quoted(name)}. "
                "Choose one word of up to 20 letters and digits, that no other bot has."
            )
        if not (PathFinder.find_spec(package, [str(Path.cwd())]) or find_spec(package)):
            raise TroubleError(
                f"There is no module {quoted(package)} in this folder, or installed."
            )
        bots[name] = spec
    return bots
