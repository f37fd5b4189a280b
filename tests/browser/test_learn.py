"""The Learn page: whose it is, their skill, and the way to their puzzles."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import assert_accessible, open_table, press, ready
from tests.hosting import back_end as ask
from tests.learning import backup_after, played
from tests.servers import BOT, PERSON, until


def restore(page, url, file):
    page.goto(f"{url}/"), page.wait_for_selector("#starts:not(.waiting)")
    page.locator("#upload").set_input_files(
        {"name": "ours.json", "mimeType": "text/plain", "buffer": file}
    )
    expect(page.locator("#file-note")).to_contain_text("restored", timeout=90_000)


@pytest.mark.both_back_ends
def test_skill_is_worked_out_in_the_background_and_leads_to_puzzles(server, page):
    restore(page, server.url, backup_after(8, "random", "tactical"))
    press(page, "Learn", role="link")
    expect(page.locator("#skill-figure")).to_be_visible(timeout=90_000)
    expect(page.locator("#skill-working")).to_be_hidden(timeout=90_000)
    assert int(page.inner_text("#skill-figure")) < 40
    expect(page.locator("#skill")).to_contain_text("good choices: a skill of 50")
    assert_accessible(page)
    theme = page.inner_text("#practise").removeprefix("Practise: ")
    page.tap("#practise")
    expect(page.locator("main")).to_contain_text(theme)


def test_a_little_player_learns_with_no_figure(server, page):
    restore(page, server.url, backup_after(1, "random", little=True))
    page.request.post(f"{server.url}/app/family/people", data={"name": "Dad"})
    press(page, "Learn", role="link")
    page.get_by_role("radio", name="Dad").check()
    expect(page.locator("#skill")).to_contain_text("So far: 0.")
    expect(page.locator("#skill")).to_contain_text("with the tutor on, do not count")
    page.reload()
    expect(page.get_by_role("radio", name="Dad")).to_be_checked()
    page.tap("#daily")
    expect(page.locator("#footnote")).to_have_text("Your answer counts for Dad.")
    press(page, "Back to Learn", role="link")
    page.get_by_role("radio", name="Mia").check()
    assert ask(page, "skillOf", "mia") is None
    expect(page.locator("#skill")).to_be_hidden()
    page.goto(f"{server.url}/shelf"), page.get_by_role("radio", name="Mia").check()
    expect(page.locator("#rungs")).to_contain_text("good choices")
    expect(page.locator("#rungs")).not_to_contain_text(re.compile(r"\d"))


def test_a_lucky_win_over_a_top_bot_says_what_its_star_takes(server, page):
    seed = next(seed for seed in range(99) if played("random", "tactical", seed)[1])
    restore(page, server.url, backup_after(1, "random", "tactical", first=seed))
    until(lambda: ask(page, "family")["people"][0]["nearly_beaten"], seconds=90)
    server.dice.next = [1]
    seats = {"red": PERSON | {"name": "Mia"}, "blue": BOT | {"bot": "tactical"}}
    open_table(page, server.url, **seats, position="red=27,F2,F3,F4 blue=H,H,H,H")
    ready(page, "pop"), page.tap("#pop"), ready(page, "move"), page.tap("#choices button")
    expect(page.get_by_text("Mia has won against Bolt! The star also")).to_have_count(1)
