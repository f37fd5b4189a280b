"""Each question's answers, with a family's own first."""

from trouble.engine.messages import Words, say
from trouble.engine.rules import EDITIONS, Rules
from trouble.narration.rules import edition_titles
from trouble.referee.links import Link
from trouble.referee.questions import QUESTIONS, Question

Answers = list[tuple[Words, Words]]


def answers(question: Question, first: str = "classic") -> Answers:
    """Pairs of editions' titles and the answer that they share, with that of `first` first."""
    groups: dict[Words, list[str]] = {}
    for name in EDITIONS:
        groups.setdefault(question.answer(Rules.edition(name)), []).append(name)
    ordered = sorted(groups.items(), key=lambda group: first not in group[1])
    return [(edition_titles(names), answer) for answer, names in ordered]


def answered(link: Link) -> list[tuple[str, Question, Answers]]:
    """Every question with its answers. If a link's house rules change one, that comes first."""
    listed = []
    for key, question in QUESTIONS.items():
        given, own = answers(question, link.edition), question.answer(link.rules)
        if own != given[0][1]:
            given.insert(0, (link.name or say("Your house rules"), own))
        listed.append((key, question, given))
    return listed
