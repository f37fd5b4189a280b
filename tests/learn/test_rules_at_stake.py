"""The rules that a puzzle reminds its player of."""

import pytest

from trouble import Position, Rules
from trouble.learn.puzzles import shipped
from trouble.learn.rules_at_stake import rules_at_stake
from trouble.narration.rules import rule_sections


@pytest.mark.parametrize(
    ("edition", "text", "beginnings"),
    [
        ("classic", "red=2,8 blue= die=1", []),
        ("classic", "red=2,26 blue= die=3", ["A peg needs an exact count"]),
        ("quick", "red=2,26 blue= die=3", ["No exact count"]),
        ("modern", "red=1,5 blue= die=2", ["Ending on a Double Trouble"]),
        ("modern", "red=2,12 blue= die=2", ["On a 1"]),
        ("warp", "red=2,4 blue= die=2", ["End your count on a warp"]),
        ("warp", "red=2,6 blue=4 die=5", ["End your count on a warp"]),
        ("warp", "red=0,2 blue= die=5", []),
        ("power", "red=1,2 blue= die=3 power=blank", []),
        ("power", "red=1,2 blue= die=3 power=boost", ["Boost"]),
        ("power", "red=1 blue= die=3 power=start", ["Start"]),
        ("power", "red=1,2 blue= die=3 power=shield", ["Shield", "Nobody can land"]),
        ("power", "red=1,2 blue=2* die=3 power=blank", ["Nobody can land"]),
    ],
)
def test_a_rule_is_named_only_where_a_move_meets_it(edition, text, beginnings):
    found = [str(rule) for rule in rules_at_stake(Position.parse(text, Rules.edition(edition)))]
    assert len(found) == len(beginnings), found
    assert all(map(str.startswith, found, beginnings)), found


def test_every_reminder_is_a_rule_of_its_puzzles_edition():
    reminded = set()
    for puzzle in list(shipped().values())[::3]:
        reminded |= {(puzzle.edition, str(rule)) for rule in rules_at_stake(puzzle.position)}
    assert len(reminded) > 5
    for edition, rule in reminded:
        sections = rule_sections(Rules.edition(edition))
        assert rule in [str(line.text) for section in sections for line in section.lines]
