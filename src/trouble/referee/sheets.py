"""The rule sheet that a link asks for, with its pictures."""

from collections.abc import Mapping
from typing import NamedTuple

from trouble.engine.messages import Language, Words
from trouble.narration.rules import Section, based_on, rules_title, sheet_sections
from trouble.referee import comparison, examples
from trouble.referee.links import Link
from trouble.referee.odds.ways import TIPS, WAYS, Key, Way
from trouble.table.views.shapes import Frame


class Sheet(NamedTuple):
    """What the page of rules shows."""

    title: Words
    based_on: Words  # Under a family's own title, what it would otherwise be.
    edition: str
    sections: list[tuple[Section, Frame | None, Words]]  # Each with its picture and caption.
    differences: Mapping[Words, Mapping[str, Words]]
    tips: Mapping[Key, Way]  # The page asks for each one's worth, for each number of `players`.
    players: tuple[int, ...]


def sheet(link: Link, language: Language) -> Sheet:
    """The rules in a link, written out."""
    rules = link.rules
    edition = based_on(rules, link.edition)[0]
    return Sheet(
        title=link.name or rules_title(rules, edition),
        based_on=rules_title(rules, edition) if link.name else "",
        edition=edition,
        sections=[
            (s, examples.picture(s.key, rules, language), examples.caption(s.key, rules))
            for s in sheet_sections(rules, edition)
        ],
        differences=comparison.differences(),
        tips=TIPS | {"tactical": WAYS["tactical"]},
        players=(4,) if rules.teams else (2, 3, 4),
    )
