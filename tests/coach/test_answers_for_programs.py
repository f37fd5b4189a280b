"""Threats, drawings, the coach's public answers, and the causes that a review names."""

import dataclasses
import json
from xml.etree import ElementTree

import pytest

from tests.commands import trouble as run
from tests.strategies import play_randomly
from trouble import Dice, Game, Position, PositionError, Rules, coach, draw
from trouble.coach import reviews
from trouble.coach.moments import what_happened
from trouble.narration.words import COLOUR_NAMES


def threats(text, edition="classic", **options):
    found = Position.parse(text, Rules.edition(edition, **options)).threats("red")
    return {(str(t.place), t.by, t.popper, t.die, t.power) for t in found}


def test_threats_follow_the_rules_in_force():
    assert threats("red=4,14 blue=16 die=1") == {
        ("4", "blue", "blue", 2, None),
        ("14", "blue", "blue", 6, None),
    }
    assert threats("red=14 blue=", "modern") == {
        ("14", "blue", "red", 1, None),
        ("14", "blue", "blue", 6, None),
    }
    assert threats("red=4 blue=10", "power") == {("4", "blue", "blue", 6, "boost")}
    assert threats("red=4* blue=15", "power") == set()
    assert threats("red=4 blue=12", must_enter=True) == set()
    assert threats("red=15 blue=26") == set()  # Blue turns into its Finish first.
    with pytest.raises(PositionError, match="not playing"):
        Position.start().threats("green")


def test_a_drawing_has_every_peg_in_its_own_hole_and_the_command_writes_it(tmp_path):
    text = "red=H,0,21*,F2 green=H,H,H,7 blue=H,H,H,H turn=red die=5 power=boost"
    position = Position.parse(text, Rules.edition("power"))
    drawn = ElementTree.fromstring(draw(position))
    pegs = {(e.get("cx"), e.get("cy")): e.get("data-peg") for e in drawn if e.get("data-peg")}
    assert len(pegs) == 12 and pegs["272", "350"] == "red 21" and pegs["350", "-272"] == "green 7"
    assert position._repr_svg_() == Game(start=position)._repr_svg_() == draw(position)
    run("draw", text, "--edition", "power", "--out", str(tmp_path / "board.svg"))
    assert (tmp_path / "board.svg").read_text("utf-8") == draw(position)


def test_the_public_answers_agree_with_each_other_and_are_frozen():
    game = Game(Rules.edition("quick"), dice=Dice.seeded(5))
    play_randomly(game, 1)
    review, positions = coach.review(game), game.positions()
    assert len(review.chances) == len(positions) and positions[-1] == game.position
    for step in (0, 1, len(positions) // 2, -1):
        assert coach.evaluate(positions[step]) == pytest.approx(
            dict(review.chances[step]), abs=1e-4
        )
    as_json = json.loads(json.dumps(reviews.as_json(reviews.review(game))))
    assert list(as_json) == [field.name for field in dataclasses.fields(review)]
    assert review.players[0].text == as_json["players"][0]["text"]
    with pytest.raises(TypeError):
        review.chances[0]["red"] = 1
    hint = coach.hint(Position.parse("red=4,9 blue=26 die=3"))
    assert (str(hint.move), hint.exact, "ump" in hint.reason) == ("9", False, True)


@pytest.mark.parametrize(
    ("text", "edition", "die", "told"),
    [
        ("red=4 blue=", "modern", 1, "Red popped a 1, which brought Blue out."),
        ("red=14 blue=", "modern", 1, "Red popped a 1, which brought Blue out. Blue bumped Red."),
        ("red=11 blue=1", "classic", 5, "and moved on. That peg came within reach of Blue."),
        ("red=18 blue=1", "classic", 5, "and moved on. That peg got out of reach of Blue."),
        (
            "red= blue=14",
            "classic",
            6,
            "brought a peg out. Red bumped Blue. That earned another pop.",
        ),
        ("red= blue=4", "classic", 3, "Red popped a 3, and could not move."),
    ],
)
def test_a_turning_point_names_its_cause(text, edition, die, told):
    game = Game(start=Position.parse(text, Rules.edition(edition)), dice=Dice.typed())
    before, events = game.position, list(game.pop(die))
    events += game.play(game.position.moves[0]) if game.position.moves else ()
    assert str(what_happened(before, game.position, events, COLOUR_NAMES)).endswith(told)
