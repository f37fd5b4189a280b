"""Boards that people place, peg by peg or by typing."""

import pytest

from trouble import Position, Rules
from trouble.engine.messages import ENGLISH
from trouble.referee.sketches import Edit, SketchRequest, Space, sketch
from trouble.table.views.build import board_view


def drawn(position, edit=None, brush="red", **options):
    return sketch(SketchRequest(position, options, brush, edit), ENGLISH)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Blue = home, Start, 07 , f2  RED=4 *", "red=4* blue=0,7,F2 turn=red"),
        ("red=4 14 blue=1,F,99 tu", "red=4,14 blue=1 turn=red"),
        ("oops green=3,3 pink=2 turn=pink pops=x", "green=3,3 turn=green"),
        ("red=1 red=2 turn=blue pops=1", "red=1 turn=blue pops=1"),
        ("", "turn=red"),
    ],
)
def test_whatever_can_be_made_out_is_kept(typed, kept):
    assert drawn(typed).position == kept


def test_a_position_that_can_exist_is_drawn_as_a_table_draws_it():
    text, options = "red=H,H,4*,F4 blue=H,0,9,12 die=3 power=boost", {"warps": "true"}
    rules = Rules.edition("power", **options)
    view = drawn(text, **{name: str(value).lower() for name, value in rules.options.items()})
    assert view.board == board_view(Position.parse(text, rules))
    assert (view.die, view.power) == ("3", "boost")


def test_a_face_that_no_die_has_is_left_out():
    view = drawn("red=1 die=12 power=\ud800")
    assert (view.die, view.power) == (None, None)


def test_a_tap_places_the_brush_or_takes_away_whatever_is_there():
    space = Space("red", "13")
    placed = drawn("red=2", Edit(tap=space), "blue")
    assert placed.position == "red=2 blue=27 turn=red"
    assert placed.spaces[13].label == "blue step 27: blue peg"
    assert drawn("red=2,13 blue=27", Edit(tap=space), "green").position == "red=2 blue= turn=red"
    finish = drawn("red=2", Edit(tap=Space("green", "F2")), "blue")
    assert finish.position == "red=2 green=F2 turn=red"
    assert finish.spaces[33].label == "green Finish 2: green peg"


def test_a_colour_has_one_shield_and_only_with_the_power_die():
    edit = Edit(tap=Space("red", "5"), shielded=True)
    assert drawn("red=2*", edit, power_die="true").position == "red=2,5* turn=red"
    assert drawn("red=2", edit).position == "red=2,5 turn=red"


def test_an_edit_follows_the_options_that_can_be_had():
    assert drawn("red= pops=1", Edit(turn="blue")).position == "red= blue= turn=blue"
    assert drawn("red=", Edit(popped=True), max_pops="2", pegs="many").popped is True
    assert drawn("red=", Edit(), teams="true").position == "red= green= blue= yellow= turn=red"


@pytest.mark.parametrize(
    ("before", "edit", "limit", "after", "offered"),
    [
        ("sixes=2", Edit(tries=1), "none", "red= blue= turn=red tries=1", (1, 0)),
        ("tries=2", Edit(sixes=2), "3", "red= blue= turn=red pops=2 sixes=2", (0, 2)),
        ("pops=2 sixes=2", Edit(popped=False), "3", "red= blue= turn=red", (0, 0)),
        ("tries=1", Edit(tap=Space("red", "4")), "none", "red=4 blue= turn=red", (None, 0)),
        ("pops=2 sixes=2", Edit(), "2", "red= blue= turn=red pops=1", (0, None)),
    ],
)
def test_the_turns_counts_are_made_to_agree(before, edit, limit, after, offered):
    options = {"empty_track": "three_tries", "third_six": "lost", "max_pops": limit}
    view = drawn(f"red= blue= {before}", edit, **options)
    assert (view.position, (view.tries, view.sixes)) == (after, offered)
    assert Position.parse(after, Rules.edition(**options)).tries == (view.tries or 0)


@pytest.mark.parametrize(
    ("before", "edit", "options", "after"),
    [
        ("red=4 green=2 turn=green", Edit(clear=True), {}, "red= green= turn=green"),
        ("red=4 green=2", Edit(switch="green"), {"teams": "true"}, "red=4 green=2 blue= yellow="),
        ("red=4* blue=", Edit(), {}, "red=4 blue= turn=red"),
        ("red=4 blue= sixes=2", Edit(popped=True), {"third_six": "lost"}, "sixes=2"),
        ("red=F1 green= blue=", None, {"pegs": "1", "play_on": "true"}, "turn=green"),
        (
            "red= green= blue=F1 yellow= turn=green",
            Edit(tap=Space("red", "F1")),
            {"pegs": "1", "play_on": "true"},
            "turn=green done=blue,red",
        ),
    ],
)
def test_an_edit_leaves_a_position_that_its_rules_allow(before, edit, options, after):
    view = drawn(before, edit, **options)
    assert after in view.position
    assert Position.parse(view.position, Rules.edition(**options)).turn == view.turn
