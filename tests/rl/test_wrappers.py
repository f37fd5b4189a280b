"""Only real choices are steps."""

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from trouble import IllegalMoveError, Rules, TroubleError, rl


@pytest.mark.parametrize("rules", [Rules.edition("quick"), Rules(teams=True, pegs=2)], ids=repr)
def test_the_single_environment_passes_gymnasiums_check_and_asks_only_real_choices(rules):
    env = rl.single_env(rules, "random")
    check_env(env, skip_render_check=True)
    rewards = set()
    for seed in range(20):
        (seen, _), over = env.reset(seed=seed), False
        while not over:
            legal = np.flatnonzero(seen["action_mask"])
            assert len(legal) > 1 and env.position.turn in ("red", "blue")[: 1 + rules.teams]
            seen, reward, over, _, info = env.step(legal[-1])
            assert not info["illegal"] and (over or reward == 0)
        assert (reward == 1) == ("red" in env.position.winners)
        rewards.add(reward)
    assert rewards == {1, -1}


def test_a_masked_action_is_flagged_and_one_outside_the_space_is_refused():
    env = rl.single_env(Rules.edition("quick"))
    with pytest.raises(IllegalMoveError):
        env.step(0)
    seen, _ = env.reset(seed=1)
    with pytest.raises(IllegalMoveError):
        env.step(40)
    assert env.step(np.flatnonzero(seen["action_mask"] == 0)[0])[4] == {"illegal": True}


def test_skipping_forced_moves_leaves_every_step_a_choice():
    env = rl.env(Rules.edition("quick"), skip_forced=True)
    for seed in range(20):
        env.reset(seed=seed)
        for _ in env.agent_iter():
            seen, _, over, _, _ = env.last()
            legal = np.flatnonzero(seen["action_mask"])
            assert over or len(legal) > 1
            env.step(None if over else legal[0])
        assert env.unwrapped.position.is_over
    with pytest.raises(TroubleError, match="never a choice"):
        rl.env(Rules(pegs=1), skip_forced=True)


def test_wrong_arguments_are_refused_at_once():
    for call in (rl.env, rl.single_env, rl.observe, lambda text: rl.move_for(text, 0)):
        with pytest.raises(TroubleError, match="not str"):
            call("quick")
    with pytest.raises(TroubleError, match="not a bot"):
        rl.single_env(Rules(), 3)
