"""A family on several devices changes its mind, wanders off and comes back."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import join, pair, pop
from tests.browsing import (
    HIDE,
    LAPTOP,
    assert_accessible,
    expect_position,
    open_more,
    open_table,
    press,
    ready,
    version,
)
from tests.servers import BOT, OPEN, PERSON, Device, table_request, until

ANN = PERSON | {"name": "Ann"}
NEAR_WIN = {"options": {"pegs": 1}, "position": "red=27 blue=3 turn=red"}


def play(page):
    pop(page), ready(page, "move"), page.tap("#choices button")


def test_the_host_changes_the_lobby_a_guest_fixes_a_name_and_the_table_is_closed(server, new_page):
    host, guest = new_page(), new_page()
    open_table(host, server.url, red=ANN, green=OPEN, blue=OPEN)
    link = host.url
    guest.goto(server.url)
    guest.get_by_label("Type the code").fill(f"Come and play! {link} ")
    press(guest, "Join")
    expect(guest.locator("#lobby-title")).to_have_text("Ann invites you to play Trouble!")
    preview = guest.get_attribute("[property='og:image']", "content")
    assert guest.request.get(preview).headers["content-type"] == "image/jpeg"
    join(guest, link, "Bbo")
    press(guest, "Change name: green")
    guest.locator("#rename [name=name]").fill("Bob"), assert_accessible(guest), press(guest, "Save")
    expect(host.locator("#seat-list")).to_contain_text("Bob")

    press(host, "Change the game", "link")
    expect(host.locator("#places .place")).to_have_text(["Ann", "Bob", "Guest", ""])
    host.tap("#seat-green")
    expect(host.locator("#about-seat")).to_have_text(
        "Bob is on another device, and keeps this seat."
    )
    host.locator("#boards").get_by_label("Quick").check(), press(host, "Start the game")
    expect(guest.locator("#lobby-rules")).to_contain_text("Quick")
    expect(guest.locator("#lobby-changes")).to_contain_text("Pegs each: 2")
    host.check("#lobby-timer [value='30']")
    expect(guest.locator("#lobby-timer [value='30']")).to_be_checked()
    press(guest, "Read the rules"), expect(guest.locator("#reading")).to_contain_text("Bumping")
    guest.keyboard.press("Escape")
    expect(guest.locator("[data-chair=green]")).to_contain_text("on this device")
    expect(host).to_have_url(link)
    press(host, "Close the table"), host.tap("#question [value=close]")
    expect(guest.locator("#lobby-title")).to_have_text("The host has closed this table.")
    expect(guest.locator("#lobby-notify")).to_be_hidden()


def test_a_guest_who_is_still_typing_is_told_that_the_last_seat_has_gone(server, new_page):
    host, slow, quick = new_page(), new_page(), new_page()
    open_table(host, server.url, blue=OPEN, first="blue")
    host.evaluate(HIDE, True)
    slow.goto(host.url), slow.locator("#join [name=name]").fill("Gran")
    join(quick, host.url, "Bo")
    expect(slow.locator("#notice")).to_contain_text("The last seat has just been taken")
    expect(host).to_have_title("The game has begun! · Trouble")
    expect(quick).to_have_title("Your turn! · Trouble")


def test_a_player_comes_back_to_their_turn_and_watches_what_they_missed(server, new_page):
    server.dice.next = [2, 1]
    start = "red=1 blue=3 yellow=5 turn=blue"
    ann, bob = pair(server, new_page, yellow=BOT, position=start, pace="fast")
    ann.goto(server.url), ann.evaluate(HIDE, True)
    expect(ann.locator("#continue")).to_contain_text("Continue")
    expect(bob.locator("#seats")).to_contain_text("away")
    play(bob), expect_position(bob, "blue=H,H,H,5"), bob.goto("about:blank")
    until(lambda: [room.host.table.turn for room in server.hub.rooms.values()] == ["red"])
    ann.evaluate(HIDE, False)
    expect(ann.locator("#continue-label")).to_have_text("Your turn")
    ann.tap("#continue"), press(ann, "Watch what I missed")
    ann.wait_for_selector('.peg[data-colour="blue"][data-place="3"]', state="attached")
    ready(ann, "pop")
    expect(ann.locator('.peg[data-colour="yellow"][data-place="6"]')).to_be_visible()


def test_the_next_game_waits_for_a_yes_and_an_absent_player_hears_the_result(server, new_page):
    server.dice.next = [1]
    ann, bob = pair(server, new_page, red=ANN, **NEAR_WIN)
    play(ann), press(ann, "Play again")
    expect(ann.locator("#asking")).to_have_text("Waiting for Grandma Jo…")
    expect(bob.locator("#asking")).to_have_text("Ann would like to play again.")
    expect(bob.locator("#banner")).to_have_text("Ann wins!")
    assert_accessible(bob), press(bob, "Not now")
    for page in (ann, bob):
        expect(page.locator("#asking")).to_have_text("Grandma Jo says: not now.")
    press(bob, "Play again"), press(ann, "Play again"), ready(ann, "pop")
    expect(bob.locator("#table")).to_have_attribute("data-phase", "playing")
    link = bob.url
    bob.goto(server.url)
    press(ann, "Menu"), press(ann, "End early"), press(ann, "End the game")
    press(ann, "Play again"), press(ann, "Go on without Grandma Jo"), press(ann, "Let a bot play")
    ready(ann, "pop"), bob.goto(link)
    expect(bob.locator("#question-text")).to_have_text("Nobody moved, so nobody wins.")
    press(bob, "Go on"), expect(bob.locator("#offer")).to_have_text("Take my seat back")
    press(ann, "Menu"), press(ann, "End early"), press(ann, "End the game")
    press(bob, "Play again"), expect(ann.locator("#not-now")).to_be_visible()
    press(ann, "Play again"), ready(ann, "pop")
    expect(ann.locator("#seats")).not_to_contain_text("bot plays")


def test_a_guest_who_is_alone_in_a_team_takes_both_colours_in_one_tap(server, new_page):
    host, guest = new_page(), new_page()
    sides = {"red": ANN, "blue": ANN, "green": OPEN, "yellow": OPEN}
    open_table(host, server.url, options={"teams": True}, **sides)
    join(guest, host.url, "Bob")
    expect(guest.get_by_role("button", name="Play both colours")).to_be_in_viewport()
    expect(host.get_by_role("button", name="Play both colours")).to_have_count(0)
    press(guest, "Play both colours")
    expect(host.locator("#table")).to_have_attribute("data-phase", "playing")
    expect(host.locator("#seats bdi")).to_have_text(["Ann", "Bob", "Ann", "Bob"])


def test_a_replay_has_its_own_players_after_the_table_has_changed(server, page):
    server.dice.next = [1]
    game = open_table(page, server.url, red=ANN | {"animal": "owl"}, **NEAR_WIN)
    play(page), expect(page.locator("#banner")).to_have_text("Ann wins!")
    (cookie,) = page.context.cookies()
    same = Device(server.url)
    same.headers = {"authorization": f"Bearer {cookie['value']}"}
    with same.at(game) as screen:
        screen.do("arrange", table=table_request(red=None, green=PERSON, yellow=BOT))
    page.goto(f"{page.url}/replay?round=1")
    expect(page.locator("#seats bdi")).to_have_text(["Ann", "Blue"])
    expect(page.locator('.peg[data-colour="red"] [href="#face-owl"]')).to_be_attached()


def test_a_tv_is_not_the_host_and_a_seat_that_was_given_away_comes_back(server, new_page):
    ann, bob = pair(server, new_page, red=ANN, first="red")
    link = ann.url
    bob.goto(server.url)
    press(ann, "Menu"), press(ann, "Players and bots")
    expect(ann.locator("[data-chair=blue]")).to_contain_text("away")
    press(ann, "Hand over: blue"), press(ann, "Open the seat")
    expect(ann.locator("[data-chair=blue]")).to_contain_text("open seat")
    bob.goto(link)
    expect(bob.locator("#notice")).to_have_text("Your seat was opened for someone else.")
    press(bob, "Take my seat back")
    ann.set_viewport_size(LAPTOP["viewport"]), ann.goto(f"{link}/tv")
    expect(bob.locator("#banner")).to_have_text("Ann is away. The game will wait")
    press(bob, "Menu")
    expect(bob.locator("#end")).to_be_hidden()
    press(bob, "Close"), press(bob, "Let a bot play")
    expect(ann.locator("[data-seat=red]")).to_contain_text("bot plays")


def test_two_seats_that_are_handed_over_to_one_phone_keep_their_names(server, new_page):
    phone, host = new_page(), Device(server.url)
    open_table(phone, server.url, red=PERSON | {"name": "Zoe"})
    anna, tom = (PERSON | {"name": name} for name in ("Anna", "Tom"))
    game = host.create(red=ANN, green=anna, blue=tom, first="red")
    with host.at(game) as screen:
        phone.goto(f"{server.url}/g/{game}")
        offers = {"green": ("Take a seat", "Anna"), "blue": ("Take Tom's seat", "Tom")}
        for colour, (offer, name) in offers.items():
            screen.do("open", colour=colour), press(phone, offer)
            expect(phone.locator("#join [name=name]")).to_have_value(name)
            press(phone.locator("#joining"), f"Take {name}'s seat")
            expect(phone.locator("#joining")).to_be_hidden()
        expect(phone.locator("#seats")).not_to_contain_text("open seat")
        expect(phone.locator("#seats bdi")).to_have_text(["Ann", "Anna", "Tom"])


def test_a_nudge_then_a_bot_then_the_seat_back_and_a_kind_word(server, new_page):
    ann, bob = new_page(), new_page()
    bob.clock.install()
    open_table(ann, server.url, red=ANN, blue=OPEN, first="red")
    join(bob, ann.url, "Bob")
    expect(bob.locator("#banner")).to_have_text("Ann's turn")
    expect(bob.locator("#offer")).to_be_hidden()
    bob.clock.fast_forward(20_000), press(bob, "Nudge Ann")
    expect(ann.locator("#banner")).to_have_text("Ann, it is your go!")
    expect(bob.locator("#banner")).to_have_text("Ann has been nudged")
    expect(bob.locator("#offer")).to_be_hidden()
    bob.clock.fast_forward(20_000), press(bob, "Let a bot play")
    press(ann, "Take my seat back"), press(ann, "React"), press(ann, "Sorry!")
    expect(bob.locator("#announcer")).to_contain_text("Ann says: Sorry!")
    expect(bob.locator("[data-seat=red]")).not_to_contain_text("bot plays")


def test_the_game_is_said_to_wait_for_an_absent_player_only_without_a_timer(server, page):
    game = (ann := Device(server.url)).create(red=ANN, blue=OPEN, first="red")
    join(page, f"{server.url}/g/{game}", "Bob")
    expect(page.locator("#banner")).to_have_text("Ann is away. The game will wait")
    with ann.at(game) as screen:  # A timer waits for her first pop.
        server.dice.next = [6]
        screen.take_turn(), screen.take_turn()
        expect(page.locator("#banner")).to_have_text("Ann's turn")
    expect(page.locator("#banner")).to_have_text("Ann is away. The game will wait")
    open_more(page), page.check("[name=timer][value='60']")
    expect(page.locator("#banner")).to_have_text("Ann's turn")


def test_playing_puts_a_deleted_game_back_and_the_dome_alone_is_for_one_game(server, new_page):
    ann, bob = pair(server, new_page, first="blue")
    game = ann.url.rpartition("/")[2]
    open_more(bob), bob.get_by_label("only the dome").check(), press(bob, "Close")
    assert bob.request.delete(f"{server.url}/app/games/{game}").ok
    pop(bob), expect(ann.locator("#log")).to_contain_text("Grandma Jo pops")
    assert ann.request.delete(f"{server.url}/app/games/{game}").ok
    assert [each["id"] for each in bob.request.get(f"{server.url}/app/games").json()] == [game]
    open_table(bob, server.url)
    expect(bob.locator("#board .board")).not_to_have_class(re.compile("dome-only"))


def test_without_cookies_play_names_the_cause_and_creates_nothing(server, new_page):
    page = new_page(expected=["403"])
    page.goto(server.url), page.wait_for_selector("#starts:not(.waiting)")
    page.context.clear_cookies(), page.tap("#play")
    expect(page.locator("#problem")).to_contain_text("Allow cookies")
    assert page.url == f"{server.url}/"
    link = f"{server.url}/g/{Device(server.url).create(blue=OPEN)}"
    # The page's cookie goes before its script runs, as if the browser had refused it.
    page.route("**/pages/table.js*", lambda to: (page.context.clear_cookies(), to.continue_()))
    join(page, link, "Bo")
    expect(page.locator("#notice")).to_contain_text("Allow cookies")


def test_a_guest_whose_seat_the_host_gives_to_a_bot_is_told(server, new_page):
    ann, bob = pair(server, new_page, red=ANN)
    press(ann, "Menu"), press(ann, "Change the game", "link")
    expect(ann.locator("#seat-blue")).to_have_text("Grandma Jo")
    ann.tap("#seat-blue"), ann.tap("#pick-gentle")
    expect(ann.locator("#seat-blue")).to_have_text("Pip")
    expect(ann.locator("#problem")).to_have_text("There is no seat left for Grandma Jo.")
    press(ann, "Start the game"), press(ann, "Start anyway")
    expect(bob.locator("#notice")).to_have_text("You have no seat now.")


def cuttable(page):
    """Put a switch in a page's line. Returns a way to cut the line, and to mend it."""
    page.add_init_script("""window.WebSocket = class extends WebSocket {
      constructor(...given) {
        super(...given);
        window.line = this;
        if (window.cut) this.close();
      }
    }""")
    return lambda cut: page.evaluate("(cut) => { window.cut = cut; if (cut) line.close(); }", cut)


def test_reconnecting_outlasts_the_menu_and_the_dome_waits_and_the_timer_shows(server, new_page):
    page = new_page(expected=["WebSocket"])
    cut = cuttable(page)
    open_table(page, server.url, first="red"), ready(page, "pop")
    expect(page.locator("#timer")).to_be_hidden()
    open_more(page), page.check("[name=timer][value='60']"), press(page, "Close")
    expect(page.locator("#timer")).to_be_visible()
    cut(True)
    expect(page.locator("#notice")).to_contain_text("Reconnecting…")
    press(page, "Menu")
    expect(page.locator("#menu #notice")).to_contain_text("Reconnecting…")
    press(page, "Close")
    expect(page.locator("#talk #notice")).to_contain_text("Reconnecting…")
    expect(page.locator("#pop")).to_be_disabled()
    expect(page.locator("#pop")).not_to_have_class(re.compile("ready"))
    cut(False), ready(page, "pop")
    expect(page.locator("#notice")).to_be_empty()


def test_a_phone_that_slept_may_watch_what_it_missed_though_others_play_on(server, new_page):
    server.dice.next = [2, 1]
    ann, bob = new_page(expected=["WebSocket"]), new_page()
    cut = cuttable(ann)
    start = "red=1 blue=3 yellow=5 turn=blue"
    open_table(ann, server.url, blue=OPEN, yellow=OPEN, position=start, pace="fast")
    join(bob, ann.url, "Bob"), press(bob, "Sit here: yellow"), press(bob, "Join the game")
    expect(ann.locator("#table")).to_have_attribute("data-phase", "playing")
    ann.evaluate(HIDE, True), cut(True), play(bob), expect_position(bob, "blue=H,H,H,5")
    ann.evaluate(HIDE, False), cut(False)
    expect(ann.locator("#missed")).to_be_visible()
    play(bob), ready(ann, "pop"), press(ann, "Watch what I missed")
    ann.wait_for_selector('.peg[data-colour="blue"][data-place="3"]', state="attached")
    ready(ann, "pop")
    expect(ann.locator("#log li", has_text="Bob pops")).to_have_count(1)


def test_a_tv_names_whose_turn_it_is_and_ends_with_the_places(server, new_page):
    server.dice.next = [1]
    ann, television = new_page(), new_page(LAPTOP)
    open_table(ann, server.url, red=ANN, **NEAR_WIN), television.goto(f"{ann.url}/tv")
    expect(television.locator("#banner")).to_have_text("Ann's turn")
    play(ann)
    expect(television.locator("#places [data-rank='1']")).to_be_in_viewport(ratio=1)
    press(ann, "Play again")
    expect(television.locator("#places")).to_be_hidden()


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (3840, 2160)], ids=str)
def test_a_tv_shows_everything_at_once_with_nothing_on_the_board(server, new_page, size):
    ann, television = new_page(), new_page({"viewport": {"width": size[0], "height": size[1]}})
    others = {colour: PERSON | {"name": f"Grandma {colour}"} for colour in ("green", "yellow")}
    start = "red=0,3,9,15 green= blue= yellow= turn=red die=4"
    open_table(ann, server.url, red=ANN, position=start, **others), television.goto(f"{ann.url}/tv")
    expect(television.locator("#choices > *")).to_have_count(4)
    board = television.locator("#board").bounding_box()
    assert board["height"] > 0.85 * size[1]
    parts = television.locator("#banner, #choices > *, #seats > *").all()
    assert len(parts) == 9
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
        box = part.bounding_box()
        assert box["x"] + box["width"] <= board["x"] or box["x"] >= board["x"] + board["width"]


def test_a_damaged_game_says_so_and_goes_on_at_a_new_table(server, page, tmp_path):
    server.dice.next = [6, 3]
    game = open_table(page, server.url, first="red")
    for _ in range(3):
        seen = version(page)
        ready(page), page.keyboard.press("Space")
        until(lambda seen=seen: version(page) > seen)
    page.goto("about:blank")
    until(lambda: not server.hub.rooms[game].host.viewers)
    server.hub.rooms.clear()
    with closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
        database.execute("UPDATE commands SET entry = '{' WHERE version = 4")
    page.goto(f"{server.url}/g/{game}")
    page.goto(server.url)
    press(page, "Rescue it", "link")
    expect(page.get_by_role("heading", name="This game is damaged")).to_be_focused()
    assert_accessible(page)
    press(page, "Go on from the last good position")
    page.wait_for_url(lambda url: game not in url)
    expect_position(page, "^red=H,H,H,0 blue=H,H,H,H turn=red$")


def test_a_game_with_nothing_to_rescue_stops_offering_it(server, new_page, tmp_path):
    game, page = Device(server.url).create(), new_page(expected=["422"])
    with closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
        database.execute("UPDATE commands SET entry = '{'")
    page.goto(f"{server.url}/g/{game}"), press(page, "Go on from the last good position")
    expect(page.locator("#damaged-problem")).to_contain_text("nothing of this game can be rescued")
    expect(
        page.locator("#damaged-offer:visible, #rescue:visible, #last-good:visible")
    ).to_have_count(0)


def test_a_hidden_page_that_cannot_notify_plays_on_and_its_title_stays_true(server, new_page):
    page, ann = new_page(), Device(server.url)
    page.add_init_script("""localStorage.notify = true;
      window.Notification = class { constructor() { throw new TypeError("Illegal constructor"); } }
    """)
    game = ann.create(red=ANN, green=OPEN, blue=OPEN, first="green")
    join(page, f"{server.url}/g/{game}", "Bob")
    expect(page.locator("#seat-list")).to_contain_text("Bob"), page.evaluate(HIDE, True)
    with ann.at(game) as screen:
        screen.do("remove", colour="blue"), ready(page, "pop")
        expect(page).to_have_title("Your turn! · Trouble")
        screen.do("end"), expect(page).to_have_title("Trouble")


def test_an_invitation_is_shared_a_guest_is_notified_and_then_leaves(server, new_page):
    host, guest = new_page(), new_page(LAPTOP)
    host.add_init_script("navigator.share = async (shared) => { window.shared = shared; }")
    guest.add_init_script("""window.Notification = class {
      static requestPermission = async () => "granted";
      constructor(text) { window.notified = text; }
      close() {}
    }""")
    open_table(host, server.url, red=PERSON | {"name": "Anm"}, green=OPEN, blue=OPEN, first="green")
    press(host, "Change name: red"), host.fill("#rename [name=name]", "Ann"), press(host, "Save")
    expect(host.locator("#seat-list")).to_contain_text("Ann")
    expect(host.locator("#link")).to_have_value(host.url), press(host, "Send the invitation")
    assert host.evaluate("shared") == {"text": "Ann invites you to play Trouble!", "url": host.url}
    join(guest, host.url, "Bob"), guest.check("#lobby-notify"), guest.evaluate(HIDE, True)
    press(host, "Remove: blue")
    assert until(lambda: guest.evaluate("window.notified")) == "Your turn!"
    guest.evaluate(HIDE, False), press(guest, "Menu"), press(guest, "Players and bots")
    press(guest, "Leave my seat: green"), press(guest, "Open the seat")
    until(
        lambda: (
            host.request.get(host.url.replace("/g/", "/api/games/")).json()["table"]["seats"][1][
                "kind"
            ]
            == "open"
        )
    )


def test_a_player_with_two_colours_stands_on_the_podium_once(server, page):
    bo, server.dice.next = PERSON | {"name": "Bo"}, [1]
    position = "red=27 green=3 blue=F1 yellow=5 turn=red done=blue"
    seats = {"red": ANN, "blue": ANN, "green": bo, "yellow": bo}
    open_table(page, server.url, **seats, options={"pegs": 1, "teams": True}, position=position)
    play(page)
    expect(page.locator("#places strong")).to_have_text(["Ann", "Bo"])
