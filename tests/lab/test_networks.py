"""The compiled networks give the answers of the ones that run on NumPy."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from trouble.bots import network
from trouble.bots.plies import STATE_COLUMNS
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


def test_a_remembered_answer_is_the_states_own_on_any_thread():
    """There are twice as many states as places for them, and many differ only in their rules."""
    random, plain = np.random.default_rng(1), network.shipped(2)
    games = selfplay.Games(plain, selfplay.varied_openings(True, random, 300), 2000, random)
    states = np.concatenate([games.step()[0][:, :STATE_COLUMNS] for _ in range(64)])
    right, orders = plain(states), [random.permutation(len(states)) for _ in range(4)]
    with ThreadPoolExecutor(2) as pool:
        answers = pool.map(networks.shipped(2), [states[order] for order in orders])
    for order, answer in zip(orders, answers, strict=True):
        assert np.abs(answer - right[order]).max() < 1e-4
