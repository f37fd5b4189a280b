"""Positions as observations, and actions as moves. `kernel.observe` writes the same layout."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trouble.engine.errors import IllegalMoveError
from trouble.engine.pieces import COLOURS, HOME, POWERS, Move, read_colour
from trouble.engine.position import Position, check_position
from trouble.engine.rules import Rules
from trouble.engine.text import listed, quoted

ACTIONS = 33  # A move's source: steps 0 to 27, then F1 to F4, then Home.
_PER_SEAT = 32 + 4 + 28 + 2
_PLAIN_SIZE = 4 * _PER_SEAT + 6 + 4 + 4


def size(rules: Rules) -> int:
    """The length of an observation. Only rules that count tries or sixes make it longer."""
    counts = rules.empty_track == "three_tries" or rules.third_six == "lost"
    return _PLAIN_SIZE + 4 * counts


def action_for(move: Move) -> int:
    """The action that makes a move."""
    return ACTIONS - 1 if move.source == HOME else int(move.source)


def move_for(position: Position, action: Any) -> Move:
    """The legal move that an action stands for."""
    check_position(position)
    moves = {action_for(move): move for move in position.moves}
    number = action.__index__() if hasattr(action, "__index__") else None
    if number not in moves:
        raise IllegalMoveError(
            f"Action {quoted(action)} is not legal in {position}. Choose {listed(moves) or 'none'}."
        )
    return moves[number]


def observe(position: Position, colour: str | None = None) -> dict[str, NDArray[np.int8]]:
    """What a colour sees, by default the one whose turn it is: `observation` and `action_mask`."""
    check_position(position)
    viewer = read_colour(colour or position.turn or position.colours[0])
    seen, mask = np.zeros(size(position.rules), np.int8), np.zeros(ACTIONS, np.int8)
    seats, pop = seen[: 4 * _PER_SEAT].reshape(4, _PER_SEAT), seen[4 * _PER_SEAT :]
    for other in position.colours:
        row, pegs = seats[COLOURS.index(other) - COLOURS.index(viewer)], position.pegs(other)
        row[[place for place in pegs if place != HOME]] = 1
        row[32 : 32 + pegs.count(HOME)] = 1
        if (shield := position.shield(other)) is not None:
            row[36 + shield] = 1
        row[64:] = 1, other == position.turn
    if position.die:
        pop[position.die - 1] = 1
    if position.power:
        pop[6 + POWERS.index(position.power)] = 1
    pop[10:14][: position.pops] = 1
    pop[14:16][: position.tries] = 1
    pop[16:18][: position.sixes] = 1
    if viewer == position.turn:
        mask[[action_for(move) for move in position.moves]] = 1
    return {"observation": seen, "action_mask": mask}
