"""The games that a family's people have finished, and the pairs and records that they add up to."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal, NamedTuple, get_args

from trouble.family.people import People
from trouble.family.progress import Outcome, TableProgress

Feat = Literal["comeback", "sixes", "bumps", "wait", "pops"]  # Each is a field of `Outcome`.
_LEAST = 2  # A feat of one is no record.


@dataclass(slots=True)
class Round:
    """One game that somebody won. `games` are the tables that hold a copy of it, or once did."""

    source: str
    at: int
    number: int
    games: list[str] = field(default_factory=list)
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # By each person's id of today.


def rounds_of(people: People, tables: Iterable[TableProgress]) -> list[Round]:
    """Every round, once however many copies there are of it, in the order that they ended."""
    found: dict[str, Round] = {}
    for table in tables:
        for fact in table.facts:
            if (outcome := fact.outcome) and (person := people.with_id(fact.person)):
                each = found.setdefault(fact.source, Round(fact.source, outcome.at, outcome.round))
                each.at = min(each.at, outcome.at)
                each.games = sorted({*each.games, table.id})
                # Two who played each other may have been joined since.
                if outcome.won or person.id not in each.outcomes:
                    each.outcomes[person.id] = outcome
    return sorted(found.values(), key=lambda each: (each.at, each.number, each.source))


class Best(NamedTuple):
    """A record, and everyone who set it in that round."""

    feat: Feat
    amount: int
    holders: list[str]
    round: Round


def records(rounds: Sequence[Round]) -> Iterator[Best]:
    """The best of each feat. Whoever did it first keeps it until it is beaten."""
    for feat in get_args(Feat):
        best = None
        for each in rounds:
            amounts = {person: getattr(own, feat) for person, own in each.outcomes.items()}
            if (most := max(amounts.values())) >= (best.amount + 1 if best else _LEAST):
                best = Best(feat, most, [p for p in amounts if amounts[p] == most], each)
        if best:
            yield best


def meetings(rounds: Iterable[Round]) -> dict[tuple[str, str], list[Round]]:
    """The rounds in which each two people played on different sides."""
    found: dict[tuple[str, str], list[Round]] = {}
    for each in rounds:
        for one, other in combinations(sorted(each.outcomes), 2):
            if each.outcomes[one].side != each.outcomes[other].side:
                found.setdefault((one, other), []).append(each)
    return found
