"""What a screen shows and says when something happens that its player did not do."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_family_life import ANN, NEAR_WIN, play
from tests.browser.test_online import join, pair, pop
from tests.browsing import choose_rule, open_more, open_table, press, ready, show_at, version
from tests.servers import OPEN, until
from tests.walking import layout_faults

LITTLE = ANN | {"little": True, "animal": "fox"}
CHOICE = "red=1,9 blue=3 turn=red"
LISTEN = """
  window.said = [];
  speechSynthesis.speak = ({ text }) => text && said.push(text);
  speechSynthesis.cancel = () => said.push("(hush)");
"""


@pytest.fixture
def listening(new_page):
    def new(**more):
        page = new_page(**more)
        page.add_init_script(LISTEN)
        return page

    return new


def said(page):
    return page.evaluate("said")


def change(page, setting, value):
    before = version(page)
    open_more(page), page.check(f"[name={setting}][value='{value}']"), press(page, "Close")
    until(lambda: version(page) > before)


def test_a_little_player_hears_that_time_is_up_and_is_not_told_to_play(server, listening):
    server.dice.next = [2]
    ann, bob = pair(server, listening, red=LITTLE, position=CHOICE)
    change(bob, "pace", "slow"), open_more(bob), bob.check("[name=timer][value='15']")
    expect(ann.locator("#notice")).to_contain_text("The timer is on.")
    why = "Time is up. A bot makes this move for Ann."
    until(lambda: ann.text_content("#banner") == why, 40), ready(bob, "pop")
    assert why in said(ann)
    assert said(ann).count("Your turn! Press the dome") == 1
    assert "A 2! Pick a fox" not in said(ann)
    press(ann, "Menu"), press(ann, "Leave")
    expect(ann.locator("#question-text")).to_contain_text("a bot moves for you")


def test_a_nudge_a_hint_and_a_take_back_are_told_after_the_pop(server, listening):
    server.dice.next = [2]
    ann, bob = listening(), listening()
    bob.clock.install()
    open_table(ann, server.url, red=LITTLE, blue=OPEN, position=CHOICE), join(bob, ann.url, "Bob")
    pop(ann), expect(bob.locator("#banner")).to_have_text("Ann popped a 2")
    bob.clock.fast_forward(20_000), press(bob, "Nudge Ann")
    expect(ann.locator("#banner")).to_have_text("Ann, it is your go!")
    assert said(ann)[-1] == "Ann, it is your go!"
    ready(ann, "move"), ann.tap("#hint")
    expect(ann.locator("#banner")).to_contain_text("Hint:")
    assert said(ann)[-1] == ann.text_content("#banner")
    ready(ann, "move"), ann.tap("#choices button"), ready(bob, "pop"), ann.tap("#take-back")
    expect(bob.locator("#notice")).to_have_text("Ann takes the move back.")
    expect(ann.locator("#notice")).to_be_empty()


def test_mute_and_closing_a_lesson_stop_the_voice(server, listening):
    page = listening()
    page.clock.install()
    open_table(page, server.url, first="red"), ready(page, "pop")
    open_more(page), press(page, "Where is everyone?")
    until(lambda: "It is Red's turn." in " ".join(said(page)))
    press(page, "Menu"), press(page, "Mute")
    assert said(page)[-1] == "(hush)"
    press(page, "Mute"), press(page, "Close"), press(page, "Rules")
    page.evaluate("said.length = 0")
    page.get_by_role("button", name="Show and tell: Bumping").evaluate(
        "(button) => { button.click(); button.closest('dialog').close(); }"
    )
    until(lambda: said(page)), page.clock.run_for(15_000)
    assert said(page) == ["(hush)"]


def test_one_tap_lends_both_of_a_players_colours_and_one_takes_them_back(server, new_page):
    ann, bob = new_page(), new_page()
    sides = {"red": ANN, "blue": ANN, "green": OPEN, "yellow": OPEN}
    open_table(ann, server.url, options={"teams": True}, first="green", **sides)
    join(bob, link := ann.url, "Bob"), press(bob, "Play both colours"), ready(bob, "pop")
    lent = ann.locator("#seats [data-seat]", has_text="bot plays")
    bob.goto(server.url), press(ann, "Let a bot play")
    expect(lent).to_have_count(2)
    bob.goto(link), expect(lent).to_have_count(0)
    press(bob, "Menu"), press(bob, "Players and bots")
    for count, colour in enumerate(("green", "yellow"), 1):
        press(bob, f"Let a bot play: {colour}"), bob.tap("#question [value=gentle]")
        expect(lent).to_have_count(count)
    press(bob, "Close"), press(bob, "Take my seat back")
    expect(lent).to_have_count(0)


def test_changing_the_game_holds_the_timer_and_hears_that_it_is_too_late(server, new_page):
    server.dice.next = [2]
    ann, bob = pair(server, new_page, red=ANN, position="red=1 blue=3 turn=blue")
    change(ann, "timer", 60), press(ann, "Menu"), press(ann, "Change the game", "link")
    expect(bob.locator("#banner")).to_have_text("Paused")
    press(ann, "Back to the table", "link"), ready(bob, "pop")
    press(ann, "Menu"), press(ann, "Change the game", "link")
    press(bob, "Go on"), play(bob)
    expect(ann.locator("#problem")).to_contain_text("The game has begun.")


def test_a_guest_at_the_results_is_asked_about_a_change_before_any_timer_runs(server, listening):
    server.dice.next = [1]
    ann, bob = pair(server, listening, red=LITTLE, **NEAR_WIN)
    change(ann, "timer", 60), play(ann)
    expect(bob.locator("#banner")).to_have_text("Ann wins!")
    expect(bob.locator("#timer")).to_be_hidden()
    until(lambda: "Ann wins!" in said(ann))
    assert [words for words in said(ann) if "Bring all your pegs in" in words] == []
    press(ann, "Change the game", "link"), ann.wait_for_selector("#seat-blue")
    ann.tap("#open-house"), choose_rule(ann, "first", "youngest")
    ann.keyboard.press("Escape"), ann.tap("#little"), press(ann, "Start the game")
    ann.locator("#question").get_by_role("button", name="Grandma Jo").tap()
    expect(bob.locator("#asking")).to_contain_text("Who starts: Youngest")
    expect(bob.locator("#timer")).to_be_hidden()
    show_at(bob, 568, 320, "200%")
    assert layout_faults(bob) == []
    press(bob, "Let's play"), ready(bob, "pop")
    expect(bob.locator("#timer")).to_be_visible()


def test_a_guest_who_was_away_when_their_seat_went_is_told_on_returning(server, new_page):
    ann, bob = pair(server, new_page, red=ANN)
    link = bob.url
    bob.goto(server.url), press(ann, "Menu"), press(ann, "Change the game", "link")
    expect(ann.locator("#seat-blue")).to_have_text("Grandma Jo")
    ann.tap("#seat-blue"), ann.tap("#pick-gentle"), press(ann, "Start the game")
    press(ann, "Start anyway"), ann.wait_for_url(link), bob.goto(link)
    expect(bob.locator("#notice")).to_have_text("You have no seat now.")


def test_a_guest_who_stood_in_for_the_host_is_still_invited_by_the_host(server, new_page):
    ann, bob = new_page(), new_page()
    open_table(ann, server.url, red=ANN, green=OPEN, blue=OPEN)
    join(bob, link := ann.url, "Bob"), ann.goto(server.url)
    expect(bob.locator("[data-chair=red]")).to_contain_text("away")
    ann.goto(link), expect(bob.locator("[data-chair=red]")).not_to_contain_text("away")
    press(bob, "Leave my seat: green"), press(bob, "Open the seat")
    expect(bob.locator("#lobby-title")).to_have_text("Ann invites you to play Trouble!")
