"""Threats, drawings, the coach's public answers, and the causes that a review names."""

import dataclasses
import json
import pickle
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings

from tests import strategies
from tests.commands import trouble as run
from tests.strategies import play_randomly
from trouble import Dice, Game, Position, PositionError, Rules, Threat, TroubleError, coach, draw
from trouble.coach.turning_points import what_happened
from trouble.engine.events import Bumped
from trouble.engine.pieces import COLOUR_NAMES, POWERS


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
    assert pickle.loads(pickle.dumps(review)) == review
    assert json.loads(json.dumps(dataclasses.asdict(review)))["note"] == review.note
    with pytest.raises(dataclasses.FrozenInstanceError):
        review.players[0].luck = 1
    hint = coach.hint(Position.parse("red=4,9 blue=26 die=3"))
    assert (str(hint.move), hint.exact, "ump" in hint.reason) == ("9", False, True)
    assert type(hint) is coach.Hint and type(review) is coach.Review


@settings(max_examples=25)
@given(strategies.games())
def test_threats_are_the_bumps_of_every_pop_played_out(game):
    position = game.positions()[len(game.positions()) * 2 // 3]
    rules, found = position.rules, {colour: set() for colour in position.colours}
    board = " ".join(f for f in str(position).split() if f.split("=")[0] in (*found, "done"))
    for popper in () if position.is_over else set(found) - set(position.done):
        start = Position.parse(f"{board} turn={popper}", rules)
        for die in range(1, 7):
            for power in POWERS if rules.power_die else (None,):
                popped, events = start.pop(die, power)
                for event in sum((popped.play(move)[1] for move in popped.moves), events):
                    if isinstance(event, Bumped):
                        found[event.colour].add(Threat(event.place, event.by, popper, die, power))
    for colour, expected in found.items():
        listed = position.threats(colour)
        assert set(listed) == expected and len(listed) == len(expected)


@pytest.mark.parametrize("wrong", ["red=3 blue=2", None, Game()], ids=["text", "none", "game"])
@pytest.mark.parametrize("call", [draw, coach.chances, coach.evaluate, coach.hint])
def test_what_is_not_a_position_is_refused_with_the_way_to_make_one(call, wrong):
    with pytest.raises(PositionError, match=r"Expected Position, not \w+\. Use game.position"):
        call(wrong)


def test_what_is_not_a_game_or_rules_is_refused():
    with pytest.raises(TroubleError, match=r"Use Game\.load"):
        coach.review("game.json")
    for call in (Game, Position.start, lambda rules: Position.parse("red= blue=", rules)):
        with pytest.raises(TroubleError, match=r"Use Rules\.edition"):
            call("modern")


@pytest.mark.parametrize(
    ("text", "die", "source", "told"),
    [
        ("red=27,F2,F3,F4 blue=26,F2,F3,F4", 3, None, "A 1 would have won the game."),
        ("red=8,F2,F3,F4 blue=26,F2,F3,F4", 1, "8", "A 4 could have bumped Blue."),
        ("red=8,15,F3,F4 blue=26,F2,F3,F4", 4, "15", "The stronger move was from step 8 to 12."),
    ],
)
def test_a_fall_says_what_was_missed(text, die, source, told):
    game = Game(start=Position.parse(text), dice=Dice.typed())
    game.pop(die)
    if source:
        game.play(source)
    (point,) = coach.review(game).turning_points
    assert f"{told} Red's chance fell" in point.text


@pytest.mark.parametrize(
    ("text", "edition", "die", "told"),
    [
        ("red=4 blue=", "modern", 1, "Red popped a 1, which brought Blue out."),
        ("red=14 blue=", "modern", 1, "Red popped a 1, which brought Blue out. Blue bumped Red."),
        (
            "red=11 blue=1",
            "classic",
            5,
            "That peg came within reach of Blue. That peg was no longer one pop from bumping Blue.",
        ),
        ("red=8 blue=1", "classic", 2, "That peg was then one pop from bumping Blue."),
        ("red=20 blue=", "classic", 5, "step 20 to 25. That left the peg 3 spaces from Finish."),
        ("red=27,F2,F3,F4 blue=", "classic", 1, "moved into Finish. That won the game."),
        ("red=18 blue=1", "classic", 5, "step 18 to 23. That peg got out of reach of Blue."),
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
