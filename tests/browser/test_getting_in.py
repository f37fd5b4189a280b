"""The front page, the set-up, a family's rules and the shelf."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browsing import (
    LAPTOP,
    assert_accessible,
    choose_rule,
    match_box,
    open_table,
    press,
    ready,
    tab_to,
)
from tests.families import Home
from tests.servers import BOT, OPEN, PERSON, Device, Running, table_request, until
from trouble import Game
from trouble.family.rewards import REWARDS


def visit(page, url):
    page.goto(url)
    page.wait_for_selector(".waiting", state="detached")


def tap(page, *ids):
    for each in ids:
        page.tap(f"#{each}")


def board(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def answer(page, name):
    page.locator("#question").get_by_role("button", name=name).click()


def table_of(page):
    """The table that the page is on its way to."""
    page.wait_for_url("**/g/*", timeout=180_000)  # Even it up may come first.
    return page.request.get(page.url.replace("/g/", "/api/games/")).json()["table"]


def names(table):
    return [seat["name"] for seat in table["seats"]]


def assert_fits_a_finger(page):
    small = page.evaluate("""() => [...document.querySelectorAll("main button, main a, main label")]
      .filter((each) => each.offsetParent && !each.htmlFor)
      .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
      .map((each) => each.id || each.textContent)""")
    assert small == []


def test_one_tap_plays_and_then_continue_leads_until_the_last_game_is_deleted(server, page):
    visit(page, server.url)
    assert_accessible(page), assert_fits_a_finger(page)
    expect(page.locator("#play-faces svg")).to_have_count(2)
    expect(page.locator("#continue")).to_be_hidden()
    tap(page, "play")
    assert names(table_of(page)) == ["Fox", "Pip"]
    link = page.url
    visit(page, server.url)
    expect(page.locator("#continue")).to_be_in_viewport(ratio=1)
    expect(page.locator("#continue")).to_have_attribute("href", link)
    assert_accessible(page), assert_fits_a_finger(page)
    press(page, "Delete"), answer(page, "Delete")
    expect(page.locator("#no-games")).to_be_visible()
    expect(page.locator("#continue")).to_be_hidden()


def test_a_record_opens_while_the_list_of_games_is_still_coming(server, page):
    page.route("**/app/games?*", lambda route: None)
    page.goto(server.url)
    page.set_input_files("#upload", Path(__file__).parents[1] / "data/record-v1.json")
    expect(page).to_have_url(re.compile("/g/"))


def test_back_shows_the_new_game_and_continue_leads_only_to_the_latest(server, page):
    open_table(page, server.url)
    visit(page, server.url)
    tap(page, "short"), table_of(page)
    link = page.url
    page.go_back()
    expect(page.locator("#continue")).to_have_attribute("href", link)
    open_table(page, server.url, position="red=27,F2,F3,F4 blue= die=1")
    ready(page, "move"), page.tap("#choices button")
    expect(page.locator("#banner")).to_contain_text("wins")
    visit(page, server.url)
    expect(page.locator("#play-label")).to_have_text("Play")
    expect(page.get_by_role("link", name="Resume")).to_have_count(2)


def test_a_set_up_outlasts_a_reload_and_a_look_at_the_rule_sheet(server, page):
    visit(page, f"{server.url}/new")
    page.fill("#name", "Mia"), tap(page, "little", "teams", "open-pace")
    page.get_by_label("Allow hints").tap()
    page.reload()
    expect(board(page, "Junior")).to_be_checked()
    tap(page, "little")
    expect(board(page, "Classic")).to_be_checked()
    tap(page, "open-house")
    choose_rule(page, "lane", "bounce")
    tap(page, "print"), page.wait_for_url("**/rules?*"), page.go_back()
    tap(page, "start")
    table = table_of(page)
    assert names(table) == ["Mia", "Pip", "Mia", "Pip"]
    assert (table["options"]["lane"], table["hints"]) == ("bounce", False)


def test_a_little_player_is_offered_junior_a_kind_bot_and_a_head_start(server, page):
    visit(page, f"{server.url}/new")
    tap(page, "pick-cat", "seat-green", "pick-owl", "seat-blue", "pick-expert", "seat-red")
    expect(board(page, "Classic")).to_be_checked()
    assert page.evaluate("document.documentElement.scrollHeight") == 640
    tap(page, "little")
    expect(page.locator("#boards label").first).to_have_text("Junior")
    expect(board(page, "Junior")).to_be_checked()
    boards, bar = page.locator("#board-row").bounding_box(), page.locator(".go").bounding_box()
    assert boards["y"] + boards["height"] <= bar["y"]
    assert_accessible(page), assert_fits_a_finger(page)
    board(page, "Classic").tap()
    tap(page, "offer-even")
    expect(page.locator("#worth")).to_contain_text("With this, Cat wins about", timeout=180_000)
    expect(
        page.locator('#ahead-board .peg[data-colour="red"]:not([data-place="H"])').first
    ).to_be_visible()
    page.keyboard.press("Escape"), tap(page, "kind", "seat-green", "ahead")
    page.locator("#dial").press("End"), tap(page, "less-ahead")
    expect(page.locator("#dial-words")).to_contain_text("3 pegs in Finish. A peg 2")
    assert_accessible(page)
    page.keyboard.press("Escape")
    board(page, "Junior").tap()
    expect(page.locator("#note")).to_contain_text("Owl's head start does not fit this game")
    tap(page, "open-pace", "auto-move"), page.keyboard.press("Escape"), tap(page, "start")
    table = table_of(page)  # Nobody is asked who is youngest.
    assert (names(table), table["turn"]) == (["Cat", "Owl", "Pip"], "red")
    assert table["seats"][0]["little"]
    assert table["seats"][1]["head_start"]["in_finish"] == 1
    assert page.evaluate("localStorage.autoMove") == "true"


def test_animals_are_unpicked_but_never_shared_and_the_youngest_is_asked_in_faces(server, page):
    visit(page, f"{server.url}/new")
    tap(page, "seat-blue", "pick-frog")
    page.tap("#pick-fox", force=True)
    expect(page.locator("#note")).to_contain_text("Somebody has that animal")
    tap(page, "seat-red", "pick-fox")
    expect(page.locator("#places")).to_have_text("RedFrog")
    tap(page, "leave", "start")
    expect(page.locator("#problem")).to_contain_text("too few players")
    tap(page, "pick-lion")
    match_box(page, "modern")
    tap(page, "start")
    expect(page.locator("#question svg")).to_have_count(2)
    assert_accessible(page)
    answer(page, "Frog")
    table = table_of(page)
    assert (names(table), table["turn"]) == (["Lion", "Frog"], "blue")


def test_two_little_players_are_asked_aloud_who_is_youngest_and_only_once(server, page):
    page.add_init_script("window.said = []; speechSynthesis.speak = (u) => said.push(u.text)")
    red, blue = (PERSON | {"animal": animal, "little": True} for animal in ("fox", "owl"))
    visit(page, server.url)
    request = table_request(red=red, blue=blue, edition="junior") | {"first": None}
    assert page.request.post(f"{server.url}/app/family/set-up", data=request).ok
    visit(page, server.url)
    expect(page.locator(".hand .picture")).to_be_visible()
    tap(page, "play")
    page.wait_for_function("() => said.includes('Who is the youngest?')")
    expect(page.locator(".hand .picture")).to_be_hidden()
    answer(page, "Owl")
    assert table_of(page)["turn"] == "blue"
    for button in ("play", "short"):
        visit(page, server.url), tap(page, button)
        assert table_of(page)["turn"] == "blue"


def test_short_game_keeps_the_tutor(server, page):
    visit(page, server.url)
    request = table_request(blue=BOT, tutor=True)
    assert page.request.post(f"{server.url}/app/family/set-up", data=request).ok
    visit(page, server.url), tap(page, "short")
    assert [seat["tutor"] for seat in table_of(page)["seats"]] == [True, False]


def test_sides_stay_whole_through_editions_and_short_game_and_leave_no_twin(server, page):
    visit(page, f"{server.url}/new")
    tap(page, "pick-fox", "seat-blue", "pick-fox", "teams")  # Red is now unnamed, and blue the fox.
    match_box(page, "two-pop")
    assert_accessible(page), assert_fits_a_finger(page)
    tap(page, "open-pace")
    page.get_by_label("Allow hints").tap(), page.keyboard.press("Escape")
    tap(page, "start")
    first = table_of(page)
    visit(page, server.url)
    tap(page, "short")
    for table in (first, short := table_of(page)):
        assert names(table) == ["Frog", "Fox", "Frog", "Fox"]
        assert (table["options"]["teams"], table["hints"]) == (True, False)
    assert short["options"]["pegs"] == 2
    visit(page, f"{server.url}/new")
    tap(page, "teams", "start")
    seats = [(seat["colour"], seat["name"]) for seat in table_of(page)["seats"]]
    assert seats == [("red", "Frog"), ("blue", "Fox")]


def test_a_name_that_is_corrected_at_the_table_stays_corrected_in_the_next_game(server, page):
    visit(page, f"{server.url}/new")
    page.fill("#name", "Mai "), tap(page, "start"), ready(page)
    press(page, "Menu"), press(page, "Players and bots"), press(page, "Change name: red")
    page.fill("#rename [name=name]", "Mia"), press(page, "Save")
    expect(page.locator("#renaming")).to_be_hidden()
    visit(page, f"{server.url}/new")
    expect(page.locator("#name")).to_have_value("Mia")
    expect(page.locator("#regulars")).to_have_text("Mia")


def test_changing_a_teams_table_leaves_a_head_start_with_the_one_guest_who_has_it(server, page):
    guests = {"green": OPEN, "yellow": OPEN | {"head_start": {"in_finish": 1}}}
    game = open_table(page, server.url, red=PERSON, blue=BOT, **guests, options={"teams": True})
    visit(page, f"{server.url}/new?table={game}"), tap(page, "start")
    ahead = [seat["colour"] for seat in table_of(page)["seats"] if seat.get("head_start")]
    assert ahead == ["yellow"]


def test_twins_that_an_older_set_up_left_behind_are_not_seated_again(server, page):
    ann, fox = PERSON | {"name": "Ann", "animal": None}, PERSON | {"name": "", "animal": "fox"}
    request = table_request(red=ann, green=fox, blue=ann, yellow=fox, options={"teams": "false"})
    page.add_init_script(
        f"localStorage.lastSetUp = JSON.stringify({{request: {json.dumps(request)}}})"
    )
    visit(page, f"{server.url}/new")
    expect(page.locator("#places")).to_have_text("AnnFox")


def test_the_first_releases_preferences_still_play_and_a_waiting_room_is_announced(server, page):
    stored = (Path(__file__).parents[1] / "data" / "preferences-v1.json").read_text("utf-8")
    page.add_init_script(f"Object.assign(localStorage, {stored})")
    visit(page, server.url)
    expect(page.locator("html")).to_have_attribute("data-theme", "winter")
    expect(page.locator("#play-what")).to_have_text(
        "Waits for a guest. Quick: Jo, Frog, Bolt, Guest"
    )
    tap(page, "play")
    table = table_of(page)
    assert (names(table)[:3], table["phase"]) == (["Jo", "Frog", "Bolt"], "lobby")
    visit(page, server.url)
    tap(page, "short"), answer(page, "with a bot instead")
    assert names(table_of(page)) == ["Jo", "Frog", "Bolt", "Pip"]


def test_a_game_is_set_up_by_keyboard_and_every_page_takes_large_text(server, new_page):
    page = new_page(LAPTOP, reduced_motion="reduce", color_scheme="dark")
    visit(page, server.url)
    tab_to(page, page.get_by_role("link", name="Pick players"))
    page.keyboard.press("Enter")
    page.wait_for_selector("#seat-red")
    for control, keys in (
        (page.get_by_role("button", name="Owl", exact=True), ["Space"]),
        (page.get_by_label("Name, if you like"), ["J", "o"]),
        (page.locator("[name=board]:checked"), ["ArrowRight"]),
    ):
        tab_to(page, control)
        for key in keys:
            page.keyboard.press(key)
        expect(control).to_be_focused()
    assert_accessible(page)
    tab_to(page, page.get_by_role("button", name="Start the game"))
    page.keyboard.press("Enter")
    assert table_of(page)["seats"][0]["animal"] == "owl"
    page.set_viewport_size({"width": 360, "height": 640})
    for path in ("/shelf", "/family", "/new", "/"):
        visit(page, server.url + path)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert_accessible(page)
    expect(page.locator("#play")).to_contain_text("Quick: Jo, Pip")


def test_a_conflict_is_settled_for_the_rule_just_chosen_and_explained_beside_it(server, page):
    visit(page, f"{server.url}/new")
    tap(page, "open-house")
    one, exact = page.get_by_label("What a 1 does"), page.get_by_label("Exact count to Finish")
    choose_rule(page, "one", "others_enter")
    expect(exact).to_have_value("false")
    expect(page.locator(".conflict")).to_contain_text("could never finish. The other rule")
    expect(page.locator(".conflict")).to_be_in_viewport()
    choose_rule(page, "exact_finish", "true")
    expect(one).to_have_value("move")


def test_a_familys_rules_are_kept_sent_printed_renamed_and_removed(server, page, new_page):
    name = "<b>Mäkelä & co"
    visit(page, f"{server.url}/new")
    tap(page, "open-house")
    choose_rule(page, "lane", "bounce")
    page.fill("#rules-name", f" {name} "), tap(page, "keep")
    expect(page.locator("#keep-note")).to_have_text("These rules are kept for your family.")
    tap(page, "send")
    assert_accessible(page)
    aunt = new_page()
    visit(aunt, page.input_value("#rules-link"))
    answer(aunt, "Keep")
    expect(aunt.locator("#keep-note")).to_contain_text("kept for your family")
    visit(aunt, f"{server.url}/new")
    board(aunt, name).tap(), tap(aunt, "start")
    table = table_of(aunt)
    assert (table["title"], table["options"]["lane"]) == (name, "bounce")

    tap(page, "print")
    expect(page.locator("h1")).to_contain_text(name)
    visit(aunt, f"{server.url}/new")
    tap(aunt, "open-house")
    aunt.fill("#rules-name", "Sunday"), tap(aunt, "rename")
    expect(aunt.locator("#keep-note")).to_contain_text("kept for your family")
    visit(aunt, f"{server.url}/new")
    expect(board(aunt, "Sunday")).to_be_checked()
    expect(board(aunt, name)).to_have_count(0)
    tap(aunt, "open-house", "forget"), answer(aunt, "Remove")
    expect(board(aunt, "Classic")).to_be_checked()
    visit(aunt, f"{server.url}/new?edition=nine&lane=sideways&name=Odd")
    expect(aunt.locator("#problem")).to_contain_text("'nine'. This link has a setting that we")
    expect(board(aunt, "Sunday")).to_have_count(0)


def test_a_win_reaches_the_shelf_and_play_climbs_the_ladder(server, page):
    mia = Device(server.url)
    page.context.add_cookies([{"name": "trouble_device", "value": mia.token, "url": server.url}])
    game = mia.create(
        red=PERSON | {"name": "Mia", "animal": "cat"},
        blue=BOT | {"bot": "gentle"},
        edition="junior",
        options={"pegs": 1},
        first="blue",
    )
    server.dice.next = [1, 6, 6, 6, 6, 6]
    with mia.at(game) as screen:
        screen.wait(lambda table: table["turn"] == "red")
        while screen.table["phase"] != "over":
            screen.take_turn()
    visit(page, server.url)
    expect(page.locator("#play-what")).to_have_text("Classic: Mia, Dizzy")
    press(page, "Stickers", "link")
    expect(page.locator("#owner")).to_have_text(re.compile("Mia1 game1 win"))
    expect(page.locator(".beaten b")).to_have_text(["Pip"])
    expect(page.locator(".earned b")).to_have_text(
        [
            "Safe at last",
            "First win",
            "Peace and quiet",
            "Lucky sixes",
            "Not a scratch",
            "Four-leaf clover",
        ]
    )
    assert_accessible(page), assert_fits_a_finger(page)
    visit(page, f"{server.url}/new")
    tap(page, "seat-green"), press(page, "Mia")
    expect(page.locator("#seat-green")).to_have_text("Mia")
    expect(page.locator("#seat-red")).to_have_text("")
    visit(page, f"{server.url}/shelf"), press(page, "Family", "link")
    page.tap("#people button"), assert_fits_a_finger(page)
    tap(page, "remove-person"), answer(page, "Remove"), press(page, "Stickers", "link")
    expect(page.locator("#shelf #nobody")).to_be_visible()


def test_games_outlive_a_change_of_port_and_browser_and_a_file_can_be_opened(new_page, tmp_path):
    with Running(tmp_path / "games.db") as server:
        page = new_page()
        page.goto(f"{server.url}/#key={server.site.ticket}")
        expect(page.locator("#no-games")).to_be_visible()
        game = open_table(page, server.url, position="red=4 blue= die=6")
        page.close()
    with Running(tmp_path / "games.db") as server:
        page = new_page(expected=["422"])
        page.goto(f"{server.url}/#key={server.site.ticket}")
        press(page, "Resume", "link")
        page.wait_for_url(f"**/g/{game}")
        visit(page, server.url)
        (tmp_path / "saved.json").write_text('{"format": "trouble-record", ')
        page.set_input_files("#upload", tmp_path / "saved.json")
        expect(page.locator("#games-problem")).to_contain_text("only part of it is here")
        Game(first="blue").save(tmp_path / "saved.json")
        page.set_input_files("#upload", tmp_path / "saved.json")
        assert table_of(page)["turn"] == "blue"
        page.close()


def test_three_boards_show_and_match_my_box_finds_another_that_stays(server, page):
    visit(page, f"{server.url}/new")
    expect(page.locator("#boards label")).to_have_text(["Classic", "Quick", "Junior"])
    press(page, "Match my box"), press(page, "Just one"), press(page, re.compile("and warps at"))
    expect(board(page, "Warp")).to_be_checked()
    board(page, "Quick").tap(), board(page, "Winter").tap(), board(page, "Warp").tap()
    tap(page, "start")
    assert table_of(page)["title"] == "Warp"
    expect(page.locator("html")).to_have_attribute("data-theme", "winter")
    ready(page), press(page, "Menu")
    assert page.locator("#menu :is(button, a, input, summary):visible").count() <= 10
    page.tap("#more summary")
    expect(page.locator("#menu [name=letterKeys]:visible")).to_have_count(0)


def test_a_wish_sets_its_rules_and_a_second_tap_takes_it_back(server, page):
    visit(page, f"{server.url}/new")
    board(page, "Quick").tap(), tap(page, "open-house")
    granted = page.locator("#wishes [aria-pressed=true] b")
    expect(granted).to_have_text(["Shorter"])
    tap(page, "wish-waiting", "wish-gentler", "wish-shorter", "wish-gentler")
    expect(granted).to_have_text(["Less waiting"])
    expect(page.locator("#house summary:has(.mark:visible)")).to_contain_text(
        ["The race", "Coming out"]
    )
    assert_accessible(page), page.keyboard.press("Escape"), tap(page, "start")
    options = table_of(page)["options"]
    assert [options[name] for name in ("pegs", "empty_track", "safe_start")] == [
        4,
        "any_number",
        False,
    ]


def test_even_it_up_is_worked_out_again_for_a_short_game(server, page):
    visit(page, f"{server.url}/new?edition=modern")
    tap(page, "little", "seat-blue", "pick-bumper", "offer-even")
    expect(page.locator("#worth")).to_contain_text("With this, Fox wins about 5", timeout=180_000)
    page.keyboard.press("Escape"), tap(page, "start")
    assert table_of(page)["seats"][0]["head_start"]["steps"] > 8
    visit(page, server.url), tap(page, "short")
    table = table_of(page)
    assert table["title"] == "Junior"
    assert table["board"]["pegs"]["red"] in (["H", str(steps)] for steps in range(6))


def test_the_dial_overrules_even_it_up_and_a_reload_does_not_interrupt_it(server, page):
    held = []
    page.route("**/app/even-up*", lambda route, _request: held.append(route))

    def asked(times):
        until(lambda: page.evaluate("0") or len(held) >= times)

    visit(page, f"{server.url}/new?edition=junior&pegs=1")
    tap(page, "little", "offer-even", "more-ahead"), asked(1), held[0].continue_()
    expect(page.locator("#evening")).to_be_hidden(timeout=90_000)
    expect(page.locator("#dial")).to_have_value("1")
    expect(page.locator("#worth")).to_be_empty()
    tap(page, "even"), asked(2), held[1].continue_()
    expect(page.locator("#worth")).to_contain_text("Fox", timeout=90_000)
    page.keyboard.press("Escape"), board(page, "Classic").tap(), asked(3)
    page.reload(), asked(4)
    expect(page.locator("#note")).to_have_text("Making the game fair…")


def test_a_board_is_offered_once_playing_has_opened_it_and_loads_only_then(server, new_page):
    home, page, asked = Home(server), new_page(), []
    page.context.add_cookies([{"name": "trouble_device", "value": home.token, "url": server.url}])
    page.on("request", lambda request: asked.append(request.url))
    visit(page, f"{server.url}/new")
    expect(page.locator("#themes label:visible")).to_have_count(3)
    assert not any("jungle" in url for url in asked)
    for _ in range(REWARDS["jungle"].games):
        home.won("Ann", "Mia")
    page.reload(), board(page, "Jungle").tap()
    expect(page.locator("#themes label:visible")).to_have_count(4)
    expect(page.locator("html")).to_have_attribute("data-theme", "jungle")
    assert not any("castle" in url or "ocean" in url for url in asked)
