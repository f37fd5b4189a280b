"""The rule cases and move-tree counts in tests/data."""

import json
from collections import Counter
from pathlib import Path

import pytest

from trouble import Position, Rules

DATA = Path(__file__).parents[1] / "data"


def rows(name):
    paths = DATA / name, DATA / f"house-{name}"
    return [json.loads(line) for path in paths for line in path.read_text().splitlines()]


def position_of(row):
    return Position.parse(row["position"], Rules.edition(row["edition"], **row["options"]))


def outcomes(position, die, power):
    popped, _ = position.pop(die, power)
    return {str(move): popped.play(move)[0] for move in popped.moves} or {"-": popped}


@pytest.mark.parametrize("case", rows("cases.jsonl"), ids=lambda case: case["rule"])
def test_rule_case(case):
    found = outcomes(position_of(case), case["die"], case["power"])
    assert {source: str(after) for source, after in found.items()} == case["results"]


@pytest.mark.slow
@pytest.mark.parametrize("row", rows("perft.jsonl"), ids=lambda row: row["edition"])
def test_perft(row):
    start = position_of(row)
    powers = ("blank", "boost", "start", "shield") if start.rules.power_die else (None,)
    level = Counter({start: 1})
    for paths, positions in zip(row["paths"], row["positions"], strict=True):
        following = Counter()
        for position, ways in level.items():
            for die in () if position.is_over else range(1, 7):
                for power in powers:
                    for after in outcomes(position, die, power).values():
                        following[after] += ways
        level = following
        assert (level.total(), len(level)) == (paths, positions)
