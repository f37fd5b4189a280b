"""Finds the questions that someone means, from their own words and in their own language.

Words are compared without case or accents. A question scores for each of its ideas that the words
name, and less for the rare words that they share with its title and answers.
"""

import re
import unicodedata
from collections import Counter
from difflib import get_close_matches
from functools import lru_cache
from math import log

from trouble.engine.messages import Language
from trouble.referee.answers import answers
from trouble.referee.questions import QUESTIONS
from trouble.referee.vocabulary import ABOUT, IDEAS

_LONGEST = 200
_MOST_FOUND = 4
_STEM = 5  # Words of a title or an answer are compared by this many letters.
_RARE = 3  # A word that more questions than this have says nothing.
_ALIKE = 0.75  # How alike a mistyped word must be, from 0 to 1.
_HOUSE_RULE = 0.8  # Other things being equal, the usual rule is the one that is meant.
_MAIN_IDEA, _IN_TITLE, _IN_ANSWER = 1.4, 0.8, 0.4


def search(text: str, language: Language) -> list[str]:
    """The keys of the few questions that fit best, best first."""
    scores = _index(language).scores(_words(text[:_LONGEST].replace("*", " ")))
    best = sorted(scores, key=scores.__getitem__, reverse=True)[:_MOST_FOUND]
    return [key for key in best if scores[key] > max(scores[best[0]] / 3, _IN_ANSWER)]


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    plain = "".join(char for char in plain if unicodedata.category(char) not in ("Mn", "Cf"))
    return re.findall(r"\w+\*?", plain)


def _pattern(phrase: list[str]) -> str:
    """Matches a phrase's words in order, with up to four others between each and the next."""
    return r"(?: \w+){0,4} ".join(word.replace("*", r"\w*") for word in phrase)


def _stems(words: list[str]) -> set[str]:
    return {word[:_STEM] for word in words if len(word) >= _STEM}


class _Index:
    """One language's words for every question."""

    def __init__(self, language: Language) -> None:
        phrases = {
            idea: [words for part in language.text(listed).split(",") if (words := _words(part))]
            for idea, listed in IDEAS.items()
        }
        self._ideas = {
            idea: re.compile(rf"\b(?:{'|'.join(map(_pattern, listed))})\b")
            for idea, listed in phrases.items()
        }
        self._shared_by = Counter(idea for ideas in ABOUT.values() for idea in ideas)
        listed = {word for each in phrases.values() for phrase in each for word in phrase}
        self._beginnings = tuple(word[:-1] for word in listed if word.endswith("*"))
        self._known = {word.rstrip("*") for word in listed}
        self._weights: dict[str, dict[str, float]] = {}  # For each stem, its weight in questions.
        for key, question in QUESTIONS.items():
            title = _words(language.text(question.title))
            told = _words(" ".join(language.text(answer) for _, answer in answers(question)))
            self._known.update(title, told)
            for words, weight in ((told, _IN_ANSWER), (title, _IN_TITLE)):
                for stem in _stems(words):
                    self._weights.setdefault(stem, {})[key] = weight

    def scores(self, typed: list[str]) -> dict[str, float]:
        """Each question that has anything to do with some words, with how much."""
        words = list(map(self._corrected, typed))
        named = {idea for idea, pattern in self._ideas.items() if pattern.search(" ".join(words))}
        scores: dict[str, float] = {}
        for key, ideas in ABOUT.items():
            if found := [idea for idea in ideas if idea in named]:
                worth = sum(
                    log(len(ABOUT) / self._shared_by[idea])
                    * (_MAIN_IDEA if idea == ideas[0] else 1)
                    for idea in found
                )
                usual = _HOUSE_RULE if key in QUESTIONS and QUESTIONS[key].house_rule else 1
                scores[key] = usual * worth + len(found) / len(ideas)
        for stem in sorted(_stems(words)):
            weights = self._weights.get(stem, {})
            for key, weight in weights.items() if len(weights) <= _RARE else ():
                scores[key] = scores.get(key, 0) + weight
        return scores

    def _corrected(self, word: str) -> str:
        """The word, or the known one that it is a slip or another form of."""
        if len(word) < _STEM - 1 or word in self._known or word.startswith(self._beginnings):
            return word
        near = (known for known in self._known if known[0] == word[0])
        return next(iter(get_close_matches(word, near, 1, _ALIKE)), word)


_index = lru_cache(maxsize=8)(_Index)
