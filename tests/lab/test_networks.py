"""The compiled networks give the answers of the ones that run on NumPy."""

import numpy as np
import pytest

from trouble.bots import network
from trouble.lab import networks
from trouble.lab.train import selfplay

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("colours", [2, 4])
def test_both_agree_through_games_under_random_rules(colours):
    random, plain = np.random.default_rng(1), network.shipped(colours)
    games = selfplay.Games(plain, selfplay.varied_openings(colours == 2, random, 300), 300, random)
    for _ in range(120):
        games.step()
        assert np.abs(networks.shipped(colours)(games.states) - plain(games.states)).max() < 1e-4
