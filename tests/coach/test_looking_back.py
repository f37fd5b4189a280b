"""A review for people: its one-sentence answer, its players, and its tips."""

import re

import numpy as np
import pytest

from tests import strategies
from trouble import Dice, Game, Position, Rules, Seat, coach
from trouble.coach.ledger import Ledger
from trouble.coach.luck_or_skill import answer
from trouble.coach.reviews import Telling, look_back
from trouble.narration.words import names_of

WON, STOPPED = "red=F1,F2,F3,F4 blue=", "red=9 blue="


@pytest.mark.parametrize(
    ("end", "first", "last", "luck", "choices", "said"),
    [
        (WON, 0.5, 1, 0.5, 0, "All luck: nobody had"),
        (WON, 0.5, 1, 0.45, 1, "Mostly luck: the dice did far more for Ann"),
        (WON, 0.5, 1, 0.3, 1, "Some of each: the dice helped Ann most"),
        (WON, 0.5, 1, 0.2, 1, "Mostly skill: the choices did more for Ann"),
        (WON, 0.5, 1, -0.1, 1, "Mostly skill: the choices did more for Ann"),
        (WON, 0.5, 1, 0.7, 1, "Luck: the dice helped Ann, and the choices did not"),
        (WON, 0.9, 1, 0.1, 1, "Neither: the game began with Ann far ahead"),
        (STOPPED, 0.5, 0.51, 0.01, 0, "Neither: nobody's chance"),
        (STOPPED, 0.5, 0.3, -0.15, 1, "Mostly luck: until the game stopped"),
        (STOPPED, 0.5, 0.3, 0.05, 1, "Mostly skill: until the game stopped"),
    ],
)
def test_the_answer_follows_the_figures(end, first, last, luck, choices, said):
    chances = np.array([[red, 0, 1 - red, 0] for red in (first, last)])
    by_colour = np.array([luck, 0, -luck, 0])
    ledger = Ledger([Position.parse(end)], [], chances, by_colour, [None] * choices, exact=False)
    assert str(answer(ledger, {"red": "Ann", "blue": "Sam"})).startswith(said)


@pytest.fixture(scope="module")
def game():
    seats = [Seat("red", "Ann"), Seat("blue", "Ann"), Seat("green", "Bo")]
    seats.append(Seat("yellow", "Zip", "random"))
    rules = Rules.edition("quick", teams=True, pegs=3)
    return strategies.play_randomly(Game(rules, seats, dice=Dice.seeded(2)))


@pytest.mark.slow
def test_a_player_of_two_colours_is_one_player_but_programs_get_each_seat(game):
    found = look_back(game, Telling(names_of(game.seats)))
    (ann, *_), (red, _, blue, _) = found.players, coach.review(game).players
    assert [player.name for player in found.players] == ["Ann", "Bo", "Zip"]
    assert (ann.choices, ann.luck) == (red.choices + blue.choices, red.luck)
    assert ann.errors == pytest.approx(red.errors + blue.errors)
    assert min(red.errors, blue.errors) > 0
    change = found.chances[-1]["red"] - found.chances[0]["red"]
    assert ann.luck - ann.errors + ann.others == pytest.approx(change)
    assert "(" not in found.answer + ann.text


@pytest.mark.slow
def test_no_tip_speaks_to_a_bot_or_gives_a_player_the_answer_unasked(game):
    names = names_of(game.seats)
    told = look_back(game, Telling(names))
    ann, _, bot = told.players
    assert bot.costliest and ann.costliest
    assert not any(re.search(r"\byour?\b", f"{c.text} {c.shown}") for c in bot.costliest)
    worst = ann.costliest[0].step
    ann, _, bot = look_back(game, Telling(names, by_bots={worst}, is_for_players=True)).players
    assert bot.costliest == () and worst not in [choice.step for choice in ann.costliest]

    blunder = Game(start=Position.parse("red=7,20,F3,F4 blue=26,F2,F3,F4"))
    blunder.pop(5), blunder.play("20")
    told, kept = (
        look_back(blunder, Telling(names, is_for_players=hides)).turning_points[0].text
        for hides in (False, True)
    )
    assert "stronger move was from" in told and "There was a stronger move." in kept
