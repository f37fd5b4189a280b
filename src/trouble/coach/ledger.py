"""A game's ledger: every colour's chance at every step, and how luck and choices changed it.

A pop's luck is the chance after it less the mean over all faces, and a choice's error is what it
gave up. With a solved table these add up to the result. A network's estimates also drift a little
from one pop to the next, as it sees further; that is nobody's choice, so it is counted as luck.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from trouble.bots.plies import SOURCE, STATE_COLUMNS
from trouble.bots.search import Chances, Search, popped_row, rotated
from trouble.coach.evaluators import with_search
from trouble.coach.values import is_exact
from trouble.engine.events import Event
from trouble.engine.game import Game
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


class Valued(NamedTuple):
    """For each of some positions: the chances, and the best move if a pop waits."""

    chances: Chances
    best_moves: list[Move | None]
    exact: bool


def racing(game: Game) -> list[Position]:
    """The positions to value. Once there is a winner, nothing changes any more."""
    return [position for position in game.positions() if not position.winners]


def valued(positions: list[Position]) -> Valued:
    """Chances and best moves for some positions of one game. This is the slow part."""
    return with_search(positions[0], lambda search: _values(search, positions))


def account(game: Game, parts: Sequence[Valued] = ()) -> Ledger:
    """A game's ledger. `parts` may hold `valued` for all of `racing`, worked out in advance."""
    steps, positions = list(game.history()), list(game.positions())
    if not parts and (in_play := racing(game)):
        parts = [valued(in_play)]
    exact = all(part.exact for part in parts) if parts else is_exact(game.position)
    best_moves = [move for part in parts for move in part.best_moves]
    winners = [colour in game.position.winners for colour in COLOURS]
    chances = np.vstack(
        [*(p.chances for p in parts), *[winners] * (len(positions) - len(best_moves))]
    )
    luck, choices = np.zeros(4), []
    for step, (before, _, _, played) in enumerate(steps[: len(best_moves)]):
        change = chances[step + 1] - chances[step]
        if played is None or len(before.moves) < 2:
            luck += change
            continue
        mover = COLOURS.index(played.colour)
        cost = max(-float(change[mover]), 0.0)
        better = played if cost < 1e-6 else best_moves[step] or played
        choices.append(Choice(step, played, better, 0.0 if better == played else cost))
    return Ledger(positions, [ply.events for ply in steps], chances, luck, choices, exact)


def win_chances(position: Position) -> dict[Colour, float]:
    """Each colour's chance of winning in one position."""
    if position.winners:
        return {colour: float(colour in position.winners) for colour in position.colours}
    row = valued([position]).chances[0]
    return {colour: float(row[COLOURS.index(colour)]) for colour in position.colours}


def _values(search: Search, positions: list[Position]) -> Valued:
    rows = np.array([popped_row(position) for position in positions])
    chances = np.zeros((len(rows), 4))
    best_moves: list[Move | None] = [None] * len(rows)
    waiting = np.array([position.die is not None for position in positions])
    for start in range(0, len(rows), _POSITIONS_AT_ONCE):
        part = np.arange(start, min(start + _POSITIONS_AT_ONCE, len(rows)))
        if len(fresh := part[~waiting[part]]):
            evaluator = search.evaluator if search.exact else search.expected
            chances[fresh] = evaluator(rows[fresh, :STATE_COLUMNS])
        if len(popped := part[waiting[part]]):
            options = search.candidates(rows[popped], ahead=True)
            best = options.best()
            chances[popped] = options.chances[best]
            for step, source in zip(popped, options.outcomes[best, SOURCE].tolist(), strict=True):
                moves = positions[step].moves
                best_moves[step] = next(move for move in moves if move.source == PLACE_AT[source])
    movers = np.array([COLOURS.index(position.turn) for position in positions])
    return Valued(rotated(chances, movers).clip(0, 1), best_moves, search.exact)
