"""Trouble, the pop-the-die race game: its rules in every edition, with bots and a coach."""

from importlib import import_module

__version__ = "1.2.0"

# The public names load at first use. This file runs before the `trouble` command can handle Ctrl-C,
# so it imports nothing slow, not even `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from trouble.library import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        library = import_module("trouble.library")
        if not hasattr(library, name):
            raise AttributeError(f"module 'trouble' has no attribute {name!r}")
        return globals().setdefault(name, getattr(library, name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__getattr__("__all__")})
