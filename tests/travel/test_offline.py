"""With the host gone, through an update, and in the device's own language."""

import re
import threading

import pytest
from playwright.sync_api import expect

from tests import languages
from tests.browsing import assert_accessible, open_table, position, press, ready, tap_on
from tests.hosting import (
    LOAD_THE_DICE,
    NO_SERVICE_WORKER,
    NODE_MODULES,
    back_end,
    follow_link,
    framed,
)
from tests.servers import PERSON
from trouble import Game, bots, coach
from trouble.travel.build.site import build

pytestmark = pytest.mark.slow
EXPERT = {"kind": "bot", "bot": "expert"}


def expect_ready_offline(page):
    expect(page.locator("#offline")).to_have_attribute("data-state", "ready", timeout=60_000)


def play_to_the_end(page):
    while True:
        page.wait_for_selector('#table[data-ready*="o"], #results:not([hidden])', state="attached")
        if page.is_visible("#results"):
            return
        page.keyboard.press("Space" if page.get_attribute("#table", "data-ready") == "pop" else "1")


def test_after_one_visit_everything_works_with_the_host_gone(phone, host, tmp_path):
    elsewhere = []
    phone.start(reduced_motion="reduce").context.on(
        "request", lambda r: r.url.startswith((host.url, "blob:")) or elsewhere.append(r.url)
    )
    page = phone.tab()
    expect_ready_offline(page)
    expect(page.locator("#offline")).to_have_text("Ready to play with no network.")
    expect(page.locator("#offline")).to_be_in_viewport(ratio=1)
    assert_accessible(page)
    assert not any("/uk." in path for path, _ in host.sent)
    host.stop()

    page.reload()
    open_table(page, host.url, position="red=4,9 blue=0 die=3", rules_name="Left half way")
    ready(page, "move")
    left = position(page)
    open_table(page, host.url, red=PERSON | {"name": "Mia"}, blue=EXPERT, edition="quick")
    play_to_the_end(page)
    expect(page.locator("#banner")).to_contain_text("win")
    expect(page.locator(".new-stickers img").first).not_to_have_js_property("naturalWidth", 0)
    page.evaluate("""() => {
      window.shares = new Set();
      new MutationObserver(([{ target }]) => shares.add(target.value))
        .observe(review, { subtree: true, attributeFilter: ["value"] });
    }""")
    page.tap("#review-fold summary")
    expect(page.locator("#review")).to_contain_text("estimates")
    assert page.evaluate("shares.size") > 3
    with page.expect_download() as download:
        page.tap("#download")
    download.value.save_as(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").is_over
    assert len(page.workers) == 1

    page = phone.start().tab()
    page.locator("#games li", has_text="Left half way").get_by_role("link", name="Resume").tap()
    ready(page, "move")
    assert position(page) == left
    page.tap("#hint")
    expect(page.locator("#choices .best")).to_be_visible()
    page.goto(f"{host.url}/referee/rules?edition=warp&lane=bounce")
    expect(page.locator("h1")).to_contain_text("Warp")
    assert elsewhere == []


def test_pages_come_before_python_and_the_first_pop_takes_under_7_5_megabytes(phone, host):
    released = threading.Event()
    host.drops = lambda path: "wasm" in path and not released.wait(60)
    page = phone.tab("", NO_SERVICE_WORKER)
    press(page, "Pick players", "link")
    expect(page.locator("#others button").first).to_be_visible()
    expect(page.get_by_label("A guest, by link")).to_have_count(0)
    page.tap("#start")
    released.set()
    ready(page, "pop"), tap_on(page, "#board .dome")
    expect(page.locator("#log li").first).to_be_attached()
    assert 5e6 < sum(size for _, size in host.sent) <= 7.5e6
    press(page, "Menu")
    expect(page.locator("#open-invitation:visible, #television:visible")).to_have_count(0)
    press(page, "Players and bots")
    expect(page.locator("#seat-list")).to_contain_text("Let a bot play")
    expect(page.locator("#seat-list")).not_to_contain_text("Hand over")


@pytest.fixture(scope="module")
def next_site(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("next") / "site"
    build(folder, NODE_MODULES, "https://far.example.org")
    return folder


def test_an_update_comes_whole_and_takes_over_between_games(phone, host, next_site):
    far_away = re.compile("far away")
    page = phone.tab()
    expect_ready_offline(page)
    game = open_table(page, host.url, position="red=4,9 blue= die=3")

    def look_for_update():
        return page.evaluate("""async () => {
          const registration = await navigator.serviceWorker.ready;
          const { installing } = await registration.update();
          if (installing)
            await new Promise((done) => installing.addEventListener("statechange", done));
          return Boolean(registration.waiting);
        }""")

    host.folder, host.drops = next_site, lambda path: path.endswith("pages/en.bin")
    assert not look_for_update()
    host.stop()
    page.goto(host.url), expect_ready_offline(page)
    expect(page.get_by_text(far_away)).to_have_count(0)
    press(page, "Resume", "link"), ready(page, "move")

    host.drops, host.sent = lambda path: False, []
    host.start()
    assert look_for_update()
    assert sum(size for _, size in host.sent) < 500_000  # Python is the same, and is kept.
    host.stop()
    other = phone.tab(f"/table.html?game={game}")
    follow_link(page, "./")
    expect(page.locator("#update")).to_be_visible()
    expect(page.get_by_text(far_away)).to_have_count(0)
    ready(other, "move"), other.keyboard.press("1"), ready(other, "pop")
    moved = position(other)
    other.close()

    press(page, "Resume", "link"), ready(page, "pop")
    press(page, "Menu"), press(page, "Leave")
    page.locator("#question").get_by_role("button", name="Leave").tap()
    expect(page.get_by_text(far_away)).to_have_attribute("href", "https://far.example.org")
    press(page, "Resume", "link"), ready(page, "pop")
    assert position(page) == moved


@pytest.mark.parametrize("mishap", ["interrupted", "cleared"])
def test_a_site_that_lacks_files_says_so_and_mends_itself(phone, host, next_site, mishap):
    host.drops = lambda path: mishap == "interrupted" and "coach.bin" in path
    page = phone.tab()
    if mishap == "interrupted":
        expect(page.locator("#offline")).to_have_attribute("data-state", mishap, timeout=60_000)
    else:
        expect_ready_offline(page)
        page.evaluate("async () => { for (const c of await caches.keys()) await caches.delete(c) }")
    host.stop()
    shell = phone.start().context.new_page()
    shell.goto(f"{host.url}/")
    expect(shell.get_by_role("alert")).to_contain_text("Connect to the network")

    host.folder, host.drops = next_site, lambda path: False
    host.start()
    page = framed(shell, host)
    expect_ready_offline(page)
    host.stop()
    page.reload()
    expect(page.get_by_text("far away")).to_be_visible()
    page.tap("#play"), ready(page, "pop")


def test_an_iphone_starts_python_without_the_modules_that_crash_it(phone, host):
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3) AppleWebKit/605.1.15 Safari/604.1"
    page = phone.start(user_agent=iphone).tab("", NO_SERVICE_WORKER)
    press(page, "Pick players", "link"), page.tap("#little")
    page.tap("#start"), ready(page, "pop")
    page.wait_for_function("async () => (await caches.keys()).length")
    page.reload(), ready(page, "pop")  # This start is from the snapshot.
    refused = "import(location.href.replace('thread', 'webkit')).then((it) => it.refused.size)"
    assert page.workers[-1].evaluate(refused) == 2
    page.main_frame.evaluate("history.back()")  # Here the shell keeps the history too.
    expect(page.locator("#little")).to_have_attribute("aria-pressed", "true")


def test_a_device_gets_its_own_language_and_no_other(phone, host):
    page = phone.start(locale="uk-UA").tab()
    expect_ready_offline(page)
    assert not any(re.search(r"/en\.(js|bin)", path) for path, _ in host.sent)
    host.stop()
    for path in ("", "/referee/rules?edition=power"):
        page.goto(host.url + path)
        assert re.findall(r"[A-Za-z]{3,}", page.inner_text("main").replace("Trouble", "")) == []
    open_table(page, host.url, position="red=4,9 blue= die=3")
    expect(page.locator("#seats")).to_contain_text(languages.disguised("Red"))

    page.goto(f"{host.url}?language=en")
    line = page.main_frame.locator("#line")
    expect(line).to_contain_text(languages.disguised("It needs the network"))
    page.wait_for_selector("#starts:not(.waiting)")
    with page.expect_event("load"):  # A change of mind.
        page.tap("[data-globe]"), page.tap("#languages [aria-current]")
    assert page.main_frame.evaluate("localStorage.language") == "uk"
    page.goto(f"{host.url}?language=en")
    expect(line).to_contain_text(languages.disguised("It needs the network"))
    host.start()
    page.goto(host.url)
    expect(page.locator("#games")).to_contain_text("Red's turn")
    page.evaluate("location.search = 'language=uk'")
    expect(page.locator("html")).to_have_attribute("lang", "uk")


def test_the_address_follows_the_page_through_back_and_reload(phone, host):
    page = phone.start(locale="tlh").tab()
    press(page, "Pick players", "link"), page.tap("#little")
    expect(page).to_have_title("New game · Trouble")
    assert page.url == f"{host.url}/setup.html"
    page.reload()
    expect(page.locator("#little")).to_have_attribute("aria-pressed", "true")
    page.tap("#start"), ready(page, "pop")
    table = page.url
    page.reload(), ready(page, "pop")
    for back_to in ("#setup", "#toy"):
        page.main_frame.evaluate("history.back()")
        expect(page.locator(back_to)).to_be_visible()
    expect(page).to_have_url(f"{host.url}/")
    page.main_frame.evaluate("history.go(2)")
    ready(page, "pop")
    expect(page).to_have_url(table)
    page.goto(f"{host.url}/table.html?game=nothing")
    expect(page.get_by_text("There is no game at this link")).to_be_visible()


def test_an_old_browser_and_a_lost_download_are_told(phone, host):
    page = phone.context.new_page()
    page.add_init_script("delete window.DecompressionStream")
    page.goto(f"{host.url}/")
    expect(page.get_by_role("alert")).to_contain_text("too old")
    host.drops = lambda path: "shell.js" in path or "wasm" in path
    page = phone.context.new_page()
    page.goto(f"{host.url}/")
    expect(page.get_by_role("alert")).to_contain_text("Part of Trouble is missing")
    page.close()
    host.drops = lambda path: "wasm" in path
    page = phone.tab()
    expect(page.main_frame.locator("#line")).to_contain_text("could not be downloaded")
    host.drops = lambda path: False
    page.main_frame.get_by_role("button", name="Try again").tap()
    expect_ready_offline(page)


@pytest.mark.parametrize(
    "table",
    [{"edition": "classic"}, {"edition": "power", "green": EXPERT, "options": {"pegs": 2}}],
    ids=["duel", "crowd"],
)
def test_the_same_pops_give_the_same_game_and_review_as_native_python(phone, host, table):
    page = phone.start(reduced_motion="reduce").tab("/dome", LOAD_THE_DICE)
    game = open_table(page, host.url, red=EXPERT, blue=EXPERT, **table)
    page.wait_for_selector("#results:not([hidden])", timeout=120_000)
    with page.expect_download() as download:
        page.tap("#download")
    played, expert = Game.load(download.value.path()), bots.create("expert")
    assert str(played.position) == position(page)
    choices = [ply for ply in played.history() if ply.move and len(ply.before.moves) > 1]
    assert len(choices) > 5
    assert [ply.move for ply in choices] == [expert.choose(ply.before) for ply in choices]
    frames = back_end(page, "results", game)["frames"]
    assert [frame["board"]["pegs"] for frame in frames] == [
        {colour: list(map(str, each.pegs(colour))) for colour in each.colours}
        for each in played.positions()
    ]
    chances = back_end(page, "review", game, 1)["chances"]
    assert chances == [pytest.approx(dict(row), abs=1e-4) for row in coach.review(played).chances]
