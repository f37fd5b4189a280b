"""The simulator's inner loop: many games side by side, one pop at a time.

Each game has a lane. Popping and moving are straight-line code over all the lanes, which the
compiler turns into vector instructions. Every game draws from its own generator, seeded from its
number, so it goes the same way whichever lane, thread or machine plays it.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from trouble.bots import scores
from trouble.bots.tables import Ints
from trouble.engine import core, turn
from trouble.engine.bits import count, lowest
from trouble.engine.core import Board
from trouble.lab.compiler import compiled, inlined

LANES = 256
OUTSIDE = 10  # Bots from this number up are not compiled: the kernel stops for their choices.
ENTRIES, BUMPS, STUCK, CHOICES, CAPPED, TOTALS = range(6)
FIRST_PEGS = 2  # A lineup is a value for `bots`, who starts, and from here each colour's pegs.

# Seat masks and boards are seen from `mover`, a colour. `bots` has four bits for each colour, and
# `winner` is a colour. A lane with no game has `game` -1.
_FIELDS = (
    *("own", "left", "across", "right", "shields", "playing", "finished", "mover", "counters"),
    *("die", "power", "tiebreak", "legal", "source"),
    *("game", "bots", "winner", "over", "length", "entries", "kinds"),
)
# The padding keeps the fields of one lane out of each other's cache sets.
BATCH = np.dtype(
    [(name, np.int64, LANES + 8) for name in _FIELDS]
    + [(name, np.uint64, LANES + 8) for name in ("random0", "random1")]
    + [(name, np.int64) for name in ("rules", "colours", "width", "cap", "next", "stop", "live")]
    + [("key", np.uint64), ("totals", np.int64, TOTALS)]
)

Kernel = Callable[[Any, Ints, Ints, Ints, int], bool]
_U = np.uint64
_KIND_BITS = 20  # `kinds` counts the pops with no move, with one, and with more, side by side.


@inlined
def _mixed(key: Any, index: int) -> Any:
    """The output of SplitMix64 at this index."""
    z = key + _U(index + 1) * _U(0x9E3779B97F4A7C15)
    z = (z ^ z >> _U(30)) * _U(0xBF58476D1CE4E5B9)
    z = (z ^ z >> _U(27)) * _U(0x94D049BB133111EB)
    return z ^ z >> _U(31)


@inlined
def _draw(batch: Any, i: int) -> tuple[int, int]:
    """32 random bits for the dice and some more to break ties, from xoroshiro128+."""
    a, b = batch.random0[i], batch.random1[i]
    bits, b = a + b, a ^ b
    batch.random0[i] = (a << _U(24) | a >> _U(40)) ^ b ^ b << _U(16)
    batch.random1[i] = b << _U(37) | b >> _U(27)
    return _signed(bits >> _U(32)), _signed(bits >> _U(8)) & (1 << scores.TIEBREAK_BITS) - 1


@inlined
def _signed(number: Any) -> Any:
    return np.int64(number)


@inlined
def _board(batch: Any, i: int, rules: int, seats: int) -> Board:
    """A lane's board. The masks tell the compiler what it may assume."""
    sides = 0 if seats == 0b0101 else core.SPACES
    return (
        batch.own[i] & core.SPACES,
        batch.left[i] & sides,
        batch.across[i] & core.SPACES,
        batch.right[i] & sides,
        batch.shields[i] & core.TRACK if rules & core.POWER_DIE else 0,
    )


@inlined
def _pop(batch: Any, rules: int, seats: int) -> None:
    for i in range(batch.width):
        bits, tiebreak = _draw(batch, i)
        # The bits are a fraction of 1. Six times that gives the die, and the rest the Power Die.
        die = (bits * 6 >> 32) + 1
        side = (bits * 6 & 0xFFFFFFFF) * 6 >> 32
        power = core.power_face(side) if rules & core.POWER_DIE else core.BLANK
        legal = turn.legal(rules, _board(batch, i, rules, seats), batch.counters[i], die, power)
        batch.die[i], batch.power[i], batch.tiebreak[i], batch.legal[i] = (
            die,
            power,
            tiebreak,
            legal,
        )
        batch.source[i] = scores.pick(legal, tiebreak)
        batch.kinds[i] += 1 << _KIND_BITS * min(count(legal), 2)


@inlined
def _move(batch: Any, rules: int, seats: int) -> None:
    cap = batch.cap
    goes_on = rules & (core.TEAMS | core.PLAY_ON) != 0
    for i in range(batch.width):
        before, playing = _board(batch, i, rules, seats), seats or batch.playing[i] & 15
        die, source, mover = batch.die[i] & 7, batch.source[i], batch.mover[i]
        power = batch.power[i] if rules & core.POWER_DIE else core.BLANK
        board = turn.resolved(rules, before, playing, die, power, source)
        invited = (board[1] & ~before[1] & 1) + (board[2] & ~before[2] & 1)
        batch.entries[i] += (source == core.FROM_HOME) + invited + (board[3] & ~before[3] & 1)
        earlier = batch.finished[i] & 15 if goes_on else 0
        finished = earlier | core.is_finished(rules, board[0])
        if (earlier == 0) | (rules & core.TEAMS != 0) & (finished != earlier):
            batch.winner[i] = mover
        batch.length[i] += 1
        won = core.is_over(rules, playing, finished)
        batch.over[i] = 1 if won else 2 if batch.length[i] >= cap else 0
        racing = playing & ~earlier
        _, seat, counters = turn.after_pop(rules, before, board, racing, batch.counters[i], die)
        batch.counters[i] = counters
        board = core.seen_from(board, seat)
        batch.own[i], batch.left[i], batch.across[i], batch.right[i], batch.shields[i] = board
        batch.mover[i] = mover + seat & 3
        if not seats:
            batch.playing[i] = core.seats_from(playing, seat)
        if goes_on:
            batch.finished[i] = core.seats_from(finished, seat)


@inlined
def _choose(batch: Any, rules: int, seats: int) -> bool:
    """Let the compiled bots choose. Says whether any game waits for a bot outside."""
    waiting = False
    for i in range(batch.width):
        bot = batch.bots[i] >> 4 * batch.mover[i] & 15
        if (bot != scores.RANDOM) & (count(batch.legal[i]) > 1) & (batch.game[i] >= 0):
            if bot >= OUTSIDE:
                waiting = True
                continue
            power = batch.power[i] if rules & core.POWER_DIE else core.BLANK
            board, pop = (
                _board(batch, i, rules, seats),
                (batch.counters[i], batch.die[i] & 7, power),
            )
            best = scores.favourites(bot, rules, board, seats or batch.playing[i] & 15, *pop)
            batch.source[i] = scores.pick(best, batch.tiebreak[i])
    return waiting


@inlined
def _count_game(batch: Any, i: int, lineups: Ints, wins: Ints, lengths: Ints) -> None:
    out = (
        count(batch.own[i]) + count(batch.left[i]) + count(batch.across[i]) + count(batch.right[i])
    )
    lineup, at_first = batch.game[i] % len(wins), 0
    for colour in range(4):
        at_first += count(lineups[lineup, FIRST_PEGS + colour])
    batch.totals[ENTRIES] += batch.entries[i]
    batch.totals[BUMPS] += at_first + batch.entries[i] - out
    batch.totals[STUCK] += batch.kinds[i] & (1 << _KIND_BITS) - 1
    batch.totals[CHOICES] += batch.kinds[i] >> 2 * _KIND_BITS
    lengths[batch.length[i]] += 1
    if batch.over[i] == 1:
        wins[lineup, batch.winner[i]] += 1
    else:
        batch.totals[CAPPED] += 1


@inlined
def _begin_game(batch: Any, i: int, game: int, lineups: Ints) -> None:
    batch.game[i] = game
    lineup = game % len(lineups)
    batch.bots[i], mover = lineups[lineup, 0], lineups[lineup, 1]
    batch.random0[i], batch.random1[i] = (
        _mixed(batch.key, 2 * game),
        _mixed(batch.key, 2 * game + 1),
    )
    batch.mover[i], batch.playing[i] = mover, core.seats_from(batch.colours, mover)
    batch.own[i] = lineups[lineup, FIRST_PEGS + mover]
    batch.left[i] = lineups[lineup, FIRST_PEGS + (mover + 1 & 3)]
    batch.across[i] = lineups[lineup, FIRST_PEGS + (mover + 2 & 3)]
    batch.right[i] = lineups[lineup, FIRST_PEGS + (mover + 3 & 3)]
    batch.shields[i] = batch.finished[i] = batch.counters[i] = 0
    batch.length[i] = batch.entries[i] = batch.kinds[i] = 0


@compiled
def _replace_ended_games(batch: Any, lineups: Ints, wins: Ints, lengths: Ints) -> None:
    """Count the games that have ended, and give their lanes to new ones."""
    filling = batch.live == 0
    for first in range(0, batch.width, 64):
        ended = 0  # Few have, and a mask finds those in vector instructions.
        for k in range(min(64, batch.width - first)):
            ended |= (filling | (batch.over[_U(first + k)] != 0)) << k
        while ended:
            i = first + count(lowest(ended) - 1)
            ended &= ended - 1
            if batch.game[i] >= 0:
                _count_game(batch, i, lineups, wins, lengths)
                batch.game[i] = -1
                batch.live -= 1
            if batch.next < batch.stop:
                _begin_game(batch, i, batch.next, lineups)
                batch.next += 1
                batch.live += 1


@cache
def kernel(fixed_rules: int = 0, seats: int = 0) -> Kernel:
    """The loop for any rules, or a faster one for fixed rules and a symmetric mask of seats.

    It takes a batch, then `lineups`, `wins` by lineup and colour, games by length, and a number of
    pops. It returns early, and true, when a game waits for an outside bot to set its `source`. The
    batch is done when no game is `live`.
    """

    def run(batch: Any, lineups: Ints, wins: Ints, lengths: Ints, pops: int) -> bool:
        rules = fixed_rules or batch.rules
        for _ in range(pops):
            _move(batch, rules, seats)
            _replace_ended_games(batch, lineups, wins, lengths)
            if batch.live == 0:
                break
            _pop(batch, rules, seats)
            if lineups[0, 0] and _choose(batch, rules, seats):
                return True
        return False

    return compiled(run, f"_{fixed_rules:x}_{seats:x}")
