"""Two devices at one table, each in its own language."""

import re

from playwright.sync_api import expect

from tests.browsing import open_table, ready
from tests.languages import CODE, disguised, teach
from tests.servers import BOT, OPEN, PERSON

# Every text and spoken attribute, hidden or not, but for commands and the logo.
_TEXTS = """() => [
  ...document.querySelectorAll("title, body, body :not(script, noscript, code, .logo *)")]
  .flatMap((element) => [
    ...["aria-label", "placeholder", "alt", "title"].map((name) => element.getAttribute(name)),
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
  ]).filter(Boolean)"""
_NOT_ENGLISH = re.compile(r"^Trouble$|trouble --lan")


def assert_no_english(page):
    texts = page.evaluate(_TEXTS)
    assert len(texts) > 5
    assert {text for text in texts if re.search("[A-Za-z]", _NOT_ENGLISH.sub("", text))} == set()


def test_each_device_reads_every_page_in_its_own_language(server, new_page, tmp_path):
    teach(server, tmp_path)
    host, guest = new_page(), new_page(locale=f"{CODE}-UA", expected=["404"])
    server.dice.next = [3, 6]
    start = "red=4 green=F1 blue=9,20 turn=blue"
    open_table(host, server.url, red=PERSON, green=BOT, blue=OPEN, position=start)

    def visit(path, *waits):
        guest.goto(path if "://" in path else server.url + path)
        see(*waits)

    def see(*waits):
        for selector in waits:
            guest.wait_for_selector(selector, state="attached")
        assert_no_english(guest)

    visit(host.url, "#seat-list li", "#reach:not(:empty)")
    expect(guest.locator("html")).to_have_attribute("lang", CODE)
    guest.fill("#join [name=name]", "Оля"), guest.tap("#join-buttons button")
    ready(guest, "pop"), guest.tap("#pop"), ready(guest, "move"), guest.tap("#hint")
    see("#choices .best")
    expect(host.locator("#log")).to_contain_text("Оля pops a 3.")
    expect(host.locator("#banner")).to_contain_text("Hint: ")
    guest.keyboard.press("b"), see("#notice:not(:empty)")
    guest.tap("#open-rules"), see("#reading-text li"), guest.keyboard.press("Escape")
    ready(guest, "move"), guest.tap("#choices .best"), ready(host, "pop")
    expect(guest.locator("#banner")).to_have_text(disguised("Red's turn"))
    host.tap("#open-menu"), host.tap("#end"), host.tap("#question [value=end]")
    guest.tap("#review-fold summary"), see("#review svg", "#dice-charts .chart")
    # In this language 0 takes the third form, and 1 the first.
    counts = guest.get_attribute("#dice-charts .chart", "aria-label")
    assert re.findall(r"\[(\d)\]", counts) == list("220222")
    visit(f"{host.url}/replay#2", "#log li")

    visit("/", "#games li")
    visit("/new", "#boards label"), visit("/shelf", "#ladder li")
    visit("/referee"), visit("/referee?at=warp"), visit("/dome", ".dome"), visit("/nowhere")
    visit("/referee/rules?edition=power&teams=true", ".board")
    visit("/referee/questions?edition=modern#one", "#story li")
    visit("/referee/position?position=red=2,8,27 blue=27&die=5", "#ruling li")
