"""The rules in force as a child learns them: each topic with a small film that the engine plays."""

from dataclasses import dataclass

from trouble.engine.messages import Language
from trouble.engine.rules import Rules
from trouble.narration.rules import marked_sections
from trouble.referee import examples
from trouble.table.views.shapes import Frame, RuleLine


@dataclass(frozen=True, slots=True)
class Lesson:
    """One topic. Its `film` begins with the board, and may have no more."""

    key: str
    title: str
    lines: list[RuleLine]
    film: list[Frame]


def lessons(rules: Rules, edition: str | None, language: Language) -> list[Lesson]:
    """Every topic that these rules have."""
    return [
        Lesson(
            section.key,
            language.text(section.title),
            [
                RuleLine(text=language.text(text), mark=language.text(mark))
                for text, mark in section.lines
            ],
            examples.moving_picture(section.key, rules, language),
        )
        for section in marked_sections(rules, edition)
    ]
