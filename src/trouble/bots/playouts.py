"""A small simulator over the engine's own functions. It needs no Numba, so it runs anywhere."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from trouble.bots import scores
from trouble.engine import core, turn
from trouble.engine.core import Board, Space
from trouble.engine.pieces import COLOURS, Colour
from trouble.engine.position import Position, raw

_TIEBREAK = (1 << scores.TIEBREAK_BITS) - 1
LONGEST = 20_000  # Pops, after which a game has no winner.


class Played(NamedTuple):
    """One game. `winner` finished first, or in teams completed its side."""

    winner: Colour | None
    pops: int
    choices: dict[Colour, int]
    stuck: int  # Pops with no move.
    bumps: int


def play_out(start: Position, bots: Mapping[Colour, int], bits: Callable[[], int]) -> Played:
    """Play from before a pop until the game is over. `bots` are kinds in `scores`.

    `bits` returns 64 random bits, which give a pop just as they do in the compiled simulator.
    """
    assert start.turn
    rules, board, playing, counters = raw(start)[:4]
    mover, finished, power = COLOURS.index(start.turn), 0, core.BLANK
    kinds, choices = [bots.get(colour, scores.RANDOM) for colour in COLOURS], [0] * 4
    winner, pops, stuck, bumps, is_over = None, 0, 0, 0, False
    while not is_over and pops < LONGEST:
        drawn, pops = bits(), pops + 1
        die, rest = divmod((drawn >> 32) * 6, 1 << 32)
        die += 1
        if rules & core.POWER_DIE:
            power = core.power_face(rest * 6 >> 32)
        source, after = turn.legal(rules, board, counters, die, power), board
        if source & source - 1:  # More than one bit is set.
            choices[mover] += 1
            best = scores.favourites(kinds[mover], rules, board, playing, counters, die, power)
            source = scores.pick(best, drawn >> 8 & _TIEBREAK)
        if source or die == 1:  # Nothing else changes the board.
            after = turn.resolved(rules, board, playing, die, power, source)
            if after[1:4] != board[1:4] or not source:
                bumps += _sent_home(board, after, source)
        if not source:
            stuck += 1
        _, seat, counters = turn.after_pop(rules, board, after, playing & ~finished, counters, die)
        if after[0] > core.TRACK and core.is_finished(rules, after[0]):
            finished |= 1
            is_over = core.is_over(rules, playing, finished)
            if winner is None and (is_over or not rules & core.TEAMS):
                winner = COLOURS[mover]
        board = after
        if seat:
            board, mover = core.seen_from(after, seat), (mover + seat) % 4
            playing, finished = core.seats_from(playing, seat), core.seats_from(finished, seat)
    return Played(winner, pops, dict(zip(COLOURS, choices, strict=True)), stuck, bumps)


def _sent_home(before: Board, after: Board, source: Space) -> int:
    """How many pegs a pop bumped. After a 1 that brings the others out, the popper's may be."""
    return sum((before[seat] & ~after[seat]).bit_count() for seat in range(bool(source), 4))
