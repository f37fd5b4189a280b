"""Searching the questions. The phrasings are model-made.

The words were chosen to fit `tuned.tsv`. `unseen.tsv` was written afterwards, so it measures them:
do not tune to it.
"""

from pathlib import Path

import pytest

from trouble.engine.messages import ENGLISH
from trouble.referee.questions import QUESTIONS
from trouble.referee.search import search
from trouble.referee.vocabulary import ABOUT, IDEAS
from trouble.web.catalogues import Catalogues

CATALOGUES = Catalogues()
LANGUAGES = {code: CATALOGUES.find(code) for code in ("en", "de", "es", "fi", "fr")}


def phrasings(name):
    text = (Path(__file__).with_name("phrasings") / f"{name}.tsv").read_text("utf-8")
    return [line.split("\t") for line in text.splitlines()]


@pytest.mark.parametrize(("name", "shown", "first"), [("tuned", 1, 0.89), ("unseen", 0.8, 0.7)])
def test_everyday_phrasings_find_their_question(name, shown, first):
    found = [(key, search(text, LANGUAGES[code])) for code, text, key in phrasings(name)]
    assert sum(key in keys for key, keys in found) >= shown * len(found)
    assert sum([key] == keys[:1] for key, keys in found) >= first * len(found)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_question_is_found_by_its_title_in_any_case(code):
    language = LANGUAGES[code]
    for key, question in QUESTIONS.items():
        assert key in search(language.text(question.title).upper(), language)


def test_every_question_has_ideas_and_every_idea_a_question():
    assert ABOUT.keys() == {*QUESTIONS, "luck"}
    assert {idea for ideas in ABOUT.values() for idea in ideas} == IDEAS.keys()


@pytest.mark.parametrize(
    "text", ["", "pizza", "what is the weather", "(*[\\", "\ud800", "z" * 9999]
)
def test_other_things_find_nothing(text):
    assert search(text, ENGLISH) == []
