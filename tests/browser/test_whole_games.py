"""From the home page to the results, as people play."""

import re

from playwright.sync_api import expect

from tests.browsing import LAPTOP, assert_accessible, open_table, press, tap_on
from tests.servers import BOT, PERSON
from trouble import Game


def play_to_the_end(page, pop, move):
    while True:
        page.wait_for_selector('#table[data-ready*="o"], #results:not([hidden])', state="attached")
        if page.is_visible("#results"):
            return expect(page.locator("#headline")).to_contain_text("win")
        pop() if page.get_attribute("#table", "data-ready") == "pop" else move()


def test_a_short_game_by_touch_with_its_results_replay_and_rematch(server, page, tmp_path):
    page.goto(server.url)
    assert_accessible(page)
    page.tap("#short")
    page.tap("#open-menu")
    assert_accessible(page)
    page.get_by_label("Instant").tap()
    page.get_by_role("button", name="Close").tap()
    ways = iter([".peg.movable", ".target", "#choices button"] * 100)

    def move():
        way = next(ways)
        shared = way == ".target" and " " in page.get_attribute(way, "data-number")
        tap_on(page, ".peg.movable" if shared else way)

    play_to_the_end(page, lambda: tap_on(page, "#board .dome"), move)
    expect(page.locator("#story")).to_contain_text("Pip")
    expect(page.locator("#dice-charts figure")).to_have_count(2)
    expect(page.locator("#review")).to_contain_text(re.compile("estimate|exact"))
    assert_accessible(page)
    with page.expect_download() as download:
        page.tap("#download")
    download.value.save_as(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").is_over

    page.tap("#replay")
    expect(page.locator("#said")).to_have_text("The start.")
    page.tap("#next")
    expect(page.locator("#said")).to_contain_text("pops a")
    assert_accessible(page)
    page.locator("#step").press("End")
    expect(page.locator("#said")).to_contain_text("wins!")
    press(page, "Table", "link")
    page.tap("#rematch")
    expect(page.locator("#seats")).to_contain_text("1 win")
    page.goto(f"{page.url}/replay")
    page.get_by_label("Which game").select_option("Game 1")
    expect(page.locator("#banner")).to_have_text(re.compile("Step 0 of [1-9]"))


def test_a_game_by_keyboard_alone(server, new_page):
    page = new_page(LAPTOP, reduced_motion="reduce")
    seats = {"red": PERSON | {"name": "Jo"}, "blue": BOT}
    open_table(page, server.url, edition="quick", options={"pegs": 1}, **seats)

    def key(name):
        assert page.evaluate("document.activeElement.id") == "pop"
        page.keyboard.press(name)

    play_to_the_end(page, lambda: key("Space"), lambda: key("1"))
    expect(page.locator("#headline")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Jo pops a")
