"""Sound, and the old tablets that children get."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browsing import assert_accessible, open_table, press, ready
from tests.servers import PERSON

STATIC = Path(__file__).parents[2] / "src/trouble/web/static"
# Each sound of each theme at full volume, rendered with no speaker: its peak, and its last sample.
RENDER = """async () => {
  const { playNotes } = await import("/static/js/audio/sound.js");
  const { DOME_SOUNDS, INSTRUMENTS, notesFor } = await import("/static/js/audio/notes.js");
  const levels = {};
  for (const [theme, instrument] of Object.entries(INSTRUMENTS)) {
    const own = theme === "toy" ? DOME_SOUNDS : {};
    for (const [name, notes] of Object.entries({ ...notesFor(instrument), ...own })) {
      const tape = new OfflineAudioContext(1, 3 * 44100, 44100);
      playNotes(tape, notes(name in own ? 0.65 : name === "pop" ? 400 : 7), 1);
      const samples = (await tape.startRendering()).getChannelData(0);
      const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
      levels[`${theme} ${name}`] = [peak, samples.at(-1)];
    }
  }
  return levels;
}"""


def test_every_sound_is_heard_and_none_clips_or_rings_on(server, page):
    page.goto(f"{server.url}/dome")
    levels = page.evaluate(RENDER)
    print({name: round(peak, 2) for name, (peak, _) in levels.items()})
    assert len(levels) >= 63
    assert {name for name, (peak, last) in levels.items() if last or not 0.1 < peak < 0.9} == set()


def test_speech_and_the_wake_lock_are_asked_for_inside_a_touch(server, page):
    page.add_init_script("""
      window.asked = [];
      const note = (what) => window.event?.type === "click" && asked.push(what);
      speechSynthesis.speak = () => note("speech");
      navigator.wakeLock.request = async () => { note("wake lock"); throw new Error("Denied."); };
    """)
    open_table(page, server.url, red=PERSON | {"little": True}, first="red")
    ready(page), page.tap("#banner")
    assert sorted(page.evaluate("asked")) == ["speech", "wake lock"]


def test_a_browser_that_is_too_old_is_told_so(server, page):
    page.add_init_script("delete window.structuredClone")
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("too old")
    expect(page.locator("main")).to_be_hidden()


def test_nothing_needs_more_than_ios_15_4_or_chrome_100():
    styles = (
        r"\dcq[whib]|@container|:has\(|color-mix|&|^\s*(scale|rotate|translate):|subgrid|\d[sl]vh"
    )
    scripts = (
        r"\.(toSorted|toReversed|with|groupBy|withResolvers|checkVisibility)\(|\(\?<[=!]|static \{"
    )
    for suffix, newer in ((".css", styles + r"|(?<!\b1)dvh"), (".js", scripts)):
        for path in STATIC.rglob(f"*{suffix}"):
            assert re.search(newer, path.read_text("utf-8"), re.MULTILINE) is None, path


def test_the_rules_in_force_are_played_out_and_spoken(server, page):
    page.add_init_script("window.said = []; speechSynthesis.speak = (u) => said.push(u.text)")
    open_table(page, server.url, red=PERSON | {"animal": "owl"}, edition="warp")
    press(page, "Rules"), press(page, "Show and tell: Warps")
    lesson = page.locator(".lesson", has_text="Warps")
    expect(lesson.locator('.peg[data-place="20"] [href="#face-owl"]')).to_be_attached()
    expect(lesson.locator('.peg[data-place="2"]')).to_be_attached()
    assert page.evaluate("said.at(-1)").startswith("End your count on a warp")
    assert_accessible(page)
