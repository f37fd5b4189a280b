"""The path on the shelf, and picking an outfit."""

import json

from playwright.sync_api import expect

from tests.browsing import assert_accessible, press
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
