import numpy as np
import pytest
from hypothesis import given, settings
from pettingzoo.test import api_test, seed_test

from tests import strategies
from trouble import IllegalMoveError, Position, Rules, TroubleError, rl
from trouble.engine.pieces import COLOURS
from trouble.engine.rules import EDITIONS

# PettingZoo gives advice on names and spaces as warnings, and exempts only its own board games.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

TABLES = [
    *((Rules.edition(name), COLOURS[: 2 + index % 3]) for index, name in enumerate(EDITIONS)),
    (Rules(teams=True), None),
    (Rules(play_on=True), COLOURS),
]


@pytest.mark.parametrize(("rules", "colours"), TABLES, ids=repr)
def test_it_passes_pettingzoos_own_tests(rules, colours):
    api_test(rl.env(rules, colours), num_cycles=200)
    seed_test(lambda: rl.env(rules, colours), num_cycles=50)


@settings(max_examples=15)
@given(strategies.rules())
def test_masks_follow_the_engine_and_rewards_follow_the_places(rules):
    env, rewards, rng = rl.env(rules, COLOURS), {}, np.random.default_rng(1)
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        position, actions = env.unwrapped.position, np.flatnonzero(seen["action_mask"])
        assert {rl.move_for(position, action) for action in actions} == set(position.moves)
        assert not any(env.observe(c)["action_mask"].any() for c in COLOURS if c != agent)
        rewards[agent] = reward
        env.step(None if over else rng.choice(actions))
    assert sum(rewards.values()) == pytest.approx(0)
    assert {agent for agent in COLOURS if rewards[agent] == 1} == set(position.winners)
    by_place = [rewards[colour] for colour in position.places]
    assert by_place == sorted(by_place, reverse=True)


def test_an_observation_is_seen_from_its_agent():
    rules = Rules.edition("power")
    red = rl.observe(Position.parse("red=4*,F1 green=9 pops=1 die=6 power=boost", rules))
    blue = Position.parse("blue=4*,F1 yellow=9 turn=blue pops=1 die=6 power=boost", rules)
    assert np.array_equal(red["observation"], rl.observe(blue)["observation"])
    own, left, pop = [4, 28, 32, 33, 40, 64, 65], [75, 98, 99, 100, 130], [269, 271, 274]
    assert list(np.flatnonzero(red["observation"])) == own + left + pop
    assert list(np.flatnonzero(red["action_mask"])) == [4, 32]


def test_rendering(capsys):
    env = rl.env(render_mode="ansi")
    env.reset(seed=1)
    assert str(env.unwrapped.position) in env.render()
    rl.env(render_mode="human").reset(seed=1)
    assert capsys.readouterr().out.strip() == env.render()


def test_mistakes_get_our_errors():
    env = rl.env()
    env.reset(seed=1)
    for action in (5, None, "H", 99):
        with pytest.raises(IllegalMoveError, match="Choose 32"):
            env.step(action)
    with pytest.raises(TroubleError, match="ansi or human"):
        rl.env(render_mode="video")


@pytest.mark.parametrize(
    ("options", "counts", "ending"),
    [
        ({"max_pops": 9, "lane": "bounce", "must_bump": True}, "pops=7", [1, 1, 1, 1]),
        ({"empty_track": "three_tries"}, "tries=2", [0, 0, 0, 0, 1, 1, 0, 0]),
        ({"third_six": "lost", "max_pops": 9}, "pops=7 sixes=1", [1, 1, 1, 1, 0, 0, 1, 0]),
    ],
)
def test_an_observation_is_longer_only_under_rules_that_count_more(options, counts, ending):
    rules = Rules(**options)
    seen = rl.observe(Position.parse(f"red= blue= {counts}", rules))
    assert seen["observation"][274:].tolist() == ending
    assert rl.env(rules).observation_space("red").contains(seen)
