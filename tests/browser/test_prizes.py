"""A new sticker's moment on the board, and the album."""

import pytest
from playwright.sync_api import expect

from tests.browsing import assert_accessible, open_table, press, ready
from tests.servers import OPEN, PERSON, until

MIA = PERSON | {"name": "Mia", "animal": "cat", "little": True}
BO = PERSON | {"name": "Bo", "animal": "frog"}
RACE = {"edition": "junior", "options": {"pegs": 1}, "first": "red"}
# The moment's timers stop, so that it waits for a tap however slow the machine is.
HOLD_PRIZES = """() => {
  const real = setTimeout;
  window.setTimeout = (job, ms, ...more) => (ms === 2800 ? 0 : real(job, ms, ...more));
}"""


def win(server, page):
    server.dice.next = [6, 6, 6, 6, 4]
    for _ in range(5):
        ready(page, "pop"), page.tap("#pop"), ready(page, "move"), page.tap("#choices button")


@pytest.mark.both_back_ends
def test_each_child_has_a_moment_once_and_then_finds_the_sticker_in_the_album(server, page):
    open_table(page, server.url, red=MIA, blue=BO, **RACE)
    page.evaluate(HOLD_PRIZES)
    win(server, page)
    for name, first in (("Mia", "Safe at last"), ("Bo", "Together")):
        expect(page.locator(".moment .whose")).to_contain_text(name)
        expect(page.locator(".prize > b")).to_have_text(first)
        expect(page.locator("#announcer")).to_contain_text(first)
        expect(page.locator(".prize img")).not_to_have_js_property("naturalWidth", 0)
        expect(page.locator(".hand")).to_have_count(0)
        page.locator(".moment button").tap()
    expect(page.locator(".moment")).to_have_count(0)
    expect(page.locator(".hand")).to_be_visible()
    expect(page.locator(".new-rewards").first).to_contain_text("Propeller cap")
    page.reload()
    expect(page.locator(".hand")).to_be_visible()
    expect(page.locator(".moment")).to_have_count(0)
    page.goto(f"{server.url}/shelf")
    page.locator("#players label", has_text="Bo").tap()
    page.locator("#album-tabs label", has_text="Sticking with it").tap()
    expect(page.locator(".album .earned b").locator("visible=true")).to_have_text(["Good sport"])
    assert_accessible(page)


def test_a_guest_who_missed_the_end_has_a_moment_and_can_answer_in_it(server, page, new_page):
    game = open_table(page, server.url, red=MIA, blue=OPEN, **RACE)
    (guest := new_page(reduced_motion="reduce")).goto(f"{server.url}/g/{game}")
    guest.add_init_script(f"({HOLD_PRIZES})()")
    guest.locator("#lobby-join [name=name]").fill("Bo"), guest.keyboard.press("Enter")
    until(lambda: guest.evaluate("'shelfBefore' in localStorage"))
    guest.goto("about:blank"), win(server, page)
    expect(page.locator(".new-stickers")).to_have_count(1)
    guest.goto(page.url)
    expect(guest.locator(".moment .whose")).to_contain_text("Bo")
    assert guest.evaluate("document.querySelector('.moment').getAnimations({subtree: true})") == []
    assert_accessible(guest)
    press(page, "Play again")
    expect(guest.locator("#asking")).to_contain_text("Mia")
    press(guest, "Play again")
    expect(guest.locator(".moment")).to_have_count(0)
    owed = guest.evaluate("JSON.parse(localStorage.prizesOwed)")
    assert [each["keys"] for each in owed] == [["buddy", "sport", "propeller"]]
