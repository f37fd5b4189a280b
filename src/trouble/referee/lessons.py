"""The rules in force as lessons for a child: each topic with a short animated example."""

from dataclasses import dataclass

from trouble.engine.messages import Language
from trouble.engine.rules import Rules
from trouble.narration.rules import marked_sections
from trouble.referee import examples
from trouble.table.views.shapes import Frame, RuleLine


@dataclass(frozen=True, slots=True)
class Lesson:
    """One topic. `film` is its example's frames, which may be only the starting board."""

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
