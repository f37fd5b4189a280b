"""The server's site over https: installing it, its notices, and the page for when it is off."""

import json
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests import browsing
from tests.browsing import HIDE, HOME_NAME, assert_accessible, open_more, press
from tests.pushing import Proxy, PushService
from tests.servers import OPEN, PERSON, Device, Running, until

# Chromium would subscribe at Google's service. This follows the Push API, for the stand-in.
PUSH_MANAGER = """if (window.PushManager) {
  const bytes = (text) =>
    Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const kept = async () => {
    const own = JSON.parse(localStorage.subscription ?? "null");
    return own && {
      endpoint: own.endpoint,
      getKey: (name) => bytes(own[name]).buffer,
      unsubscribe: async () => delete localStorage.subscription,
    };
  };
  PushManager.prototype.getSubscription = kept;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.subscription = JSON.stringify(await subscribeAt(applicationServerKey));
    return kept();
  };
}"""
SHOWN = "async () => (await registration.getNotifications()).map((each) => each.title)"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1"


@pytest.fixture(scope="module")
def browser():
    """The light one shows no notifications."""
    with sync_playwright() as playwright:
        yield browsing.launch(playwright, flags=["--ignore-certificate-errors"])


@pytest.fixture
def proxy(tmp_path):
    with Proxy(tmp_path) as running:
        running.url = f"https://{HOME_NAME}:{running.port}"
        yield running


@pytest.fixture
def server(tmp_path, proxy):
    with Running(tmp_path / "games.db", public_url=proxy.url) as running:
        proxy.behind = running.port
        yield running


def controlled(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")


def test_a_guest_asks_for_notices_and_a_tap_on_one_opens_the_table(
    tmp_path, server, proxy, new_page
):
    page, ann = new_page(permissions=["notifications"]), Device(server.url)
    context = page.context
    game = ann.create(red=PERSON | {"name": "Ann"}, blue=OPEN, position="red=4 blue=4 turn=red")
    with PushService(tmp_path) as service, ann.at(game) as screen:
        service.serve(server)
        context.expose_function("subscribeAt", lambda key: service.new_inbox(key).subscription)
        context.add_init_script(PUSH_MANAGER)
        page.goto(f"{proxy.url}/g/{game}")
        expect(page.locator("#lobby-notify")).to_be_visible()
        expect(page.locator("#lobby-notify")).not_to_be_checked()
        page.check("#lobby-notify")
        expect(page.locator("#lobby-notify-note")).to_contain_text("even with this page closed")
        assert_accessible(page)
        page.fill("#join [name=name]", "Gran"), page.tap("#join-buttons button")
        screen.wait(lambda table: table["phase"] == "playing")
        page.evaluate(HIDE, True), until(lambda: len(server.hub.rooms[game].looking()) == 1)
        server.dice.next = [1]
        screen.take_turn(), screen.take_turn()
        (inbox,) = service.inboxes.values()
        (notice,) = until(lambda: inbox.notices)

    # From here on, Chromium's own tools play the push service's part.
    page.goto(proxy.url)
    tools, ids, worker = context.new_cdp_session(page), [], context.service_workers[-1]
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda e: ids.extend(e["registrations"]))
    tools.send("ServiceWorker.enable"), until(lambda: page.title() and ids)
    push = {"origin": proxy.url, "registrationId": ids[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", push | {"data": json.dumps(notice)})
    assert until(lambda: worker.evaluate(SHOWN)) == ["Your turn!"]
    # No tool can tap a notification, and only a real tap may open a window.
    opened = worker.evaluate("""async () => {
      const [notification] = await registration.getNotifications();
      clients.openWindow = async (address) => address;
      return new Promise((waitUntil) => onnotificationclick({ notification, waitUntil }));
    }""")
    assert opened == f"{proxy.url}/g/{game}"

    page.goto(opened), open_more(page)
    expect(page.locator("#notify")).to_be_checked()
    page.uncheck("#notify"), expect(page.locator("#notify-note")).to_be_empty()
    page.reload(), open_more(page)
    expect(page.locator("#notify")).to_be_visible()
    expect(page.locator("#notify")).not_to_be_checked()


def test_an_iphone_is_offered_no_notice_that_cannot_come(server, proxy, new_page):
    page, game = new_page(user_agent=IPHONE), Device(server.url).create(blue=OPEN)
    page.add_init_script("delete ServiceWorkerRegistration.prototype.pushManager")  # As in a tab.
    for address, words in ((proxy.url, "Add to Home Screen"), (server.url, "")):
        page.goto(f"{address}/g/{game}"), page.wait_for_selector("#seat-list li")
        expect(page.locator("#lobby-notify-note")).to_have_text(re.compile(words or "^$"))
        expect(page.locator("#lobby-notify")).to_be_hidden()


def test_the_site_installs_and_waits_for_a_computer_that_is_off(tmp_path, proxy, site, browser):
    settings = {"public_url": proxy.url, "travel": site}
    with browser.new_context(**browsing.PHONE, locale="de") as context:
        page = context.new_page()
        with Running(tmp_path / "games.db", **settings) as server:
            proxy.behind, game = server.port, Device(server.url).create()
            page.goto(proxy.url), controlled(page)
            errors = context.new_cdp_session(page).send("Page.getInstallabilityErrors")
            expected = {"in-incognito", "not-from-secure-origin"}  # The certificate is our own.
            assert {each["errorId"] for each in errors["installabilityErrors"]} <= expected
            assert page.goto(f"{proxy.url}/nowhere").status == 404
            page.goto(f"{proxy.url}/travel/")
            ready = page.frame_locator("iframe").locator("#offline[data-state=ready]")
            expect(ready).to_be_visible(timeout=180_000)
            proxy.behind = 0
        page.goto(f"{proxy.url}/g/{game}")
        expect(page.get_by_role("heading")).to_have_text("Der Computer der Familie ist aus")
        assert_accessible(page)
        press(page, "Auf diesem Gerät spielen", "link")
        expect(ready).to_be_visible(timeout=180_000)
        context.set_offline(True), page.goto(f"{proxy.url}/g/{game}")
        expect(page.locator("#switched-off")).to_be_visible()
        context.set_offline(False)
        with Running(tmp_path / "games.db", **settings) as server:
            proxy.behind = server.port
            page.wait_for_selector("#table[data-version]", state="attached")
            page.close()


def test_the_front_page_says_when_the_turn_has_come(server, new_page):
    page, bo = new_page(), Device(server.url)
    game = bo.create(red=PERSON | {"name": "Bo"}, blue=OPEN, position="red=4 blue=4 turn=red")
    page.goto(f"{server.url}/g/{game}")
    page.fill("#join [name=name]", "Ann"), page.tap("#join-buttons button")
    page.wait_for_selector("#table[data-phase=playing]", state="attached"), page.goto(server.url)
    expect(page.locator("#continue-what")).to_have_text("Bo's turn")
    page.get_by_role("link", name="Replay").focus()
    with bo.at(game) as screen:
        server.dice.next = [1]
        screen.take_turn(), screen.take_turn()
    expect(page.locator("#continue-label")).to_have_text("Your turn")
    expect(page.locator("#games li")).to_contain_text("Ann's turn")
    expect(page.get_by_role("link", name="Replay")).to_be_focused()
    with bo.at(game) as screen:
        screen.do("end"), screen.do("rematch")
    expect(page.locator("#continue-label")).to_have_text("Play again")
