"""Each common question's answer, against what the engine does in each edition."""

from itertools import combinations

import pytest

from tests.commands import trouble
from trouble import Game, Position, Rules
from trouble.engine import core
from trouble.engine.messages import ENGLISH
from trouble.engine.rules import EDITIONS, rules_code
from trouble.referee import comparison, examples, rulings, sheets
from trouble.referee.answers import answers
from trouble.referee.finder import FINDER, FIRST
from trouble.referee.links import read_link
from trouble.referee.questions import QUESTIONS


def pop(rules, text, die):
    text = text.replace("IN", ",".join(["F4", "F3", "F2"][: rules.pegs - 1]))
    return Position.parse(text, rules).pop(die, "blank" if rules.power_die else None)[0]


def play(rules, text, die):
    popped = pop(rules, text, die)
    return popped.play(popped.moves[0])[0] if popped.moves else popped


def bumps(rules, text, die):
    return any(move.bumps for move in pop(rules, text, die).moves)


def one(rules):
    after = play(rules, "red=4 blue=", 1)
    outcome = after.pegs("red")[-1], after.pegs("blue")[-1]
    return {(5, -1): "moves a peg one space", (4, 0): "every opponent brings a peg out"}[outcome]


def pops(rules):
    position, count = Position.parse("red=2 blue=", rules), 0
    while position.turn == "red" and count < 3:
        position, count = play(rules, str(position), 6), count + 1
    return "no limit" if position.turn == "red" else f"at most {count} pops"


def blocked_six(rules):
    stuck = pop(rules, "red=8,IN blue=0*" if rules.power_die else "red=27,IN blue=", 6)
    if not stuck.moves:
        return "still earns" if stuck.turn == "red" else "ends your turn"
    code = rules_code(rules)
    for out in range(rules.pegs + 1):
        for steps in combinations(range(32), out):
            own = sum(1 << step for step in steps)
            assert core.is_finished(code, own) or core.sources(code, (own, 0, 0, 0, 0), 6, 0)
    return "cannot happen"


def own_peg(rules):
    lands, passes = ("2" in map(str, pop(rules, "red=2,5 blue=", die).moves) for die in (3, 5))
    return passes and not lands and "may pass any peg. You may never land"


def safe(rules):
    everywhere = all(
        bumps(rules, f"red={step - 2} blue={(step + 14) % 28}", 2) for step in range(2, 28)
    )
    shielded = rules.power_die and not bumps(rules, "red=12 blue=0*", 2)
    return everywhere and ("with a shield" if shielded else "Only Finish is")


def six_double(rules):
    if play(rules, "red=8,IN blue=", 2).turn != "red":
        return "no Double Trouble"
    return play(rules, str(play(rules, "red=4,IN blue=", 6)), 2).turn == "blue" and "One extra pop"


def places(rules):
    longer = Rules(**rules.options | {"play_on": True})
    stops, goes_on = (play(each, "red=26,IN green= blue=", 2) for each in (rules, longer))
    return stops.is_over and goes_on.turn == "green" and "may agree to play on"


def two_colours(rules):
    teams = Rules(**rules.options | {"teams": True})
    blocked = not pop(teams, "red=11 green= blue=0 yellow=", 3).moves
    return (
        blocked and not play(teams, "red=26,IN green= blue= yellow=", 2).is_over and "both are in"
    )


def yes_if(happens):
    return "Yes." if happens else "No"


def three_tries(rules):
    missed = pop(rules, "red= blue=", 2)
    return "no need" if missed.moves else yes_if(missed.turn == "red")


def third_six(rules):
    return "cannot happen" if pops(rules) != "no limit" else "No, not in these rules"


def stuck(rules, text, die, source):
    return source not in map(str, pop(rules, text, die).moves)


PROBES = {
    "come-out": lambda r: "any number" if pop(r, "red= blue=", 3).moves else "It takes a 6",
    "bump": lambda r: bumps(r, "red=15 blue=4", 3) and "goes back to its Home",
    "warp": lambda r: "no warps" if 6 in play(r, "red=2 blue=", 4).pegs("red") else "other end",
    "one": one,
    "pops": pops,
    "blocked-six": blocked_six,
    "exact": lambda r: "No exact" if pop(r, "red=27 blue=", 5).moves else "needs an exact",
    "own-peg": own_peg,
    "must-move": lambda r: pop(r, "red=14 blue=2", 4).die == 4 and "Yes",
    "safe": safe,
    "six-double": six_double,
    "your-start": lambda r: bumps(r, "red= blue=14", 6) and "goes back Home",
    "in-finish": lambda r: (
        "may move deeper" if "F1" in map(str, pop(r, "red=F1 blue=", 2).moves) else "stays where"
    ),
    "arrows": lambda r: (
        str(play(r, "red=2 blue=", 5)).endswith("7 blue=H,H" + ",H,H" * (r.pegs > 2) + " turn=blue")
        and "does nothing"
    ),
    "first": lambda r: "highest" if Game(r).pop()[0].kind == "popped_for_start" else "youngest",
    "two-colours": two_colours,
    "places": places,
    "ludo": lambda r: safe(r) and "no safe space",
    "three-tries": three_tries,
    "any-number": lambda r: yes_if(pop(r, "red= blue=", 3).moves),
    "must-enter": lambda r: yes_if(stuck(r, "red=8 blue=", 6, "8")),
    "must-bump": lambda r: yes_if(stuck(r, "red=2,15 blue=4", 3, "2")),
    "bump-pops": lambda r: yes_if(play(r, "red=15 blue=4", 3).turn == "red"),
    "third-six": third_six,
    "no-jumping": lambda r: yes_if(stuck(r, "red=26,F1 blue=", 4, "26")),
    "bounce": lambda r: yes_if("F3" in str(play(r, "red=27 blue=", 5))),
    "stay": lambda r: yes_if(stuck(r, "red=F1 blue=", 2, "F1")),
}


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("key", QUESTIONS)
def test_the_answer_is_what_the_engine_does_and_its_example_plays(key, edition):
    rules = Rules.edition(edition)
    assert PROBES[key](rules) in str(QUESTIONS[key].answer(rules))
    start, *steps = examples.film(QUESTIONS[key], rules, ENGLISH)
    assert not start.events
    assert steps[-1].events


@pytest.mark.parametrize("edition", ["classic", "power", "quick"])
@pytest.mark.parametrize(
    ("key", "shown"),
    [
        ("three-tries", "the last try of three"),
        ("any-number", "Red brings a peg out."),
        ("must-enter", "A peg can come out, so it must."),
        ("must-bump", "you must bump"),
        ("bump-pops", "for the bump"),
        ("third-six", "loses the turn"),
        ("no-jumping", "may not jump"),
        ("bounce", "bounces back to Finish 3"),
        ("stay", "a peg in Finish stays where it is"),
    ],
)
def test_an_example_plays_without_its_house_rule_and_then_with_it(key, shown, edition):
    rules = Rules.edition(edition)
    frames = examples.film(QUESTIONS[key], rules, ENGLISH)
    told = " ".join(event.text for frame in frames for event in frame.events)
    without, with_it = told.split("with the house rule.")
    assert shown in with_it
    assert (shown in without) == str(QUESTIONS[key].answer(rules)).startswith("Yes")


def test_the_referee_says_what_a_power_does_and_why_a_6_earns_nothing():
    boosted = rulings.headline(Position.parse("red=4 blue=", Rules.edition("power")), 3, "boost")
    assert str(boosted).endswith("Boost: a peg that is out moves two more.")
    last = examples.film(QUESTIONS["pops"], Rules.edition("two-pop"), ENGLISH)[-1]
    assert "No extra pop: a turn has only 2 pops." in [event.text for event in last.events]


def test_other_editions_are_compared_in_the_middle_of_a_house_rules_turn():
    second_try = Position.parse("red= blue= tries=1", Rules(empty_track="three_tries"))
    assert dict(comparison.elsewhere(second_try, 3, None))["Junior"] == [
        "Bring a peg out; then the turn ends."
    ]
    second_six = Position.parse("red=2,F2,F3,F4 blue= sixes=1", Rules(third_six="lost"))
    assert dict(comparison.elsewhere(second_six, 6, None)) == {
        "Two-pop, Modern, Warp and Power": ["Step 2 to 8; then the turn ends."]
    }


def test_a_sheet_goes_by_a_familys_name():
    query = {"lane": "bounce", "name": " The \u202eSmiths &\n co " + "!" * 99, "keep": "1"}
    named = sheets.sheet(read_link(query), ENGLISH)
    assert named.title == "The Smiths & co " + "!" * 24
    assert str(named.based_on) == "Classic, with house rules"


def test_every_real_edition_is_at_most_three_questions_away():
    reached = {FIRST}
    for _ in range(3):
        reached = {
            to for at in reached for to in (FINDER[at].answers.values() if at in FINDER else [at])
        }
    assert reached == set(EDITIONS) - {"quick", "junior"} | {"lost"}
    assert FINDER["lost"].is_guess
    assert list(FINDER["lost"].answers.values()) == ["classic", "two-pop"]


def test_only_editions_that_rule_differently_are_named():
    assert comparison.elsewhere(Position.parse("red=7 blue="), 2, None) == []
    assert comparison.elsewhere(Position.parse("red=27 blue="), 5, None) == [
        ("Modern, Warp, Power, Quick and Junior", ["Step 27 to Finish 4; then the turn ends."])
    ]
    second_pop = Position.parse("red=2,F2,F3,F4 blue=9* pops=1", Rules.edition("power"))
    assert comparison.elsewhere(second_pop, 6, "blank") == [
        ("Classic, Quick and Junior", ["Step 2 to 8; then pop again."])
    ]


@pytest.mark.slow
def test_the_terminal_gives_the_same_sentences():
    printed = trouble("rules", "--compare").stdout
    for question in QUESTIONS.values():
        assert all(f"{who}: {answer}" in printed for who, answer in answers(question))
    assert trouble("moves", "red=27 blue=", "--die", 5, "--compare").stdout.endswith(
        "In Modern, Warp, Power, Quick and Junior:\n  Step 27 to Finish 4; then the turn ends.\n"
    )
