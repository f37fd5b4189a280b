"""The referee's pages that are written from their query: each one's template and its values."""

from collections.abc import Callable, Mapping
from typing import Any

from trouble.engine.messages import Language, say
from trouble.engine.rules import EDITIONS, Rules
from trouble.engine.text import quoted
from trouble.referee.answers import answered
from trouble.referee.examples import film
from trouble.referee.finder import FINDER, FIRST
from trouble.referee.links import edition_in
from trouble.referee.questions import QUESTIONS
from trouble.referee.sheets import sheet
from trouble.table.refusal import Refusal
from trouble.table.views.shapes import Frame

Query = Mapping[str, str]


def _finder(query: Query, _: Language) -> dict[str, Any]:
    at = query.get("at", FIRST)
    ask = FINDER.get(at, FINDER[FIRST])
    return {"ask": ask, "found": at if at in EDITIONS else None, "first": ask is FINDER[FIRST]}


def _rules(query: Query, language: Language) -> dict[str, Any]:
    return sheet(query, language)._asdict()


def _questions(query: Query, _: Language) -> dict[str, Any]:
    return {"questions": answered(query), "edition": edition_in(query)}


def example_of(key: str, edition: str, language: Language) -> list[Frame]:
    """The example that the page of questions plays."""
    if key not in QUESTIONS:
        raise Refusal("unknown", say("There is no question {name}.", name=quoted(key)))
    return film(QUESTIONS[key], Rules.edition(edition), language)


# The template of each is `referee/NAME.html`.
VALUES: dict[str, Callable[[Query, Language], dict[str, Any]]] = {
    "finder": _finder,
    "rules": _rules,
    "questions": _questions,
}
