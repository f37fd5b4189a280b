"""The path on the shelf, and picking an outfit."""

import json

import pytest
from playwright.sync_api import expect

from tests.browsing import assert_accessible, open_table, press, ready
from tests.families import Home
from tests.servers import BOT, PERSON, table_request
from trouble.family.rewards import REWARDS


def with_games(page, url, games):
    """Restore a family whose one child, with no name, has played so many games."""
    fact = {"person": "a1", "source": "", "version": 1, "games": games}
    file = {"format": "trouble-backup", "version": 2, "rule_sets": [], "games": []}
    file["people"] = [{"id": "a1", "animal": "fox"}]
    file["progress"] = [{"id": "old", "read": 1, "facts": [fact]}]
    assert page.request.post(f"{url}/api/family/backup", data=json.dumps(file)).ok
    page.goto(f"{url}/shelf")


def test_a_child_sees_what_is_next_and_plays_in_what_she_picked(page, server):
    with_games(page, server.url, 8)
    expect(page.locator("#next-reward")).to_have_text("Pirate hat: 2 more games")
    for key in REWARDS:
        expect(page.locator(f"#reward-{key}")).to_be_attached()
    press(page, "Dress up")
    expect(page.locator("#wardrobe [value=pirate]")).to_be_disabled()
    for name in ("Propeller cap", "Boing", "Monkey"):
        press(page, name, "radio")
    expect(page.locator("#owner h2")).to_have_text("Monkey")
    assert_accessible(page)

    page.goto(f"{server.url}/new")
    press(page, "Dress up"), press(page, "Bow tie", "radio"), press(page, "Close")
    page.wait_for_selector("#seat-red [href='#front-bow_tie']", state="attached")
    press(page, "Start the game")
    for part in ("face-monkey", "hat-propeller", "front-bow_tie"):
        expect(page.locator(f".peg [href='#{part}']")).to_have_count(4)
    (child,) = page.request.get(f"{server.url}/api/family").json()["people"]
    assert (child["games"], child["outfit"]["dome sound"]) == (8, "boing")
    table = page.url
    for screen in ("tv", "replay"):
        page.goto(f"{table}/{screen}")
        expect(page.locator(".peg [href='#hat-propeller']")).to_have_count(4)


@pytest.mark.both_back_ends
def test_a_first_game_opens_a_hat_that_is_worn_in_the_next(page, server):
    seats = {"red": PERSON | {"animal": "owl"}, "blue": BOT}
    open_table(page, server.url, **seats, edition="junior", options={"pegs": 1}, first="red")
    assert not page.locator("#hat-propeller").count()
    server.dice.next = [6] * 5
    for _ in range(5):
        ready(page, "pop"), page.tap("#pop"), ready(page, "move"), page.tap("#choices button")
    page.wait_for_selector("#story li", state="attached")
    page.goto(f"{server.url}/shelf")
    press(page, "Dress up"), press(page, "Propeller cap", "radio"), press(page, "Done")
    page.wait_for_selector("#owner [href='#hat-propeller']", state="attached")
    open_table(page, server.url, **seats)
    expect(page.locator(".peg [href='#hat-propeller']")).to_have_count(4)


def test_a_child_cannot_take_her_brothers_animal_and_hears_why_a_picture_is_grey(page, server):
    page.add_init_script("window.said = []; speechSynthesis.speak = (u) => said.push(u.text)")
    home = Home(server)
    page.context.add_cookies([{"name": "trouble_device", "value": home.token, "url": server.url}])
    red = PERSON | {"name": "Mia", "animal": "fox", "little": True}
    blue = PERSON | {"name": "Leo", "animal": "rabbit"}
    home.won(red, blue), home.post("/app/family/set-up", json=table_request(red=red, blue=blue))
    page.goto(f"{server.url}/shelf")
    press(page, "Mia", "radio"), press(page, "Dress up")
    for value, why in (("rabbit", "Somebody has that animal"), ("bow_tie", "Bow tie: 1 more game")):
        page.locator(f"#wardrobe label:has([value={value}])").tap(force=True)
        expect(page.locator("#wardrobe-problem")).to_contain_text(why)
    page.wait_for_function("() => said.includes('Bow tie: 1 more game')")
    assert {person["animal"] for person in home.family()["people"]} == {"fox", "rabbit"}
