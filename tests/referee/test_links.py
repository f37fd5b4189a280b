"""Links, as people retype them and as mail and chat deliver them."""

import random
from itertools import product
from urllib.parse import parse_qsl, quote

import pytest

from tests.referee.test_messages import random_rules
from trouble import Rules
from trouble.engine.errors import RulesError
from trouble.engine.messages import ENGLISH
from trouble.engine.options import OPTIONS
from trouble.engine.rules import EDITIONS
from trouble.referee.links import link_to, name_in, read_link, rules_in


def fields(text):
    return dict(parse_qsl(text, keep_blank_values=True))


def read(text, own=()):
    return read_link(fields(text), own)


@pytest.mark.parametrize(
    "text",
    [
        "edition=two-pop&must-bump=true&lane=no-jumping",
        "Edition=Two+Pop&MUST_BUMP=Yes&Lane=No%20Jumping",
        "edition=twopop&mustBump=on&lane=nojumping",
        "edition = two_pop & must bump = 1 & lane = no_%0D%0Ajumping ",
        "edition=two-pop&must_bump&lane=no_jumping&",
        "?edition=two-pop;must_bump=true;lane=no_jumping/",
        "edition=two-pop&must_bump=true&lane=no_jumping?utm_source=mail&fbclid=Ab_1&_ga=2&si=x",
    ],
)
def test_a_retyped_link_is_read(text):
    link = read(text)
    assert link.rules == Rules.edition("two-pop", must_bump=True, lane="no_jumping")
    assert (link.edition, link.fields, link.problem) == ("two-pop", {}, "")


MANGLES = {
    "as it is": lambda text: text,
    "as HTML": lambda text: text.replace("&", "&amp;"),
    "as HTML twice": lambda text: text.replace("&", "&amp;amp;"),
    "in brackets": lambda text: text + ").",
    "in bold": lambda text: text + "*!",
    "encoded again": lambda text: quote(text, safe=""),
    "encoded twice more": lambda text: quote(quote(text, safe=""), safe=""),
    "with its escapes escaped": lambda text: text.replace("+", "%20").replace("%", "%25"),
    "tracked": lambda text: text + "&utm_medium=a%26b&gclid=1&igsh=abc",
}


@pytest.mark.parametrize("mangle", MANGLES)
def test_any_rules_and_their_name_survive_the_post(mangle):
    for seed, name in enumerate(["", "Mémé & Co.", "100% fun (really)", "a=b?"] * 5):
        rules = random_rules(random.Random(seed))
        link = read(MANGLES[mangle](link_to(rules, name)))
        assert (link.rules, link.name, link.fields, link.problem) == (rules, name, {}, "")


def test_a_last_name_or_board_loses_only_the_sentences_punctuation():
    assert name_in(fields("pegs=2&name=The+Smiths).")) == "The Smiths"
    assert name_in(fields("pegs=2&name=Ours+(new),")) == "Ours (new)"
    assert read("Die=3&position=red%253D4%2Bblue%253D9*.").fields == {
        "die": "3",
        "position": "red=4 blue=9*",
    }


def test_what_is_not_understood_is_named_and_the_rest_is_kept():
    text = "edition=nine&pegs=-1&max_pops=2.5&warps=yes&must-jump=true&name=Odd"
    link = read(text)
    assert (link.rules, link.name) == (Rules(warps=True), "Odd")
    assert str(link.problem) == (
        "This link's edition is not one that we know: 'nine'. "
        "This link has a setting that we do not know, for: Pegs each and Pops in a turn. "
        "Part of this link was not understood: 'must-jump'."
    )
    with pytest.raises(RulesError):
        rules_in(fields(text))


def test_a_pages_own_fields_are_left_as_they_are():
    query = {"pegs": "2", "Other": "edition=warp&pegs=1."}
    assert read_link(query, ["other"]).fields == {"other": "edition=warp&pegs=1."}
    assert read_link(query).unknown == ["Other"]
    assert rules_in(query) == Rules(pegs=2)
    assert read("from=setup").view(ENGLISH).rules is None


def test_the_rule_that_a_link_asks_for_wins_a_conflict_with_its_edition():
    for edition, option in product(EDITIONS, OPTIONS.values()):
        for value in option.values:
            link = read(f"edition={edition}&{option.name}={value.text}")
            assert link.rules.options[option.name] == value.setting
            asked = Rules.edition(edition).options | {option.name: value.setting}
            assert bool(link.problem) == (link.rules.options != asked)
    settled = read("edition=modern&lane=bounce").view(ENGLISH)
    assert settled.rules.options == {"one": "move", "exact_finish": "true", "lane": "bounce"}
    assert settled.problem.endswith("The other rule was changed.")
