"""The compiled vector environment, held to `single_env`."""

import doctest
import subprocess
import sys
from collections import Counter
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import strategies
from trouble import Game, IllegalMoveError, Rules, TroubleError, bots, rl
from trouble.bots import scores
from trouble.bots.simple import KINDS
from trouble.engine.pieces import PLACE_AT
from trouble.engine.position import raw
from trouble.engine.rules import EDITIONS
from trouble.lab import solve
from trouble.rl import kernel, single

QUICK = Rules.edition("quick")


class Twin:
    """A `single_env` with the starters, pops and tiebreaks of a vector environment's game."""

    def __init__(self, rules, opponent, seed):
        self._generator = np.zeros(1, kernel.GAME)[0]
        self._generator["random"] = np.random.default_rng(seed).integers(2**63)
        self._rules, self._opponent, self._faces = rules, opponent, []
        self.env = rl.single_env(rules, self if opponent in KINDS else opponent)
        self.over = True

    def roll(self):
        if not self._faces:
            die, side, self._tiebreak = kernel.draw(self._generator)
            self._faces = [die, side + 1] if self._rules.power_die else [die]
        return self._faces.pop(0)

    def choose(self, position):
        best = scores.favourites(KINDS[self._opponent], *raw(position))
        source = PLACE_AT[scores.pick(best, self._tiebreak)]
        return next(move for move in position.moves if move.source == source)

    def _game(self, rules, colours, **_):
        first = kernel.draw(self._generator)[2] * len(colours) >> scores.TIEBREAK_BITS
        return Game(rules, colours, dice=self, first=colours[first])

    def step(self, action):
        if self.over:
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(single, "Game", self._game)
                seen, reward, self.over = self.env.reset()[0], 0, False
        else:
            seen, reward, self.over, _, _ = self.env.step(action)
        return seen, reward, self.over


def random_actions(seen, rng):
    return (seen["action_mask"] * (1 + rng.random(seen["action_mask"].shape))).argmax(1)


def compare(rules, opponent, games=3, seed=5):
    """Play both kinds of environment side by side. Returns the rewards of the games that ended."""
    env, rng, results = rl.vector_env(rules, opponent, 2), np.random.default_rng(seed), []
    twins = [Twin(rules, opponent, seed + index) for index in range(2)]
    seen, rewards, over, actions = env.reset(seed=seed)[0], [0, 0], [False, False], [0, 0]
    while True:
        for i, twin in enumerate(twins):
            expected, *ending = twin.step(actions[i])
            for key, values in expected.items():
                assert seen[key][i].tolist() == values.tolist(), twin.env.position
            assert [rewards[i], over[i]] == ending
            assert env.action_masks()[i].tolist() == twin.env.action_masks().tolist()
            results += [rewards[i]] if over[i] else []
        if len(results) >= games:
            return results
        actions = random_actions(seen, rng)
        seen, rewards, over, cut, info = env.step(actions)
        assert not cut.any() and not info["illegal"].any()


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_edition_goes_as_in_the_single_environment(edition):
    compare(Rules.edition(edition), "tactical")


@pytest.mark.parametrize(
    "change", [c for c in strategies.each_change() if c != {"pegs": 1}], ids=str
)
def test_every_house_rule_goes_as_in_the_single_environment(change):
    compare(Rules(**strategies.settled({"pegs": 3} | change)), "bumper")


@settings(max_examples=20)
@given(strategies.rules().filter(lambda rules: rules.pegs > 1), st.sampled_from(list(KINDS)))
def test_mixed_rules_go_as_in_the_single_environment(rules, opponent):
    compare(rules, opponent, games=2)


def test_many_short_games_go_alike_though_some_have_no_choice():
    assert set(compare(Rules(pegs=2), "random", games=150)) == {1, -1}


class Careful:
    """A user's bot that reads the whole position."""

    def __init__(self):
        self.asked = []

    def choose(self, position):
        self.asked.append(str(position))
        return bots.create("tactical", 1).choose(position)


@pytest.mark.parametrize(
    "rules", [Rules(pegs=2, play_on=True), Rules(pegs=2, teams=True, power_die=True)], ids=repr
)
def test_opponents_that_are_not_compiled_play_the_same_too(rules):
    compare(rules, "expert")
    compare(rules, bot := Careful(), games=10)
    # Each environment asked about the same positions, so each was seen an even number of times.
    assert {times % 2 for times in Counter(bot.asked).values()} == {0}


@pytest.mark.parametrize("make", [rl.single_env, rl.vector_env])
def test_an_opponent_may_be_module_and_class_but_not_a_bare_class(make, tmp_path, monkeypatch):
    (tmp_path / "rival.py").write_text("class Bad:\n    def choose(self, p): return 1 / 0\n")
    monkeypatch.syspath_prepend(tmp_path)
    env = make(QUICK, "rival:Bad")
    with pytest.raises(TroubleError, match=r"by zero \(rival.py, line 2\)"):
        for seed in range(50):
            env.reset(seed=seed)
    with pytest.raises(TroubleError, match=r"write Bad\(\)"):
        make(QUICK, sys.modules["rival"].Bad)


def test_the_perfect_opponent_needs_its_table():
    with pytest.raises(TroubleError, match="solved first"):
        rl.vector_env(Rules(pegs=2), "perfect")
    solve(Rules(pegs=2))
    compare(Rules(pegs=2), "perfect")


def test_the_dice_are_fair():
    generator = np.zeros(1, kernel.GAME)[0]
    counts = Counter(kernel.draw(generator)[:2] for _ in range(36_000))
    assert set(counts) == {(die, side) for die in range(1, 7) for side in range(6)}
    assert all(880 < times < 1120 for times in counts.values())


def played(env, seed):
    seen, shown = env.reset(seed=seed)[0], []
    for _ in range(40):
        seen, *_ = env.step(seen["action_mask"].argmax(1))
        shown.append(seen["observation"])
    return np.stack(shown, 1).tolist()


def test_each_game_has_its_own_seed():
    env = rl.vector_env(QUICK, num_envs=3)
    first, following = played(env, 7), played(env, None)
    assert env.np_random_seed == 7
    assert first[0] != first[1] and first != following
    assert played(env, [9, 8, 7]) == first[::-1]
    assert (played(env, 7), played(env, None)) == (first, following)
    assert played(rl.vector_env(QUICK, num_envs=1), 8) == first[1:2]
    assert played(rl.vector_env(num_envs=3), None) != played(rl.vector_env(num_envs=3), None)


def test_a_reset_mask_leaves_the_other_games_alone():
    env = rl.vector_env(num_envs=2)
    begun = env.reset(seed=1)[0]["observation"].tolist()
    later = env.step(env.action_masks().argmax(1))[0]["observation"].tolist()
    seen, _ = env.reset(seed=1, options={"reset_mask": np.array([False, True])})
    assert seen["observation"].tolist() == [later[0], begun[1]] != later


def test_gymnasium_makes_both_and_its_wrappers_work():
    one = gymnasium.make("trouble.rl:Trouble-v0", rules=QUICK, opponent="bumper")
    seen, _ = one.reset(seed=1)
    mask = one.get_wrapper_attr("action_masks")()
    assert mask.dtype == bool and mask.tolist() == seen["action_mask"].tolist()

    made = gymnasium.make_vec("Trouble-v0", 8, rules=QUICK)
    plain = gymnasium.make_vec("Trouble-v0", 8, "sync", rules=QUICK)
    assert type(made) is type(rl.vector_env())
    assert made.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert made.observation_space == plain.observation_space
    assert made.action_space == plain.action_space
    env, returns, flagged = RecordEpisodeStatistics(made), set(), 0
    seen, _ = env.reset(seed=1)
    env.action_space.seed(1)
    for _ in range(100):
        actions, masks = env.action_space.sample(), made.action_masks()
        seen, _, over, _, info = env.step(actions)
        assert seen in env.observation_space
        assert (info["_illegal"] == masks.any(1)).all()
        assert (info["illegal"] == masks.any(1) & ~masks[range(8), actions]).all()
        flagged += info["illegal"].sum()
        returns |= set(info["episode"]["r"][over]) if over.any() else set()
    assert returns == {1, -1} and flagged


def test_mistakes_are_refused_and_change_nothing():
    env = rl.vector_env(num_envs=2)
    with pytest.raises(ResetNeeded):
        env.step([0, 0])
    env.reset(seed=1)
    legal = env.action_masks().argmax(1)
    expected = env.step(legal)[0]["observation"]
    env.reset(seed=1)
    for actions in ([0, 33], [-1, 0], [0], 0, [0.0, 1.0], [[0, 0]], None):
        with pytest.raises(IllegalMoveError):
            env.step(actions)
    for wrong in ({"seed": [1]}, {"options": {"reset_mask": [0, 1]}}):
        with pytest.raises(TroubleError, match="2"):
            env.reset(**wrong)
    assert (env.step(legal.astype(np.uint8))[0]["observation"] == expected).all()
    for arguments, words in [
        (("quick",), "not str"),
        ((Rules(pegs=1),), "never a choice"),
        ((None, "nobody"), "no bot"),
        ((None, 3), "not a bot"),
        ((None, "random", 0), "from 1 up"),
        ((None, "random", 2.5), "from 1 up"),
    ]:
        with pytest.raises(TroubleError, match=words):
            rl.vector_env(*arguments)


def test_without_numba_only_the_vector_environment_is_missing():
    program = (
        "import sys; sys.modules['numba'] = None\n"
        "from trouble import rl\n"
        "print(rl.single_env().reset(seed=1)[0]['action_mask'].any())\n"
        "rl.vector_env()"
    )
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert result.stdout.strip() == "True"
    assert "This needs the lab extra" in result.stderr and "trouble-game[lab]" in result.stderr


def test_the_examples_in_the_manual_run():
    path = Path(__file__).parents[2] / "docs" / "rl.md"
    result = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed
