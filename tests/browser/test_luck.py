"""The referee's figures: Luck, and Try it yourself."""

import csv
import io
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browsing import assert_accessible, press
from trouble.engine.options import OPTIONS, conflict_in
from trouble.engine.rules import Rules
from trouble.referee.links import link_to

SHORT = "edition=quick&pegs=1"
TRIAL = "way=random&b=edition%3Djunior%26pegs%3D1&b_way=rush&players=2"
LONG_WAIT = 60_000


@pytest.mark.both_back_ends
def test_an_edition_is_answered_at_once_and_other_rules_fill_in(server, page):
    page.goto(f"{server.url}/referee/luck?edition=classic&players=2")
    luck, state = page.locator("[data-finding=luck]"), page.locator("#state")
    expect(luck).to_contain_text("mostly luck", timeout=LONG_WAIT)
    expect(luck.locator(".hundred").first.locator("use")).to_have_count(50)
    expect(page.locator("[data-finding=tips] .lane:has(.unsure) .name")).to_have_text("Spread out")
    expect(page.locator("[data-finding=shorter] .lane:visible")).to_have_count(5)
    assert_accessible(page)

    press(page, "House rules")
    page.select_option("[name=teams]", "true"), page.select_option("[name=must_bump]", "true")
    press(page, "Close")
    expect(page.locator("#players")).to_be_hidden()
    expect(page.locator("#findings")).not_to_contain_text("43,200")
    expect(page.locator("#share")).to_have_text(re.compile("^[1-9]"), timeout=LONG_WAIT)
    press(page, "Stop")
    expect(state).to_contain_text("Stopped")
    so_far = page.inner_text("#findings")
    press(page, "Go on")
    expect(page.locator("#findings")).not_to_have_text(so_far, use_inner_text=True, timeout=30_000)
    assert "must_bump=true" in page.evaluate("location.search")

    page.select_option("#rules select", label="Junior")
    expect(page.locator("[data-finding=first]")).to_contain_text("Yes:", timeout=LONG_WAIT)
    expect(page.locator("#filling")).to_be_hidden()
    assert page.evaluate("location.search") == "?edition=junior&players=2"

    page.get_by_role("radio", name="3").check(force=True), press(page, "Questions", "link")
    page.fill("#words", "is it all luck?"), expect(page.locator("#count")).to_contain_text("help")
    page.locator("#luck a").click()
    expect(page.get_by_role("radio", name="3")).to_be_checked()


@pytest.mark.both_back_ends
def test_a_trial_is_repeated_by_its_link_and_saved(server, page):
    page.goto(f"{server.url}/referee/luck/try?name=%3Cb%3EOurs&{SHORT}&{TRIAL}")
    press(page, "Play the games")
    expect(page.locator("#again")).to_be_visible(timeout=LONG_WAIT)
    expect(page.locator("[data-finding=waiting]")).to_contain_text("more waiting with A (<b>Ours")
    result, query = page.inner_text("#answers"), page.input_value("#link").partition("?")[2]
    with page.expect_download() as saving:
        press(page, "Save for a spreadsheet (CSV)")
    file = saving.value.path().read_bytes().decode()
    assert file.startswith("\ufeff")
    _, second = csv.DictReader(io.StringIO(file[1:]))
    assert (second["House rules"], second["Dice number"]) == ("Pegs each: 1", query[-6:])

    press(page, "Again with new dice")
    expect(page.locator("#link")).not_to_have_value(re.compile(query[-6:] + "$"))
    page.select_option("#way-a", "bump")
    expect(page.locator("#answers")).to_be_hidden()
    assert "seed" not in page.evaluate("location.search")

    page.goto(f"{server.url}/referee/luck/try?{query}).")
    expect(page.locator("#again")).to_be_visible(timeout=LONG_WAIT)
    assert page.inner_text("#answers") == result

    page.goto(f"{server.url}/referee/luck/try?{query[:-2].replace('rush', 'ru')}")
    expect(page.locator("#link-problem")).to_contain_text("b_way, seed. Its result cannot")
    expect(page.locator("#answers")).to_be_hidden()


def test_a_trial_with_many_house_rules_prints_on_one_sheet(server, page):
    options = Rules.edition("quick").options
    for name, option in OPTIONS.items():  # Every rule that can be changed, but for teams.
        other = next(each.setting for each in option.values if each.setting != options[name])
        if name != "teams" and not conflict_in(options | {name: other}):
            options |= {name: other}
    rules = link_to(Rules(**options | {"pegs": 1}), "Wide " * 8, "quick")
    arms = urlencode({"way": "gentle", "b": rules, "b_way": "bumper", "players": 2, "seed": 123456})
    page.goto(f"{server.url}/referee/luck/try?language=de&{rules}&{arms}")
    expect(page.locator("#again")).to_be_visible(timeout=LONG_WAIT)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
