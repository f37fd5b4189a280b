import json
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given, settings

from tests import strategies
from tests.commands import trouble
from trouble import Dice, Game, Position, Rules, Seat, bots, coach
from trouble.coach.reviews import percent, review
from trouble.coach.values import is_exact
from trouble.engine.pieces import COLOURS
from trouble.lab import solve
from trouble.lab.train import audits

SMALL = Rules.edition("modern", pegs=2)


def played(rules, players, seed):
    game = Game(rules, [*players], dice=Dice.seeded(seed))
    choosers = {colour: bots.create(name, seed) for colour, name in players.items()}
    while not game.is_over:
        game.play(choosers[game.turn].choose(game.position)) if game.position.moves else game.pop()
    return game


@pytest.mark.slow
@pytest.mark.parametrize("colours", [("red", "blue"), ("green", "yellow")])
def test_luck_and_errors_add_up_to_the_result(colours):
    """Both are worked out again here, from their definitions and the chances of moves alone."""
    solve(SMALL)
    me, rival = colours

    def mine(position):
        if position.is_over:
            return float(me in position.winners)
        best = max(coach.chances(position).values())
        return best if position.turn == me else 1 - best

    game = played(SMALL, dict.fromkeys(colours, "random"), 4)
    found, steps = review(game), list(game.history())
    assert found.exact
    assert is_exact(game.position)
    assert "exact" in str(found.note)
    luck, errors = 0, dict.fromkeys(colours, 0)
    for step, (before, after, _, _) in enumerate(steps):
        if before.moves:
            odds = coach.chances(before)
            move = next(move for move in odds if before.play(move)[0] == after)
            errors[before.turn] += max(odds.values()) - odds[move]
            assert found.chances[step][me] == pytest.approx(mine(before), abs=1e-5)
        else:
            faces = [before.pop(die)[0] for die in range(1, 7)]
            values = [mine(f) if f.moves else review(Game(start=f)).chances[0][me] for f in faces]
            luck += values[faces.index(after)] - np.mean(values)
    assert min(errors.values()) > 0
    assert found.players[0].luck == pytest.approx(luck, abs=1e-4)
    assert [p.errors for p in found.players] == pytest.approx([*errors.values()], abs=1e-4)
    result = found.chances[0][me] + luck - errors[me] + errors[rival]
    assert result == pytest.approx(float(me in game.position.winners), abs=1e-4)


@pytest.mark.slow
def test_perfect_play_makes_no_errors():
    solve(SMALL)
    perfect, gentle = review(played(SMALL, {"red": "perfect", "blue": "gentle"}, 2)).players
    assert (perfect.errors, perfect.costliest) == (0, ())
    assert "every time" in str(perfect.text)
    assert gentle.errors > 0


def test_estimates_add_up_too_and_say_that_they_are_estimates():
    found = review(played(Rules(), {"red": "random", "green": "expert"}, 1))
    red, green = found.players
    assert not found.exact
    assert "estimates" in str(found.note)
    assert red.errors > 5 * green.errors
    result = found.chances[0]["red"] + red.luck - red.errors + green.errors
    assert result == pytest.approx(found.chances[-1]["red"], abs=1e-4)


def test_a_leader_is_the_favourite_whoever_is_to_pop():
    for turn in COLOURS:
        start = Position.parse(f"red= green=24,F2,F3,F4 blue= yellow= turn={turn}")
        assert review(Game(start=start)).chances[0]["green"] > 0.8


@pytest.mark.slow
@settings(max_examples=25)
@given(strategies.games())
def test_any_game_can_be_reviewed(game):
    found, steps = json.loads(json.dumps(asdict(review(game)), allow_nan=False)), [*game.history()]
    assert [*found] == ["exact", "note", "chances", "turning_points", "players"]
    assert len(found["chances"]) == len(steps) + 1
    for chances in found["chances"]:
        assert tuple(chances) == game.position.colours
        assert sum(chances.values()) == pytest.approx(1 + game.position.rules.teams, abs=1e-4)
    assert all(found["chances"][-1][colour] == 1 for colour in game.position.winners)
    assert all(0 < point["step"] <= len(steps) for point in found["turning_points"])
    for player in found["players"]:
        assert player["errors"] >= sum(choice["cost"] for choice in player["costliest"]) - 1e-9
        for choice in player["costliest"]:
            before, after, _, _ = steps[choice["step"]]
            assert (before.turn, before.play(choice["played"])[0]) == (player["colour"], after)
            odds = {str(move): chance for move, chance in coach.chances(before).items()}
            gap = odds[choice["better"]] - odds[choice["played"]]
            assert choice["cost"] == pytest.approx(gap, abs=1e-4)


def test_odd_beginnings_and_endings():
    waiting = Game(start=Position.parse("red=3,19 blue=10 die=5"))
    waiting.play("3")
    waiting.end_early()
    (choice,) = review(waiting).players[0].costliest
    assert (choice.step, choice.played, choice.better) == (0, "3", "19")
    over = Game(start=Position.parse("red=F1,F2,F3,F4 blue="))
    assert review(over).chances == ({"red": 1, "blue": 0},)
    longer = played(Rules.edition("quick"), dict.fromkeys(COLOURS, "random"), 1)
    before = review(longer)
    longer.play_on()
    assert review(strategies.play_randomly(longer)).players == before.players


@pytest.mark.slow
def test_the_chances_are_calibrated_in_four_player_games():
    bands = audits.calibration(Rules(), 2000, seed=3, every=48)
    for band in bands:
        # Forecasts from one game move together, so allow more than independent ones would need.
        assert abs(band.said - band.won) < 0.005 + 4 * np.sqrt(0.25 / band.forecasts)


def test_doubtful_things_are_never_called_certain():
    assert [str(percent(chance)) for chance in (0, 0.001, 0.5, 0.999, 1)] == [
        "0%",
        "under 1%",
        "50%",
        "over 99%",
        "100%",
    ]


@pytest.mark.slow
def test_the_command(tmp_path):
    game = Game(seats=[Seat("red", "[bold]Ann"), Seat("blue", "Sam")], dice=Dice.seeded(1))
    strategies.play_randomly(game).save(path := tmp_path / "game.json")
    found = json.loads(trouble("review", path, "--json").stdout)
    assert found["players"][0]["errors"] == pytest.approx(review(game).players[0].errors, abs=1e-4)
    page, plain = trouble("review", path).stdout, trouble("review", path, "--plain").stdout
    assert "[bold]Ann's chance of winning" in page
    assert "was the stronger move" in page
    assert "Turning points" in plain
    assert plain.isascii()
    missing = trouble("review", tmp_path / "missing.json")
    assert (missing.returncode, len(missing.stderr.splitlines())) == (1, 1)
