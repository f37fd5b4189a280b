"""The rounds in which each person made choices, which their skill is worked out from."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from trouble.family.people import People
from trouble.family.progress import Fact, Outcome, TableProgress
from trouble.learn.skill import LATEST, Judged

_WORTH_JUDGING = 2 * LATEST  # A person's latest choices: enough for the figure and its trend.


class Played(NamedTuple):
    """A person's round, and the tables that hold a copy of it. It may not be `judged` yet."""

    games: list[str]
    fact: Fact
    outcome: Outcome
    judged: Judged | None


def histories(people: People, tables: Iterable[TableProgress]) -> dict[str, list[Played]]:
    """By each person's id of today, their rounds that had a choice, oldest first."""
    rounds: dict[tuple[str, str, tuple[int, ...]], Played] = {}
    judged: dict[tuple[str, str], Judged] = {}
    for table in tables:
        for fact in table.facts:
            if fact.judged:
                judged[fact.person, fact.source] = fact.judged
            if (outcome := fact.outcome) and outcome.choices and (p := people.with_id(fact.person)):
                key = p.id, fact.source, outcome.choices
                rounds.setdefault(key, Played([], fact, outcome, None)).games.append(table.id)
    found = defaultdict(list)
    for (person, source, _), each in sorted(rounds.items(), key=lambda item: _when(item[1])):
        found[person].append(each._replace(judged=judged.get((each.fact.person, source))))
    return found


def _when(played: Played) -> tuple[int, int, str]:
    return played.outcome.at, played.outcome.round, played.fact.source


def judged_in(history: Iterable[Played]) -> list[Judged]:
    """What the coach has found in these rounds."""
    return [each.judged for each in history if each.judged and each.judged.lost]


def waiting(history: Sequence[Played], kept: Set[str]) -> list[int]:
    """Which rounds are still to judge, oldest first. `kept` are the games that still exist."""
    found, choices = [], 0
    for index, each in reversed(list(enumerate(history))):
        if choices >= _WORTH_JUDGING:
            break
        if each.judged:
            choices += len(each.judged.lost)
        elif not kept.isdisjoint(each.games):
            found.append(index)
            choices += len(each.outcome.choices)
    return found[::-1]
