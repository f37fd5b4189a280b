"""The path of rewards, and the outfits that it opens."""

from itertools import pairwise
from typing import get_args

from trouble import Rules
from trouble.family import rewards
from trouble.family.rewards import REWARDS
from trouble.family.stickers import STICKERS
from trouble.table.log import entries, replay
from trouble.table.seats import TableSeat, looks
from trouble.table.types import Animal


def test_the_path_always_has_something_near_and_something_ahead():
    counts = [len(rewards.opened(games)) for games in range(41)]
    assert counts[:2] == [0, 1]
    assert all(counts[games] < counts[games + 3] for games in range(38))
    assert len(rewards.opened(100)) < len(REWARDS)
    assert all(one.games < other.games for one, other in pairwise(REWARDS.values()))


def test_a_key_in_earned_means_one_thing():
    assert not set(REWARDS) & set(STICKERS)


def test_every_animal_is_free_or_on_the_path():
    assert sorted(rewards.choices("animal", 10**6)) == sorted(get_args(Animal))
    assert len(rewards.choices("animal", 0)) == 8


def test_two_opponents_with_one_animal_never_wear_one_hat():
    hats = {"red": "pirate", "green": "pirate", "blue": "chef", "yellow": "chef"}
    seats = [TableSeat(colour, colour, "fox", outfit={"hat": hat}) for colour, hat in hats.items()]
    found = looks(seats, {colour: colour for colour in hats}, Rules()).values()
    shown = [(look.outfit or {}).get("hat", look.hat) for look in found]
    assert shown == ["pirate", 1, "chef", 3]


def test_a_log_with_an_animal_and_an_outfit_from_a_later_release_still_opens():
    seats = [{"colour": "red", "animal": "yeti", "holder": "phone"}, {"colour": "blue"}]
    log = [
        {"kind": "create", "creator": "phone", "options": {}, "seats": seats},
        {"kind": "dress", "colour": "red", "outfit": {"boots": "rocket"}},
    ]
    table = replay.replay([entries.from_data(each) for each in log])
    assert table.looks["red"] == ("fox", 0, {"boots": "rocket"})
