"""The board component by itself, on a page that has nothing else but the sprites."""

import pytest
from playwright.sync_api import expect

from tests.browsing import tap_on

HARNESS = """async () => {
  const base = document.querySelector("script[src$='pages/questions.js']").src;
  for (const each of document.querySelectorAll("#facts, body > :not(.sprites)")) each.remove();
  const href = new URL("../../css/board-play.css", base);
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((loaded) => document.head.append(Object.assign(sheet, { onload: loaded })));
  const { Board } = await import(new URL("../board/board.js", base));

  window.pending = new Set();
  for (const [start, stop] of [
    ["setTimeout", "clearTimeout"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
    ["setInterval", "clearInterval"],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (job, ms) => {
      const id = begin(() => (start === "setInterval" || pending.delete(start + id), job()), ms);
      pending.add(start + id);
      return id;
    };
    window[stop] = (id) => (pending.delete(start + id), end(id));
  }

  const move = (source, path) =>
    ({ source, path, target: path.at(-1), bumps: [], shows: "hop", label: "", brief: source });
  window.CHOICE = {
    board: { pegs: { red: ["H", "H", "4", "12"], blue: ["H", "H", "H", "9"] }, shields: {} },
    turn: "red",
    moves: [move("4", ["5", "6"]), move("12", ["13", "14"])],
    stuck: { H: "It needs a 6." },
    can: "move",
    moods: true,
  };
  window.HOP = { kind: "moved", colour: "red", source: "4", path: ["5", "6"], ms: 100 };
  Object.assign(window, { heard: [], boards: {} });
  window.create = (id) => {
    if (!document.getElementById(id)) {
      const holder = Object.assign(document.createElement("div"), { id });
      holder.style.width = "200px";
      holder.append(document.createElement("div"), document.createElement("div"));
      document.body.append(holder);
    }
    const [parent, cards] = document.getElementById(id).children;
    return (boards[id] = new Board(parent, {
      cards,
      blink: true,
      onPop: () => heard.push(`${id} pop`),
      onMove: (source) => heard.push(`${id} ${source}`),
      onRefuse: (why) => heard.push(`${id} ${why}`),
    }));
  };
}"""


@pytest.fixture
def bare(server, page):
    page.goto(f"{server.url}/referee/questions")
    page.evaluate(HARNESS)
    return page


def listeners(page, *targets):
    """The kinds of listener on each target, as Chromium's debugger lists them."""
    debugger = page.context.new_cdp_session(page)

    def on(target):
        found = debugger.send("Runtime.evaluate", {"expression": target})["result"]["objectId"]
        listed = debugger.send("DOMDebugger.getEventListeners", {"objectId": found})["listeners"]
        return sorted(each["type"] for each in listed)

    return [on(target) for target in targets]


def test_a_board_is_created_played_destroyed_and_created_again(bare):
    for _ in range(2):
        bare.evaluate("heard = []; create('one').set({ board: CHOICE.board, can: 'pop' })")
        tap_on(bare, ".dome"), tap_on(bare, ".dome")
        bare.evaluate("boards.one.play({ kind: 'popped', colour: 'red', die: 2, ms: 100 })")
        expect(bare.locator(".die:not(.power)")).to_have_attribute("data-face", "2")
        bare.evaluate("boards.one.set(CHOICE)")
        tap_on(bare, '.peg[data-colour="red"][data-place="H"]')
        tap_on(bare, '.peg[data-place="4"]'), tap_on(bare, '.peg[data-place="12"]')
        assert bare.evaluate("heard") == ["one pop", "one It needs a 6.", "one 4"]
        bare.evaluate("boards.one.play(HOP)")
        expect(bare.locator('.peg[data-place="6"]')).to_have_count(1)
        bare.evaluate("boards.one.destroy()")
        expect(bare.locator("#one > * > *")).to_have_count(0)


@pytest.mark.parametrize(
    "busy",
    [
        "board.set(CHOICE)",
        "board.play({ ...HOP, ms: 60000 })",
        "board.play({ kind: 'popped', colour: 'red', die: 2, ms: 60000 })",
        "board.play({ kind: 'bumped', colour: 'blue', place: '9', ms: 60000 })",
        "board.celebrate(['red'], true)",
    ],
)
def test_a_board_that_is_destroyed_while_busy_leaves_nothing_behind(bare, busy):
    before = listeners(bare, "window", "document")
    bare.evaluate("create('one').set({ ...CHOICE, little: true })")
    expect(bare.locator(".hand")).to_be_visible()
    assert listeners(bare, "window", "document") != before
    found = bare.evaluate(f"""async () => {{
      const board = boards.one;
      const count = () => [pending.size, document.getAnimations().length];
      const done = {busy};
      const during = count();
      board.destroy();
      await done;
      await board.play(HOP), board.set({{ ...CHOICE, little: true }});
      return [during, count(), document.querySelectorAll(".board, .choice, .hand").length];
    }}""")
    assert all(found[0])
    assert found[1:] == [[0, 0], 0]
    holders = ["one.firstChild", "one.lastChild", "boards.one.element"]
    assert listeners(bare, "window", "document", *holders) == [*before, [], [], []]


def test_two_boards_on_a_page_keep_their_taps_keys_and_pegs_apart(bare):
    bare.evaluate("create('one').set(CHOICE), create('two').set(CHOICE)")
    expect(bare.locator("#one [id], #two [id]")).to_have_count(0)
    bare.locator("#two .dome").focus()
    bare.keyboard.press("Space"), bare.keyboard.press("2")
    bare.locator("#one .choice").first.press("Space")
    assert bare.evaluate("heard") == ["two Press 1 to 2 to choose a move.", "two 12", "one 4"]
    bare.evaluate("boards.one.play(HOP)")
    expect(bare.locator('#one .peg[data-place="6"], #two .peg[data-place="4"]')).to_have_count(2)
    bare.evaluate("boards.one.destroy(), boards.two.set(CHOICE)")
    bare.locator("#two .choice").first.tap()
    assert bare.evaluate("heard")[3:] == ["two 4"]
