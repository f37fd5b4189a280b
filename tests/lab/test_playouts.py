"""The simulator that needs no Numba plays the very games that the compiled one does."""

import numpy as np
import pytest

from tests.strategies import each_change, settled
from trouble import Position, Rules
from trouble.bots import scores
from trouble.bots.playouts import LONGEST, play_out
from trouble.engine.pieces import COLOURS
from trouble.lab.simulator import kernel
from trouble.lab.simulator.matches import Match

pytestmark = pytest.mark.slow
WORD = 2**64


def bits_of_game(key, game):
    """The compiled simulator's generator: xoroshiro128+, seeded by SplitMix64."""

    def mixed(index):
        z = (key + (index + 1) * 0x9E3779B97F4A7C15) % WORD
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % WORD
        z = (z ^ z >> 27) * 0x94D049BB133111EB % WORD
        return z ^ z >> 31

    a, b = mixed(2 * game), mixed(2 * game + 1)
    while True:
        yield (a + b) % WORD
        b ^= a
        a, b = ((a << 24 | a >> 40) ^ b ^ b << 16) % WORD, (b << 37 | b >> 27) % WORD


@pytest.mark.parametrize("change", list(each_change()), ids=str)
def test_each_game_has_the_same_winner_length_waits_and_bumps(change):
    rules = Rules(**settled(change))
    everyone = (scores.HASTY, scores.RANDOM, scores.BUMPER, scores.TACTICAL)
    tips = (scores.COME_OUT, scores.SPREAD_OUT, scores.WATCH_BEHIND, scores.RUSH)
    for players in (everyone, tips, (scores.GENTLE, scores.BUMP)):
        match, games = Match(rules, players, 7, LONGEST, specialised=False), range(6)
        tally, lineups = match.play(games), match.lineups()
        wins, lengths = np.zeros_like(tally.wins), np.zeros_like(tally.lengths)
        counts = np.zeros(2, int)
        for game in games:
            first, seats = lineups[game % len(lineups)]
            start, bots = (
                Position.start(rules, match.colours, first),
                {c: players[n] for c, n in seats.items()},
            )
            winner, pops, _, *more = play_out(start, bots, bits_of_game(7, game).__next__)
            wins[game % len(lineups), COLOURS.index(winner)] += 1
            lengths[pops] += 1
            counts += more
        assert list(counts) == [tally.totals[kernel.STUCK], tally.totals[kernel.BUMPS]]
        assert (wins == tally.wins).all() and (lengths == tally.lengths).all()
