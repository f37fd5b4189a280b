"""From the home page to the results, as people play."""

import re

from playwright.sync_api import expect

from tests.browsing import (
    LAPTOP,
    assert_accessible,
    open_more,
    open_table,
    press,
    ready,
    tap_on,
    version,
)
from tests.servers import BOT, PERSON
from trouble import Game


def play_to_the_end(page, pop, move):
    while True:
        page.wait_for_selector('#table[data-ready*="o"], #results:not([hidden])', state="attached")
        if page.is_visible("#results"):
            return expect(page.locator("#banner")).to_contain_text("win")
        pop() if page.get_attribute("#table", "data-ready") == "pop" else move()


def test_a_short_game_by_touch_with_its_results_replay_and_rematch(server, page, tmp_path):
    page.goto(server.url)
    page.wait_for_selector(".waiting", state="detached")
    assert_accessible(page)
    page.tap("#short")
    ready(page, "pop"), open_more(page)
    assert_accessible(page)
    page.get_by_label("Instant").tap()
    page.get_by_role("button", name="Close").tap()
    ways = iter([".peg.movable", ".target", "#choices button"] * 100)

    def move():
        way = next(ways)
        shared = way == ".target" and " " in page.get_attribute(way, "data-move")
        tap_on(page, ".peg.movable" if shared else way)

    play_to_the_end(page, lambda: tap_on(page, "#board .dome"), move)
    expect(page.locator("#story")).to_contain_text("Pip")
    page.get_by_text("Were the dice fair?").tap()
    expect(page.locator("#dice-charts figure:visible")).to_have_count(2)
    page.tap("#review-fold summary")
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
    page.get_by_role("button", name="Play again").tap()
    expect(page.locator("#seats")).to_contain_text("1 win")
    page.goto(f"{page.url}/replay")
    page.get_by_label("Which game").select_option("Game 1")
    expect(page.locator("#count")).to_have_text(re.compile("Step 0 of [1-9]"))


def test_a_game_by_keyboard_alone(server, new_page):
    page = new_page(LAPTOP, reduced_motion="reduce")
    seats = {"red": PERSON | {"name": "Jo"}, "blue": BOT}
    open_table(page, server.url, edition="quick", options={"pegs": 1}, **seats)

    def key(name):
        assert page.evaluate("document.activeElement.id") == "pop"
        page.keyboard.press(name)

    play_to_the_end(page, lambda: key("Space"), lambda: key("1"))
    expect(page.locator("#banner")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Jo pops a")


def test_a_little_player_gets_from_home_to_a_rematch_by_following_the_hand(server, page):
    page.clock.install()
    page.goto(server.url)
    press(page, "Pick players", "link")
    page.tap("#little"), page.tap("#open-pace")
    page.get_by_label("Instant").tap(), press(page, "Close"), page.tap("#start")
    ready(page, "pop")
    page.goto(server.url)
    press(page, "Delete"), page.locator("#question").get_by_role("button", name="Delete").tap()
    expect(page.locator("#no-games")).to_be_visible()
    page.reload()
    page.wait_for_selector(".waiting", state="detached")

    def follow_the_hand():
        page.clock.fast_forward(5000)  # The hand waits for the child to hesitate.
        expect(page.locator(".hand")).to_be_in_viewport()
        finger = page.locator(".hand").evaluate(
            "(hand) => ({x: hand.offsetLeft - scrollX, y: hand.offsetTop - scrollY})"
        )
        page.touchscreen.tap(**finger)

    def take_a_step():
        before = version(page)
        follow_the_hand()
        expect(page.locator("#table")).not_to_have_attribute("data-version", str(before))

    server.dice.next = [2, 1] + [6] * 12  # Pip has one turn, and then the child has the luck.
    follow_the_hand()
    play_to_the_end(page, take_a_step, take_a_step)
    expect(page.locator("#banner")).to_have_text("Fox wins!")
    page.locator(".moment button").tap()  # The hand waits until the new stickers have been shown.
    expect(page.locator(".moment")).to_have_count(0)
    take_a_step()
    expect(page.locator("#results")).to_be_hidden()
    expect(page.locator("#seats")).to_contain_text("1 win")
    ready(page, "pop"), take_a_step()
