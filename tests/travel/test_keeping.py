"""Nothing is lost: not to a closed tab, a second tab, a full device or a new phone."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browsing import expect_position, open_table, position, press, ready, tap_on, version
from tests.hosting import LOAD_THE_DICE, NO_SERVICE_WORKER, back_end
from tests.servers import PERSON, until

pytestmark = pytest.mark.slow
SAMPLE = Path(__file__).parents[1] / "data" / "backup-v1.json"
BALLAST = """(entries) => entries.add({
  game: `${Math.random()}`, version: 1, ballast: crypto.getRandomValues(new Uint8Array(%d)),
})"""


def in_the_store(page, mode, work, store="entries"):
    return page.evaluate(f"""() => new Promise(async (done) => {{
      const opening = indexedDB.open((await indexedDB.databases())[0].name);
      opening.onsuccess = () => {{
        const transaction = opening.result.transaction("{store}", "{mode}");
        const request = ({work})(transaction.objectStore("{store}"));
        transaction.oncomplete = () => done(request.result);
        transaction.onabort = () => done("refused");
      }};
    }})""")


def test_a_tab_that_closes_on_a_die_and_two_tabs_at_once_keep_to_one_game(phone, host):
    host.dice.next = [6, 3, 5]
    page = phone.tab("/dome", LOAD_THE_DICE, NO_SERVICE_WORKER)
    game = open_table(page, host.url, position="red=4 blue=2", pace="slow")
    ready(page, "pop"), tap_on(page, "#board .dome")
    page.wait_for_selector(".die[data-face='6']")
    page.close()
    tabs = [
        phone.tab(f"/table.html?game={game}", LOAD_THE_DICE, NO_SERVICE_WORKER) for _ in range(2)
    ]
    for tab in tabs:
        ready(tab, "move")
        assert "die=6" in position(tab)
    tabs[0].keyboard.press("1")
    ready(tabs[1], "pop")
    # Neither hears of the other's pop in time, so only the log can tell them apart.
    for tab in tabs:
        tab.workers[0].evaluate("BroadcastChannel.prototype.postMessage = () => {}; 0")
    for tab in tabs:
        ready(tab, "pop"), tap_on(tab, "#board .dome")
        expect_position(tab, "die=3")
    rows = in_the_store(tabs[0], "readonly", "(entries) => entries.getAll()")
    assert [json.loads(row["entry"]).get("die") for row in rows] == [None, 6, None, 3]


def test_a_full_device_pauses_the_game_and_shows_no_step_that_is_not_kept(phone, host):
    page = phone.tab("/dome", NO_SERVICE_WORKER)
    devtools, origin = phone.context.new_cdp_session(page), page.evaluate("origin")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 200_000})
    open_table(page, host.url, position="red=4 blue=")
    ready(page, "pop")
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium asks again for room only when it has used what it was last granted.
    for size in (60_000, 3000, 100, 1):
        until(lambda size=size: in_the_store(page, "readwrite", BALLAST % size) == "refused")
    tap_on(page, "#board .dome")
    expect(page.main_frame.locator("#line")).to_contain_text("This device is full")
    expect(page.locator("#notice")).to_contain_text("paused")
    assert version(page) == 1
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    expect(page.locator("#table")).to_have_attribute("data-version", "2")
    expect(page.main_frame.locator("#line")).to_have_text("", use_inner_text=True)


def test_blocked_storage_is_named_and_the_referee_still_works(phone, host):
    phone.start(light=False).stop()
    settings = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (phone.profile / "Default" / "Preferences").write_text(json.dumps(settings))
    page = phone.start(light=False).tab()
    expect(page.locator("#games-problem")).to_contain_text("will not let Trouble save games")
    expect(page.locator("#offline")).to_contain_text("will not keep Trouble")
    expect(page.locator("#temporary")).to_be_visible()
    page.tap("#play")
    expect(page.locator("#problem")).to_contain_text("will not let Trouble save games")
    press(page, "Rules and referee", "link")
    expect(page.locator("h1")).to_have_text("Which edition do I have?")


def test_a_backup_brings_games_and_the_shelf_to_a_new_phone_and_back(phone, host):
    page = phone.tab("", NO_SERVICE_WORKER)
    page.wait_for_selector("#starts:not(.waiting)")
    page.locator("#upload").set_input_files(SAMPLE)
    back_end(page, "inventory")  # It answers once Python has started.
    expect(page.locator("#file-note")).to_have_text("Your family and 2 games are restored.")
    expect(page.locator("#games li")).to_have_count(2)
    press(page, "Backup", "link")
    expect(page.locator("#save-backup")).to_be_focused()
    expect(page.locator("#devices, #make-card")).to_have_count(0)
    with page.expect_download() as download:
        press(page, "Save a backup", "link")
    saved, sample = (
        json.loads(Path(p).read_text("utf-8")) for p in (download.value.path(), SAMPLE)
    )
    assert {game["id"] for game in saved["games"]} == {game["id"] for game in sample["games"]}
    for file in (SAMPLE, download.value.path()):
        page.goto(host.url), page.locator("#upload").set_input_files(file)
        back_end(page, "inventory")
        expect(page.locator("#file-note")).to_contain_text("no games to add")
    page.get_by_role("button", name="Delete").first.tap()
    expect(page.locator("#question")).to_contain_text("It leaves this device for good.")
    press(page, "Keep it")
    press(page, "Resume", "link"), ready(page)
    expect(page.locator("#seats")).to_contain_text("Zoë")
    shelf = {player["name"]: player["games"] for player in back_end(page, "family")["people"]}
    assert shelf == {"Zoë": 2, "Gran": 1}


def test_a_damaged_game_is_not_played_on_and_can_be_rescued(phone, host):
    page = phone.tab("/dome", NO_SERVICE_WORKER)
    game = open_table(page, host.url, position="red=4,9 blue= die=3")
    ready(page, "move"), page.keyboard.press("1"), ready(page, "pop")
    good = position(page)
    page.keyboard.press("Space")
    expect(page.locator("#table")).to_have_attribute("data-version", "3")
    row = {"game": game, "version": 3, "key": None, "entry": '{"kind":"pop","die":9}'}
    in_the_store(page, "readwrite", f"(entries) => entries.put({json.dumps(row)})")
    page.reload(), page.tap("#rescue"), ready(page, "pop")
    assert position(page) == good


def test_damage_to_an_earlier_round_leaves_the_latest_on_the_shelf(phone, host):
    page = phone.tab("/dome", NO_SERVICE_WORKER)
    game = open_table(page, host.url, red=PERSON | {"name": "Zoë"}, position="red=4 blue=")
    ready(page, "pop"), press(page, "Menu"), press(page, "End early"), press(page, "End the game")
    press(page, "Play again"), ready(page, "pop")
    press(page, "Menu"), press(page, "End early"), press(page, "End the game")
    expect(page.get_by_role("button", name="Play again")).to_be_visible()
    row = {"game": game, "version": 2, "key": None, "entry": "{"}
    in_the_store(page, "readwrite", f"(entries) => entries.put({json.dumps(row)})")
    # With no records, only the log of the latest round can say who played.
    in_the_store(page, "readwrite", "(records) => records.clear()", "records")
    assert [player["name"] for player in back_end(page, "family")["people"]] == ["Zoë"]
