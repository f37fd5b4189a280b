"""The rule sheet that a link asks for, with its pictures."""

from collections.abc import Mapping
from typing import NamedTuple

from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import Language, Words, paragraph, say
from trouble.engine.rules import Rules
from trouble.narration.rules import Section, based_on, rules_title, sheet_sections
from trouble.referee import comparison, examples
from trouble.referee.links import edition_in, link_to, name_in, rules_in
from trouble.table.views.shapes import Frame


class Sheet(NamedTuple):
    """`chosen` and `name` are what was asked for. After a `problem`, other rules are shown."""

    title: Words
    based_on: Words  # Under a family's own title, what it would otherwise be.
    name: str
    edition: str
    chosen: Mapping[str, object]
    link: str
    way_back: str  # Added to a link to the set-up, if the sheet was opened from one.
    sections: list[tuple[Section, Frame | None]]
    differences: Mapping[Words, Mapping[str, Words]]
    problem: Words


def sheet(query: Mapping[str, str], language: Language) -> Sheet:
    """A link with options that cannot be read still gets its edition's rules, and the reason."""
    problem: Words = ""
    try:
        rules = rules_in(query)
    except TroubleError as error:
        rules = Rules.edition(edition_in(query))
        problem = paragraph(words_of(error), say("These are the rules without your changes."))
    name = "" if problem else name_in(query)
    edition = based_on(rules, query.get("edition") and edition_in(query))[0]
    return Sheet(
        title=name or rules_title(rules, edition),
        based_on=rules_title(rules, edition) if name else "",
        name=name_in(query),
        edition=edition,
        chosen=rules.options | (dict(query) if problem else {}),
        link=link_to(rules, name, edition),
        way_back="&from=setup" if query.get("from") == "setup" else "",
        sections=[
            (s, examples.picture(s.key, rules, language)) for s in sheet_sections(rules, edition)
        ],
        differences=comparison.differences(),
        problem=problem,
    )
