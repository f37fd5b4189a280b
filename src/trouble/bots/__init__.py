"""Bots. A bot is any object with `choose(position) -> Move`."""

from trouble.bots.registry import Bot, create

__all__ = ["Bot", "create"]
