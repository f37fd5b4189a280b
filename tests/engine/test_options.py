"""Every option that is declared is worded, documented, given a case, and known to the oracle."""

import pickle
import random
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from tests import oracle, strategies
from tests.engine.test_cases import outcomes, position_of, rows
from trouble import Game, Position, Rules, RulesError
from trouble.engine import core
from trouble.engine.errors import words_of
from trouble.engine.formats import record
from trouble.engine.messages import Message
from trouble.engine.options import CONFLICTS, OPTIONS, Options, conflict_in
from trouble.engine.rules import EDITIONS, rules_code

# These two only set a game up, so no single pop shows them.
SET_UPS = {
    "head_start": lambda rules: Position.start(rules).pegs("red")[-1] == 0,
    "first": lambda rules: Game(rules).pop()[0].kind == "popped",
}


def test_rules_has_every_option_and_begins_classic():
    assert Rules().options == {name: option.classic for name, option in OPTIONS.items()}


def test_an_options_type_allows_only_its_values():
    """mypy checks the reverse: that the type allows each value."""
    for name, kind in get_type_hints(Options).items():
        if get_origin(kind) is Literal:
            assert get_args(kind) == tuple(value.setting for value in OPTIONS[name].values)


def test_rules_are_pickled_by_name():
    rules = Rules.edition("power", pegs=2)
    assert b"power_die" in (stored := pickle.dumps(rules))
    assert (loaded := pickle.loads(stored)) == rules
    assert rules_code(loaded) == rules_code(rules)


def test_no_two_options_share_a_bit():
    taken = 0
    for option in OPTIONS.values():
        most = (1 << option.numbers[-1].bit_length()) - 1 << option.shift if option.numbers else 0
        bits = most or sum(value.bits for value in option.values)
        assert not taken & bits
        taken |= bits
    assert taken < 2**63


def test_the_codes_that_name_solved_tables_never_change():
    codes = [rules_code(Rules.edition(name)) for name in EDITIONS]
    assert codes == [0x400C, 0x24008, 0x24012, 0x24032, 0x24052, 0x2204, 0x20_0000_2204]
    assert core.max_pops(rules_code(Rules(max_pops=10**6, bump_pops=True))) == 10**6


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_it_has_words_and_a_row_in_the_manual(option):
    assert isinstance(option.label, Message)
    for value in option.values:
        assert isinstance(value.words, Message) or value.words == value.text
    assert len({str(value.words) for value in option.values}) == len(option.values)
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    (row,) = [line for line in manual.splitlines() if line.startswith(f"| `{option.name}` |")]
    assert option.numbers or all(f"`{value.text}`" in row for value in option.values)


def told(text, rules, die, power):
    try:
        found = outcomes(Position.parse(text, rules), die, power)
    except ValueError:
        return None
    return {source: str(after) for source, after in found.items()}


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_it_has_a_case_that_would_fail_without_it(option):
    if option.name in SET_UPS:
        changed = Rules(**{option.name: option.values[1].setting})
        assert (SET_UPS[option.name](Rules()), SET_UPS[option.name](changed)) == (False, True)
        return
    shown = set()
    for case in rows("cases.jsonl"):
        settings = position_of(case).rules.options
        without = settings | {option.name: option.classic}
        if without != settings and not conflict_in(without):
            pop = case["die"], case["power"]
            if told(case["position"], Rules(**without), *pop) != case["results"]:
                shown.add(settings[option.name])
    # One number stands for them all.
    assert shown if option.numbers else shown == {value.setting for value in option.values[1:]}


@pytest.mark.parametrize(
    "change", [c for c in strategies.each_change() if not c.keys() & SET_UPS], ids=str
)
def test_the_oracle_knows_it_and_agrees(change):
    """Play until the option changes what the oracle does, which shows that the oracle reads it."""
    ((name, _),) = change.items()
    rules, rng = Rules(**strategies.settled(change)), random.Random(1)
    unaware = rules.options | {name: OPTIONS[name].classic}
    for _ in range(40):
        position = Position.start(rules, oracle.ORDER)
        while not position.is_over:
            state, pop = oracle.State.of(position), rng.choice(strategies.pops(rules))
            found, expected = outcomes(position, *pop), oracle.outcomes(state, *pop)
            assert texts(found) == texts(expected)
            # The oracle has no need of an option that the position or the pop already shows.
            shown = name == "pegs" or pop[1] == "boost"
            if shown or texts(oracle.outcomes(replace(state, options=unaware), *pop)) != texts(
                found
            ):
                return
            position = rng.choice(list(found.values()))
    pytest.fail("The oracle plays the same without this option.")


def texts(results):
    return {source: str(after) for source, after in results.items()}


@pytest.mark.parametrize("conflict", CONFLICTS, ids=lambda c: f"{c.option}-{c.other}")
def test_a_conflict_is_refused_in_a_familys_words_and_a_programmers(conflict):
    others = [v.setting for v in OPTIONS[conflict.other].values if v.setting != conflict.must_be]
    for setting, other in product(conflict.settings, others):
        settings = {conflict.option: setting, conflict.other: other}
        with pytest.raises(RulesError, match=f"{conflict.option}={setting}") as refusal:
            Rules(**settings)
        assert words_of(refusal.value) == conflict.reason
        assert not set("=_") & set(str(conflict.reason))
        assert Rules(**strategies.settled(settings)).options[conflict.option] == setting


@pytest.mark.parametrize("change", strategies.each_change(), ids=str)
def test_a_record_names_every_option(change):
    data = record.to_data(Game(Rules(**strategies.settled(change))))
    assert data["options"] == Rules().options | strategies.settled(change)
    assert change.items() <= record.from_data(data).position.rules.options.items()
