"""Win chances: exact where the rules have been solved, and otherwise the expert's estimate."""

# ruff: noqa: PLC0415 - `import trouble` loads no NumPy, so the first question does.

from trouble.engine.pieces import PLACE_AT, Move
from trouble.engine.position import Position, check_position


def chances(position: Position) -> dict[Move, float]:
    """Each legal move, with the chance from 0 to 1 that the mover's side wins after it.

    It is empty when no pop is waiting. Once play has gone on past a win, it is the chance of taking
    the best place that is left.
    """
    check_position(position)
    if not position.moves:
        return {}
    import numpy as np

    from trouble.bots.plies import SOURCE
    from trouble.bots.search import popped_row
    from trouble.coach.evaluators import with_search

    popped = np.array([popped_row(position)])
    outcomes, _, values = with_search(
        position, lambda search: search.candidates(popped, ahead=True)
    )
    own = values[:, 0].clip(0, 1).tolist()
    by_source = dict(zip(map(PLACE_AT.get, outcomes[:, SOURCE].tolist()), own, strict=True))
    return {move: by_source[move.source] for move in position.moves}


def is_exact(position: Position) -> bool:
    """Whether this position's chances come from a solved table."""
    from trouble.coach.evaluators import with_search

    if position.is_over:
        position = Position.start(position.rules, position.colours)
    return with_search(position, lambda search: search.exact)
