"""The vector environment's compiled loops. Every rule comes from `engine.turn` and `engine.core`.

Unlike the simulator's games, these do not keep in step: each plays on alone to its next choice.
"""

from typing import Any

import numpy as np

from trouble.bots import plies, scores
from trouble.engine import core, turn
from trouble.engine.bits import count, lowest
from trouble.engine.core import Board
from trouble.lab.compiler import compiled, inlined

OUTSIDE = -1  # In place of a kind in `scores`: the opponent is not compiled, and must be asked.
# A game's stage. It is about to begin, has its `source`, waits for a choice, or has its `reward`.
NEW, MOVING, AGENT_CHOOSES, OPPONENT_CHOOSES, OVER = range(5)

# A popped state, as `plies` lays it out, seen from the colour `mover`. At the end that is red.
POPPED = (
    *("rules", "own", "left", "across", "right", "shields"),
    *("playing", "counters", "die", "power"),
)
_FIELDS = (*POPPED, "colours", "mover", "legal", "source", "stage", "steps", "reward")
GAME = np.dtype([(name, np.int64) for name in _FIELDS] + [("random", np.uint64)])

# Where the parts of an observation begin: in a seat's row, and then after the four rows.
_HOME, _SHIELD, _IN_PLAY, _TO_MOVE, _ROW = 32, 36, 64, 65, 66
_DIE, _POWER, _POPS, _TRIES, _SIXES = 264, 270, 274, 278, 280
_U = np.uint64


@compiled
def draw(game: Any) -> tuple[int, int, int]:
    """A die, a side of the Power Die and a tiebreak, from the game's own SplitMix64 generator."""
    game.random += _U(0x9E3779B97F4A7C15)
    z = game.random
    z = (z ^ z >> _U(30)) * _U(0xBF58476D1CE4E5B9)
    z = (z ^ z >> _U(27)) * _U(0x94D049BB133111EB)
    bits: Any = np.int64(z ^ z >> _U(31))
    sides = (bits >> 32 & 0xFFFFFFFF) * 36 >> 32
    return sides // 6 + 1, sides % 6, bits & (1 << scores.TIEBREAK_BITS) - 1


@inlined
def _board(game: Any) -> Board:
    return game.own, game.left, game.across, game.right, game.shields


@inlined
def _hand_over(game: Any, board: Board, seat: int) -> None:
    """Store a board as the colour `seat` places clockwise sees it, and make that one the mover."""
    game.own, game.left, game.across, game.right, game.shields = core.seen_from(board, seat)
    game.mover = game.mover + seat & 3
    game.playing = core.seats_from(game.colours, game.mover)


@inlined
def _is_agents(game: Any) -> bool:
    """Whether the mover is on red's side."""
    return bool(game.mover & (1 if game.rules & core.TEAMS else 3) == 0)


@inlined
def _begin(game: Any) -> None:
    pegs = core.first_pegs(game.rules)
    sides = pegs if game.rules & core.TEAMS else 0
    game.mover = game.counters = game.steps = game.reward = 0
    first = scores.pick(game.colours, draw(game)[2])
    _hand_over(game, (pegs, sides, pegs, sides, 0), count(first - 1))
    game.stage = MOVING


@inlined
def _move(game: Any) -> None:
    rules, before, playing = game.rules, _board(game), game.playing
    after = turn.resolved(rules, before, playing, game.die, game.power, game.source)
    finished = plies.finished_seats(rules, after)
    if core.is_over(rules, playing, finished):
        game.reward = 1 if _is_agents(game) else -1
        game.stage = OVER if game.steps else NEW  # One that had no choice for the agent is skipped.
        game.counters = game.legal = 0
        seat = -game.mover & 3
    else:
        racing = playing & ~finished
        _, seat, game.counters = turn.after_pop(
            rules, before, after, racing, game.counters, game.die
        )
    _hand_over(game, after, seat)


@inlined
def _pop(game: Any, opponent: int) -> None:
    die, side, tiebreak = draw(game)
    rules, board, counters = game.rules, _board(game), game.counters
    power = core.power_face(side) if rules & core.POWER_DIE else core.BLANK
    legal = turn.legal(rules, board, counters, die, power)
    game.die, game.power, game.legal, game.source = die, power, legal, legal
    if count(legal) > 1:
        if _is_agents(game):
            game.stage = AGENT_CHOOSES
        elif opponent == OUTSIDE:
            game.stage = OPPONENT_CHOOSES
        else:
            best = scores.favourites(opponent, rules, board, game.playing, counters, die, power)
            game.source = scores.pick(best, tiebreak)


@compiled
def play(games: Any, opponent: int) -> bool:
    """Play each game to a choice or to its end. Says whether any waits for an outside opponent."""
    waiting = False
    for i in range(len(games)):
        game = games[i]
        while game.stage <= MOVING:
            if game.stage == NEW:
                _begin(game)
            else:
                _move(game)
            if game.stage == MOVING:
                _pop(game, opponent)
        waiting |= game.stage == OPPONENT_CHOOSES
    return waiting


@compiled
def take_actions(games: Any, actions: Any, masked: Any) -> None:
    """Give each game its agent's move, or a random one for a masked action. Ended games restart."""
    for i in range(len(games)):
        game = games[i]
        if game.stage == OVER:
            game.stage = NEW
            continue
        game.source = game.legal & 1 << actions[i]
        if game.source == 0:
            masked[i] = True
            game.source = scores.pick(game.legal, draw(game)[2])
        game.steps += 1
        game.stage = MOVING


@compiled
def observe(games: Any, seen: Any, masks: Any) -> None:
    """Write each game into rows of zeros, as `encoding.observe` would for its mover."""
    for i in range(len(games)):
        game = games[i]
        board = _board(game)
        for seat in range(4):
            if game.playing >> seat & 1:
                row, pegs = seat * _ROW, board[seat]
                seen[i, row + _IN_PLAY] = 1
                shield = pegs & core.to_seat(game.shields, seat)
                if shield:
                    seen[i, row + _SHIELD + count(shield - 1)] = 1
                # The pegs that are out come first, and then those at Home.
                home = _HOME
                for _ in range(core.pegs_each(game.rules)):
                    seen[i, row + (count(lowest(pegs) - 1) if pegs else home)] = 1
                    home += pegs == 0
                    pegs &= pegs - 1
        if game.stage == OVER:
            continue
        seen[i, _TO_MOVE] = seen[i, _DIE + game.die - 1] = 1
        if game.rules & core.POWER_DIE:
            seen[i, _POWER + game.power] = 1
        if game.counters:
            seen[i, _POPS : _POPS + min(game.counters & turn.POPS, 4)] = 1
            seen[i, _TRIES : _TRIES + turn.tries(game.counters)] = 1
            seen[i, _SIXES : _SIXES + turn.sixes(game.counters)] = 1
        legal = game.legal
        while legal:
            masks[i, count(lowest(legal) - 1)] = 1
            legal &= legal - 1
