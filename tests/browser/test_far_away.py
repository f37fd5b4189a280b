"""Playing with someone far away, in two weeks that have different addresses."""

import os
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.browsing import LAPTOP, assert_accessible, open_table, press, ready
from tests.servers import OPEN, Device

pytestmark = pytest.mark.linux
# The proxy's certificate is from no authority that the browser knows, and the tunnel is cut.
EXPECTED = ("SSL certificate", "WebSocket connection", "ERR_CONNECTION")


def shared_link(host, box):
    expect(host.locator("#far-status")).to_contain_text("Sharing is on", timeout=90_000)
    address = host.inner_text("#far-status").split()[-1]
    expect(host.locator(box)).to_have_value(re.compile(f"^{address}/g/"))
    return host.input_value(box)


def test_one_button_shares_and_next_week_one_link_brings_the_guest_back(server, new_page, programs):
    host, gran = new_page(LAPTOP), new_page(expected=EXPECTED, ignore_https_errors=True)
    host.goto(f"{server.url}/#key={server.site.ticket}")
    expect(host.locator("#invite-far")).to_be_visible()
    open_table(host, server.url, blue=OPEN, first="blue")
    press(host, "Invite someone far away")
    expect(host.get_by_role("link", name="Get Tailscale")).to_be_visible()
    assert_accessible(host)
    programs.install("cloudflared"), press(host, "Try again")
    gran.goto(first := shared_link(host, "#link"))
    gran.fill("#join [name=name]", "Gran"), press(gran, "Join the game"), ready(gran, "pop")
    table = host.url

    gran.goto(first.partition("/g/")[0])
    expect(gran.locator("#continue")).to_contain_text("Your turn")
    expect(gran.locator("#play:visible, #invite-far:visible")).to_have_count(0)
    gran.goto("about:blank"), host.goto(server.url), press(host, "Stop sharing")
    expect(host.locator("#invite-far")).to_be_focused()

    host.goto(table), press(host, "Menu"), press(host, "Invite")
    press(host, "Invite someone far away")
    gran.goto(second := shared_link(host, "#blue-link"))
    assert second.partition("/g/")[0] != first.partition("/g/")[0]
    ready(gran, "pop")
    expect(gran.locator("#seats")).to_contain_text("Gran")
    assert "#" not in gran.url
    assert_accessible(host)

    # The tunnel dies in mid-game. The stand-in's name is not Cloudflare's, so it can be installed.
    gran.evaluate("document.querySelector('[rel=manifest]').remove()")
    with host.expect_response("**/app/sharing"):
        host.reload()
    os.kill(programs.pid, signal.SIGTERM)
    expect(host.locator("#question-title")).to_contain_text("address is new", timeout=90_000)
    expect(gran.locator("#notice")).to_contain_text("ask the host for a new link", timeout=90_000)
    press(host, "Invite")
    gran.goto(shared_link(host, "#blue-link")), ready(gran, "pop")
    gran.goto("about:blank")


def test_whoever_is_left_out_can_still_join_while_another_is_asked(server, page):
    mum, gran = Device(server.url), Device(server.url)
    game = mum.create(green=OPEN, blue=OPEN)
    with mum.at(game) as asker, gran.at(game) as slow:
        slow.do("sit", name="Gran"), page.goto(f"{server.url}/g/{game}")
        page.fill("#join [name=name]", "Kid"), press(page, "Join the game")
        asker.wait(lambda table: table["phase"] != "lobby")
        asker.do("end"), asker.do("rematch"), press(page, "Not now")
        asker.wait(lambda table: table["question"]["declined"]), asker.do("leave_out")
        expect(page.locator("#asking")).to_contain_text("Waiting for Gran")
        expect(page.locator("#leave-out:visible, #not-now:visible")).to_have_count(0)
        press(page, "Play again")
        slow.wait(lambda table: table["version"] >= asker.table["version"] + 2)
        assert (slow.do("rematch")["phase"] != "over", slow.seat("blue")["bot"]) == (True, None)
