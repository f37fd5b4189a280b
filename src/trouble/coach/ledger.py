"""Accounts for a game: every colour's chance at every step, and what changed it.

A pop's luck is the chance after it less the mean over all faces, and a choice's error is what it
gave up. With a solved table these add up to the result. A network's estimates also drift a little
from one pop to the next, as it sees further; that is nobody's choice, so it is counted as luck.
"""

from typing import NamedTuple

import numpy as np

from trouble.bots.plies import SOURCE, STATE_COLUMNS
from trouble.bots.search import Chances, Search, popped_row, turned
from trouble.coach.judges import consult
from trouble.engine.events import Event
from trouble.engine.game import Game, history
from trouble.engine.pieces import COLOURS, PLACE_AT, Colour, Move
from trouble.engine.position import Position

_POSITIONS_AT_ONCE = 256


class Choice(NamedTuple):
    """A move made where there was more than one. `step` indexes the positions."""

    step: int
    played: Move
    better: Move
    cost: float


class Ledger(NamedTuple):
    """`chances[i]` is for `positions[i]`, by colour from red; `events[i]` led away from it."""

    positions: list[Position]
    events: list[tuple[Event, ...]]
    chances: Chances
    luck: Chances
    choices: list[Choice]
    exact: bool


def account(game: Game) -> Ledger:
    """Value every position of a game. Once there is a winner, nothing changes any more."""
    steps = list(history(game))
    positions = list(game.positions())
    racing = [position for position in positions if not position.winners]
    first = racing[0] if racing else Position.start(game.position.rules, game.position.colours)
    chances, best_moves, exact = consult(first, lambda search: _values(search, racing))
    winners = [colour in game.position.winners for colour in COLOURS]
    chances = np.vstack([chances, *[winners] * (len(positions) - len(racing))])
    luck, choices = np.zeros(4), []
    for step, (before, _, _, played) in enumerate(steps[: len(racing)]):
        change = chances[step + 1] - chances[step]
        if played is None or len(before.moves) < 2:
            luck += change
            continue
        mover = COLOURS.index(played.colour)
        cost = max(-float(change[mover]), 0.0)
        better = played if cost < 1e-6 else best_moves[step]
        choices.append(Choice(step, played, better, 0.0 if better == played else cost))
    return Ledger(positions, [ply.events for ply in steps], chances, luck, choices, exact)


def standing(position: Position) -> dict[Colour, float]:
    """Each colour's chance of winning in one position."""
    if position.winners:
        return {colour: float(colour in position.winners) for colour in position.colours}
    row = consult(position, lambda search: _values(search, [position]))[0][0]
    return {colour: float(row[COLOURS.index(colour)]) for colour in position.colours}


def _values(search: Search, positions: list[Position]) -> tuple[Chances, dict[int, Move], bool]:
    """The chances in each position, the best move wherever a pop waits, and whether it is exact."""
    if not positions:
        return np.zeros((0, 4)), {}, search.exact
    rows = np.array([popped_row(position) for position in positions])
    chances, best_moves = np.zeros((len(rows), 4)), {}
    waiting = np.array([position.die is not None for position in positions])
    for start in range(0, len(rows), _POSITIONS_AT_ONCE):
        part = np.arange(start, min(start + _POSITIONS_AT_ONCE, len(rows)))
        if len(fresh := part[~waiting[part]]):
            judge = search.judge if search.exact else search.expected
            chances[fresh] = judge(rows[fresh, :STATE_COLUMNS])
        if len(popped := part[waiting[part]]):
            options = search.options(rows[popped], ahead=True)
            best = options.best()
            chances[popped] = options.chances[best]
            for step, source in zip(popped, options.outcomes[best, SOURCE].tolist(), strict=True):
                moves = positions[step].moves
                best_moves[step] = next(move for move in moves if move.source == PLACE_AT[source])
    movers = np.array([COLOURS.index(position.turn) for position in positions])
    return turned(chances, movers).clip(0, 1), best_moves, search.exact
