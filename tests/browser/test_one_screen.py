"""A game on one screen: each edition's rule, the feel, and the faults to rule out."""

import pytest
from playwright.sync_api import expect

from tests.browsing import (
    assert_accessible,
    expect_position,
    lines,
    open_more,
    open_table,
    position,
    press,
    ready,
    show_at,
    tap_on,
    version,
    watch_the_line,
)
from tests.servers import BOT, PERSON, until
from tests.walking import layout_faults

pytestmark = pytest.mark.both_back_ends
CROWDED = "red=H,2,11,25 green=H,H,1,F4 blue=H,0,9,F3 yellow=H,H,5,22 die=6"


def pop(page):
    ready(page, "pop")
    tap_on(page, "#board .dome")


def choose(page, label):
    ready(page, "move")
    page.locator("#choices").get_by_role("button", name=label).tap()


def peg(page, colour, place):
    return page.locator(f'#board .peg[data-colour="{colour}"][data-place="{place}"]')


def test_classic_an_overshoot_gives_its_reason_and_play_moves_on(server, page):
    server.dice.next = [5]
    open_table(page, server.url, position="red=27 blue=", pace="normal")
    watch_the_line(page), pop(page)
    expect(page.locator("#banner")).to_contain_text("Blue's turn")
    assert lines(page) == [
        "Red pops…",
        "Red pops a 5.",
        "Too far for Finish",
        "Blue's turn! Press the dome",
    ]


def test_two_pop_a_second_6_ends_the_turn(server, page):
    server.dice.next = [6]
    open_table(page, server.url, edition="two-pop", position="red=0 blue= pops=1")
    pop(page), choose(page, "Start to step 6")
    expect(page.locator("#banner")).to_contain_text("Blue's turn")
    expect(page.locator("#announcer")).to_contain_text("No extra pop: a turn has only 2 pops.")


def test_modern_double_trouble_pops_again_and_a_1_brings_the_others_out(server, page):
    server.dice.next = [3, 1]
    open_table(page, server.url, edition="modern", position="red=0 blue=", pace="fast")
    expect(page.locator(".art [href='#picture-double']")).to_have_count(4)
    watch_the_line(page), pop(page), choose(page, "Start to step 3, pops again")
    pop(page)
    assert "Double Trouble! Pop again" in lines(page)
    expect(peg(page, "blue", "0")).to_be_visible()


def test_warp_carries_a_peg_across_and_bumps_at_both_ends(server, page):
    open_table(page, server.url, edition="warp", position="red=3 blue=6,20 die=3", pace="normal")
    expect(page.locator(".threat")).to_have_count(2)
    watch_the_line(page), choose(page, "Step 3 to 6, warps to 20, bumps Blue")
    expect(peg(page, "blue", "H")).to_have_count(4)
    expect(peg(page, "red", "20")).to_be_visible()
    assert lines(page)[:3] == [
        "Red hops 3.",
        "Warp! Across the board.",
        "Red bumps Blue back Home!",
    ]
    ready(page, "pop")
    assert len(page.get_attribute(".trail", "points").split()) == 5  # It reaches the far end.


def test_power_a_shield_is_seen_and_a_peg_that_it_stops_says_why(server, page):
    server.dice.next = [2, 6, 4, 1]
    open_table(page, server.url, edition="power", position="red=0 blue=1,12")
    pop(page)
    expect(page.locator(".die.power")).to_have_attribute("data-face", "shield")
    choose(page, "takes the shield")
    expect(page.locator(".peg.shielded")).to_have_attribute("data-place", "2")
    pop(page), ready(page, "move")
    tap_on(page, '.peg[data-colour="blue"][data-place="12"]')
    expect(page.locator("#banner")).to_contain_text("would land on Red's shielded peg")


def test_quick_begins_with_a_peg_out_after_the_pop_for_who_starts(server, page):
    server.dice.next = [2, 5]
    open_table(page, server.url, edition="quick")
    expect(page.locator('#board .peg[data-place="0"]')).to_have_count(2)
    expect(page.locator("#banner")).to_have_text("Red, pop to see who starts")
    pop(page), pop(page)
    expect(page.locator("#announcer")).to_contain_text("Blue starts.")
    expect(page.locator("#seats .current")).to_contain_text("Blue")


@pytest.mark.parametrize(("start", "die"), [("red=27,F2,F3,F4 blue=", 6), ("red= blue=", 2)])
def test_a_double_tap_or_a_held_key_is_one_pop(server, page, start, die):
    server.dice.next = [die] * 5
    page.clock.install()
    open_table(page, server.url, position=start)
    ready(page, "pop")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    tap_on(page, "#board .dome")
    expect(page.locator("#table")).to_have_attribute("data-version", "2")
    page.clock.run_for(350)
    tap_on(page, "#board .dome"), tap_on(page, "#pop")
    page.keyboard.down("Space")
    page.clock.resume()
    ready(page, "pop")
    page.keyboard.down("Space"), page.keyboard.down("Space")
    ready(page, "pop")  # A key that popped would have cleared this until the next version showed.
    assert (version(page), len(server.dice.next)) == (2, 4)


def test_nothing_gives_the_number_away_and_a_reload_keeps_the_die(server, page):
    server.dice.next = [6, 1]
    open_table(page, server.url, position="red=4 blue=", pace="slow")
    page.evaluate("""() => {
      window.early = [];
      new MutationObserver(() => {
        const told = document.querySelector("#log li, #announcer p:nth-child(2), .movable")
          || /\\d/.test(document.getElementById("banner").textContent);
        if (!document.querySelector(".die").dataset.face) early.push(Boolean(told));
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
    }""")
    pop(page), ready(page, "move")
    assert set(page.evaluate("early")) == {False}
    page.reload()
    ready(page, "move")
    expect(page.locator(".die:not(.power)")).to_have_attribute("data-face", "6")
    assert server.dice.next == [1]


def test_take_back_hint_pause_reading_lending_and_ending_early(server, page):
    open_table(page, server.url, blue=BOT, position="red=4,9 blue=26 die=3")
    ready(page), page.tap("#hint")
    expect(page.locator("#choices .best")).to_contain_text("Hint: Step 9 to 12, bumps")
    page.reload(), ready(page, "move")
    expect(page.locator("#banner")).to_contain_text("Hint: Bumps")
    choose(page, "Step 4 to 7")
    expect(page.locator(".trail")).to_have_count(1)
    page.tap("#take-back")
    expect_position(page, "4,9 .* die=3")
    open_more(page), press(page, "Where is everyone?")
    expect(page.locator("#announcer")).to_contain_text("Red: 2 at Home, step 4 and step 9.")
    page.tap("#open-rules")
    expect(page.locator("#reading")).to_contain_text("exact count")
    assert_accessible(page)
    press(page, "Close"), press(page, "Menu"), press(page, "Pause")
    expect(page.locator("#banner")).to_have_text("Paused")
    press(page, "Menu"), press(page, "Players and bots"), press(page, "Let a bot play: red")
    page.get_by_role("button", name="Gentle").tap()
    expect(page.locator("#seat-list")).to_contain_text("bot plays")
    assert_accessible(page)
    press(page, "Take back: red"), press(page, "Close"), press(page, "Go on")
    for item, stay in (("Leave", "Stay"), ("End early", "Keep playing")):
        press(page, "Menu"), press(page, item), press(page, stay)
    ready(page, "move")
    press(page, "Menu"), press(page, "End early"), press(page, "End the game")
    expect(page.locator("#banner")).to_have_text("Bash got furthest!")
    expect(page.locator("#announcer p").last).to_have_text("Bash got furthest!")


def test_device_settings_are_kept_and_speak_count_and_move(server, page):
    page.add_init_script("window.said = []; speechSynthesis.speak = (u) => said.push(u.text)")
    server.dice.next = [2]
    open_table(page, server.url, position="red=4 blue=", pace="slow")
    open_more(page)
    for label in ("Space", "Speak the turns", "Move for me"):
        page.locator("#menu").get_by_label(label).check()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "space")
    pop(page)
    expect_position(page, "red=H,H,H,6")
    # The empty one unlocks the voice, inside the first touch.
    assert page.evaluate("said") == ["Red's turn", "", "2", "1", "2", "Blue's turn"]


def test_sound_waits_for_a_touch_and_none_is_held_back(server, page):
    page.add_init_script("""
      window.notes = 0;
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function (when) {
        notes++; window.audio = this.context; start.call(this, when);
      };""")
    open_table(page, server.url, red=BOT, blue=BOT, pace="fast")

    def a_few_steps():
        later = version(page) + 3  # A screen that has fallen behind skips versions.
        until(lambda: version(page) >= later)
        return page.evaluate("notes")

    assert a_few_steps() == 0
    page.tap("#banner")
    assert a_few_steps() > 0
    before = page.evaluate("audio.suspend().then(() => notes)")
    assert a_few_steps() == before
    page.tap("#banner")
    assert a_few_steps() > before


def test_a_hidden_tab_jumps_to_the_present(server, page):
    open_table(page, server.url, position="red=4 blue= die=5", pace="slow")
    ready(page, "move")
    page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      Element.prototype.animate = () => { throw new Error("A hidden tab must not animate."); };
    }""")
    choose(page, "Step 4 to 9")
    expect(peg(page, "red", "9")).to_be_visible()
    assert "turn=blue" in position(page)


def test_names_are_inert_and_tidy(server, page):
    names = ["<img src=x>\x1b[2J", "שלום 👩‍🚀", "W" * 300, "W" * 300]
    seats = dict(zip(("red", "green", "blue", "yellow"), names, strict=True))
    open_table(
        page, server.url, position=CROWDED, **{c: {**PERSON, "name": n} for c, n in seats.items()}
    )
    tidy = ["<img src=x>[2J", names[1], "W" * 20, "W" * 18 + " 2"]
    expect(page.locator("#seats bdi")).to_have_text(tidy)
    assert_fits(page)
    press(page, "Menu"), press(page, "End early"), press(page, "End the game")
    page.get_by_text("Luck or skill?").click()
    expect(page.locator("#review svg").first).to_be_visible()
    expect(page.locator("#results img")).to_have_count(0)
    assert_accessible(page)


def assert_fits(page, board=0.93):
    """Nothing scrolls or overlaps, and every control is big enough for a finger."""
    size = page.viewport_size
    parts = "#board, #banner, #seats li, #game button:not(#pop, #read-board), #log"
    boxes = [part.bounding_box() for part in page.locator(parts).all() if part.is_visible()]
    for index, one in enumerate(boxes):
        assert 0 <= one["x"] <= size["width"] - one["width"]
        assert 0 <= one["y"] <= size["height"] - one["height"]
        for other in boxes[:index]:
            sides = (("x", "width"), ("y", "height"))
            assert any(
                a[at] + a[by] <= b[at] + 0.5
                for at, by in sides
                for a, b in ((one, other), (other, one))
            )
    assert all(b.bounding_box()["height"] >= 44 for b in page.locator("#choices button").all())
    assert page.evaluate("document.documentElement.scrollHeight") <= size["height"]
    assert page.locator("#board").bounding_box()["width"] >= board * min(size.values())


@pytest.mark.parametrize(
    ("width", "height", "theme", "scheme"),
    [
        (360, 640, "toy", "light"),
        (844, 390, "space", "light"),
        (820, 1180, "winter", "light"),
        (1440, 900, "toy", "dark"),
        (667, 375, "toy", "light"),
    ],
)
def test_the_board_and_controls_fit(server, new_page, width, height, theme, scheme):
    page = new_page({"viewport": {"width": width, "height": height}}, color_scheme=scheme)
    page.add_init_script(f"localStorage.theme = '\"{theme}\"'")
    open_table(page, server.url, green=PERSON, yellow=BOT, position=CROWDED)
    ready(page, "move")
    expect(page.locator("#choices button")).to_have_count(4)
    assert_fits(page)
    assert_accessible(page)


def test_every_choice_and_name_is_whole_on_small_screens_and_in_large_text(server, page):
    red, green = (PERSON | {"name": name} for name in ("Charlotte", "Grandma Jo"))
    open_table(page, server.url, red=red, green=green, yellow=BOT, position=CROWDED)
    ready(page, "move")
    for width, height in (320, 568), (568, 320), (390, 780):
        for text in "100%", "200%":
            show_at(page, width, height, text)
            assert layout_faults(page) == [], (width, text)
            assert_fits(page, board=0.8)
    assert page.locator("#banner").evaluate("it => parseFloat(getComputedStyle(it).fontSize)") > 24
    cards = page.locator("#choices").bounding_box()
    assert cards["y"] + cards["height"] > 0.97 * 780


@pytest.mark.parametrize(
    ("rules", "dice", "prompt", "why"),
    [
        ({"edition": "power"}, [6, 4], "A 6+2! Pick a", "Boost: a peg that is out moves two more."),
        ({"options": {"must_enter": True}}, [6], "A 6! Tap the", "A peg can come out, so it must."),
    ],
    ids=["boost", "forced"],
)
def test_what_explains_a_choice_stays_until_it_is_made(server, page, rules, dice, prompt, why):
    server.dice.next = list(dice)
    open_table(page, server.url, position="red=H,H,H,4 blue=12 turn=red", **rules)
    ready(page, "pop"), page.tap("#pop"), ready(page, "move")
    expect(page.locator("#recent")).to_have_text(why)
    page.reload(), ready(page, "move")
    expect(page.locator("#recent")).to_have_text(why)
    expect(page.locator("#banner")).to_contain_text(prompt)
    page.locator("#choices button").last.tap(), ready(page, "pop")
    expect(page.locator("#recent .why")).to_have_count(0)
    expect(page.locator("#recent p").first).to_have_text("Red pops again.")
    expect(page.locator("#recent p").first).to_be_in_viewport(ratio=1)
