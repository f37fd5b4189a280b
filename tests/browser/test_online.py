"""Several devices at one table, and what can go wrong between them."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browsing import (
    HOME_NAME,
    LAPTOP,
    assert_accessible,
    expect_position,
    open_more,
    open_table,
    position,
    press,
    ready,
    version,
)
from tests.commands import trouble
from tests.servers import BOT, OPEN, Process, Running, until
from tests.services import free_port
from trouble.app.store import StoreError
from trouble.engine.formats import record
from trouble.server.launch import network
from trouble.server.sql import queries

NO_SERVER = ["WebSocket connection", "ERR_CONNECTION"]


def join(page, link, name):
    page.goto(link)
    page.locator("#join").get_by_label("Your name").fill(name)
    press(page, "Join the game")


def pair(server, new_page, **table):
    host, guest = new_page(expected=NO_SERVER), new_page(expected=NO_SERVER)
    open_table(host, server.url, blue=OPEN, **table)
    join(guest, host.url, "Grandma Jo")
    expect(host.locator("#table")).to_have_attribute("data-phase", "playing")
    return host, guest


def pop(page):
    ready(page, "pop")
    page.tap("#pop")


def test_a_whole_game_across_two_browsers_a_terminal_and_a_tv(server, new_page):
    host, guest, television = new_page(), new_page(), new_page(LAPTOP)
    open_table(host, server.url, green=OPEN, blue=OPEN, edition="quick", options={"pegs": 1})
    expect(host.locator("#reach")).to_contain_text("only on this computer")
    assert_accessible(host)
    guest.goto(server.url)
    guest.get_by_label("Type the code").fill(host.inner_text("#short-code"))
    press(guest, "Join")
    (
        guest.locator("#join").get_by_label("Owl").tap(),
        guest.locator("#join").get_by_label("Owl").tap(),
    )
    expect(guest.locator("#join").get_by_label("Owl")).not_to_be_checked()
    guest.locator("#join").get_by_label("Owl").tap()
    assert_accessible(guest)
    press(guest, "Join the game")
    expect(host.locator("#seat-list")).to_contain_text("Owl")
    television.goto(f"{host.url}/tv")
    with ThreadPoolExecutor() as pool:
        terminal = pool.submit(trouble, "join", host.url, "--name", "Cy", keys="\n" * 200)
        expect(television.locator("#table")).to_have_attribute("data-phase", "playing")
        expect(television.locator("#open-menu")).to_be_hidden()
        expect(television.locator("#pop")).to_be_disabled()
        for page, colour in ((host, "red"), (guest, "green")):
            home = page.locator(f'.peg[data-colour="{colour}"]').bounding_box()
            assert home["x"] < 90 < 250 < home["y"]
        press(guest, "React"), press(guest, "Cheer")
        expect(television.locator("[data-seat=green] .bubble-of")).to_have_text("Cheer")
        open_more(guest), guest.get_by_label("only the dome").check(), press(guest, "Close")
        assert guest.locator("#board .dome").bounding_box()["width"] > 250

        def over_after_a_turn():
            for page in (host, guest):
                if page.get_attribute("#table", "data-ready"):
                    page.keyboard.press("Space")
            return host.is_visible("#results")

        until(over_after_a_turn, 110)
    expect(host.locator("#banner")).to_contain_text("wins!")
    for page in (guest, television):
        expect(page.locator("#banner")).to_have_text(host.inner_text("#banner"))
    assert host.inner_text("#banner") in terminal.result().stdout


def test_a_plain_http_home_address_can_join_and_copy(tmp_path, new_page):
    port = free_port()
    home = f"http://{HOME_NAME}:{port}"
    with Running(tmp_path / "games.db", port=port, public_url=home) as server:
        host, guest = new_page(), new_page()
        host.goto(f"{home}/new")
        assert not host.evaluate("isSecureContext")
        host.tap("#seat-blue"), host.tap("#pick-guest")
        press(host, "Start the game")
        expect(host.locator("#link")).to_have_value(re.compile(f"^{home}/g/"))
        press(host, "Copy")
        expect(host.locator("#notice")).to_contain_text("The link is copied.")
        guest.goto(home)
        guest.get_by_label("Type the code").press("Control+V")
        join(guest, guest.input_value("#code"), "José")
        expect(host.locator("#seats")).to_contain_text("José")
        assert server.hub.rooms
        host.close(), guest.close()


def test_the_code_box_takes_what_is_pasted_and_waits_its_turn(tmp_path, new_page):
    with Running(tmp_path / "games.db") as server:
        host, guest = new_page(), new_page(expected=["429"])
        open_table(host, server.url, blue=OPEN)
        link, pasted = host.url, []
        for language in server.site.catalogues.names:
            host.goto(f"{link}?language={language}")
            expect(host.locator("#short-code")).not_to_be_empty()
            pasted.append(host.inner_text("p:has(#short-code)"))
        assert len(set(pasted)) >= 5
        code = host.inner_text("#short-code")
        pasted += [f"[12:30] Jo: 192.168.100.200:8765, {code}. 12:31", f"_{link}_", f"({link})."]
        for text in pasted:
            guest.goto(server.url)
            guest.fill("#code", text), press(guest, "Join")
            expect(guest).to_have_url(link)

        guest.goto(server.url)
        server.site.guesses["table"].wait = lambda *_: 1  # The class has used up its guesses.
        guest.fill("#code", code), press(guest, "Join")
        expect(guest.locator("#code-problem")).to_contain_text("Trying again")
        expect(guest.locator("#code-problem")).to_be_in_viewport()
        del server.site.guesses["table"].wait
        expect(guest).to_have_url(link)
        host.close(), guest.close()


def test_the_host_invites_phones_picks_their_network_and_stops(server, page, monkeypatch):
    homes = [network.HomeAddress("127.0.0.2", "wifi"), network.HomeAddress("127.0.0.3", "cable")]
    monkeypatch.setattr(network, "home_addresses", lambda: homes)
    page.goto(f"{server.url}/#key={server.site.ticket}")
    expect(page.locator("#no-games")).to_be_visible()
    open_table(page, server.url, blue=OPEN)
    picker = page.get_by_label("Which network are the phones on?")
    expect(picker).to_be_hidden()
    press(page, "Invite phones")
    expect(page.locator("#reach")).to_contain_text("only on this Wi-Fi")
    expect(page.locator("#link")).to_have_value(re.compile(r"^http://127\.0\.0\.2:"))
    until(lambda: page.evaluate("document.getElementById('qr').naturalWidth"))
    first_code = page.request.get(page.locator("#qr").get_attribute("src")).body()
    with page.expect_response(re.compile(r"qr\.svg")) as second_code:
        picker.select_option(label="Cable (127.0.0.3)")
    assert second_code.value.body() != first_code
    expect(page.locator("#link")).to_have_value(re.compile(r"^http://127\.0\.0\.3:"))
    assert_accessible(page)
    press(page, "Stop inviting phones")
    expect(page.get_by_role("button", name="Invite phones")).to_be_focused()
    expect(page.locator("#qr")).to_be_hidden()


def test_a_phone_whose_connection_hangs_comes_back_to_the_right_board(server, new_page):
    host, guest, sockets, hung = new_page(), new_page(), [], []

    def relay(socket):
        far = socket.connect_to_server()
        sockets.append(socket)
        socket.on_message(lambda message: socket in hung or far.send(message))
        far.on_message(lambda message: socket in hung or socket.send(message))

    guest.route_web_socket(re.compile("socket"), relay)
    server.dice.next = [3, 6]
    open_table(host, server.url, blue=OPEN, position="red=4 blue=")
    join(guest, host.url, "Bo")
    expect(guest.locator("#table")).to_have_attribute("data-phase", "playing")
    hung += sockets
    pop(host), ready(host, "move"), host.tap("#choices button")
    expect_position(host, "7 .* turn=blue")
    assert position(guest) != position(host)
    guest.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(guest.locator('.peg[data-colour="red"][data-place="7"]')).to_be_visible()
    # A pop that is lost on the way is sent again, and made once.
    hung += sockets
    pop(guest)
    expect_position(host, "turn=blue die=6")
    assert (version(host), len(sockets)) == (5, 3)


def test_a_phone_that_has_slept_reconnects_without_waiting_for_any_timer(server, page):
    open_table(page, server.url, first="red"), ready(page, "pop")
    opened = page.evaluate("""() => {
      const [Real, woken, opened] = [WebSocket, Date.now() + 60_000, []];
      window.WebSocket = class extends Real { constructor(url) { super(url); opened.push(url); } };
      Date.now = () => woken;
      document.dispatchEvent(new Event("visibilitychange"));
      return opened.length;
    }""")
    assert opened == 1
    pop(page)
    expect(page.locator("#log li").first).to_be_attached()


def test_open_pages_recover_from_a_kill_with_the_same_die_and_the_bot_moves_once(
    tmp_path, new_page
):
    with Process(tmp_path / "games.db", stderr=subprocess.DEVNULL) as server:
        page = new_page(expected=NO_SERVER)
        start = "red=1,9 blue=2 turn=red"
        game = open_table(page, server.url, blue=BOT, position=start, pace="slow")
        pop(page), ready(page, "move")
        waiting = position(page)
        server.kill()
        expect(page.locator("#notice")).to_contain_text("Your game is safe")
        assert page.locator("#notice").bounding_box()["y"] > sum(
            page.locator("#board").bounding_box()[side] for side in ("y", "height")
        )
        server.start()
        expect(page.locator("#notice")).to_be_empty()
        assert position(page) == waiting
        while "turn=blue" not in position(page):
            before = version(page)
            page.keyboard.press("1" if ready(page) == "move" else "Space")
            until(lambda: version(page) > before)  # noqa: B023 - called at once
        server.kill(), server.start()
        expect_position(page, "turn=red")
        stored = record.from_bytes(page.request.get(f"{server.url}/api/games/{game}/record").body())
        assert str(stored.position) == position(page)
        assert [e.colour for e in stored.events if e.kind == "turn_passed"] == ["blue", "red"]
        page.close()


def test_a_failed_write_is_never_shown_as_a_move_and_play_resumes(server, page, monkeypatch):
    def full(*_):
        raise StoreError("The disk is full.")

    open_table(page, server.url, position="red=4 blue= die=3")
    ready(page, "move")
    with monkeypatch.context() as patch:
        patch.setattr(queries, "append", full), patch.setattr(queries, "beat", full)
        page.tap("#choices button")
        expect(page.locator("#notice")).to_contain_text("paused")
        expect(page.locator('.peg[data-place="4"]')).to_be_visible()
    expect_position(page, "red=H,H,H,7")
    expect(page.locator("#notice")).to_be_empty()
    assert version(page) == 2


def test_two_tabs_act_once_and_closing_one_leaves_the_player_present(server, new_page):
    server.dice.next = [6, 6]
    host, guest = pair(server, new_page, position="red= blue=4 turn=blue")
    other = guest.context.new_page()
    other.goto(guest.url)
    ready(guest, "pop"), ready(other, "pop")
    for tab in (guest, other):
        tab.evaluate("document.getElementById('pop').click()")
    ready(other, "move")
    assert server.dice.next == [6]
    guest.close()
    other.tap('.choice[data-source="H"]')
    expect_position(host, "blue=H,H,0,4")
    expect(host.locator("#seats")).not_to_contain_text("away")
    other.close()
    expect(host.locator("#seats")).to_contain_text("away")


def test_when_the_host_leaves_a_guest_fills_seats_replaces_them_and_calls_a_rematch(
    server, new_page, monkeypatch
):
    monkeypatch.setattr("trouble.table.views.audience._HOST_GRACE", 0.5)
    host, guest = new_page(), new_page()
    open_table(host, server.url, green=OPEN, blue=OPEN, first="green")
    join(guest, host.url, "Bo")
    host.close()
    press(guest, "Let a bot play: blue"), guest.get_by_role("button", name="Easy").tap()
    press(guest, "Menu"), press(guest, "Players and bots"), press(guest, "Let a bot play: red")
    guest.get_by_role("button", name="Gentle").tap()
    expect(guest.locator("#seats")).to_contain_text("bot plays")
    press(guest, "Close"), press(guest, "Menu"), press(guest, "End early")
    press(guest, "End the game"), press(guest, "Play again")
    ready(guest, "pop")


def test_the_table_hands_a_seat_to_another_browser_and_the_old_tab_only_watches(server, new_page):
    host, old = pair(server, new_page, first="blue")
    new = new_page()
    new.goto(host.url)
    expect(new.locator("#banner")).to_contain_text("You are watching")
    press(host, "Menu"), press(host, "Players and bots"), press(host, "Hand over: blue")
    press(host, "Open the seat")
    press(new, "Take a seat")
    assert_accessible(new)
    press(new, "Take Grandma Jo's seat")
    ready(new, "pop")
    expect(old.locator("#banner")).to_have_text("You are watching Grandma Jo")
