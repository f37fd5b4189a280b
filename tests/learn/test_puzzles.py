"""The shipped puzzles, the script that makes them, and which one comes next."""

import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from itertools import product
from random import Random

import numpy as np
import pytest

from scripts.puzzles import __main__ as script
from scripts.puzzles import candidates, habits, values
from tests.commands import trouble
from tests.families import Home
from trouble import Position, Rules
from trouble.engine.messages import ENGLISH
from trouble.lab import solve
from trouble.learn.attempts import Attempt
from trouble.learn.exercises import exercise
from trouble.learn.next_puzzle import choose, of_the_day, standing
from trouble.learn.puzzles import LEVELS, shipped
from trouble.learn.themes import THEMES, theme_of

HOUR = 3_600_000
FROM_TABLES = ("classic", "modern", "warp", "quick")  # With two players.


def test_the_set_covers_every_theme_level_edition_and_number_of_players():
    puzzles = shipped().values()
    assert len(puzzles) == len(script.FILE.read_text("utf-8").splitlines()) >= 1000
    parts = Counter((p.edition, len(p.position.colours)) for p in puzzles)
    assert parts.keys() == set(product(("classic", "modern", "warp", "power", "quick"), (2, 4)))
    assert all(
        p.is_exact for p in puzzles if p.edition in FROM_TABLES and "green" not in p.notation
    )
    assert min(parts.values()) >= 80
    assert {(p.theme, p.level) for p in puzzles} == set(product(THEMES, LEVELS))
    assert min(Counter(p.theme for p in puzzles).values()) >= 40


@pytest.mark.slow
def test_each_has_one_best_move_its_level_its_theme_and_a_reason_for_every_answer():
    for puzzle in shipped().values():
        position = puzzle.position
        assert (str(position), puzzle.margin >= 0.02) == (puzzle.notation, True)
        assert candidates.level(position, puzzle.best) == puzzle.level
        assert candidates.theme(position, puzzle.odds) == puzzle.theme
        answers = exercise(position, puzzle.chances, ENGLISH).answers
        assert [answer.source for answer in answers if answer.is_best] == [str(puzzle.best)]
        for answer in answers:
            assert answer.reasons[0].is_good == answer.is_best
            assert "in the long run" not in answer.reasons[0].text, puzzle


@pytest.mark.slow
@pytest.mark.parametrize("level", [2, 3])
def test_no_lazy_habit_solves_an_upper_level(level):
    puzzles = [p for p in shipped().values() if p.level == level]
    shares = np.mean([habits.successes(p.position, p.odds.index(max(p.odds))) for p in puzzles], 0)
    assert len(puzzles) >= 200
    assert shares.max() <= 0.6, habits.NAMES[shares.argmax()]


def test_a_habit_is_scored_by_the_moves_that_it_would_pick():
    position = Position.parse("red=H,3,10,20 blue=23 die=6")  # The peg on 3 bumps.
    solves = dict(zip(habits.NAMES, habits.successes(position, 1), strict=True))
    assert (solves["bump, else any peg"], solves["never bump, else any peg"]) == (1, 0)
    assert (solves["the back peg that is out"], solves["the front peg"]) == (1, 0)
    assert solves["any peg"] == 1 / 4


@pytest.mark.slow
def test_the_script_is_seeded_and_the_quick_table_bears_out_the_set_and_the_rollouts(monkeypatch):
    solve(Rules.edition("quick"))
    duels = [p for p in shipped().values() if p.edition == "quick" and p.is_exact]
    exact = values.at_a_glance([p.position for p in duels], exact=True)
    assert np.allclose(exact, [p.odds for p in duels], atol=0.001)

    clear = [p for p in duels if p.margin > 0.08][:10]
    found = [(p, replace(p, odds=odds)) for p in clear if (odds := values.agreed(p.position))]
    assert len(found) >= 8
    assert all(p.best == q.best and abs(p.margin - q.margin) < 0.04 for p, q in found)
    close = Position.parse("red=16,19 blue=H,H die=1", Rules.edition("quick"))
    assert values.margin(values.at_a_glance([close], exact=True)[0]) < 0.01
    assert values.agreed(close) is None

    monkeypatch.setattr(script, "_CHOICES", 400)
    first, again, other = (script.made("quick-2", seed, exact=True) for seed in (5, 5, 6))
    assert first == again != other


@pytest.mark.parametrize(
    ("edition", "text", "best", "other", "theme"),
    [
        ("classic", "red=3,20 blue=21 die=4", "20", "3", "bump"),
        ("classic", "red=2,14 blue= die=3", "14", "2", "escape"),
        ("classic", "red=2,11 blue= die=3", "2", "11", "landing"),
        ("classic", "red=2,15 blue=10,F1,F2,F3 die=4", "15", "2", "chase"),
        ("classic", "red=5 blue= die=6", "H", "5", "out"),
        ("classic", "red=5,26 blue= die=3", "26", "5", "finish"),
        ("modern", "red=1,5 blue= die=2", "1", "5", "double"),
        ("warp", "red=1,4 blue= die=2", "4", "1", "warp"),
        ("power", "red=2,17 blue= die=2 power=shield", "17", "2", "shield"),
        ("classic", "red=1,5 blue= die=2", "5", "1", None),
    ],
)
def test_what_a_choice_is_about(edition, text, best, other, theme):
    position = Position.parse(text, Rules.edition(edition))
    moves = {str(move): move for move in position.moves}
    assert theme_of(position, moves[best], moves[other]) == theme


def test_a_move_that_is_as_good_as_the_best_is_right_too():
    position = Position.parse("red=1,5,11 blue= die=3")
    chances = dict(zip(position.moves, (0.598, 0.6, 0.55), strict=True))
    shown = exercise(position, chances, ENGLISH)
    assert (shown.best, [answer.is_best for answer in shown.answers]) == ("5", [True, True, False])
    assert len({answer.verdict for answer in shown.answers}) == 3
    (threat,) = shown.answers[2].threats
    assert (threat.place, threat.by, threat.source, threat.faces) == ("14", "blue", "H", [6])


class Learner:
    """Someone who answers the puzzles that they are set, a minute apart."""

    def __init__(self, theme=None):
        self.attempts, self.now, self.theme, self.random = [], 0, theme, Random(1)

    @property
    def standing(self):
        return standing(shipped(), self.attempts, self.now)

    def next(self):
        after = self.attempts[-1].task if self.attempts else ""
        return choose(shipped(), self.standing, self.theme, after, self.random)

    def answer(self, puzzle, solved=True):
        self.now += 60_000
        self.attempts.append(Attempt("mia", puzzle.id, self.now, solved))
        return puzzle


def test_the_level_rises_with_right_answers_and_falls_with_misses():
    mia = Learner()
    assert [mia.answer(mia.next()).level for _ in range(16)] == [1] * 5 + [2] * 5 + [3] * 6
    assert len(mia.standing.solved) == 16
    assert [mia.answer(mia.next(), False).level for _ in range(5)] == [3, 3, 3, 2, 2]
    assert mia.standing.level == 1


def test_a_missed_puzzle_comes_round_soon_and_then_once_more_after_days():
    mia = Learner()
    missed = mia.answer(mia.next(), False)
    mia.answer(missed)  # With the answer still on the screen.
    assert [mia.answer(mia.next()) == missed for _ in range(8)] == [False] * 4 + [True] + [
        False
    ] * 3
    mia.now += 48 * HOUR
    assert mia.standing.due == []
    mia.now += 24 * HOUR
    assert mia.answer(mia.next()) == missed
    mia.now += 1000 * HOUR
    assert mia.standing.due == []
    missed = mia.answer(mia.next(), False)
    mia.now += 12 * HOUR
    assert mia.standing.due == [missed.id]
    assert mia.next() != missed


def test_a_theme_is_gone_through_before_any_of_it_comes_again():
    mia, total = Learner("warp"), sum(p.theme == "warp" for p in shipped().values())
    mia.attempts.append(Attempt("mia", "lesson-bump", 0, True))
    seen = [mia.answer(mia.next()) for _ in range(total + 2)]
    assert ({p.theme for p in seen}, len(set(seen)), seen[-2:]) == ({"warp"}, total, seen[:2])


def test_copying_an_answer_that_has_just_been_shown_solves_nothing():
    mia = Learner()
    missed = mia.answer(mia.answer(mia.next(), False))
    assert mia.standing.solved == set()
    mia.now += 24 * 3_600_000
    mia.answer(missed)
    assert mia.standing.solved == {missed.id}


def test_nobody_in_particular_begins_easy_and_then_meets_every_level():
    nobody, random = standing(shipped(), [], 0), Random(1)
    first = choose(shipped(), nobody, None, "", random)
    assert first.level == 1
    assert {choose(shipped(), nobody, None, first.id, random).level for _ in range(40)} == {1, 2, 3}


def test_no_daily_puzzle_comes_twice_in_a_year():
    days = (date(2027, 1, 1) + timedelta(days) for days in range(365))
    assert len({of_the_day(shipped(), day) for day in days}) == 365


@pytest.mark.slow
def test_a_page_is_given_puzzles_and_clear_refusals(server):
    home, other = Home(server), Home(server)
    today = home.get("/app/daily-puzzle", params={"day": "2027-03-01"}).json()
    assert today == other.get("/app/daily-puzzle", params={"day": "2027-03-01"}).json()
    assert today == other.get(f"/app/puzzles/{today['id']}").json()
    assert today["exercise"]["best"] == str(shipped()[today["id"]].best)
    assert home.get("/app/next-puzzle", params={"theme": "shield"}).json()["edition"] == "power"
    progress = home.get("/app/puzzle-progress", params={"person": "nobody"}).json()
    assert sum(theme["total"] for theme in progress["themes"]) == len(shipped())
    for path, words in {
        "/app/puzzles/nothing": "There is no puzzle at this link.",
        "/app/next-puzzle?theme=cheese": "There are no puzzles about",
        "/app/daily-puzzle?day=2027-02-30": "2027-02-30",
    }.items():
        refused = home.request("GET", path)
        assert (refused.is_client_error, words in refused.text) == (True, True)


@pytest.mark.slow
def test_the_command_lists_them():
    listed = json.loads(trouble("puzzles", "--json").stdout)
    assert [each["id"] for each in listed] == list(shipped())
    for each in listed[::50]:
        assert list(each) == ["id", "edition", "position", "best", "margin", "theme", "level"]
        position = Position.parse(each["position"], Rules.edition(each["edition"]))
        assert each["best"] in map(str, position.moves)
    text = trouble("puzzles").stdout
    assert all(each["id"] in text and each["position"] in text for each in listed)


@pytest.mark.slow
def test_showing_a_puzzle_needs_no_numpy():
    program = """
import sys
from trouble.app.operations.puzzles import _view, shipped
from trouble.engine.messages import ENGLISH
assert "trouble.learn.puzzle_set" not in sys.modules
_view(next(iter(shipped().values())), ENGLISH)
assert "numpy" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)
