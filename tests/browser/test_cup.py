"""A family cup, from the shelf to its trophy."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_prizes import BO, MIA, RACE, win
from tests.browsing import assert_accessible, open_table, press
from tests.servers import table_request

# No moment ends by itself, and it is noted if a cup's is ever on the board beside a sticker's.
WATCH = """() => {
  const real = setTimeout;
  window.setTimeout = (job, ms, ...more) =>
    [2800, 6000, 14000].includes(ms) ? 0 : real(job, ms, ...more);
  new MutationObserver(() => {
    window.clashed ||= document.querySelectorAll(".moment, .cup-moment").length > 1;
  }).observe(document.getElementById("board"), { childList: true });
}"""


def put_stickers_away(page):
    while "cup-moment" not in page.locator(".moment, .cup-moment").get_attribute("class"):
        page.locator(".moment button").tap()


@pytest.mark.both_back_ends
def test_a_cup_shows_its_standings_after_the_stickers_and_ends_with_a_trophy(server, page):
    open_table(page, server.url, red=MIA, blue=BO, **RACE)
    page.evaluate(
        """async (request) => {
          const { src } = document.querySelector("script[src*='pages/table']");
          await (await import(new URL("../api/index.js", src))).api.keepSetUp(request);
        }""",
        table_request(red=MIA, blue=BO, **RACE),
    )
    page.goto(f"{server.url}/shelf")
    press(page, "Start a cup"), page.check("[name=length][value='2']"), press(page, "Start the cup")
    for news in ("Mia gets a star!", "Mia wins the cup!"):
        press(page, "Play for the cup")
        page.wait_for_selector("#table[data-version]", state="attached")
        page.evaluate(WATCH), win(server, page), put_stickers_away(page)
        expect(page.locator(".cup-moment")).to_contain_text(news)
        expect(page.locator("#announcer")).to_contain_text(news)
        expect(page.locator(".hand")).to_have_count(0)
        assert not page.evaluate("clashed")
        assert_accessible(page)
        page.keyboard.press("Escape")
        expect(page.locator(".cup-moment")).to_have_count(0)
        expect(page.locator("#cups li").last.get_by_role("img")).to_have_accessible_name("0 wins")
        page.goto(f"{server.url}/shelf")
    page.locator("#trophies button").tap()
    expect(page.locator("#ceremony")).to_contain_text("Mia wins the cup!")
    page.keyboard.press("Escape")
    page.locator("#record-list a").first.tap()
    expect(page.locator("#seats")).to_contain_text("Mia")
