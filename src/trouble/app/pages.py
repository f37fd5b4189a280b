"""Every page, declared once. The server's routes, the site's files and all links come from here."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from trouble.engine.messages import Language
from trouble.engine.rules import EDITIONS
from trouble.referee.answers import answered
from trouble.referee.finder import FINDER, FIRST
from trouble.referee.links import Link, read_link
from trouble.referee.odds.ways import WAYS
from trouble.referee.sheets import sheet

Query = Mapping[str, str]
Values = dict[str, Any]


@dataclass(frozen=True)
class Page:
    """`path` is its address on a server. In the travel edition it is the file `NAME.html`.

    Its template is given `values`, and whatever `from_query` makes of the address's query. The
    travel edition writes a page with `from_query` in the worker, and any other when it is built.
    """

    path: str
    template: str
    values: Values = field(default_factory=dict)
    from_query: Callable[[Query, Language], Values] | None = None
    needs_server: bool = False


def _from_link(values: Callable[[Link, Language], Values]) -> Callable[[Query, Language], Values]:
    """For a page of the referee's, which is also given its `link`."""

    def from_query(query: Query, language: Language) -> Values:
        link = read_link(query)
        return values(link, language) | {"link": asdict(link.view(language))}

    return from_query


@_from_link
def _finder(link: Link, _: Language) -> Values:
    at = link.fields.get("at", FIRST)
    ask = FINDER.get(at, FINDER[FIRST])
    return {"ask": ask, "found": at if at in EDITIONS else None, "first": ask is FINDER[FIRST]}


@_from_link
def _rules(link: Link, language: Language) -> Values:
    return sheet(link, language)._asdict()


@_from_link
def _questions(link: Link, _: Language) -> Values:
    return {"questions": answered(link), "edition": link.edition}


PAGES = {
    "home": Page("/", "home.html"),
    "setup": Page("/new", "setup.html"),
    "shelf": Page("/shelf", "shelf.html"),
    "family": Page("/family", "family.html"),
    "table": Page("/g/{game}", "table.html", {"view": "board"}),
    "television": Page("/g/{game}/tv", "table.html", {"view": "tv"}, needs_server=True),
    "replay": Page("/g/{game}/replay", "replay.html"),
    "learn": Page("/learn", "learn.html"),
    "puzzle": Page("/learn/puzzle", "puzzle.html"),
    "lesson": Page("/learn/lesson", "lesson.html"),
    "mistakes": Page("/g/{game}/mistakes", "mistakes.html"),
    "finder": Page("/referee", "referee/finder.html", from_query=_finder),
    "rules": Page("/referee/rules", "referee/rules.html", from_query=_rules),
    "questions": Page("/referee/questions", "referee/questions.html", from_query=_questions),
    "position": Page("/referee/position", "referee/position.html"),
    "luck": Page("/referee/luck", "referee/luck.html"),
    "trial": Page("/referee/luck/try", "referee/trial.html", {"ways": WAYS}),
    "dome": Page("/dome", "referee/dome.html"),
}
