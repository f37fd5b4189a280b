"""Taps as children make them, sent as real touches."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import expect_position, open_table, press, ready

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
THUMB = {"x": 2, "y": 330, "id": 9}


class Glass:
    def __init__(self, page):
        self.page, self.resting = page, []
        self._session = page.context.new_cdp_session(page)

    def send(self, kind, *points):
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})

    def rest_thumb(self):
        self.resting = [THUMB]
        self.send("touchStart", THUMB)

    def middle_of(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "id": 1}

    def tap(self, selector, slide=0):
        at = self.middle_of(selector)
        self.send("touchStart", *self.resting, at)
        for part in (0.5, 1) if slide else ():
            self.send("touchMove", *self.resting, at | {"y": at["y"] - slide * part})
        self.send("touchEnd", *([at | {"y": at["y"] - slide}] if self.resting else []))


@pytest.mark.parametrize("has_thumb", [True, False])
def test_a_peg_and_a_card_take_a_tap_beside_a_resting_thumb_or_one_that_slides(
    server, new_page, has_thumb
):
    page = new_page(PHONE)
    server.dice.next = [6, 6]
    open_table(page, server.url, position="red=2,12 blue= die=6")
    glass, slide = Glass(page), 0 if has_thumb else 22
    ready(page, "move")
    if has_thumb:
        glass.rest_thumb()
    glass.tap('.peg[data-colour="red"][data-place="12"]', slide)
    expect_position(page, "red=H,H,2,18")
    ready(page, "pop"), glass.tap("#pop", slide), ready(page, "move")
    glass.tap('#choices [data-source="2"]', slide)
    expect_position(page, "red=H,H,8,18")
    glass.tap("#open-menu", slide)
    expect(page.locator("#menu")).to_be_visible()


def test_a_scroll_that_begins_on_a_button_is_no_tap(server, new_page):
    (page := new_page(PHONE)).goto(server.url)
    page.wait_for_selector("#starts:not(.waiting)")
    page.evaluate("addEventListener('click', () => { window.clicked = true; }, true)")
    Glass(page).tap("#play", slide=120)
    page.wait_for_function("scrollY > 0")
    assert page.evaluate("window.clicked") is None


def test_the_second_tap_of_a_double_tap_hits_nothing_that_the_first_one_showed(server, new_page):
    page = new_page(PHONE)
    page.clock.install()
    open_table(page, server.url, position="red=2,12 blue=")
    ready(page, "pop"), press(page, "Menu")
    page.locator("#end").click(trial=True)
    at = Glass(page).middle_of("#end")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)  # However slow this machine is.
    page.touchscreen.tap(at["x"], at["y"])
    expect(page.locator("#question")).to_be_visible()
    for _ in range(5):
        page.clock.run_for(150), page.touchscreen.tap(at["x"], at["y"])
        hit = page.evaluate("({ x, y }) => document.elementFromPoint(x, y).className", at)
        assert (hit, page.locator("#question").is_visible()) == ("tap-cover", True)
    page.clock.resume(), press(page, "End the game")
    expect(page.locator("#places li")).to_have_count(2)
    expect(page.locator("#places")).not_to_contain_text("1st")


def test_dates_are_written_as_the_reader_writes_them(server, new_page):
    page = new_page(locale="en-GB")
    open_table(page, server.url), page.goto(server.url)
    expect(page.locator("#games")).to_contain_text(
        re.compile(r"\d+ \w+ 20\d\d, \d\d:\d\d(?! ?[AP]M)")
    )


def test_a_replay_that_is_stepped_quickly_keeps_its_counter_and_sentence_up(server, page):
    server.dice.next = [3]
    open_table(page, server.url, position="red=2,12 blue=")
    (
        ready(page, "pop"),
        page.tap("#pop"),
        ready(page, "move"),
        page.tap('#choices [data-source="12"]'),
    )
    expect_position(page, "red=H,H,2,15"), page.reload()
    expect(page.locator("#log [aria-hidden]:not(svg)")).to_have_text(
        "Red moves the front peg 3 spaces."
    )
    page.goto(f"{page.url}/replay#0")
    expect(page.locator("#count")).to_have_text("Step 0 of 2")
    told = page.evaluate("""() => [1, 2].map(() => {
      document.getElementById("next").click();
      return ["count", "said"].map((id) => document.getElementById(id).firstChild.textContent);
    })""")
    assert told == [
        ["Step 1 of 2", "Red pops a 3."],
        ["Step 2 of 2", "Red moves the front peg 3 spaces."],
    ]
