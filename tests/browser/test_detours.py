"""People go another way round, or think again, and find everything as they left it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_getting_in import tap, visit
from tests.browser.test_online import join, pair
from tests.browsing import LAPTOP, PHONE, choose_rule, open_table, press, ready
from tests.servers import OPEN, PERSON

SMALL = PHONE | {"viewport": {"width": 320, "height": 568}}
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}


def test_the_rule_sheet_leads_back_to_the_table_that_was_being_changed(server, new_page):
    host, guest = new_page(), new_page()
    open_table(host, server.url, green=OPEN, blue=OPEN)
    join(guest, link := host.url, "Gran"), press(host, "Change the game", "link")
    host.tap("#open-house"), choose_rule(host, "warps", "true"), host.tap("#print")
    expect(host.locator("#link")).to_have_value(re.compile("warps=true$"))
    assert "from" not in host.input_value("#link")
    press(host, "Quick", "link"), host.wait_for_url("**edition=quick**")
    press(host, "Play by these rules", "link")
    expect(host.locator("#places")).to_contain_text("Gran")
    host.reload(), press(host, "Start the game")
    expect(guest.locator("#lobby-rules")).to_contain_text("Quick")
    expect(host).to_have_url(link)

    host.goto(f"{server.url}/referee/rules"), press(host, "Play by these rules", "link")
    press(host, "Start the game"), host.wait_for_url("**/g/*")
    assert host.url != link


@pytest.mark.both_back_ends
def test_the_rule_sheet_leads_back_to_the_players_who_were_picked(server, page):
    visit(page, f"{server.url}/new")
    tap(page, "seat-blue", "pick-frog"), page.fill("#name", "Dad")
    page.tap("#open-house"), choose_rule(page, "warps", "true"), page.fill("#rules-name", "Ours")
    expect(page.locator("#print")).to_have_attribute("href", re.compile("name=Ours"))
    page.fill("#rules-name", ""), page.tap("#print")
    press(page, "Play by these rules", "link")
    expect(page.locator("#places")).to_contain_text("Dad")
    press(page, "Start the game")
    expect(page.locator("#seats bdi")).to_have_text(["Fox", "Dad"])


def test_a_guest_is_offered_the_name_that_they_last_had(server, new_page):
    host, guest = new_page(), new_page()
    name = guest.locator("#join [name=name]")
    for typed in ("Abulea", "lily"):
        open_table(host, server.url, red=PERSON | {"name": "Lily"}, blue=OPEN, first="blue")
        join(guest, host.url, typed), ready(guest, "pop")
    guest.reload()
    press(guest, "Menu"), press(guest, "Players and bots"), press(guest, "Change name: blue")
    expect(guest.locator("#rename [name=name]")).to_have_value("lily")
    guest.fill("#rename [name=name]", "Yaya"), guest.check("#rename [value=owl]")
    press(guest, "Save"), press(guest, "Leave my seat: blue"), press(guest, "Open the seat")
    expect(guest.get_by_role("button", name="Sit here: blue")).to_be_visible()
    expect(guest.locator("#seat-help")).to_be_empty()
    expect(name).to_have_value("Yaya")
    expect(guest.locator("#join [value=owl]")).to_be_checked()
    guest.reload()
    expect(name).to_have_value("Yaya")
    host.goto(server.url)
    expect(host.locator("#games li", has_text="Lily, Yaya")).to_contain_text("Yaya's seat is open")


def test_a_replay_of_an_earlier_game_keeps_its_buttons_on_a_small_screen(server, new_page):
    ann, bob = pair(server, new_page)
    press(ann, "Menu"), press(ann, "End early"), press(ann, "End the game")
    press(ann, "Play again"), press(bob, "Play again"), ready(ann, "pop")
    for device in (PHONE, SIDEWAYS):
        page = new_page(device, locale="de")
        page.goto(f"{ann.url}/replay")
        for control in ("#round", "#step", "#back", "#run", "#next"):
            expect(page.locator(control)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("locale", ["de", "fi"])
def test_the_domes_switch_is_one_line_on_a_small_screen(server, new_page, locale):
    page = new_page(SMALL, locale=locale)
    page.goto(f"{server.url}/dome")
    assert page.locator(".popper .check").bounding_box()["height"] < 50
    expect(page.locator("#result")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("screen", [SMALL, SIDEWAYS, LAPTOP], ids=["small", "sideways", "laptop"])
def test_the_domes_glow_stays_off_the_words(server, new_page, screen):
    page = new_page(screen)
    page.goto(f"{server.url}/dome")
    widest = page.locator(".dome.ready").evaluate("""(dome) => {
      for (const pulse of dome.getAnimations({ subtree: true })) {
        pulse.pause();
        pulse.currentTime = pulse.effect.getTiming().duration / 2;
      }
      const glow = getComputedStyle(dome, "::before");
      return parseFloat(glow.height) * new DOMMatrix(glow.transform).d;
    }""")
    dome, words = (page.locator(part).bounding_box() for part in (".dome", "#result p"))
    assert widest > dome["height"]
    assert dome["y"] + (dome["height"] + widest) / 2 <= words["y"]


def test_a_guest_who_had_both_colours_is_shown_where_they_will_sit(server, new_page):
    host, bob = new_page(), new_page()
    ann = PERSON | {"name": "Ann"}
    open_table(
        host, server.url, red=ann, blue=ann, green=OPEN, yellow=OPEN, options={"teams": True}
    )
    join(bob, host.url, "Bob"), press(bob, "Play both colours")
    expect(host.locator("#table")).to_have_attribute("data-phase", "playing")
    press(host, "Menu"), press(host, "Change the game", "link")
    expect(host.locator("#seat-green")).to_have_text("Bob")
    tap(host, "teams")
    expect(host.locator("#places .place")).to_have_text(["Ann", "", "Bob", ""])
    tap(host, "start")
    expect(bob.locator("#seats [data-colour=blue] bdi")).to_have_text("Bob")


def test_two_guests_who_were_partners_both_keep_a_seat_when_teams_go_off(server, new_page):
    host, tom, gran = new_page(), new_page(), new_page()
    ann = PERSON | {"name": "Ann"}
    open_table(
        host, server.url, red=ann, blue=ann, green=OPEN, yellow=OPEN, options={"teams": True}
    )
    link = host.url
    press(host, "Change the game", "link"), host.wait_for_selector("#seat-green")
    for page, name in ((tom, "Tom"), (gran, "Gran")):
        join(page, link, name), expect(host.locator("#places")).to_contain_text(name)
    tap(host, "teams", "start")
    expect(gran.locator("#seats bdi")).to_have_text(["Ann", "Tom", "Gran"])


def test_the_rule_sheet_of_a_set_up_in_teams_is_for_teams(server, page):
    visit(page, f"{server.url}/new")
    tap(page, "teams", "open-house", "print")
    expect(page.locator("#sheet")).to_contain_text(
        "The first side with both colours in Finish wins."
    )
    press(page, "Play by these rules", "link")
    expect(page.locator("#teams")).to_have_attribute("aria-pressed", "true")
