from collections import Counter

import pytest
from hypothesis import given, settings

from tests import strategies
from trouble import IllegalMoveError, Position, TroubleError, bots


def choice(name, text):
    return str(bots.create(name, seed=1).choose(Position.parse(text)))


@settings(max_examples=40)
@given(strategies.positions())
def test_bots_choose_legal_moves_and_bump_as_they_promise(position):
    for pop in strategies.pops(position.rules):
        popped = position.pop(*pop)[0]
        if popped.moves:
            names = ("random", "gentle", "bumper", "tactical")
            chosen = {name: bots.create(name, seed=0).choose(popped) for name in names}
            assert set(chosen.values()) <= set(popped.moves)
            assert bool(chosen["gentle"].bumps) == all(move.bumps for move in popped.moves)
            assert bool(chosen["bumper"].bumps) == any(move.bumps for move in popped.moves)


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("red=2,20 blue=22 die=6", "2"),
        ("red=2,20 blue= die=6", "H"),
        ("red=2,20 blue= die=5", "20"),
        ("red=2,20 blue=14,22,12 die=6", "20"),
    ],
)
def test_bumper_bumps_else_enters_else_leads(text, source):
    assert choice("bumper", text) == source


def test_tactical_runs_from_danger():
    assert choice("tactical", "red=3,19 blue=2 die=5") == "19"


def test_random_picks_evenly():
    bot, position = bots.create("random", seed=1), Position.parse("red=1,9 blue= die=6")
    counts = Counter(str(bot.choose(position)) for _ in range(3000))
    assert all(900 < counts[source] < 1100 for source in ("H", "1", "9"))


def test_mistakes_get_our_errors():
    with pytest.raises(TroubleError, match="random, gentle, bumper"):
        bots.create("clever")
    with pytest.raises(IllegalMoveError):
        bots.create(" Random ").choose(Position.start())
