"""The longer texts: help and rules."""

from trouble.engine.rules import Rules
from trouble.narration.rules import EDITION_CARDS, marked_sections, rules_title
from trouble.referee.answers import answers
from trouble.referee.questions import QUESTIONS

HELP = (
    "Type a key, then Enter.",
    "",
    "Enter   pop the die, or make your only move",
    "1 to 4  choose a move",
    "t       take back your choice of peg, until the next pop",
    "i       ask for a hint",
    'tutor   switch on a tutor who asks "Sure?" before a costly move, or off',
    "b       read out the board",
    "r       read the rules of this game",
    "h       show this help",
    "q       quit; the game is kept",
    "",
    "Each colour counts steps from its own Start, which is an arrow on the board.",
    "XX is Double Trouble. Warps join @ with @, and & with &. [ marks a shield.",
)


def rules_page(rules: Rules) -> list[str]:
    """The rules in force."""
    lines = [f"Trouble: {rules_title(rules)}"]
    for section in marked_sections(rules):
        lines += ["", str(section.title)]
        lines += [f"- {text}" + (f" ({mark}.)" if mark else "") for text, mark in section.lines]
    return lines


def comparison_page() -> list[str]:
    """The editions, and how each answers the common questions."""
    lines = [f"{name:8} {card.blurb}" for name, card in EDITION_CARDS.items()]
    for question in QUESTIONS.values():
        lines += [
            "",
            str(question.title),
            *(f"- {who}: {answer}" for who, answer in answers(question)),
        ]
    return lines
