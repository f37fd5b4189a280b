"""Every screen in another language, several languages at one table, the picker and the voice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browsing import assert_accessible, open_more, open_table, position, press, ready
from tests.languages import CODE, teach
from tests.servers import BOT, OPEN, PERSON
from tests.walking import FAULTS, Walk, faults_of

# The voices come when the test says so, as they come late in a real browser.
VOICES = """
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.speak = ({ text, voice, lang, onerror }) => {
    if (voice?.name.endsWith("absent")) setTimeout(onerror, 0, { error: "language-unavailable" });
    else if (text) said.push([text, voice?.name, lang]);
  };
  speechSynthesis.getVoices = () => [];
  window.listVoices = (...tags) => {
    speechSynthesis.getVoices = () =>
      tags.map((name, at) =>
        ({ name, lang: name.split(" ")[0], default: !at, localService: !name.endsWith("far") }));
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  };
"""


@pytest.mark.timeout(1200)  # It looks at every screen in three ways each.
def test_every_screen_can_be_read_in_a_longer_language_at_any_size(server, new_page, tmp_path):
    teach(server, tmp_path)
    page = new_page(locale=f"{CODE}-UA", expected=["404"], reduced_motion="reduce")
    faults, dialogs, opened = {}, set(), set()

    def look(screen):
        for fault, view in faults_of(page):
            faults.setdefault(fault, f"{screen}, {view}")
        for name, is_open in page.locator("dialog").evaluate_all(
            "all => all.map((each) => [each.id, each.open])"
        ):
            (opened if is_open else dialogs).add(name)
        if screen == "results":  # In this language 0 takes the third form, and 1 the first.
            counts = page.get_attribute("#dice-charts .chart", "aria-label")
            assert re.findall(r"\[(\d)\]", counts) == list("220222")

    Walk(server, tmp_path / "games.db", page, new_page(), look).everywhere()
    assert not faults, "\n".join(f"{where}: {fault}" for fault, where in faults.items())
    assert dialogs - opened == set()


def test_english_and_each_way_of_cutting_text_would_be_noticed(server, new_page, tmp_path):
    teach(server, tmp_path, {"Stickers": "Stickers", "Back to the front page": "Back"})
    page = new_page(locale=CODE)
    page.goto(f"{server.url}/shelf")
    assert page.evaluate(FAULTS) == [
        "untranslated in #shelf a: Back",
        "untranslated in #shelf h2: Stickers",
    ]
    page.goto(f"{server.url}/dome")
    assert page.evaluate(FAULTS) == []
    for tag, style in (
        ("p", "width: 3em; overflow: hidden; text-overflow: ellipsis; white-space: nowrap"),
        ("p", "width: 3em; height: 1.4em; overflow: hidden"),
        ("button", "width: 3em; white-space: nowrap"),
        ("p", "margin-left: 95vw"),
        ("input", "width: 3em"),
    ):
        page.evaluate(
            """([tag, style]) => {
              const made = document.createElement(tag);
              made[tag === "input" ? "placeholder" : "textContent"] = "довге довге слово";
              made.style.cssText = style;
              document.getElementById("result").replaceChildren(made);
            }""",
            [tag, style],
        )
        assert f"clipped in #result {tag}: довге довге слово" in page.evaluate(FAULTS), style
    page.evaluate("""() => {
      const result = document.getElementById("result");
      result.textContent = "слово";
      result.style.cssText = "width: 2em; overflow-wrap: anywhere";
    }""")
    assert any(re.match("broken in #result .*слово", fault) for fault in page.evaluate(FAULTS))


def test_one_table_shows_three_languages_and_a_name_stays_text_in_each(server, new_page):
    name = "<b>{name}"
    pages = [new_page(locale=tag) for tag in ("ja", "de-AT", "fi")]
    server.dice.next = [3]
    seats = {"red": PERSON | {"name": name}, "green": BOT, "blue": PERSON | {"animal": "fox"}}
    open_table(pages[0], server.url, **seats, position="red=4 green= blue=21 turn=red")
    for page in pages[1:]:
        page.goto(pages[0].url), page.wait_for_selector("#seats li")
    ready(pages[0], "pop"), pages[0].tap("#pop"), ready(pages[0], "move")
    pages[0].tap("#choices button")
    for page, sentence in zip(
        pages,
        (
            f"{name} bumps Fox back Home!",
            f"{name} wirft Fuchs raus!",
            f"{name} syö pelaajan Kettu nappulan!",
        ),
        strict=True,
    ):
        expect(page.locator("#log")).to_contain_text(sentence)
        expect(page.locator("#game b")).to_have_count(0)


def pick(page, language, code):
    page.locator("[data-globe]").locator("visible=true").tap()
    press(page, language)
    expect(page.locator("html")).to_have_attribute("lang", code)
    page.wait_for_url(lambda url: "language" not in url)


@pytest.mark.both_back_ends
def test_the_picker_keeps_a_set_up_and_a_game(server, page):
    page.goto(f"{server.url}/new?edition=warp")
    page.fill("#name", "Mia"), page.tap("#little")
    pick(page, "Suomi", "fi")
    expect(page.locator("#name")).to_have_value("Mia")
    expect(page.locator("#little")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("radio", name="Pyörre")).to_be_checked()

    open_table(page, server.url, position="red=4,9 blue= die=3")
    ready(page, "move")
    before = position(page)
    press(page, "Valikko"), pick(page, "Deutsch", "de"), ready(page, "move")
    expect(page.locator("#choices")).to_contain_text("Vordere Figur")
    assert position(page) == before


def test_the_picker_keeps_a_guests_name_and_a_pages_address(server, new_page):
    host, guest = new_page(), new_page()
    fetched = []
    guest.on("request", lambda request: fetched.append(request.url))
    open_table(host, server.url, blue=OPEN)
    guest.goto(host.url)
    guest.fill("#join [name=name]", "Oma"), guest.check("#join [value=owl]")
    pick(guest, "Deutsch", "de")
    expect(guest.locator("#join [name=name]")).to_have_value("Oma")
    expect(guest.locator("#join [value=owl]")).to_be_checked()
    assert [url.rpartition("/")[2] for url in fetched if "/words/" in url] == ["de.js"]

    guest.goto(question := f"{server.url}/referee/questions?edition=modern#one")
    pick(guest, "English", "en")
    assert guest.url == question
    press(guest, "Language")
    expect(guest.locator("#languages")).to_contain_text("no native speaker has checked them")
    assert_accessible(guest)


def little_table(server, page):
    page.add_init_script(VOICES)
    server.dice.next = [2]
    little = PERSON | {"name": "Mia", "little": True}
    open_table(page, server.url, red=little, position="red=4 blue=", pace="slow")
    ready(page, "pop")


def test_the_voice_waits_for_one_of_the_language_and_counts_with_it(server, new_page):
    page = new_page(locale="de-AT")
    page.add_init_script("""addEventListener("DOMContentLoaded", () =>
      new MutationObserver((_, watch) => {
        if (!document.querySelector("#table[data-ready=pop]")) return;
        watch.disconnect();
        listVoices("en-US", "de_DE", "de_AT");
      }).observe(document.body, { attributes: true, subtree: true }))""")
    little_table(server, page)
    page.tap("#pop"), ready(page, "move"), page.tap("#pop")
    page.wait_for_function("() => said.length >= 5")
    texts, voices, tags = zip(*page.evaluate("said.slice(0, 5)"), strict=True)
    assert (texts[0], *texts[3:]) == ("Mia, drück die Kuppel!", "1", "2")
    assert {*voices, *tags} == {"de_AT", "de-AT"}


def test_a_voice_that_can_speak_is_chosen_and_a_networks_voice_gets_no_name(server, new_page):
    page = new_page(locale="en-AU")
    little_table(server, page)

    def heard(*voices):
        page.evaluate("(voices) => { listVoices(...voices); said.length = 0; }", voices)
        page.keyboard.press("b")
        page.wait_for_function("() => said.some(([text]) => text.includes('It is'))")
        text, *voice = page.evaluate("said.at(-1)")
        return "Mia" in text, *voice

    assert heard("deu-DEU-f00", "eng-US-f000") == (True, "eng-US-f000", "en-US")
    assert heard("en-AU far", "en-US", "eng-GBR-f00") == (True, "eng-GBR-f00", "en-GB")
    assert heard("en-AU absent", "en-US") == (True, "en-US", "en-US")
    assert heard("en-AU far", "de-DE") == (False, "en-AU far", "en-AU")


@pytest.mark.parametrize("voices", [[], ["en-US", "fil-PH"]])
def test_with_no_voice_for_the_language_the_game_says_so_and_is_silent(server, new_page, voices):
    page = new_page(locale="fi")
    little_table(server, page)
    page.evaluate("(voices) => listVoices(...voices)", voices)
    expect(page.locator("#notice")).to_contain_text("Laitteessa ei ole puheääntä")
    page.tap("#pop"), ready(page, "move")
    assert page.evaluate("said") == []
    open_more(page), page.tap("#hear-board")
    expect(page.locator("#notice")).to_contain_text(re.compile("Mia.* Laitteessa ei ole"))
