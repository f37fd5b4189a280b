"""Rulings on a copied board, and the pictures and examples under a family's own rules."""

import random
import re

import pytest

from tests.referee.test_messages import random_game, random_rules
from trouble import Rules
from trouble.engine.messages import ENGLISH
from trouble.engine.position import before_pop
from trouble.referee import examples
from trouble.referee.questions import QUESTIONS
from trouble.referee.rulings import ruling, ruling_for
from trouble.referee.sketches import Edit, SketchRequest, Space, sketch


def ruled(position, **fields):
    return ruling_for({"position": position, **fields}, ENGLISH)


@pytest.mark.parametrize(
    ("position", "fields", "after"),
    [
        (
            "red=4 green=9 yellow=7 turn=yellow",
            {"edition": "modern", "die": "1"},
            "red=H,H,0,4 green=H,H,0,9 yellow=H,H,H,H turn=red",
        ),
        ("red= blue=", {"pegs": "1", "die": "3"}, "red=H blue=H turn=blue"),
        ("red=27 blue=", {"pegs": "1", "die": "6"}, "red=27 blue=H turn=red"),
        (
            "red= blue= die=2",
            {"pegs": "1", "empty_track": "three_tries"},
            "red=H blue=H turn=red tries=1",
        ),
        ("red=4 blue= turn=blue", {"pegs": "1"}, "red=4 blue=H turn=blue"),
        ("red=4 blue= die=2", {"pegs": "1"}, "red=4 blue=H turn=red die=2"),
        ("red=4 blue= die=2", {"pegs": "1", "die": "3"}, "red=4 blue=H turn=red die=3"),
        (
            "red=4 DIE = 2 blue= power=boost",
            {"pegs": "1", "power_die": "on"},
            "red=4 blue=H turn=red die=2 power=boost",
        ),
    ],
)
def test_play_goes_on_from_just_what_was_ruled(position, fields, after):
    assert ruled(position, **fields).position == after


def test_before_a_pop_there_is_nothing_to_rule():
    waiting = ruled("red=4 blue= turn=blue")
    assert (waiting.headline, waiting.moves) == ("Blue is about to pop.", [])
    assert "already over" in ruled("red=F1 blue=", pegs="1").problem
    assert "1 to 6, not '9'" in ruled("red=4 blue= die=9").problem
    assert "Power Die" in ruled("red=4 blue= die=2 power=boost").problem


def test_a_ruling_points_at_pegs_and_names_no_step():
    told = ruled("red=1,8,27 blue=27", die="5")
    assert sorted(move.label for move in told.moves) == [
        "Move the back peg by 5 spaces; then the turn ends.",
        "Move the middle peg by 5 spaces, bumps Blue; then the turn ends.",
    ]
    assert "Not allowed: the front peg would go past the end of Finish." in told.reasons
    for seed in range(6):
        position = before_pop([*random_game(seed, steps=90).history()][-2][0])
        for die in range(1, 7):
            told = ruling(position, die, "blank" if position.rules.power_die else None, ENGLISH)
            lines = [[move.label for move in told.moves], told.reasons, told.elsewhere]
            assert not re.search(r"step \d|to \d", str(lines), re.IGNORECASE)


@pytest.mark.parametrize(
    ("brushes", "colours"),
    [
        ("red green yellow", "red green yellow"),
        ("yellow green red", "red green yellow"),
        ("green yellow", "green yellow"),
        ("blue yellow", "blue yellow"),
        ("red blue green", "red green blue"),
        ("green", "red green"),
    ],
)
def test_the_colours_that_are_placed_are_the_ones_that_play(brushes, colours):
    text = "red= blue= turn=red"
    for step, brush in enumerate(brushes.split()):
        view = sketch(SketchRequest(text, {}, brush, Edit(tap=Space("red", str(step)))), ENGLISH)
        text = view.position
    assert set(view.board.pegs) == set(colours.split())
    assert view.turn in view.board.pegs


def test_every_picture_has_one_move_which_its_caption_tells():
    shows = {"move": "Bring a peg out", "bump": "bumps", "finish": "into Finish"}
    for rules in [Rules(lane="bounce"), *(random_rules(random.Random(n)) for n in range(60))]:
        extra = {"warp": "takes the warp"} if rules.warps else {}
        extra |= {"power": "5 spaces"} if rules.power_die else {}
        for key, words in (shows | extra).items():
            assert len(examples.picture(key, rules, ENGLISH).moves) == 1
            assert words in str(examples.caption(key, rules))
        assert ("bouncing" in str(examples.caption("finish", rules))) == (rules.lane == "bounce")


def story(key, rules):
    frames = examples.film(QUESTIONS[key], rules, ENGLISH)
    return " ".join(event.text for frame in frames for event in frame.events)


def test_every_example_plays_under_any_house_rules():
    for rules in (random_rules(random.Random(seed)) for seed in range(25)):
        assert all(story(key, rules) for key in QUESTIONS)
    assert "bounces back" in story("exact", Rules(lane="bounce"))
    assert story("own-peg", Rules(pegs=1, teams=True)).startswith(
        "This example is played without teams. This example needs two pegs each."
    )


def test_a_house_rule_that_is_not_in_force_is_only_quoted():
    answer = QUESTIONS["must-bump"].answer
    rule = "If you have a move that bumps, you must choose one that does."
    assert str(answer(Rules(must_bump=True))) == f"Yes. {rule}"
    assert str(answer(Rules())) == (
        f"No, not in these rules. Some families add a house rule, which says: “{rule}”"
    )
