"""The referee keeps the edition that a family chose, and marks what they changed."""

import re

import pytest

from tests.tables import Evening
from trouble import Rules
from trouble.engine.messages import ENGLISH
from trouble.engine.options import OPTIONS, option_text
from trouble.engine.rules import EDITIONS
from trouble.referee import answers, examples, finder, lessons, questions, rulings, sheets
from trouble.referee.links import link_to, read_link, rules_in
from trouble.referee.rulings import ruling_for

NEAR_QUICK = {"edition": "classic", "exact_finish": "false", "head_start": "true"}


def test_the_chosen_edition_names_the_sheet_its_link_and_a_table():
    sheet = sheets.sheet(read_link(NEAR_QUICK), ENGLISH)
    assert str(sheet.title) == "Classic, with house rules"
    assert link_to(rules_in(NEAR_QUICK), chosen="classic").startswith("edition=classic")
    marks = {str(line.text): str(line.mark) for s, *_ in sheet.sections for line in s.lines}
    assert marks["A peg in Finish stays where it is."] == "House rule"
    assert marks["Every 6 earns another pop, with no limit."] == ""
    table = Evening.at(options={"exact_finish": False, "head_start": True}).join().table
    assert table.title == "Classic, with house rules"


@pytest.mark.parametrize(("edition", "mark"), [("classic", "House rule"), ("warp", "")])
def test_the_book_at_a_table_marks_what_the_sheet_marks(edition, mark):
    book = lessons.lessons(Rules.edition(edition, warps=True), edition, ENGLISH)
    assert next(lesson for lesson in book if lesson.key == "warp").lines[0].mark == mark


@pytest.mark.parametrize("name", OPTIONS)
def test_every_change_is_listed_and_no_problem_shows_an_options_spelling(name):
    for text in (*(option_text(value.setting) for value in OPTIONS[name].values), "nonsense"):
        query = {"edition": "modern", "safe_start": "true", name: text}
        link = read_link(query)
        sheet = sheets.sheet(link, ENGLISH)
        assert not re.search("[a-z]_[a-z]|=", str(link.problem))
        assert link.problem or text != "nonsense"
        if not link.problem and text != option_text(Rules.edition("modern").options[name]):
            listed = [str(line.text) for line in sheet.sections[-1][0].lines]
            assert any(line.startswith(str(OPTIONS[name].label)) for line in listed)


def test_the_finder_tells_warps_and_a_themed_die_apart():
    board = {str(words): to for words, to in finder.FINDER["board"].answers.items()}
    assert [to for words, to in board.items() if "and warps" in words] == ["warp"]
    assert all("2013" in words for words, to in board.items() if to in EDITIONS)
    dice = {str(words): to for words, to in finder.FINDER["dice"].answers.items()}
    assert [to for words, to in dice.items() if words.startswith("Two")] == ["power", "board"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_example_inside_finish_speaks_of_a_peg_that_could_be_there(edition):
    rules = Rules.edition(edition)
    frames = examples.film(questions.QUESTIONS["in-finish"], rules, ENGLISH)
    assert "Finish" in " ".join(event.text for frame in frames for event in frame.events)
    assert rules.exact_finish or "F4" in frames[0].board.pegs["red"]


def test_the_picture_of_bumping_shows_a_bump_in_teams_too():
    assert examples.picture("bump", Rules(teams=True), ENGLISH).moves[0].bumps


@pytest.mark.parametrize(
    ("query", "key", "who", "words"),
    [
        ({"lane": "bounce"}, "exact", "Your house rules", "back"),
        ({"lane": "bounce"}, "bounce", "Your house rules", "Yes."),
        ({"lane": "bounce"}, "one", "Classic", "one space"),
        ({"lane": "no_jumping"}, "own-peg", "Your house rules", "except in Finish"),
        ({"safe_start": "true", "name": "Gran"}, "safe", "Gran", "safe on its own Start"),
        ({"edition": "Modern", "lane": "bounce"}, "one", "Your house rules", "one space"),
    ],
)
def test_a_familys_own_answer_comes_first(query, key, who, words):
    ((editions, answer),) = (
        given[0] for name, _, given in answers.answered(read_link(query)) if name == key
    )
    assert str(editions).startswith(who) and words in str(answer)


@pytest.mark.parametrize("edition", ["classic", "power", "junior"])
def test_every_question_has_an_answer_under_every_house_rule(edition):
    for name, option in OPTIONS.items():
        for value in option.values:
            listed = answers.answered(read_link({"edition": edition, name: value.text}))
            assert all(str(given[0][1]).endswith((".", ".”")) for _, _, given in listed)


def test_a_ruling_words_its_chances_and_comparisons_truly():
    after_a_win = {"position": "red=F1,F2,F3,F4 green=5 blue=3", "play_on": "true", "die": "2"}
    assert rulings.ruling_for(after_a_win, ENGLISH).for_place
    forced = {"position": "red=4,26 blue=23", "must_bump": "true", "die": "5"}
    ruling = rulings.ruling_for(forced, ENGLISH)
    assert (ruling.for_place, ruling.elsewhere[0][0]) == (False, "every edition")


def test_a_ruling_calls_the_rules_by_the_familys_name():
    query = NEAR_QUICK | {"name": "Gran", "position": "red=4 blue=9 turn=red"}
    assert {ruling_for(query | pop, ENGLISH).rules for pop in ({}, {"die": "2"})} == {"Gran"}
