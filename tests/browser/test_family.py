"""The Family page, backups, and bringing a family to a new device."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browsing import LAPTOP, assert_accessible, open_table, press, ready, tab_to
from tests.families import Home, win
from tests.hosting import back_end as ask
from tests.servers import PERSON, Running, table_request, until

DATA = Path(__file__).parents[1] / "data"
SUNDAY = {"id": "", "name": "<b>Sunday", "edition": "classic", "options": {"lane": "bounce"}}
IPAD = "Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"


def visit(page, url):
    page.goto(url)
    page.wait_for_selector(".waiting", state="detached")


def answer(page, name):
    page.locator("#question").get_by_role("button", name=name).click()


def expect_people(page, *lines):
    expect(page.locator("#people li")).to_have_count(len(lines))
    for line in lines:
        expect(page.locator("#people li").filter(has_text=re.compile(f"^{line}$"))).to_have_count(1)


def edit(page, name):
    page.locator("#people button").filter(has_text=name).click()


def become(page, home):
    page.context.add_cookies([{"name": "trouble_device", "value": home.token, "url": home.url}])


def shown_code(page):
    press(page, "We have played before")
    expect(page.locator("#own-code")).to_have_text(re.compile(r"\d{3} \d{3} \d{3}"))
    return page.inner_text("#own-code")


@pytest.fixture
def fresh(server, new_page):
    """A phone with no family. The travel edition's pages are handed on from test to test."""
    page = new_page(expected=["status of 4"])
    page.goto(f"{server.url}/dome"), ask(page, "deleteFamily")
    return page


@pytest.fixture
def ann(server):
    """A device whose family has played once."""
    home = Home(server)
    home.won("Ann", "Bo")
    return home


@pytest.fixture
def elsewhere(tmp_path):
    """A family on another server."""
    with Running(tmp_path / "elsewhere.db") as other:
        yield Home(other)


def win_as(page, server, name):
    server.dice.next = [6] * 5
    seats = {"red": PERSON | {"name": name}, "blue": PERSON | {"name": "Gran"}}
    open_table(page, server.url, **seats, edition="junior", options={"pegs": 1}, first="red")
    for _ in range(5):
        ready(page, "pop"), page.tap("#pop"), ready(page, "move"), page.tap("#choices button")
    page.wait_for_selector("#story li")


@pytest.mark.both_back_ends
def test_a_corrected_name_keeps_its_stickers_and_two_spellings_can_be_joined(server, fresh):
    page = fresh
    win_as(page, server, "Olivai")
    expect(page.locator(".new-stickers", has_text="Olivai")).to_contain_text("First win")
    visit(page, f"{server.url}/family"), edit(page, "Olivai")
    page.fill("#person [name=name]", "Olivia"), press(page, "Owl", "radio")
    assert_accessible(page), press(page, "Save")
    expect_people(page, "Olivia1 game 1 win", "Gran1 game 0 wins")
    win_as(page, server, "olivia"), win_as(page, server, "Liv")
    visit(page, f"{server.url}/family"), edit(page, re.compile("^Liv"))
    page.fill("#person [name=name]", " OLIVIA"), press(page, "Save"), answer(page, "Cancel")
    expect(page.locator("#person-problem")).to_contain_text("has that name already")
    press(page, "Save"), answer(page, "Yes, keep the name Olivia")
    expect_people(page, "Olivia3 games 3 wins", "Gran3 games 0 wins")
    expect(page.locator("#people [href='#face-owl']")).to_have_count(1)
    press(page, "Stickers", "link")
    expect(page.locator("#players label")).to_have_count(2)


@pytest.mark.both_back_ends
def test_people_and_rules_are_changed_joined_and_removed_by_keyboard(server, fresh):
    page = fresh
    seats = {"red": "Al", "green": "Alan", "blue": "Cy"}
    ask(page, "createGame", table_request(**{c: PERSON | {"name": n} for c, n in seats.items()}))
    ask(page, "saveRules", SUNDAY)
    visit(page, f"{server.url}/family")

    def use(locator, key="Enter"):
        tab_to(page, locator), page.keyboard.press(key)

    cy, asked = page.locator("#people button", has_text="Cy"), page.locator("#question")
    use(cy), use(page.get_by_role("switch"), "Space"), use(page.locator("#save-person"))
    expect(cy.locator("[href='#picture-chick']")).to_have_count(1)
    expect(cy).to_be_focused()
    use(page.locator("#people button", has_text="Alan")), use(page.locator("#join-person"))
    use(asked.get_by_role("button", name="Al", exact=True))
    use(asked.get_by_role("button", name="Yes, keep the name Al", exact=True))
    expect_people(page, "Al0 games 0 wins", "Cy0 games 0 wins")
    use(cy), use(page.locator("#remove-person")), use(asked.get_by_role("button", name="Remove"))
    expect_people(page, "Al0 games 0 wins")
    page.evaluate("document.documentElement.style.fontSize = '200%'"), assert_accessible(page)
    use(page.get_by_role("link", name="Play or change"))
    expect(page.get_by_role("radio", name=SUNDAY["name"], exact=True)).to_be_checked()
    visit(page, f"{server.url}/family")
    use(page.locator("#rule-sets button")), use(asked.get_by_role("button", name="Remove"))
    expect(page.locator("#no-rules")).to_be_visible()
    expect(page.locator("#rules-title")).to_be_focused()


@pytest.mark.both_back_ends
def test_a_backup_that_is_saved_before_deleting_everything_brings_it_all_back(
    server, fresh, elsewhere
):
    page = fresh
    win_as(page, server, "Zoë"), ask(page, "saveRules", SUNDAY)
    ask(page, "keepSetUp", table_request(red=PERSON | {"name": "Zoë"}, edition="warp"))
    visit(page, f"{server.url}/family"), press(page, "Delete everything")
    with page.expect_download() as download:
        answer(page, "Save a backup first")
    expect_people(page, "Zoë1 game 1 win", "Gran1 game 0 wins")
    press(page, "Delete everything"), answer(page, "Delete everything")
    expect(page.locator("#nobody")).to_be_visible()
    expect(page.locator("#no-rules")).to_be_visible()
    visit(page, server.url)
    expect(page.locator("#no-games")).to_be_visible()
    page.locator("#upload").set_input_files(download.value.path())
    expect(page.locator("#file-note")).to_have_text("Your family and 1 game are restored.")
    expect(page.locator("#games li")).to_have_count(1)
    expect(page.locator("#play-what")).to_contain_text("Warp: Zoë")
    press(page, "Family", "link")
    expect_people(page, "Zoë1 game 1 win", "Gran1 game 0 wins")
    expect(page.locator("#rule-sets b")).to_have_text(SUNDAY["name"])
    elsewhere.restore(download.value.path().read_bytes())
    assert elsewhere.wins() == {"Zoë": 1, "Gran": 0}


@pytest.mark.both_back_ends
def test_a_restore_asks_about_each_name_that_the_family_has(server, fresh, elsewhere, tmp_path):
    page, file = fresh, tmp_path / "backup.json"
    elsewhere.won("Sam", "Gran"), file.write_bytes(elsewhere.backup())
    seats = {"red": PERSON | {"name": "Sam"}, "blue": PERSON | {"name": "Gran"}}
    ask(page, "createGame", table_request(**seats))
    visit(page, f"{server.url}/family")
    page.locator("#upload").set_input_files(DATA / "cases.jsonl")
    expect(page.locator("#backup-problem")).to_contain_text("not a saved game or a backup")
    page.locator("#upload").set_input_files(file)
    expect(page.locator("#question .picture")).to_have_count(2)
    assert_accessible(page), answer(page, "Cancel")
    expect(page.locator("#upload")).to_have_value("")
    assert len(ask(page, "listGames", 0)) == 1
    page.locator("#upload").set_input_files(file)
    left = {"Sam": "Yes, the same person", "Gran": "No, they are two people"}
    while left:
        asked = page.locator("#question[open] b", has_text=re.compile("|".join(left))).first
        answer(page, left.pop(asked.inner_text()))
    expect_people(page, "Sam1 game 1 win", "Gran0 games 0 wins", "Gran.+1 game 0 wins")


@pytest.mark.both_back_ends
def test_the_shelf_says_once_that_it_needs_a_backup(server, fresh):
    page = fresh
    visit(page, f"{server.url}/shelf")
    expect(page.locator("#backup-note")).to_be_hidden()
    win_as(page, server, "Zoë"), visit(page, f"{server.url}/shelf")
    expect(page.locator("#backup-note")).to_be_visible()
    until(lambda: not ask(page, "family")["needs_backup"])
    visit(page, f"{server.url}/shelf")
    expect(page.locator("#backup-note")).to_be_hidden()


def test_the_shelf_says_when_part_of_it_is_lost(server, ann, page, tmp_path):
    ann.save_rules("Sunday", lane="bounce")
    with closing(sqlite3.connect(tmp_path / "games.db")) as database, database:
        database.execute("UPDATE records SET text = '{' WHERE text LIKE '%Sunday%'")
    become(page, ann), visit(page, f"{server.url}/shelf")
    expect(page.locator("#damage-note")).to_be_visible()
    until(lambda: not ann.family()["is_damaged"])


def test_copies_of_a_game_and_tables_from_one_record_can_be_told_apart(server, page, elsewhere):
    home = Home(server)
    game = home.race("Ann", "Bo")
    elsewhere.restore(home.backup())
    with elsewhere.at(game) as screen:
        win(elsewhere.server, screen)
    server.dice.next = [2]
    with home.at(game) as screen:
        screen.take_turn()
    home.restore(elsewhere.backup())
    for _ in range(2):
        home.post("/api/records", content=(DATA / "record-v1.json").read_bytes())
    become(page, home), visit(page, server.url)
    expect(page.locator("#games .about", has_text="Copy 1")).to_contain_text("1 pop")
    expect(page.locator("#games .about", has_text="Copy 2")).to_contain_text("5 pops")
    assert len(set(page.locator("#games .about").all_inner_texts())) == 4


def test_a_new_tablet_joins_by_its_code_and_can_be_removed(server, ann, new_page):
    phone, tablet = new_page(expected=["404"]), new_page(user_agent=IPAD)
    become(phone, ann), visit(phone, server.url), visit(tablet, server.url)
    expect(phone.locator("#returning")).to_be_hidden()
    expect(tablet.locator("#returning")).to_be_in_viewport(ratio=1)
    ask(tablet, "createGame", table_request(red=PERSON | {"name": "Cy"}))
    code = shown_code(tablet)
    assert_accessible(tablet)
    phone.fill("#code", "000 000"), press(phone, "Join")
    expect(phone.locator("#code-problem")).to_contain_text("No game has that code")
    phone.fill("#code", code), press(phone, "Join")
    expect(phone.locator("#applicant")).to_have_text("iPad · SafariIt brings along: Cy, 1 game")
    expect(phone.locator("#families button")).to_contain_text("Ann")
    assert phone.url == f"{server.url}/family"
    assert_accessible(phone), phone.tap("#families button")
    expect(tablet.locator("#question")).to_contain_text("Ann"), answer(tablet, "Continue")
    expect(tablet.locator("#games li")).to_have_count(2)
    expect(tablet.locator("#returning")).to_be_hidden()
    expect(phone.locator("#people li")).to_have_count(3)
    phone.locator("#devices li", has_text="iPad").get_by_role("button").tap()
    answer(phone, "Remove")
    expect(phone.locator("#devices small")).to_have_text(["This device"])
    visit(tablet, server.url)
    expect(tablet.locator("#returning")).to_be_visible()


def test_a_code_that_is_closed_or_has_run_out_lets_nobody_in(server, ann, page):
    visit(page, f"{server.url}/family")
    path = f"/app/family/codes/{shown_code(page)}"
    assert ann.get(path).is_success
    with page.expect_response(lambda response: response.request.method == "DELETE"):
        page.keyboard.press("Escape")
    assert ann.get(path).status_code == 404
    shown_code(page), ask(page, "cancelCode")
    expect(page.locator("#joining-problem")).to_have_text("That code has run out.")
    expect(page.locator("#own-qr svg")).to_have_count(0)
    press(page, "Show a new code")
    expect(page.locator("#own-qr svg")).to_be_visible()


def test_the_computer_picks_the_family_that_a_device_comes_back_to(server, ann, page, new_page):
    Home(server).won("Cy", "Di")
    computer = new_page(LAPTOP)
    visit(computer, f"{server.url}/#key={server.site.ticket}")
    visit(page, server.url), visit(computer, f"{server.url}/family")
    press(computer, "Add a device"), computer.keyboard.type(f"{shown_code(page)}\n")
    expect(computer.locator("#families button")).to_have_count(2)
    computer.locator("#families button", has_text="Di").click()
    expect(page.locator("#question")).to_contain_text("Di")
    expect(page.locator("#question")).not_to_contain_text("Ann")


def test_a_card_prints_on_one_sheet_and_works_until_it_is_replaced(server, ann, page, new_page):
    become(page, ann), visit(page, f"{server.url}/family"), press(page, "Make a card")
    expect(page.locator("#card-qr svg")).to_be_visible()
    old = page.inner_text("#card-key")
    assert_accessible(page)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
    page.keyboard.press("Escape"), press(page, "Replace the card"), answer(page, "Replace")
    expect(page.locator("#card-qr svg")).to_be_visible()
    key = page.inner_text("#card-key")

    typist, scanner, addresses = new_page(expected=["404"]), new_page(), []
    for each in (typist, scanner):
        each.on("request", lambda request: addresses.append(request.url))
    visit(typist, server.url), shown_code(typist), typist.tap("#have-card summary")
    typist.fill("#key", old), typist.press("#key", "Enter")
    expect(typist.locator("#key-problem")).to_contain_text("not the key on a family card")
    typist.fill("#key", key.lower()), typist.press("#key", "Enter"), answer(typist, "Continue")
    expect(typist.locator("#games li")).to_have_count(1)

    visit(scanner, f"{server.url}/family#card={key.replace(' ', '')}")
    expect(scanner.locator("#question")).to_contain_text("Join the family on this card?")
    assert scanner.url == f"{server.url}/family"
    answer(scanner, "Join"), answer(scanner, "Continue")
    expect_people(scanner, "Ann1 game 1 win", "Bo1 game 0 wins")
    assert key.replace(" ", "") not in re.sub(r"%20|\+", "", "".join(addresses)).upper()


def test_a_new_device_can_begin_from_a_backup_of_the_first_release(server, page):
    visit(page, server.url), shown_code(page)
    with page.expect_file_chooser() as chooser:
        press(page, "We have a backup")
    chooser.value.set_files(DATA / "backup-v1.json")
    expect(page.locator("#file-note")).to_have_text("Your family and 2 games are restored.")
    expect(page.locator("#file-note")).to_be_in_viewport()
    expect(page.locator("#returning")).to_be_hidden()
