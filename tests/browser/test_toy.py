"""The table as a toy: its pegs, its cards, a little player, the keys and the win."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import (
    LAPTOP,
    assert_accessible,
    expect_position,
    open_more,
    open_table,
    press,
    ready,
    tab_to,
    tap_on,
)
from tests.servers import BOT, PERSON

MIA = PERSON | {"name": "Mia", "animal": "cat"}


def test_pegs_wear_their_animal_and_have_moods_unless_plain_ones_are_asked_for(server, page):
    open_table(page, server.url, red=MIA, blue=BOT, position="red=4,16,F4 blue=0 die=1")
    ready(page, "move")
    expect(page.locator('.peg[data-colour="red"] [href="#face-cat"]')).to_have_count(4)
    expect(page.locator('.peg[data-colour="blue"] [href="#face-bumper"]')).to_have_count(4)
    expect(page.locator("#banner")).to_have_text("A 1! Pick a cat")
    for place, mood in (("16", "worried"), ("F4", "glad")):
        expect(page.locator(f'.peg[data-place="{place}"]')).to_have_attribute("data-mood", mood)
    assert not re.search(r"\d", page.inner_text("#board"))
    assert (
        page.evaluate("getComputedStyle(document.querySelector('.movable'), '::after').content")
        == "none"
    )
    open_more(page), page.get_by_label("Plain pegs").check(), press(page, "Close")
    expect(page.locator('.peg [href="#sign-red"]')).to_have_count(4)
    expect(page.locator("#banner")).to_have_text("A 1! Pick a peg")


def test_a_card_shares_its_tint_with_its_peg_and_a_tap_on_the_victim_bumps(server, page):
    open_table(page, server.url, position="red=4,9 blue=26 die=3")
    ready(page, "move")
    expect(page.locator("#choices .brief")).to_have_text(["Back peg", "Bump Blue"])
    expect(page.locator('.peg[data-move="2"]')).to_have_attribute("data-place", "9")
    expect(page.locator('.dot[data-move="2"]')).to_have_count(2)
    tap_on(page, '.peg[data-place="26"] .body')
    expect_position(page, "red=H,H,4,12 blue=H,H,H,H")


def test_the_board_is_there_before_the_table_answers(server, page):
    game = open_table(page, server.url)
    page.route_web_socket(re.compile("socket"), lambda _: None)
    page.goto(f"{server.url}/g/{game}")
    expect(page.locator("#board .hole").first).to_be_visible()


def test_the_menu_button_is_not_drawn_until_it_works(server, page):
    game, held = open_table(page, server.url), []
    page.route("**/pages/table.js", lambda route, _: held.append(route))
    page.goto(f"{server.url}/g/{game}", wait_until="commit")
    expect(page.locator("#board")).to_be_visible()
    expect(page.locator("#open-menu")).to_be_hidden()
    held[0].continue_(), page.tap("#open-menu")
    expect(page.locator("#menu")).to_be_visible()


def test_the_board_read_out_leaves_the_cards_of_the_moves_in_sight(server, page):
    open_table(page, server.url, green=BOT, position="red=4,9 green=3,8 blue=11,26 die=3")
    ready(page, "move")
    for width, height in (360, 640), (640, 360):
        page.set_viewport_size({"width": width, "height": height})
        open_more(page), page.tap("#hear-board")
        expect(page.locator("#notice")).to_contain_text("the die shows 3")
        notice, cards = (page.locator(each).bounding_box() for each in ("#notice", "#choices"))
        above = notice["y"] + notice["height"] <= cards["y"]
        assert above or notice["x"] + notice["width"] <= cards["x"]


def test_the_focus_ring_is_light_on_the_cloth_and_dark_in_a_sheet(server, page):
    page.goto(f"{server.url}/")
    tab_to(page, page.locator("#short"))
    expect(page.locator("#short")).to_have_css("outline-color", "rgb(255, 255, 255)")
    page.locator("[data-globe]").press("Enter")
    ink = page.locator("#languages").evaluate("sheet => getComputedStyle(sheet).color")
    assert ink != "rgb(255, 255, 255)"
    expect(page.locator("#languages :focus")).to_have_css("outline-color", ink)


def test_a_move_is_taken_back_after_the_bot_has_played(server, page):
    server.dice.next = [3]
    open_table(page, server.url, blue=BOT, position="red=4,9 blue=2 die=2")
    ready(page, "move"), page.tap('.choice[data-source="4"]')
    expect_position(page, "blue=H,H,H,5 turn=red")
    page.tap("#take-back")
    expect_position(page, "red=H,H,4,9 blue=H,H,H,2 turn=red die=2")


def test_on_a_shared_screen_it_is_plain_who_is_next_and_only_moves_can_be_automatic(server, page):
    server.dice.next = [2, 2, 3]
    seats = {"red": MIA, "green": BOT, "blue": PERSON | {"name": "Dad"}}
    open_table(page, server.url, **seats, position="red=4 green=4 blue=4 die=1", pace="normal")
    ready(page, "move")
    page.locator("#tray").get_by_label("Move for me").tap()
    expect(page.locator("#seats .next")).to_contain_text("Dad")
    expect(page.locator("#banner")).to_have_text("Dad's turn! Press the dome")
    ready(page, "pop"), page.tap("#pop")
    expect_position(page, "blue=H,H,H,6 turn=red")


def test_a_little_player_is_told_counted_along_and_taught_once(server, page):
    page.add_init_script("window.said = []; speechSynthesis.speak = (u) => said.push(u.text)")
    server.dice.next = [2]
    open_table(page, server.url, red=MIA | {"little": True}, position="red=26 blue=", pace="normal")
    expect(page.locator(".hand")).to_be_visible()
    page.tap("#pop"), ready(page, "move"), page.tap("#pop")
    expect(page.locator("#tip")).to_contain_text("Safe in Finish!")
    said = [text for text in page.evaluate("said") if text]
    assert said[:5] == ["Mia's turn! Press the dome", "2", "A 2! Tap the cat", "1", "2"]
    assert page.evaluate("JSON.parse(localStorage.explained)") == ["finish"]


@pytest.mark.parametrize(
    ("key", "code", "shows"),
    [
        ("&", "Digit1", "#table[data-position*='7,9']"),
        ("ь", "KeyM", "#menu[open]"),
        ("m", "Semicolon", "#menu[open]"),
        ("и", "KeyB", "#announcer p:text('Red: 2 at Home')"),
        (" ", "Space", "#banner:has-text('Press 1 to 2')"),
    ],
)
def test_the_keys_work_on_french_and_russian_keyboards(server, new_page, key, code, shows):
    page = new_page(LAPTOP)
    open_table(page, server.url, position="red=4,9 blue= die=3")
    ready(page, "move")
    page.dispatch_event("body", "keydown", {"key": key, "code": code})
    expect(page.locator(shows)).to_be_attached()


def test_the_win_is_on_the_board_and_its_replay_is_the_game_as_it_was_played(server, page):
    table = {"red": BOT, "blue": MIA, "position": "red=3 blue=27,F2,F3,F4 turn=blue die=1"}
    open_table(page, server.url, **table)
    ready(page, "move"), page.tap("#choices button")
    expect(page.locator('.champions [href="#face-cat"]')).to_be_in_viewport()
    expect(page.locator("#banner")).to_have_text("Mia wins!")
    expect(page.locator("#rematch")).to_be_in_viewport()
    expect(page.locator("#dice-charts")).to_be_hidden()
    assert_accessible(page)
    press(page, "Play again")
    expect(page.locator(".champions")).to_have_count(0)
    page.goto(f"{page.url}/replay")
    expect(page.locator("#count")).to_have_text("Step 0 of 1")
    expect(page.locator("[data-seat=blue]")).to_have_attribute("data-corner", "3")
    press(page, "Play")
    expect(page).to_have_url(re.compile(r"round=1#1$"))
    assert_accessible(page)


def test_the_story_of_a_first_win_names_its_new_stickers(server, page):
    server.dice.next = [6, 6, 6, 6, 6, 4]
    mia = PERSON | {"name": "Mia"}
    open_table(page, server.url, red=mia, options={"pegs": 1}, first="red")
    for _ in range(6):
        ready(page, "pop"), page.tap("#pop"), ready(page, "move"), page.tap("#choices button")
    expect(page.locator(".new-stickers")).to_contain_text("New stickers for Mia!")
    expect(page.locator(".new-stickers")).to_contain_text("Lucky sixes")
