"""The referee's pages, each by touch and by keyboard."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browsing import LAPTOP, PHONE, assert_accessible, ready, tab_to
from tests.servers import until
from trouble import Rules
from trouble.referee.links import link_to

pytestmark = pytest.mark.both_back_ends


class Touch:
    device = PHONE

    def __init__(self, page):
        self.page = page

    def press(self, control):
        control.tap()

    pick = tick = space = press


class Keyboard(Touch):
    device = LAPTOP

    def press(self, control):
        self.page.wait_for_load_state()
        tab_to(self.page, control)
        self.page.keyboard.press("Enter")

    def tick(self, control):
        tab_to(self.page, control)
        self.page.keyboard.press("Space")

    def pick(self, radio):
        tab_to(self.page, self.page.locator(f"[name={radio.get_attribute('name')}]:checked"))
        self._arrow_to(radio)

    def space(self, button):
        tab_to(self.page, self.page.locator('.space[tabindex="0"]'))
        self._arrow_to(button)
        self.page.keyboard.press("Enter")

    def _arrow_to(self, control):
        tab_to(self.page, control, "ArrowRight")


@pytest.fixture(params=[Touch, Keyboard])
def hand(request, server, new_page):
    return request.param(new_page(request.param.device))


def link(page, name):
    return page.get_by_role("link", name=name)


def test_three_questions_lead_to_the_edition_and_its_rules(server, hand):
    page = hand.page
    page.goto(f"{server.url}/referee")
    assert_accessible(page)
    for answer in ("Just one", "None, apart", "two pops at most", "Read its rules"):
        hand.press(link(page, answer))
    expect(page.locator("h1")).to_contain_text("Two-pop")
    hand.press(page.get_by_text("Add house rules"))
    page.get_by_label("Warps").select_option("true")
    hand.press(page.get_by_role("button", name="Show these rules"))
    expect(page.locator("h1")).to_contain_text("with house rules")
    expect(page.locator("#sheet")).to_contain_text("both ends. Our ruling")
    expect(page.locator("#sheet .board")).to_have_count(5)
    assert_accessible(page)


def test_a_question_gives_each_editions_answer_and_plays_its_example(server, hand):
    page = hand.page
    page.goto(f"{server.url}/referee/questions?edition=modern")
    hand.press(page.get_by_text("What does a 1 do?"))
    expect(page.locator("#one dt")).to_have_text(
        ["Modern, Warp and Power", "Classic, Two-pop, Quick and Junior"]
    )
    expect(page.locator('.peg[data-colour="blue"][data-place="0"]')).to_be_visible()
    page.get_by_label("The edition that").select_option("classic")
    expect(page.locator('.peg[data-colour="red"][data-place="5"]')).to_be_visible()
    expect(page.locator("#story")).to_contain_text("Red moves from step 4 to 5.")
    assert_accessible(page)


def test_placing_pegs_gives_a_ruling_a_link_and_a_game(server, hand):
    page = hand.page
    page.goto(f"{server.url}/referee/position")
    for space in ("red step 2:", "red step 8:", "red step 27:"):
        hand.space(page.get_by_label(space))
    hand.pick(page.get_by_label("Place blue pegs"))
    hand.space(page.get_by_label("blue step 27:"))
    hand.pick(page.locator("[name=die][value='5']"))
    expect(page.locator("#ruling h2")).to_have_text("Red pops a 5.")
    page.goto(page.input_value("#link"))
    expect(page.locator("#ruling ol li")).to_contain_text(
        ["Move the middle peg by 5 spaces, bumps Blue", "Move the back peg by 5 spaces"]
    )
    for words in ("Wins ", "would go past the end of Finish", "In Warp:"):
        expect(page.locator("#ruling")).to_contain_text(words)
    assert_accessible(page)
    hand.press(link(page, "Play from here"))
    expect(page.locator("#from-position")).to_be_visible()
    hand.press(page.get_by_role("button", name="Start the game"))
    ready(page, "move")
    hand.press(page.get_by_role("button", name="Menu"))
    hand.press(page.locator("#more summary"))
    with page.expect_download() as download:
        hand.press(link(page, "Save the record"))
    record = json.loads(download.value.path().read_bytes())
    assert record["start"] == "red=H,2,8,27 blue=H,H,H,27 turn=red die=5"


def test_the_dome_pops_alone_and_with_the_power_die(server, hand):
    page = hand.page
    page.goto(f"{server.url}/dome")
    hand.tick(page.get_by_label("Power Die"))
    hand.press(page.get_by_role("button", name="Pop the die"))
    expect(page.locator("#result")).to_have_text(re.compile("^[1-6]"))
    face = page.inner_text("#result")[0]
    expect(page.locator(".die:not(.power)")).to_have_attribute("data-face", face)
    expect(page.locator(".die.power")).to_be_visible()
    assert_accessible(page)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("position=red=4,14 blue=0", "red's 14 is blue's 0"),
        ("position=red=4,14 blue=1,F", "Cannot read blue's peg"),
        ("position=red=4,14 blue=1 tu", "Cannot read blue's peg"),
        ("position=red=4,14 blue=1&die=9", "1 to 6"),
    ],
)
def test_a_bad_link_names_the_cause_and_keeps_the_pegs(server, page, query, cause):
    page.goto(f"{server.url}/referee/position?{query}")
    expect(page.locator("#problem")).to_contain_text(cause)
    expect(page.locator('.peg:not([data-place="H"])')).to_have_count(3)
    page.get_by_label("red step 14:").tap()
    expect(page.locator("#ruling")).to_contain_text("Red is about to pop.")


def test_a_family_names_its_rules_and_sends_or_keeps_them(server, page):
    page.goto(f"{server.url}/referee/rules?edition=modern&lane=bounce")
    expect(page.get_by_role("alert").first).to_contain_text("no house rule for Finish")
    page.goto(f"{server.url}/referee/rules?lane=bounce")
    page.get_by_text("Add house rules").tap()
    page.get_by_label("A name for these rules").fill(" <b>Gran's</b> & {0} ")
    page.get_by_role("button", name="Show these rules").tap()
    expect(page.locator("h1")).to_have_text("How to play Trouble: <b>Gran's</b> & {0}")
    page.get_by_role("button", name="Send the link").tap()
    expect(page.locator("#sent")).to_contain_text("The link is copied.")
    query = "?name=%3Cb%3EGran%27s%3C%2Fb%3E+%26+%7B0%7D&edition=classic&lane=bounce"
    expect(page.locator("#link")).to_have_value(page.url.partition("?")[0] + query)
    expect(link(page, "Keep these rules")).to_have_attribute(
        "href", re.compile(f"(/new|setup.html){re.escape(query)}&keep=1$")
    )
    assert_accessible(page)


def test_the_board_counts_tries_and_sixes(server, page):
    page.goto(f"{server.url}/referee/position?empty_track=three_tries&third_six=lost&die=3")
    expect(page.locator("#ruling")).to_contain_text("the second try of three")
    page.locator("[name=tries][value='1']").tap()
    expect(page.locator("#ruling")).to_contain_text("the last try of three")
    page.get_by_label("red step 2:").tap()
    expect(page.locator("#tries-choice")).to_be_hidden()
    page.locator("[name=sixes][value='2']").tap()
    page.locator("[name=die][value='6']").tap()
    expect(page.locator("#ruling")).to_contain_text("A third 6 in a row moves nothing")


def test_the_longest_rules_print_on_two_sheets(server, new_page):
    page = new_page(LAPTOP)
    page.goto(f"{server.url}/referee/rules?edition=power&warps=true&teams=true&safe_start=true")
    expect(page.locator("#sheet .board")).to_have_count(6)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


def test_a_board_without_blue_is_copied_undone_and_kept_from_tab_to_tab(server, page):
    page.goto(f"{server.url}/referee/position?edition=modern&position=red=4 blue=9&igsh=abc")
    text = page.locator("[name=position]")
    for colour in ("green", "yellow", "blue"):
        page.locator(f"[name=plays-{colour}]").tap()
    expect(text).to_have_value("red=4 green= yellow= turn=red")
    page.get_by_label("red step 9:").tap()
    expect(text).to_have_value(re.compile("red=4,9"))
    page.tap("#undo")
    expect(text).to_have_value("red=4 green= yellow= turn=red")
    expect(page.locator("#ruling")).to_contain_text("By the rules of Modern:")
    expect(page).to_have_url(re.compile(r"red%3D4\+green"))
    link(page, "Questions").tap()
    expect(page.locator("#one dt").first).to_have_text("Modern, Warp and Power")
    page.wait_for_load_state(), link(page, "Rules").tap()
    expect(page.locator("h1")).to_contain_text("Modern")
    page.wait_for_load_state(), link(page, "Board").tap()
    expect(text).to_have_value("red=4 green= yellow= turn=red")
    text.fill("red=99"), text.press("Enter"), text.blur()
    expect(page.locator("#problem")).to_contain_text("the track ends at 27")
    expect(page.locator("#problem")).to_be_in_viewport()


def test_a_second_six_is_ruled_differently_where_pops_are_counted(server, page):
    page.goto(f"{server.url}/referee/position?position=red=1,F2,F3,F4 blue=&die=6")
    expect(page.locator("#ruling")).to_contain_text("Red pops a 6")
    expect(page.locator("#ruling")).not_to_contain_text("Two-pop")
    page.get_by_label("already popped once").tap()
    expect(page.locator("#ruling")).to_contain_text("Two-pop")


def test_print_and_the_links_mean_what_is_selected(server, page):
    page.add_init_script("print = () => { window.printed = document.body.innerText }")
    page.goto(f"{server.url}/referee/rules")
    page.get_by_text("Add house rules").tap()
    page.get_by_label("Warps").select_option("true")
    selected = re.compile(r"\?edition=classic&warps=true$")
    expect(page.locator("#link")).to_have_value(selected)
    expect(link(page, "Play by these rules")).to_have_attribute("href", selected)
    page.tap("#print")
    expect(page.locator("h1")).to_contain_text("with house rules")
    until(lambda: "Changed from Classic" in page.evaluate("window.printed ?? ''"))


def test_the_dome_keeps_its_power_die_gives_space_to_popping_and_wastes_a_boost_on_a_1(
    server, page
):
    page.add_init_script("let n = 0; crypto.getRandomValues = (bytes) => bytes.fill(n++ % 2 * 3)")
    page.goto(f"{server.url}/dome")
    page.get_by_label("Power Die").tap(), page.keyboard.press("Space")
    expect(page.locator("#result small")).to_have_text("Everyone else brings a peg out")
    page.add_init_script("navigator.wakeLock.request = async (what) => { window.awake = what }")
    page.reload()
    expect(page.get_by_label("Power Die")).to_be_checked()
    assert page.evaluate("window.awake") == "screen"


def test_a_second_pop_a_name_and_the_pegs_outlast_a_change_of_rules(server, page):
    ruling, text = page.locator("#ruling ol"), page.locator("[name=position]")
    page.goto(f"{server.url}/referee/position?position=red=4 blue=9&name=Gran&die=6")
    page.get_by_label("already popped once").tap()
    expect(page).to_have_url(re.compile("name=Gran.*again=1"))
    expect(page.locator("#undo")).to_be_disabled()
    page.select_option("[name=edition]", "power")
    expect(ruling).to_contain_text("on the track by 6 spaces; then the turn ends")
    page.get_by_label("Place it with the shield").tap(), page.get_by_label("red step 2:").tap()
    expect(page).to_have_url(re.compile(r"2\*"))
    for name in ("Rules", "Classic", "Edition", "Just the dome", "Back", "Board"):
        with page.expect_navigation():
            link(page, name).first.tap()
    expect(text).to_have_value("red=4,2 blue=9 turn=red")
    expect(page.locator("#ruling")).to_contain_text("In Two-pop")
    page.get_by_text("House rules").tap(), page.select_option("[name=teams]", "true")
    page.tap("#clear")
    expect(text).to_have_value("red= green= blue= yellow= turn=red")
    expect(page.locator("#ruling")).to_contain_text("Red is about to pop.")


def test_a_board_is_copied_as_it_stands_and_played_on_from_its_ruling(server, page):
    text, problem = page.locator("[name=position]"), page.locator("#problem")
    page.goto(f"{server.url}/referee/position?Edition=Modern&amp;colour=red).")
    expect(page.locator("#link-problem")).to_contain_text("not understood: 'colour'")
    for colour, step in (("red", 4), ("green", 9), ("yellow", 7)):
        page.get_by_label(f"Place {colour} pegs").tap()
        page.get_by_label(f"{colour} step {step}:").tap()
    expect(text).to_have_value("red=4 green=9 yellow=7 turn=red")
    expect(link(page, "Play from here")).to_have_attribute("href", re.compile("turn%3Dred$"))
    for step in (1, 2, 3, 4):
        page.get_by_label(f"yellow step {step}:").tap()
    expect(problem).to_contain_text("Yellow has too many pegs")
    expect(problem).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    page.tap("#copy")
    expect(page.locator("#copied")).to_contain_text("It opens only on this computer.")
    text.fill("red=4 green=9 yellow=7 turn=yellow die=2"), text.press("Enter")
    expect(page.locator("[name=die][value='2']")).to_be_checked()
    text.fill("red=4 green=9 yellow=7 turn=yellow die=1")
    link(page, "Play from here").tap()
    page.get_by_role("button", name="Start the game").tap()
    ready(page, "pop")
    expect(page.locator('.peg[data-colour="yellow"][data-place="H"]')).to_have_count(4)
    expect(page.locator('.peg[data-place="0"]')).to_have_count(2)


def test_house_rules_are_settled_and_go_along_to_a_search_and_its_example(server, page):
    page.goto(f"{server.url}/referee?at=sheet")
    link(page, "The sheet is lost").tap()
    expect(page.locator(".finder h2")).to_contain_text("we can only guess")
    link(page, "Two-pop: a turn").tap()
    expect(page.locator("h1")).to_contain_text("Two-pop")
    page.goto(f"{server.url}/referee/rules?edition=modern")
    page.get_by_text("Add house rules").tap()
    page.select_option("[name=lane]", "bounce")
    expect(page.locator(".conflict")).to_contain_text("The other rule was changed.")
    page.get_by_label("A name for these rules").fill("Gran")
    settled = Rules.edition("modern", one="move", exact_finish=True, lane="bounce")
    assert page.input_value("#link").partition("?")[2] == link_to(settled, "Gran", "modern")
    link(page, "Modern").tap()
    expect(page.locator("h1")).to_have_text("How to play Trouble: Gran")
    page.wait_for_load_state(), link(page, "Questions").tap()
    page.get_by_label("Ask in your own words").fill("pizza")
    expect(page.locator("#count")).to_contain_text("we found nothing")
    page.fill("#words", "I rolled too hihg at the end")
    expect(page.locator("#arrows")).to_be_hidden()
    page.reload()
    expect(page.locator("#arrows")).to_be_hidden()
    page.locator(".question:visible summary").first.tap()
    expect(page.locator("#exact dt").first).to_have_text("Gran")
    expect(page.locator("#story")).to_contain_text("bounces back")
    assert_accessible(page)
    page.tap("#show-all")
    expect(page.locator("#arrows")).to_be_visible()


def test_the_tips_and_the_minutes_are_those_of_the_rules_chosen(server, page):
    page.goto(f"{server.url}/referee/rules?edition=modern")
    expect(page.locator("#luck")).to_contain_text(re.compile(r"2 players.*wins about 7\d games"))
    expect(page.locator("#tip-rush-2")).to_have_text(re.compile(r"\+(9|10|11) Helps"))
    expect(page.locator("#tips-sure")).to_contain_text("may be off by up to")
    assert "…" not in page.inner_text("#tips") and "Spread out" in page.inner_text("#tips")
    link(page, "Play by these rules").tap()
    expect(page.locator("#note")).to_contain_text(re.compile(r"exact count. About \d+ minutes"))
    usual = int(re.search(r"About (\d+)", page.inner_text("#note"))[1])
    page.tap("#open-house"), page.get_by_text("The race").tap()
    expect(page.locator("#time-pegs")).to_contain_text("1: Saves about")
    page.select_option("[name=pegs]", "1"), page.select_option("[name=head_start]", "true")
    expect(page.locator("#time-pegs")).to_contain_text("4: Adds about", timeout=30_000)
    expect(page.locator("#note")).to_contain_text("house rules. About")
    assert int(re.search(r"\d+", page.inner_text("#house-length"))[0]) < usual / 2


def test_the_questions_print_with_their_answers(server, page):
    page.goto(f"{server.url}/referee/questions?lane=bounce")
    page.emulate_media(media="print")
    assert "Your house rules" in page.inner_text("#exact")
