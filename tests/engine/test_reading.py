"""Notation and rules, as people type them."""

import pickle

import pytest

from trouble import IllegalMoveError, NotationError, Position, PositionError, Rules, RulesError

IN = "F1,F2,F3,F4"


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("  BLUE = 12 , start   Red=f4,home ", "red=H,H,H,F4 blue=H,H,0,12 turn=red"),
        ("red= blue=", "red=H,H,H,H blue=H,H,H,H turn=red"),
        ("die=6 turn=Blue yellow=, blue=04", "blue=H,H,H,4 yellow=H,H,H,H turn=blue die=6"),
        (f"red={IN} blue=3 turn=blue", f"red={IN} blue=H,H,H,3 done=red"),
    ],
)
def test_reading_is_lenient(typed, canonical):
    assert str(Position.parse(typed)) == canonical


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("red=14 blue=0", {}, "red's 14 is blue's 0"),
        ("red=3,3 blue=", {}, "one space"),
        ("red=H,H,H blue=", {"pegs": 2}, "too many pegs"),
        ("red=28 blue=", {}, "ends at 27"),
        ("red=1", {}, "two colours"),
        ("red= blue=", {"teams": True}, "all four"),
        ("red= blue= red=", {}, "twice"),
        ("red= blue= turn=green", {}, "not playing"),
        (f"red={IN} green= blue= turn=red", {"play_on": True}, "has finished"),
        ("red= blue= done=red", {}, "disagrees"),
        (f"red={IN} green={IN} blue=", {}, "would have ended"),
        ("red= blue= pops=1", {}, "max_pops"),
        ("red= blue= pops=2", {"max_pops": 2}, "max_pops=2"),
        ("red=F1* blue=", {"power_die": True}, "on the track"),
        ("red=1*,2* blue=", {"power_die": True}, "two shields"),
        ("red=1* blue=", {}, "Power Die"),
        ("red= blue= die=5", {}, "no legal move"),
        ("red= blue= die=6", {"power_die": True}, "needs a power"),
        ("red= blue= die=6 power=boost", {}, "Power Die"),
    ],
)
def test_impossible_positions_are_refused_with_the_reason(text, options, cause):
    with pytest.raises(PositionError, match=cause):
        Position.parse(text, Rules(**options))


@pytest.mark.parametrize(
    "text",
    ["", "hello", "red=1 2 blue=", "red=F5 blue=", "pink=1 red=", f"red={IN} green={IN} blue="],
)
def test_bad_notation(text):
    with pytest.raises(NotationError):
        Position.parse(text, Rules(play_on=True))


def test_rules_are_read_from_text():
    typed = Rules.edition(" Two Pop ", **{"Max-Pops": " none", "WARPS": "Yes", "pegs": "2"})
    assert typed == Rules(blocked_six="end_turn", warps=True, pegs=2)
    assert repr(Rules.edition("warp", pegs=3)) == "Rules.edition('warp', pegs=3)"


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("deluxe", {}, "classic, two-pop, modern, warp, power, quick or junior"),
        ("classic", {"warp": True}, "warps"),
        ("classic", {"pegs": 5}, "1, 2, 3 or 4"),
        ("classic", {"pegs": True}, "1, 2, 3 or 4"),
        ("classic", {"max_pops": 0}, "from 1"),
        ("classic", {"teams": 1}, "true or false"),
        ("modern", {"exact_finish": True}, "could never finish"),
    ],
)
def test_bad_rules_say_what_is_allowed(name, options, cause):
    with pytest.raises(RulesError, match=cause):
        Rules.edition(name, **options)


def test_a_move_carries_its_path_and_bumps():
    position = Position.parse("red=3 green=27 blue=6", Rules.edition("warp"))
    (move,) = position.pop(3)[0].moves
    assert (move.source, move.target, move.path) == (3, 20, (4, 5, 6, 20))
    assert [(bump.colour, bump.place) for bump in move.bumps] == [("green", 27), ("blue", 6)]


@pytest.mark.parametrize(
    ("text", "options", "die", "reason"),
    [
        ("red= blue=", {}, 3, "needs_six"),
        ("red=27 blue=", {}, 5, "overshoot"),
        ("red=26,F4 blue=", {}, 5, "own_peg"),
        ("red=11 green= blue=0 yellow=", {"teams": True}, 3, "partner_peg"),
        ("red=11 blue=0", {"safe_start": True}, 3, "safe_start"),
        ("red=3 blue=6*", {"power_die": True, "warps": True}, 3, "shielded"),
        ("red=3 blue=", {"one": "others_enter", "exact_finish": False}, 1, "others_enter"),
    ],
)
def test_a_dead_pop_gives_its_reason(text, options, die, reason):
    rules = Rules(**options)
    _, events = Position.parse(text, rules).pop(die, "blank" if rules.power_die else None)
    assert events[1].reason == reason


def test_illegal_pops_and_moves_are_refused():
    start = Position.start()
    popped = start.pop(6)[0]
    foreign = Position.parse("red= blue=14").pop(6)[0].moves[0]
    for attempt in (
        lambda: start.pop(7),
        lambda: start.pop(True),
        lambda: start.pop(6, "boost"),
        lambda: start.play("H"),
        lambda: popped.pop(6),
        lambda: popped.play("4"),
        lambda: popped.play(None),
        lambda: popped.play(foreign),
    ):
        with pytest.raises(IllegalMoveError):
            attempt()


def test_positions_are_immutable_and_can_be_pickled():
    position = Position.parse("red=4 blue= die=6")
    assert position.moves
    assert pickle.loads(pickle.dumps(position)) == position
    with pytest.raises(AttributeError):
        position.turn = "blue"


def test_a_pickled_position_holds_no_moves_and_plays_those_of_its_original():
    position = Position.parse("red=4,9 blue=24 die=6")
    stored = pickle.dumps(position)
    assert b"Move" not in stored
    loaded = pickle.loads(stored)
    assert [len(move.bumps) for move in loaded.moves] == [0, 1, 0]
    for move in position.moves:
        assert loaded.play(pickle.loads(pickle.dumps(move))) == position.play(move)
