"""Looking ahead, for many positions at once. `bots.plies` describes the arrays."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trouble.bots import plies
from trouble.bots.plies import BOARD, COUNTERS, PLAYING, RULES, SEAT, SOURCE, STATE_COLUMNS, WON
from trouble.bots.tables import Ints, SolvedTable
from trouble.engine import core
from trouble.engine.position import Position, raw

Chances = NDArray[np.floating[Any]]  # For each state, the chance that each seat's side wins.
Evaluator = Callable[[Ints], Chances]

_CLOSE = 0.02  # In an even game, looking ahead seldom overturns a wider lead than this.
_CLOSER = 0.001  # Nor does looking a second pop ahead overturn a wider lead than this,
_SURPRISE = 0.5  # plus this share of what the first pop did to the lead.
# Every pop: each die with a blank, and then with each power.
_FACES, _SIDES = np.unique([core.power_face(side) for side in range(6)], return_counts=True)
_DICE, _POWERS = np.tile(np.arange(1, 7), len(_FACES)), np.repeat(_FACES, 6)
_ODDS_WITH_POWER = np.repeat(_SIDES, 6) / 36
_SEEN_FROM = np.arange(4) - np.arange(4)[:, None] & 3


class Candidates(NamedTuple):
    """The outcomes of some pops. Chances are by seat from the popper."""

    outcomes: Ints
    firsts: Ints  # Each pop's first outcome.
    chances: Chances

    def of_pop(self) -> Ints:
        """Which pop each outcome belongs to."""
        begins = np.zeros(len(self.outcomes), np.intp)
        begins[self.firsts[1:]] = 1
        return begins.cumsum()

    def shortfalls(self) -> Chances:
        """How much worse each outcome is for the popper than the best one."""
        own = self.chances[:, 0]
        shortfalls: Chances = np.maximum.reduceat(own, self.firsts)[self.of_pop()] - own
        return shortfalls

    def best(self) -> Ints:
        """Each pop's best outcome."""
        tops = np.flatnonzero(self.shortfalls() == 0)
        return tops[np.searchsorted(tops, self.firsts)]


def interpreted(popped: Ints, outcomes: Ints, firsts: Ints) -> int:
    """`plies.list_outcomes`, on Python's own integers, which it handles faster than NumPy's."""
    return plies.list_outcomes(popped.tolist(), outcomes, firsts)


class Search:
    """Values pops and moves, given an evaluator of states. `lab` passes a compiled lister."""

    def __init__(
        self, evaluator: Evaluator, exact: bool = False, lister: plies.Lister = interpreted
    ) -> None:
        self.evaluator, self.exact, self._lister = evaluator, exact, lister

    def candidates(self, popped: Ints, ahead: bool = False) -> Candidates:
        """Every move of every pop, evaluated as it stands or, with `ahead`, one pop later."""
        outcomes = np.empty((4 * len(popped), plies.OUTCOME_COLUMNS), np.int64)
        firsts = np.empty(len(popped), np.intp)  # An index has 32 bits in a browser.
        outcomes = outcomes[: self._lister(popped, outcomes, firsts)]
        return Candidates(outcomes, firsts, self._valued(outcomes, int(ahead)))

    def expected(self, states: Ints, pops: int = 1) -> Chances:
        """The mean, over every face, of the chances after the best move.

        With more `pops`, only the move that looks best is followed further.
        """
        popped, odds, firsts = every_pop(states)
        candidates = self.candidates(popped)
        best = candidates.best()
        further = pops > 1
        chances = (
            self._valued(candidates.outcomes[best], pops - 1)
            if further
            else candidates.chances[best]
        )
        return np.add.reduceat(chances * odds[:, None], firsts)

    def choose(self, popped: Ints) -> Ints:
        """The source of the best move for each pop. The closer the call, the further it looks."""
        candidates = self.candidates(popped)
        if not self.exact:
            at_first, shortfalls = candidates.chances[:, 0].copy(), candidates.shortfalls()
            self._look_again(candidates, shortfalls <= _CLOSE * _openness(at_first + shortfalls), 1)
            self._look_again(candidates, _finalists(popped, candidates, at_first), 2)
        sources: Ints = candidates.outcomes[candidates.best(), SOURCE]
        return sources

    def _look_again(self, candidates: Candidates, close: NDArray[np.bool_], pops: int) -> None:
        """Rule out the moves that are not close, and value any rivals among the rest afresh."""
        pop = candidates.of_pop()
        rivals = close & (np.bincount(pop, close)[pop] > 1)
        candidates.chances[~close] = -1
        candidates.chances[rivals] = self._valued(candidates.outcomes[rivals], pops)

    def _valued(self, outcomes: Ints, pops: int) -> Chances:
        """The chances after each outcome, looking this many pops ahead."""
        chances = np.zeros((len(outcomes), 4))
        won, going = np.flatnonzero(outcomes[:, WON]), np.flatnonzero(outcomes[:, WON] == 0)
        chances[won, 0] = 1
        chances[won, 2] = outcomes[won, RULES] & core.TEAMS != 0
        if len(going):
            states = outcomes.take(going, axis=0)[:, :STATE_COLUMNS]
            evaluated = (
                self.expected(states, pops) if pops and not self.exact else self.evaluator(states)
            )
            chances[going] = rotated(evaluated, outcomes[going, SEAT])
        return chances


def _finalists(popped: Ints, candidates: Candidates, at_first: Chances) -> NDArray[np.bool_]:
    """Each pop's best outcome, and the second best if it is worth looking two pops ahead.

    Two pops come back to the mover only in a duel, and with the Power Die they take too long.
    """
    own, best = candidates.chances[:, 0], candidates.best()
    finalists = np.zeros(len(own), bool)
    finalists[best] = True
    second = candidates._replace(chances=np.where(finalists, -2, own)[:, None]).best()
    lead = own[best] - own[second]
    surprise = abs(lead - (at_first[best] - at_first[second]))
    finalists[second] |= (
        (np.bitwise_count(popped[:, PLAYING]) == 2)
        & (popped[:, RULES] & core.POWER_DIE == 0)
        & (own[second] >= 0)
        & (lead < _CLOSER * _openness(own[best]) + _SURPRISE * surprise)
    )
    return finalists


def _openness(chances: Chances) -> Chances:
    """From 1 in an even game to 0 in a decided one. Errors and leads both shrink with it."""
    return (4 * chances * (1 - chances)).clip(0)


def rotated(chances: Chances, seats: Ints) -> Chances:
    """Chances counted from the colour `seats` places clockwise, as the mover counts them."""
    return chances.take(_SEEN_FROM.take(seats & 3, axis=0) + 4 * np.arange(len(seats))[:, None])


def every_pop(states: Ints) -> tuple[Ints, NDArray[np.float64], Ints]:
    """Each state with each pop that its dice can show; their odds; and each state's first pop."""
    powered = states[:, RULES] & core.POWER_DIE != 0
    counts = np.where(powered, len(_DICE), 6)
    firsts = counts.cumsum() - counts
    face = np.arange(counts.sum()) - firsts.repeat(counts)
    popped = np.column_stack([states, counts, counts]).repeat(counts, axis=0)  # Room for a pop.
    popped[:, -2], popped[:, -1] = _DICE[face], _POWERS[face]
    return popped, np.where(powered.repeat(counts), _ODDS_WITH_POWER[face], 1 / 6), firsts


def table_evaluator(table: SolvedTable) -> Evaluator:
    """An exact evaluator for two colours in opposite seats."""

    def evaluator(states: Ints) -> Chances:
        own = table.chances(states[:, BOARD], states[:, BOARD + 2], states[:, COUNTERS])
        return np.column_stack([own, 0 * own, 1 - own, 0 * own])

    return evaluator


def popped_row(position: Position) -> tuple[int, ...]:
    """A position as a popped state. When play goes on, the race is for the next place."""
    rules, board, playing, counters, die, power = raw(position)
    if rules & core.PLAY_ON and not rules & core.TEAMS:
        playing &= ~plies.finished_seats(rules, board)
    pegs = (board[seat] * (playing >> seat & 1) for seat in range(4))
    return rules & ~core.PLAY_ON, *pegs, board[4], playing, counters, die, power
