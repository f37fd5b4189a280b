from dataclasses import replace

import pytest
from hypothesis import given, settings

from tests import strategies
from trouble import IllegalMoveError, Position, Rules, coach
from trouble.coach import hints

NAMES = {"red": "Ann", "green": "Bo", "blue": "Sam", "yellow": "Di"}


@pytest.mark.parametrize(
    ("edition", "text", "source", "reason"),
    [
        ("classic", "red=3,19 blue=2 die=5", "19", "Gets away from Sam, 3 behind you"),
        ("classic", "red=3,19 blue=10 die=5", "19", "Bumps Sam back Home"),
        ("classic", "red=3,25 blue= die=4", "25", "Gets a peg safely into Finish"),
        ("classic", "red=3 blue= die=6", "H", "Brings another peg into the race"),
        ("classic", "red=0,20 blue= die=2", "0", "Clears Start for your next peg"),
        (
            "classic",
            "red=3,7 green= die=2",
            "7",
            "Gets off Bo's Start, before a peg comes out there",
        ),
        ("classic", "red=3,12 blue= die=2", "3", "Leaves none of your pegs in Sam's reach"),
        ("classic", "red=1,20 blue=24 die=5", "1", "Lines up 4 behind Sam, ready to bump"),
        ("classic", "red=1,20 blue=18 die=5", "20", "Leaves none of your pegs in Sam's reach"),
        ("warp", "red=8,19 blue=15,27 die=4", "19", "Keeps another peg behind Sam, ready to bump"),
        # The other move would leave a peg just behind Sam too.
        ("classic", "red=2,20 blue=18 die=1", "20", "Brings your leading peg closer to Finish"),
        ("classic", "red=3,F1 blue= die=2", "F1", "Moves deeper into Finish, to make room"),
        ("classic", "red=3,20 blue= die=2", "20", "Brings your leading peg closer to Finish"),
        ("classic", "red=3 blue= die=2", "3", "It is the only move"),
        ("modern", "red=1,20 blue= die=2", "1", "Lands on Double Trouble, for another pop"),
        ("warp", "red=4,21 blue= die=2", "4", "Takes the warp forward, half way round the board"),
        ("warp", "red=9,6 blue=3 die=2", "6", "Gets away from Sam, who could warp onto you"),
        ("power", "red=3,19 blue=2 die=2 power=shield", "19", "Shields your peg from Sam"),
    ],
)
def test_reasons(edition, text, source, reason):
    position = Position.parse(text, Rules.edition(edition))
    move = next(move for move in position.moves if str(move) == source)
    assert str(hints.reason(position, move, NAMES)) == reason


@pytest.mark.parametrize(
    ("options", "text", "source", "reason"),
    [
        # Sam's nearer peg may not move, so the danger is the one on Start.
        ({"must_enter": True}, "red=3,19 blue=0,3 die=4", "19", "Gets away from Sam, 5 behind you"),
        ({"must_enter": True}, "red=3,22 blue=0,5 die=1", "22", "Brings your leading peg closer"),
        ({"third_six": "lost"}, "red=2,20,F3,F4 blue=0 die=6", "2", "Lines up 6 behind Sam"),
        ({"third_six": "lost"}, "red=2,20,F3,F4 blue=0 die=6 sixes=1", "2", "Looks best"),
    ],
)
def test_no_peg_is_in_reach_if_a_house_rule_forbids_the_move(options, text, source, reason):
    position = Position.parse(text, Rules(**options))
    move = next(move for move in position.moves if str(move) == source)
    assert str(hints.reason(position, move, NAMES)).startswith(reason)


def test_a_hint_is_the_best_move_with_its_reason():
    position = Position.parse("red=3,19 blue=2 die=5")
    best = hints.hint(position, NAMES)
    assert replace(best, reason=str(best.reason)) == hints.Hint(
        position.moves[1], "Gets away from Sam, 3 behind you", False
    )


def test_a_winning_move_is_certain():
    position = Position.parse(
        "red=27,F2,F3,F4 green=27 blue=F1,F2,F3,F4 yellow= die=1", Rules(teams=True)
    )
    assert list(coach.chances(position).values()) == [1]


@settings(max_examples=60)
@given(strategies.positions())
def test_every_move_has_a_chance_and_a_reason(position):
    for pop in strategies.pops(position.rules)[::5]:
        popped = position.pop(*pop)[0]
        chances = coach.chances(popped)
        assert tuple(chances) == popped.moves
        for move, chance in chances.items():
            assert 0 <= chance <= 1
            reason = str(hints.reason(popped, move, NAMES))
            assert NAMES[move.colour] not in reason
        if chances:
            assert chances[hints.hint(popped, NAMES).move] == max(chances.values())


def test_there_is_no_hint_before_a_pop():
    with pytest.raises(IllegalMoveError):
        hints.hint(Position.start(), NAMES)
