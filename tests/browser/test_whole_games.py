"""From the home page to the results, as people play."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browsing import LAPTOP, assert_accessible, open_table, press, tab_to, tap_on
from tests.servers import Running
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
    page.goto(server.url)
    tab_to(page, page.get_by_role("link", name="Choose players and rules"))
    page.keyboard.press("Enter")
    page.wait_for_selector(".minutes:not(:empty)")
    for control, keys in (
        (page.get_by_label("Red's name"), ["J", "o"]),
        (page.locator("[name=edition]:checked"), ["ArrowUp"]),
        (page.locator("summary"), ["Enter"]),
        (page.get_by_label("Pegs each"), ["1"]),
        (page.locator("[name=pace]:checked"), ["ArrowRight", "ArrowRight"]),
    ):
        tab_to(page, control)
        for key in keys:
            page.keyboard.press(key)
    assert_accessible(page)
    tab_to(page, page.get_by_role("button", name="Start the game"))
    page.keyboard.press("Enter")

    def key(name):
        assert page.evaluate("document.activeElement.id") == "pop"
        page.keyboard.press(name)

    play_to_the_end(page, lambda: key("Space"), lambda: key("1"))
    expect(page.locator("#headline")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Jo pops a")
    page.goto(server.url)
    expect(page.locator("#play")).to_contain_text("Quick: Jo, Bolt")


def test_a_child_picks_an_animal_and_the_table_says_who_is_youngest(server, page):
    page.goto(f"{server.url}/new")
    page.get_by_label("Who plays blue").select_option("person")
    page.get_by_role("group", name="Blue's animal").get_by_label("Frog").tap()
    page.locator("[value=modern]").tap()
    page.tap("summary")
    page.get_by_label("Two colours each").select_option("true")
    press(page, "Start the game")
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Frog").first.tap()
    expect(page.locator("#banner")).to_contain_text("Frog’s turn")
    expect(page.locator("#seats li")).to_have_count(4)


def test_games_outlive_a_change_of_port_and_browser_and_can_be_opened_and_deleted(
    new_page, tmp_path
):
    with Running(tmp_path / "games.db") as server:
        page = new_page()
        page.goto(f"{server.url}/#key={server.site.ticket}")
        expect(page.locator("#no-games")).to_be_visible()
        open_table(page, server.url, position="red=4 blue= die=6")
        page.close()
    with Running(tmp_path / "games.db") as server:
        page = new_page(expected=["422"])
        page.goto(f"{server.url}/#key={server.site.ticket}")
        press(page, "Resume", "link")
        expect(page.locator("#choices button")).to_have_count(2)
        page.goto(server.url)
        press(page, "Delete")
        page.get_by_role("dialog").get_by_role("button", name="Delete").tap()
        expect(page.locator("#games li")).to_have_count(0)
        (tmp_path / "saved.json").write_text('{"format": ')
        page.set_input_files("#upload", tmp_path / "saved.json")
        expect(page.locator("#games-problem")).to_contain_text("cut short")
        Game(first="blue").save(tmp_path / "saved.json")
        page.set_input_files("#upload", tmp_path / "saved.json")
        expect(page.locator("#banner")).to_contain_text("Blue’s turn")
        page.close()


def test_preferences_that_the_first_release_stored_still_start_their_game(server, page):
    stored = (Path(__file__).parents[1] / "data" / "preferences-v1.json").read_text("utf-8")
    page.add_init_script(f"Object.assign(localStorage, {stored})")
    page.goto(server.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "winter")
    summary = json.loads(json.loads(stored)["lastSetUp"])["summary"]
    expect(page.locator("#play-what")).to_have_text(summary)
    page.tap("#play")
    expect(page.locator("#seat-list strong")).to_contain_text(["Jo", "Frog", "Bolt", "Wait"])


def test_set_up_settles_a_conflict_for_the_option_just_chosen(server, page):
    page.goto(f"{server.url}/new")
    page.tap("summary")
    one, exact = page.get_by_label("What a 1 does"), page.get_by_label("Exact count to Finish")
    one.select_option("others_enter")
    expect(exact).to_have_value("false")
    expect(page.locator("#problem")).to_contain_text("could never finish. The other rule")
    exact.select_option("true")
    expect(one).to_have_value("move")
