"""The bots that play by win chances: `expert` from its networks, `perfect` from a solved table."""

from collections.abc import Callable

import numpy as np

from trouble.bots import network, plies, tables
from trouble.bots.plies import PLAYING
from trouble.bots.search import Evaluator, Search, interpreted, popped_row, table_evaluator
from trouble.bots.simple import moves_to_choose_from
from trouble.bots.tables import Ints
from trouble.engine.errors import TroubleError
from trouble.engine.pieces import PLACE_AT, Move
from trouble.engine.position import Position
from trouble.engine.rules import Rules, rules_code

OPPOSITE = 0b0101


class ValueBot:
    """Plays the move with the best chance. It is deterministic, so it needs no seed."""

    def __init__(self, perfect: bool) -> None:
        self._perfect = perfect

    def choose(self, position: Position) -> Move:
        """One of `position.moves`."""
        moves = moves_to_choose_from(position)
        if len(moves) == 1:
            return moves[0]
        popped = np.array([popped_row(position)])
        if self._perfect:
            sources = exact_search(position.rules, int(popped[0, PLAYING])).choose(popped)
        else:
            sources = expert_sources(popped)
        return next(move for move in moves if move.source == PLACE_AT[int(sources[0])])


def expert_sources(
    popped: Ints,
    lister: plies.Lister = interpreted,
    networks: Callable[[int], Evaluator] = network.shipped,
) -> Ints:
    """The source of `expert`'s move for each pop. `lab` passes a compiled lister and networks."""
    sources = np.empty(len(popped), np.int64)
    colours = np.minimum(np.bitwise_count(popped[:, PLAYING]), 3)
    for number in set(colours.tolist()):
        search = Search(networks(number), lister=lister)
        sources[colours == number] = search.choose(popped[colours == number])
    return sources


def exact_search(rules: Rules, playing: int, lister: plies.Lister = interpreted) -> Search:
    """A search of the solved table, or an error that says how to get one."""
    if playing != OPPOSITE or rules.power_die:
        raise TroubleError(
            "The perfect bot plays only two-player games in opposite seats, without the Power Die. "
            "The expert bot plays them all."
        )
    tables.check_solvable(rules)
    table = tables.find(rules_code(rules))
    if table is None:
        raise TroubleError(
            f"The perfect bot needs these rules solved first. Run: {tables.solve_command(rules)}"
        )
    return Search(table_evaluator(table), exact=True, lister=lister)
