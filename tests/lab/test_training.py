import numpy as np
import pytest

from trouble import Rules
from trouble.bots.features import features
from trouble.bots.network import shipped, sides
from trouble.bots.search import table_evaluator
from trouble.bots.tables import find
from trouble.engine.options import Support, bits_where
from trouble.engine.rules import rules_code
from trouble.lab import solve
from trouble.lab.train import optimiser, selfplay
from trouble.lab.train import run as train

pytestmark = pytest.mark.slow
QUICK = Rules.edition("quick")


@pytest.fixture
def solved_games():
    solve(QUICK)
    evaluator, openings = (
        table_evaluator(find(rules_code(QUICK))),
        np.array([selfplay.opening(QUICK, 5)]),
    )
    return evaluator, selfplay.Games(evaluator, openings, 200, np.random.default_rng(1))


def test_gradients_are_the_slope_of_the_loss():
    random = np.random.default_rng(1)
    states = selfplay.varied_openings(False, random, 20)
    network = optimiser.new_network([len(features(states)), 8, 8, 4], random)
    network.layers = [random.normal(0, 0.3, layer.shape) for layer in network.layers]
    targets = random.random((4, len(states))) * sides(states)
    targets /= targets.sum(axis=0)

    def loss():
        return -(targets * np.log(network.activations(states)[-1] + 1e-30)).sum() / len(states)

    slopes = optimiser.gradients(network, states, targets.T)[0]
    for layer, gradient in zip(network.layers, slopes, strict=True):
        nudge, before = 1e-3 * gradient / np.linalg.norm(gradient), loss()
        layer[:] += nudge
        assert loss() - before == pytest.approx((nudge * gradient).sum(), rel=0.03)


def test_a_perfect_judge_has_nothing_to_learn_from_self_play(solved_games):
    evaluator, games = solved_games
    for states, targets in (games.improved(40), games.evaluated(40)):
        assert np.abs(evaluator(states) - targets).max() < 1e-5


def test_training_learns_repeats_with_its_seed_and_skips_held_out_positions(
    solved_games, monkeypatch
):
    evaluator, games = solved_games
    for name, value in {
        "_HIDDEN": {"duel": [24]},
        "_GAMES": 64,
        "_SMALL_GAMES": 128,
        "_STEPS": 4,
        "_BATCH": 128,
    }.items():
        monkeypatch.setattr(train, name, value)
    seen, gradients = [], optimiser.gradients
    monkeypatch.setattr(optimiser, "gradients", lambda *a: seen.append(a[1]) or gradients(*a))
    one, two = (train.train(train.Kind.DUEL, 20, 1, {QUICK: 20}, lambda *_: None) for _ in range(2))
    assert all(map(np.array_equal, one.layers, two.layers))
    assert not selfplay.is_held_out(np.concatenate(seen)).any()
    states, _ = games.evaluated(60)
    unseen = states[selfplay.is_held_out(states)]
    truth = evaluator(unseen)[:, 0]
    assert np.abs(one(unseen)[:, 0] - truth).mean() < np.abs(0.5 - truth).mean() / 3


def test_a_network_grown_larger_gives_the_same_answers():
    random, small = np.random.default_rng(1), shipped(2)
    states = selfplay.varied_openings(True, random, 20)
    larger = optimiser.grown(small, [len(features(states)), 360, 130, 50, 4], random)
    assert larger(states) == pytest.approx(small(states), abs=1e-5)


def test_self_play_meets_every_value_that_the_networks_support():
    codes = selfplay.varied_openings(False, np.random.default_rng(1), 400)[:, 0]
    bits = bits_where(
        lambda option, value: option.bears_on_chances and Support.NETWORKS in value.support
    )
    assert all(0 < np.count_nonzero(codes & bit) < len(codes) for bit in bits)
