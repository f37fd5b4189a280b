"""Chooses where win chances come from."""

import logging
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from trouble.bots import network, tables
from trouble.bots.expert import OPPOSITE
from trouble.bots.plies import PLAYING, RULES
from trouble.bots.search import Search, popped_row, table_evaluator
from trouble.engine import core
from trouble.engine.position import Position

_Answer = TypeVar("_Answer")


def with_search(position: Position, ask: Callable[[Search], _Answer]) -> _Answer:
    """Call `ask` with a search of the solved table, if a valid one fits, or else the network."""
    row = popped_row(position)
    if row[PLAYING] == OPPOSITE and not row[RULES] & core.POWER_DIE:
        try:
            if table := tables.find(row[RULES]):
                return ask(Search(table_evaluator(table), exact=True))
        except tables.TableError as error:
            _warn_once(str(error))
    return ask(Search(network.shipped(row[PLAYING].bit_count())))


@lru_cache(maxsize=8)
def _warn_once(message: str) -> None:
    logging.getLogger("trouble").warning("%s Until then the coach estimates.", message)
