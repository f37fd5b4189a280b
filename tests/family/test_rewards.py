"""The path of rewards, and the outfits that it opens."""

from itertools import pairwise

from trouble.family import rewards
from trouble.family.rewards import REWARDS
from trouble.family.stickers import STICKERS


def test_the_path_always_has_something_near_and_something_ahead():
    counts = [len(rewards.opened(games)) for games in range(41)]
    assert counts[:2] == [0, 1]
    assert all(counts[games] < counts[games + 3] for games in range(38))
    assert len(rewards.opened(100)) < len(REWARDS)
    assert all(one.games < other.games for one, other in pairwise(REWARDS.values()))


def test_a_key_in_earned_means_one_thing():
    assert not set(REWARDS) & set(STICKERS)
