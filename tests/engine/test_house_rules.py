"""What the house rules tell a front end. `test_cases.py` has what they do to the board."""

import pytest

from trouble import ExtraPop, Position, PositionError, Rules, Stuck
from trouble.engine.pieces import bounces
from trouble.engine.unused_bonuses import denied_pop, wasted_power

TRIES, LOST = {"empty_track": "three_tries"}, {"third_six": "lost"}


def resolve(text, options, die, power=None):
    """The position before the last step of a pop and its first move, and that step's events."""
    before = Position.parse(text, Rules(**options))
    popped, events = before.pop(die, power)
    return (popped, popped.play(popped.moves[0])[1]) if popped.moves else (before, events)


@pytest.mark.parametrize(
    ("text", "options", "die", "reason"),
    [
        ("red= blue=", TRIES, 3, "second_try"),
        ("red= blue= tries=1", TRIES | {"max_pops": 1}, 3, "third_try"),
        ("red= blue= tries=2", TRIES, 6, "six"),
        ("red=12 blue=1", {"bump_pops": True}, 3, "bump"),
        ("red=14 blue=3", {"bump_pops": True, "double_trouble": True}, 3, "double_trouble"),
        ("red=9,F2,F3,F4 blue=1", {"bump_pops": True}, 6, "six"),
    ],
)
def test_an_extra_pop_says_why(text, options, die, reason):
    assert resolve(text, options, die)[1][-1] == ExtraPop("red", reason)


@pytest.mark.parametrize(
    ("text", "options", "stuck"),
    [
        ("red=4 blue= die=6", {"must_enter": True}, [Stuck(4, "must_enter")]),
        ("red=0,9 blue= die=2", {"must_enter": True}, [Stuck(9, "must_clear_start")]),
        ("red=4,12 blue=1 die=3", {"must_bump": True}, [Stuck(4, "must_bump")]),
        ("red=9 blue=1 die=6", {"must_enter": True, "must_bump": True}, [Stuck(9, "must_enter")]),
        ("red=27,F1 blue= die=3", {"lane": "no_jumping"}, [Stuck(27, "no_jumping", "red", 28)]),
        ("red=27,F1 blue= die=2", {"lane": "stay"}, [Stuck(28, "stays_in_finish")]),
        (
            "red=2,27,F3 blue= die=5",
            {"lane": "bounce"},
            [Stuck(27, "own_peg", "red", 30), Stuck(30, "overshoot")],
        ),
        ("red=2,F3 blue= die=3", {"lane": "bounce"}, [Stuck(30, "overshoot")]),
    ],
)
def test_a_peg_that_a_house_rule_holds_says_which(text, options, stuck):
    found = Position.parse(text, Rules(**options)).stuck
    assert [peg for peg in found if peg.reason != "needs_six"] == stuck


def test_a_third_six_holds_every_peg():
    _, (_, blocked, passed) = resolve("red=4 blue= sixes=2", LOST, 6)
    assert (blocked.reason, passed.colour) == ("third_six", "blue")
    assert blocked.pegs == (Stuck(-1, "third_six"), Stuck(4, "third_six"))


@pytest.mark.parametrize(
    ("die", "path"),
    [(4, "F1 F2 F3 F4"), (5, "F1 F2 F3 F4 F3"), (6, "F1 F2 F3 F4 F3 F2")],
)
def test_a_bounce_goes_in_and_comes_back_and_is_no_warp(die, path):
    moved = resolve("red=27 blue=", {"lane": "bounce", "warps": True, "pegs": 1}, die)[1][0]
    assert " ".join(map(str, moved.path)) == path
    assert (bounces(moved.path), moved.warped) == (die > 4, False)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("red= blue= tries=1", {}, "three tries"),
        ("red= blue= sixes=1", {}, "lose a third 6"),
        ("red= blue= tries=3", TRIES, "the third ends"),
        ("red= blue= sixes=3", LOST, "the third ends"),
        ("red=4 blue= tries=1", TRIES, "no peg that could move"),
        ("red=F3 blue= tries=1", TRIES, "no peg that could move"),
        ("red= blue= tries=1 sixes=1", TRIES | LOST, "together"),
        ("red= blue= pops=1 sixes=2", LOST | {"max_pops": 3}, "more than pops"),
        ("red=4 blue= sixes=2 die=6", LOST, "no legal move"),
    ],
)
def test_counts_that_cannot_be_are_refused(text, options, cause):
    with pytest.raises(PositionError, match=cause):
        Position.parse(text, Rules(**options))


@pytest.mark.parametrize(
    ("text", "options", "die", "denied"),
    [
        ("red=4 blue= pops=1", {}, 6, "six"),
        ("red=4 blue=", {}, 6, None),
        ("red=4 blue= pops=1", {}, 5, None),
        ("red=8 blue= pops=1", {"double_trouble": True}, 2, "double_trouble"),
        ("red=12 blue=1 pops=1", {"bump_pops": True}, 3, "bump"),
        ("red=27 blue= pops=1", {"pegs": 1}, 6, "six"),
        ("red=27 blue= pops=1", {"pegs": 1, "blocked_six": "end_turn"}, 6, None),
        ("red=24 green= blue= pops=1", {"pegs": 1, "play_on": True}, 6, None),
        ("red=4 blue= pops=2 sixes=2", LOST | {"max_pops": 3}, 6, None),
    ],
)
def test_a_pop_that_only_the_limit_denies_is_known(text, options, die, denied):
    assert denied_pop(*resolve(text, {"max_pops": 2} | options, die)) == denied


@pytest.mark.parametrize(
    ("text", "die", "power", "wasted"),
    [
        ("red=4 blue=", 3, "blank", False),
        ("red=4 blue=", 3, "boost", False),
        ("red= blue=", 6, "boost", True),
        ("red= blue=", 3, "boost", True),
        ("red=27 blue=", 4, "boost", False),
        ("red= blue=", 3, "start", False),
        ("red= blue=", 6, "start", True),
        ("red=4 blue=", 3, "shield", False),
        ("red=4* blue=", 3, "shield", True),
        ("red=27 blue=", 3, "shield", True),
    ],
)
def test_a_power_that_changed_nothing_is_known(text, die, power, wasted):
    found = wasted_power(*resolve(text, {"power_die": True}, die, power))
    assert found == (power if wasted else None)
