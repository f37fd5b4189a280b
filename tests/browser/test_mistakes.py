"""The tutor, and learning from a game afterwards, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browsing import assert_accessible, expect_position, open_more, open_table, press, ready
from tests.servers import PERSON

START = "red=7,20,F3,F4 blue=26,F2,F3,F4"  # With a 5, the peg on 7 bumps blue's last one.
SEATS = {"red": PERSON | {"name": "Ann"}, "blue": PERSON | {"name": "Bo"}}


def pass_up_the_bump(page):
    ready(page, "move"), page.tap("#choices [data-source='20']")


@pytest.mark.both_back_ends
def test_from_the_tutors_question_to_trying_the_move_again(server, page):
    server.dice.next = [5]
    open_table(page, server.url, **SEATS, position=START)
    open_more(page), page.get_by_label("Tutor for Ann").check()
    page.keyboard.press("Escape"), ready(page, "pop"), page.tap("#pop"), pass_up_the_bump(page)
    expect(page.locator("#banner")).to_have_text("Sure?")
    expect(page.locator("#recent")).to_have_text("Another move looks stronger: Bumps Bo back Home.")
    expect(page.locator("#think-again")).to_be_focused()
    ready(page, "move"), page.tap("#think-again")
    expect(page.locator("#choices button")).to_have_count(2)
    page.reload(), ready(page, "move"), page.tap("#keep-move"), expect_position(page, "7,25")
    page.tap("#take-back"), ready(page, "move"), page.tap("#hint")
    expect(page.locator("#banner")).to_contain_text("Bumps Bo back Home")
    expect(page.locator("#recent")).to_be_empty()
    pass_up_the_bump(page), ready(page, "pop")
    page.tap("#open-menu"), page.tap("#end"), page.tap("#question [value=end]")

    # The review opens with its answer, and does not give away the move.
    page.tap("#review-fold summary")
    review = page.locator("#review")
    expect(review.locator("> :first-child")).to_contain_text("Mostly skill")
    expect(review.locator("ol")).to_contain_text("There was a stronger move.")
    link = review.get_by_role("link", name="Chances")
    link.scroll_into_view_if_needed()
    was_at = link.bounding_box()["y"]
    link.tap()
    expect(page.locator("#chances li")).to_contain_text(["The best move.", "It was played."])
    assert_accessible(page)
    press(page, "Play from here"), ready(page, "move"), expect_position(page, "7,20.*die=5")
    page.tap("#open-menu"), press(page, "Back to the earlier game", "link")
    expect(page.locator("#chances li")).to_have_count(2)
    page.tap("#to-table")
    expect(link).to_be_focused()
    assert link.bounding_box()["y"] == pytest.approx(was_at, abs=2)

    expect(page.locator("#retries a")).to_have_text(["Try those moves again Ann"])
    review.get_by_role("link", name="Try those moves again").tap()
    page.wait_for_selector("#exercise[data-state=move]")
    assert "%" not in page.locator("#mistakes").inner_text()
    page.tap("#exercise [data-source='7']")
    expect(page.locator("#then")).to_have_text("In the game, you moved the front peg.")
    press(page, "Next"), page.reload()
    expect(page.locator("#outcome")).to_contain_text("a top move in 1 of 1 choice")
    page.evaluate("history.back()")
    expect(review.locator(".answer")).to_be_attached()
    expect(review.get_by_role("link", name="Try those moves again")).to_be_in_viewport()
