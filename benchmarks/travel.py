"""The travel edition in Chromium: its size, its start beside stock Pyodide's, its pops and memory.

make site && .venv/bin/python -m benchmarks.travel
"""

import argparse
import shutil
import tempfile
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright

from tests import browsing, hosting
from tests.servers import table_request

EXPERT = {"kind": "bot", "bot": "expert"}
STOCK = """() => new Promise((done) => {
  const began = performance.now();
  new Worker("start.js", { type: "module" }).onmessage = () => done(performance.now() - began);
})"""
STOCK_WORKER = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage("");'
# When a table first takes a pop, and when Home first shows Play, on the window's own clock.
WATCH = """if (window !== top) new MutationObserver(() => {
  if (document.querySelector("#table[data-ready=pop], #starts:not(.waiting)"))
    top.readyAt ??= top.performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-ready", "class"] });"""
# Plays red as a page would. A pop is timed from its command to the state that shows its die, and
# the expert from the state with its choice to the state with its move. Both include the commit.
PLAY = """async ([request, reviewed]) => {
  const script = document.querySelector("script[type=module]").src;
  const { api, connect } = await import(new URL("../api/index.js", script));
  const { id } = await api.createGame(request);
  const times = { id, pops: [], choices: [] };
  let waiting = null;
  let reviewing = null;
  return new Promise((done) => {
    const connection = connect(id, { state({ table, actions }) {
      const now = performance.now();
      waiting?.list.push(now - waiting.since);
      waiting = null;
      if (reviewed) reviewing ??= api.review(reviewed, 1, () => {}).then(() => done(times));
      const send = (command) => connection.send({ ...command, version: table.version });
      if (table.phase === "over") reviewed || done(times);
      else if (actions.table.includes("move"))
        send({ type: "move", source: table.moves[0].source });
      else if (table.moves.length > 1) waiting = { list: times.choices, since: now };
      else if (actions.table.includes("pop")) setTimeout(() => {
        waiting = { list: times.pops, since: performance.now() };
        send({ type: "pop" });
      }, 30);
    } });
  });
}"""
# Two arms of 1,000 two-player games of random play, asked for a part at a time as the page does.
TRIAL = """async (seed) => {
  const script = document.querySelector("script[type=module]").src;
  const { api } = await import(new URL("../api/index.js", script));
  const arm = { rules: { edition: "classic" }, way: "random" };
  const began = performance.now();
  while ((await api.trial({ a: arm, b: arm, players: 2, seed })).done < 1);
  return (performance.now() - began) / 1000;
}"""


def spread(times):
    slow = quantiles(times, n=20, method="inclusive")[-1]
    return f"median {median(times):.0f} ms, 95th percentile {slow:.0f}, slowest {max(times):.0f}"


def renderers():
    ours = psutil.Process().children(recursive=True)
    return [each for each in ours if "--type=renderer" in " ".join(each.cmdline())]


def megabytes():
    """What only the largest of our own renderers uses. The worker is one of its threads."""
    return max(each.memory_full_info().uss for each in renderers()) / 1e6


def processor_seconds():
    return sum(sum(each.cpu_times()[:2]) for each in renderers())


def ready_at(page):
    return page.main_frame.wait_for_function("window.readyAt", polling=200).json_value()


def first_visit(context, host):
    page = hosting.framed(context.new_page(), host)
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    page.goto(host.url)
    page.tap("#play"), browsing.ready(page, "pop")
    needed = sum(size for _, size in host.sent)
    table = page.url
    page.close()
    page = hosting.framed(context.new_page(), host)
    page.goto(host.url)
    page.wait_for_selector("#offline[data-state=ready]", timeout=120_000)
    print(f"Before the first pop: {needed / 1e6:.2f} MB, from a host that compresses nothing")
    print(f"In all: {sum(dict(host.sent).values()) / 1e6:.2f} MB")
    page.close()
    return table


def starts(context, host, stock, table, runs):
    times = {"stock": [], "game": [], "home": [], "move": []}
    for _ in range(runs + 1):
        with context.new_page() as page:
            page.goto(f"{stock.url}/package.json")
            times["stock"].append(page.evaluate(STOCK))
        with context.new_page() as page:
            page.add_init_script(WATCH)
            page.goto(table)
            times["game"].append(ready_at(page))
        with hosting.framed(context.new_page(), host) as page:
            page.add_init_script(WATCH)
            page.goto(host.url)
            times["home"].append(ready_at(page))
            hosting.back_end(page, "sketch", {"position": ""})
            left = page.main_frame.evaluate("readyAt = null, performance.now()")
            page.evaluate("table => location.assign(table)", table)
            times["move"].append(ready_at(page) - left)
    usual = {name: median(each[1:]) for name, each in times.items()}  # The first fills the caches.
    print(f"Stock Pyodide starts in {usual['stock']:.0f} ms")
    print(
        f"A game is ready in {usual['game']:.0f} ms: {usual['game'] / usual['stock']:.2f} of that"
    )
    print(f"Home is ready in {usual['home']:.0f} ms, and leads to a game in {usual['move']:.0f} ms")


def play(context, host, table, games):
    page = hosting.framed(context.new_page(), host)
    page.goto(table), browsing.ready(page, "pop")
    print(f"Memory at a table: {megabytes():.0f} MB")
    page.evaluate("location.assign('dome.html')"), page.wait_for_selector("#dome")
    hosting.back_end(page, "ruling", {"position": "red=1,9 blue=", "die": "2"})
    request = table_request(blue=EXPERT)
    played = [page.evaluate(PLAY, [request, None]) for _ in range(games)]
    print("A pop:", spread([time for game in played for time in game["pops"]]))
    print("The expert's choice:", spread([time for game in played for time in game["choices"]]))
    began = page.evaluate("performance.now()")
    hosting.back_end(page, "review", played[0]["id"], 1)
    print(f"A review: {page.evaluate('performance.now()') - began:.0f} ms")
    began = page.evaluate("performance.now()")
    hosting.back_end(page, "evenUp", table_request(red={"kind": "person", "little": True}))
    print(f"Even it up: {page.evaluate('performance.now()') - began:.0f} ms")
    during = [page.evaluate(PLAY, [table_request(), game["id"]]) for game in played]
    print("A pop during a review:", spread([time for game in during for time in game["pops"]]))
    print(f"Memory with NumPy, after the reviews: {megabytes():.0f} MB")


def trials(context, host, runs):
    with hosting.framed(context.new_page(), host) as page:
        page.goto(f"{host.url}/dome")
        hosting.back_end(page, "sketch", {"position": ""})  # Python has started.
        before = processor_seconds()
        times = [page.evaluate(TRIAL, seed) / 2 for seed in range(runs)]
        spent = (processor_seconds() - before) / (2 * runs)
    print(f"1,000 games of random play: median {median(times):.2f} s, slowest {max(times):.2f}")
    print(f"They take {spent:.2f} s of processor time")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("site"))
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--games", type=int, default=3)
    parser.add_argument("--only-trials", action="store_true", help="time just Try it yourself")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        pyodide = shutil.copytree(hosting.NODE_MODULES / "pyodide", Path(folder, "pyodide"))
        (pyodide / "start.js").write_text(STOCK_WORKER)
        with hosting.Hosted(given.site) as host, hosting.Hosted(pyodide) as stock:
            context = browsing.launch(playwright, Path(folder, "profile"), **browsing.PHONE)
            if not given.only_trials:
                table = first_visit(context, host)
                starts(context, host, stock, table, given.runs)
                if given.games:
                    play(context, host, table, given.games)
            trials(context, host, given.runs)
            context.close()


if __name__ == "__main__":
    main()
