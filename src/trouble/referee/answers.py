"""Each question's answers, with a family's own first."""

from collections.abc import Mapping

from trouble.engine.errors import RulesError
from trouble.engine.messages import Words, say
from trouble.engine.rules import EDITIONS, Rules
from trouble.narration.rules import edition_titles
from trouble.referee.links import edition_in, name_in, rules_in
from trouble.referee.questions import QUESTIONS, Question

Answers = list[tuple[Words, Words]]


def answers(question: Question, first: str = "classic") -> Answers:
    """Pairs of editions' titles and the answer that they share, with that of `first` first."""
    groups: dict[Words, list[str]] = {}
    for name in EDITIONS:
        groups.setdefault(question.answer(Rules.edition(name)), []).append(name)
    ordered = sorted(groups.items(), key=lambda group: first not in group[1])
    return [(edition_titles(names), answer) for answer, names in ordered]


def answered(query: Mapping[str, str]) -> list[tuple[str, Question, Answers]]:
    """Every question with its answers. If a link's house rules change one, that comes first."""
    edition = edition_in(query)
    try:
        rules = rules_in(query)
    except RulesError:  # The rule sheet and the board say what is wrong with them.
        rules = Rules.edition(edition)
    listed = []
    for key, question in QUESTIONS.items():
        given, own = answers(question, edition), question.answer(rules)
        if own != given[0][1]:
            given.insert(0, (name_in(query) or say("Your house rules"), own))
        listed.append((key, question, given))
    return listed
