"""Each move's chance: from a solved table, or where a deeper search and rollouts agree."""

import zlib

import numpy as np

from trouble import Position
from trouble.bots import network
from trouble.bots.expert import OPPOSITE, exact_search
from trouble.bots.plies import SEAT, STATE_COLUMNS, WON
from trouble.bots.search import Chances, Search, every_pop, popped_row, rotated
from trouble.bots.tables import Ints
from trouble.engine.pieces import HOME
from trouble.lab.outcomes import list_outcomes
from trouble.lab.train.selfplay import pops_for

Odds = tuple[float, ...]  # In the order of a position's moves.

MARGIN = 0.02
_GAMES, _POPS = 48, 24  # Rollouts of each move, and their length.


def margin(odds: Odds) -> float:
    """How far the best chance is above the next."""
    *_, second, first = sorted(odds)
    return round(first - second, 4)


def at_a_glance(positions: list[Position], *, exact: bool) -> list[Odds]:
    """The chances in positions of one kind, from their table or else straight from the network."""
    first = positions[0]
    search = exact_search(first.rules, OPPOSITE, list_outcomes) if exact else _search(first)
    found = search.candidates(np.array([popped_row(position) for position in positions]))
    each = np.split(found.chances[:, 0], found.firsts[1:])
    return [_odds(position, own) for position, own in zip(positions, each, strict=True)]


def agreed(position: Position) -> Odds | None:
    """The rollouts' chances, if they and a deeper search both put one move `MARGIN` ahead.

    The rollouts must still do so with two standard errors taken off each lead.
    """
    search = _search(position)
    outcomes = search.candidates(np.array([popped_row(position)])).outcomes
    states, seats = outcomes[:, :STATE_COLUMNS], outcomes[:, SEAT]
    deeper = rotated(search.expected(states, 2 if position.rules.power_die else 3), seats)[:, 0]
    if margin(tuple(deeper)) < MARGIN:
        return None
    games = _rollouts(search, outcomes, zlib.crc32(str(position).encode()))
    leads = np.delete(games[deeper.argmax()] - games, deeper.argmax(), axis=0)
    errors = leads.std(axis=1, ddof=1) / _GAMES**0.5
    odds = _odds(position, games.mean(axis=1))
    is_clear = (leads.mean(axis=1) - 2 * errors).min() >= MARGIN and margin(odds) >= MARGIN
    return odds if is_clear else None


def _search(position: Position) -> Search:
    return Search(network.shipped(len(position.colours)), lister=list_outcomes)


def _rollouts(search: Search, outcomes: Ints, seed: int) -> Chances:
    """The mover's chance in each game after each move. Every move's games have the same dice.

    A game's result has the luck of each pop taken out: it is the network's first estimate, plus
    all that a look at every face corrected along the way.
    """
    random = np.random.default_rng(seed)
    states = np.repeat(outcomes[:, :STATE_COLUMNS], _GAMES, axis=0)
    seats = np.repeat(outcomes[:, SEAT], _GAMES)  # Of whoever pops next, from the mover.
    going = np.arange(len(states))
    assumed = rotated(search.evaluator(states), seats)[:, 0]
    results = assumed.astype(float)
    for _ in range(_POPS):
        popped, odds, firsts = every_pop(states)
        found = search.candidates(popped)
        best = found.best()
        means = np.add.reduceat(found.chances[best] * odds[:, None], firsts)
        results[going] += rotated(means, seats)[:, 0] - assumed
        die, power = pops_for(outcomes[[0] * _GAMES], random)
        played = best[firsts + (die - 1 + 6 * power)[going % _GAMES]]
        assumed = rotated(found.chances[played], seats)[:, 0]
        after = found.outcomes[played]
        on = after[:, WON] == 0
        states, seats = after[on, :STATE_COLUMNS], (seats + after[:, SEAT])[on] % 4
        going, assumed = going[on], assumed[on]
        if not on.any():
            break
    return results.reshape(len(outcomes), _GAMES)


def _odds(position: Position, chances: Chances) -> Odds:
    """The search lists a move from Home last, and a position lists it first."""
    ordered = np.roll(chances, position.moves[0].source == HOME).clip(0, 1)
    return tuple(round(chance, 4) for chance in ordered.tolist())
