"""The form of house rules."""

import pytest

from trouble import Rules
from trouble.engine.options import OPTIONS
from trouble.engine.rules import EDITIONS
from trouble.web.house_rules import GROUPS, WISHES


def test_every_option_is_in_one_group():
    assert sorted(name for group in GROUPS for name in group.lines) == sorted(OPTIONS)


@pytest.mark.parametrize("edition", EDITIONS)
def test_all_the_wishes_can_be_granted_at_once_in_any_edition(edition):
    wished = [pair for wish in WISHES.values() for pair in wish.options.items()]
    rules = Rules.edition(edition, **dict(wished))
    assert [(name, str(rules.options[name]).lower()) for name, _ in wished] == wished
