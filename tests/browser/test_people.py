"""A family's people, named rules and seats, from the set-up and at the table."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.test_getting_in import answer, board, names, table_of, tap, visit
from tests.browsing import assert_accessible, choose_rule, press, ready, tab_to
from tests.families import Home
from tests.servers import OPEN, PERSON, table_request

OTHER = "Someone else is playing"


def signed_in(page, home):
    page.context.add_cookies([{"name": "trouble_device", "value": home.token, "url": home.url}])
    return page


@pytest.fixture
def home(server, page):
    """The family of `page`, as a program with the same token."""
    signed_in(page, home := Home(server))
    return home


def set_up_again(page, home, game):
    """Open the set-up with a game's players."""
    seats = home.get(f"/app/games/{game}/set-up").json()["seats"]
    home.post("/app/family/set-up", json={"seats": seats})
    visit(page, f"{home.url}/new")


def go_to(page, home, game):
    page.goto(f"{home.url}/g/{game}")
    page.wait_for_selector("#table[data-version]", state="attached")


def test_a_name_corrected_in_the_set_up_keeps_its_wins(page, home):
    set_up_again(page, home, home.won("Olivai", "Sam"))
    was = home.id_of("Olivai")
    expect(page.locator("#name-note")).to_be_empty()
    page.fill("#name", "Olivia")
    expect(page.locator("#name-note")).to_have_text(
        "Olivai will be called Olivia everywhere, and keeps every win."
    )
    assert_accessible(page), tap(page, "start")
    assert names(table_of(page)) == ["Olivia", "Sam"]
    home.won("Olivia", "Sam")
    assert (home.wins(), home.id_of("Olivia")) == ({"Olivia": 2, "Sam": 0}, was)


@pytest.mark.parametrize(
    ("reply", "wins"), [(OTHER, {"Olivia": 1, "Ben": 0}), ("Yes, change the name", {"Ben": 1})]
)
def test_start_asks_before_a_player_gets_quite_another_name(page, home, reply, wins):
    set_up_again(page, home, home.won("Olivia", "Sam"))
    page.fill("#name", "Ben"), tap(page, "start"), answer(page, "Cancel")
    assert home.wins() == {"Olivia": 1, "Sam": 0}
    tap(page, "start"), answer(page, reply)
    assert names(table_of(page)) == ["Ben", "Sam"]
    assert home.wins() == wins | {"Sam": 0}


def test_someone_else_empties_the_seat_by_keyboard(page, home):
    set_up_again(page, home, home.won("Olivia", "Sam"))
    tab_to(page, page.locator("#someone-else")), page.keyboard.press("Enter")
    expect(page.locator("#name")).to_be_focused()
    page.keyboard.type("Oscar"), tap(page, "start")
    assert names(table_of(page)) == ["Oscar", "Sam"]
    assert home.wins() == {"Olivia": 1, "Oscar": 0, "Sam": 0}


def test_another_animal_with_no_name_is_another_person(page, home):
    set_up_again(page, home, home.won(PERSON | {"animal": "fox"}, "Sam"))
    tap(page, "pick-owl", "start")
    assert names(table_of(page)) == ["Owl", "Sam"]
    unnamed = {p["animal"]: p["wins"] for p in home.family()["people"] if not p["name"]}
    assert unnamed == {"fox": 1, "owl": 0}


def test_a_typed_name_means_that_person_who_cannot_have_two_seats(page, home):
    home.won("Ann", "Bob")
    set_up_again(page, home, home.won("Olivia", "Sam"))
    page.fill("#name", " sam"), tap(page, "start")
    expect(page.locator("#problem")).to_contain_text("Sam cannot have two seats.")
    tap(page, "seat-red"), page.fill("#name", "ANN")
    expect(page.locator("#name-note")).to_have_text("This is Ann, from your family.")
    expect(page.locator("#seat-red")).to_have_text("Ann")
    tap(page, "start")
    assert names(table_of(page)) == ["Ann", "Sam"]
    assert home.wins() == {"Ann": 1, "Bob": 0, "Olivia": 1, "Sam": 0}


@pytest.mark.parametrize(
    ("path", "button"), [("/", "play"), ("/", "short"), ("/shelf", "challenge")]
)
def test_an_open_page_does_not_undo_a_correction_made_elsewhere(page, home, path, button):
    home.won("Olivai", "Sam")
    page.goto(home.url + path)
    expect(page.locator("main")).to_contain_text("Olivai")
    home.post(f"/app/family/people/{home.id_of('Olivai')}", json={"name": "Olivia"})
    tap(page, button)
    assert names(table_of(page))[0] == "Olivia"


def test_an_open_set_up_does_not_undo_a_correction_made_elsewhere(page, home):
    set_up_again(page, home, home.won("Olivai", "Sam"))
    home.post(f"/app/family/people/{home.id_of('Olivai')}", json={"name": "Olivia"})
    tap(page, "start")
    assert names(table_of(page)) == ["Olivia", "Sam"]


def test_a_name_corrected_through_change_the_game_keeps_its_running_score(page, home):
    visit(page, f"{home.url}/new?table={home.won('Olivai', 'Sam')}")
    page.fill("#name", "Olivia"), tap(page, "start"), answer(page, "Olivia")  # The youngest.
    assert [(s["name"], s["wins"]) for s in table_of(page)["seats"]] == [("Olivia", 1), ("Sam", 0)]


def test_a_fox_who_is_named_at_the_table_is_whom_play_seats(page, home):
    visit(page, home.url), tap(page, "play"), ready(page)
    press(page, "Menu"), press(page, "Players and bots"), press(page, "Change name: red")
    page.locator("#rename [name=name]").fill("Olivia"), press(page, "Save")
    expect(page.locator("#seats")).to_contain_text("Olivia")
    visit(page, home.url), tap(page, "play")
    assert names(table_of(page)) == ["Olivia", "Pip"]
    assert home.wins() == {"Olivia": 0}


def test_the_results_show_a_correction_at_once_and_someone_else_takes_no_win(page, home):
    home.won("Ann", "Bob")
    go_to(page, home, home.won("Olivai", "Sam"))
    expect(page.locator("#banner")).to_contain_text("Olivai wins")
    press(page, "Players"), press(page, "Change name: red")
    page.locator("#rename [name=name]").fill("sam"), press(page, "Save")
    expect(page.locator("#rename-note")).to_contain_text("Sam cannot have two seats.")
    page.locator("#rename [name=name]").fill("Olivia"), press(page, "Save")
    expect(page.locator("#banner")).to_contain_text("Olivia wins")
    expect(page.locator("#places")).to_contain_text("Olivia")
    expect(page.locator("#results")).not_to_contain_text("Olivai")
    press(page, f"{OTHER}: red")
    expect(page.locator("#rename .people button")).to_have_text(["Ann", "Bob"])
    assert_accessible(page), press(page, "Bob")
    expect(page.locator("#seat-list [data-chair=red] strong")).to_have_text("Bob")
    expect(page.locator("#banner")).to_contain_text("Olivia wins")
    assert home.wins() == {"Ann": 1, "Bob": 0, "Olivia": 1, "Sam": 0}


def test_a_guest_joins_as_one_of_their_own_family_in_one_tap(server, page, home):
    home.won("Gran", "Grandad")
    host = Home(server)
    go_to(page, home, host.create(red=PERSON | {"name": "Ann"}, blue=OPEN))
    expect(page.locator("#join [name=name]")).to_have_value("Gran")
    assert_accessible(page), press(page, "Grandad")
    expect(page.locator("#seats")).to_contain_text("Grandad")
    assert (home.wins(), host.wins()) == ({"Gran": 1, "Grandad": 0}, {"Ann": 0})


def test_a_seat_moves_between_a_familys_devices_in_one_tap(server, page, home, new_page):
    game = home.race("Ann", OPEN)
    with Home(server).at(game) as guest:
        guest.send("sit", name="Gran")
        go_to(page, home, game), ready(page, "pop")
        tablet = signed_in(new_page(), home.with_new_device())
        go_to(tablet, home, game), press(tablet, "Play here"), ready(tablet, "pop")
        expect(page.locator("#notice")).to_have_text("Ann is playing on another of your devices.")
        expect(page.locator("#offer")).to_have_text("Play here")
        tablet.close()
        ready(page, "pop")


def test_a_device_that_joins_the_family_gets_its_seat_without_alarm(server, page, home):
    host = Home(server)
    go_to(page, home, host.race("Ann", "Sam"))
    page.evaluate("""() => {
      window.notices = [];
      const notice = document.getElementById("notice");
      const note = () => notices.push(notice.textContent);
      new MutationObserver(note).observe(notice, {childList: true});
    }""")
    path = f"/app/family/codes/{home.post('/app/family/code')['text']}"
    host.post(f"{path}?family={host.get(path).json()['choices'][0]['id']}")
    ready(page, "pop")
    assert page.evaluate("notices") == []


def keep(page, name, pegs):
    tap(page, "open-house"), choose_rule(page, "pegs", pegs)
    page.fill("#rules-name", name), tap(page, "keep")


def test_two_tabs_both_keep_their_rules_and_neither_replaces_any_unasked(server, new_page):
    page = signed_in(new_page(expected=["409"]), home := Home(server))
    tabs = [page, page.context.new_page(), page.context.new_page()]
    for tab in tabs:
        visit(tab, f"{home.url}/new")
    for tab, name, pegs in zip(tabs, ("Short", "Shorter"), "32", strict=False):
        keep(tab, name, pegs)
        expect(tab.locator("#keep-note")).to_have_text("These rules are kept for your family.")

    def kept():
        return {each["name"]: each["options"]["pegs"] for each in home.family()["rule_sets"]}

    keep(tabs[2], "Short", "1")
    expect(tabs[2].locator("#question")).to_contain_text("You have other rules with this name")
    assert kept() == {"Short": "3", "Shorter": "2"}
    answer(tabs[2], "Replace")
    expect(board(tabs[2], "Shorter")).to_be_attached()
    assert kept() == {"Short": "1", "Shorter": "2"}


def test_the_referees_pages_offer_the_familys_rules(page, home):
    home.save_rules("Ours", exact_finish="false")
    page.goto(f"{home.url}/referee/rules"), press(page, "Ours", "link")
    expect(page.locator("h1")).to_have_text("How to play Trouble: Ours")
    assert_accessible(page)
    page.goto(f"{home.url}/referee/questions"), press(page, "Ours", "link")
    expect(page.locator("dt", has_text="Ours").first).to_be_attached()
    page.goto(f"{home.url}/referee/position?position=red=7 blue=3"), press(page, "Ours", "link")
    expect(page.locator("#ruling")).to_contain_text("By the rules of Ours:")
    expect(page.locator("[name=exact_finish]")).to_have_value("false")
    assert "red=7" in page.input_value("[name=position]")


def hand_over(page, home, stored):
    page.goto(f"{home.url}/dome")
    page.evaluate("stored => void Object.assign(localStorage, stored)", stored)
    visit(page, f"{home.url}/new")
    assert {"name", "lastSetUp", "ruleSets"}.isdisjoint(page.evaluate("Object.keys(localStorage)"))


def test_the_first_releases_preferences_go_to_the_family(page, home):
    sample = Path(__file__).parents[1] / "data" / "preferences-v1.json"
    hand_over(page, home, json.loads(sample.read_text("utf-8")) | {"name": '"Gran"'})
    expect(page.locator("#places")).to_have_text("JoFrogBoltGuest")
    expect(board(page, "Quick")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-theme", "winter")
    assert set(home.wins()) == {"Jo", "", "Gran"}


def test_the_last_releases_rules_go_to_the_family_and_reach_its_other_devices(page, home, new_page):
    rules = {"name": "Ours", "edition": "classic", "options": {"pegs": "3"}}
    request = table_request(red=PERSON | {"name": "Jo"}, options={"pegs": "3"}, rules_name="Ours")
    stored = {"ruleSets": [rules], "lastSetUp": {"request": request, "ladder": False}, "name": ""}
    hand_over(page, home, {key: json.dumps(value) for key, value in stored.items()})
    tablet = signed_in(new_page(), home.with_new_device())
    visit(tablet, f"{home.url}/new")
    expect(board(tablet, "Ours")).to_be_checked()
    expect(tablet.locator("#name")).to_have_value("Jo")
