"""What the table's page costs a browser: python -m benchmarks.page [--against CHECKOUT]

Work is the processor time of the page's main thread, from Chromium's own trace, so the time that
a busy machine gives to other programs is not counted.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Page, sync_playwright

from tests.browsing import PHONE, launch, open_table, ready
from tests.servers import PERSON, Device, first_load

ROUNDS, PRESSES, IDLE_MS = 3, 30, 5000
FRAME_MS, BUDGET_MS = 1000 / 60, 8
CROWDED = "red=H,2,11,25 green=H,H,1,F4 blue=H,0,9,F3 yellow=H,H,5,22"
NEARLY_WON = "red=25,F2,F3,F4 green=H,H,1,F4 blue=H,0,9,F3 yellow=H,H,5,22 die=3"
ANIMALS = {"red": "cat", "green": "frog", "blue": "owl", "yellow": "lion"}
SEATS = {colour: PERSON | {"animal": animal} for colour, animal in ANIMALS.items()}
# Every checkout's own tests can start its server, with dice that are loaded from outside.
SERVE = """
import json, sys
from tests.servers import Running
with Running(sys.argv[1]) as server:
    print("At", server.url, flush=True)
    for faces in sys.stdin:
        server.dice.next = json.loads(faces)
"""
WATCH = """() => {
  window.presses = [];
  const dome = document.querySelector("#board .dome");
  addEventListener("pointerdown", (touch) => requestAnimationFrame(() => {
    const sunk = getComputedStyle(dome.firstChild).transform !== "none";
    presses.push([sunk, performance.now() - touch.timeStamp]);
  }));
}"""


class Site(NamedTuple):
    """One checkout's server, and a page of its own."""

    url: str
    load_dice: Callable[[list[int]], None]
    page: Page


@contextmanager
def serving(checkout: Path, page: Page) -> Iterator[Site]:
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [sys.executable, "-c", SERVE, f"{folder}/games.db"],
            cwd=checkout,
            env=os.environ | {"PYTHONPATH": "src", "TROUBLE_DATA": folder},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):
        assert server.stdout
        url = next(line for line in server.stdout if line.startswith("At ")).split()[1]
        yield Site(url, lambda faces: print(faces, file=server.stdin, flush=True), page)


def presses(site: Site) -> None:
    page = site.page
    site.load_dice([2] * PRESSES)
    open_table(page, site.url, first="red")
    page.evaluate(WATCH)
    for _ in range(PRESSES):
        ready(page, "pop")
        page.hover("#board .dome")
        page.mouse.down()
        page.wait_for_timeout(80)
        page.mouse.up()
        page.wait_for_timeout(50)
    sunk, delays = zip(*page.evaluate("presses"), strict=True)
    print(f"The dome was down in the very next frame for {sum(sunk)} of {len(sunk)} presses.")
    print(f"Median from press to that frame: {median(delays) / FRAME_MS:.2f} frames.")


def frames(page: Page, action: Callable[[], object], ms: int) -> list[float]:
    """The milliseconds of work in each frame, from an action until some time later.

    A frame is one drawing of the page with every task that led up to it, however the clock would
    have split them. Tasks that draw nothing are a frame too, once the thread has gone quiet.
    """
    browser = page.context.browser
    assert browser
    browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
    page.evaluate("performance.mark('begin')")
    page.wait_for_timeout(100)
    action()
    page.wait_for_timeout(ms)
    events: list[dict[str, Any]] = json.loads(browser.stop_tracing())["traceEvents"]
    begin = next(event for event in events if event["name"] == "begin")
    tasks = [
        event
        for event in events
        if (event["pid"], event["tid"]) == (begin["pid"], begin["tid"])
        and event["name"] == "ThreadControllerImpl::RunTask"
        and event["ts"] > begin["ts"]
    ]
    work, open_until = [0.0], 0.0
    for task in sorted(tasks, key=lambda task: task["ts"]):
        if task["ts"] > open_until:
            work.append(0)
        work[-1] += task.get("tdur", 0) / 1000
        drew = "BeginMainFrame" in task["args"].get("src_func", "")
        open_until = 0 if drew else task["ts"] + task.get("dur", 0) + 2000 * FRAME_MS
    return work[1:]


def middle(page: Page, selector: str) -> tuple[float, float]:
    box = page.locator(selector).first.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def sit_down(site: Site, position: str) -> None:
    open_table(site.page, site.url, **SEATS, position=position, pace="normal")
    ready(site.page)
    site.page.keyboard.press("x")  # The first key or touch starts the sound system, once.
    site.page.wait_for_timeout(500)


def moments(site: Site) -> Iterator[tuple[str, list[float]]]:
    """Play on a page that has just loaded, and give the frames of each moment."""
    page, tap = site.page, site.page.touchscreen.tap
    site.load_dice([6, 2])
    sit_down(site, CROWDED)
    dome = middle(page, "#board .dome")
    yield "A pop, and four cards", frames(page, lambda: tap(*dome), 1300)
    ready(page, "move")
    yield "A key, six hops and a bump", frames(page, lambda: page.keyboard.press("2"), 2600)
    ready(page, "pop")
    yield "A later pop, and its cards", frames(page, lambda: tap(*dome), 1300)
    ready(page, "move")
    peg = middle(page, '#board .peg[data-colour="red"][data-place="11"]')
    yield "A tap, two hops and the turn passing", frames(page, lambda: tap(*peg), 1600)
    assert "turn=green" in (page.get_attribute("#table", "data-position") or "")
    sit_down(site, NEARLY_WON)
    yield "A win", frames(page, lambda: page.keyboard.press("1"), 4000)
    assert page.is_visible("#rematch")


def play(sites: list[Site]) -> None:
    """The checkouts take turns, so a machine that is busy now and then slows both alike."""
    seen: list[dict[str, list[list[float]]]] = [defaultdict(list) for _ in sites]
    for _ in range(ROUNDS):
        for site, its in zip(sites, seen, strict=True):
            for moment, work in moments(site):
                its[moment].append(work)
    print(f"Main-thread work in a frame, over {ROUNDS} rounds:")
    for moment, rounds in seen[0].items():
        every = [frame for work in rounds for frame in work]
        ours, *theirs = (median(map(max, its[moment])) for its in seen)
        over = sum(frame >= BUDGET_MS for frame in every)
        print(
            f"  {moment}: median {median(every):.1f} ms;",
            f"{over} of {len(every)} took {BUDGET_MS} or more;",
            f"a round's worst {ours:.1f}, and at most {max(every):.1f}",
            *(f"(was {was:.1f}: ratio {ours / was:.2f})" for was in theirs),
        )


def idle(site: Site) -> None:
    for what, position in (("to pop", CROWDED), ("with cards showing", f"{CROWDED} die=6")):
        sit_down(site, position)
        work = sum(frames(site.page, lambda: None, IDLE_MS)) / IDLE_MS * 1000
        print(f"An idle table, on a person's turn {what}: {work:.1f} ms of work a second.")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare with its page")
    other = parser.parse_args().against
    if other and not (other / "src" / "trouble").is_dir():
        parser.error(f"{other} has no src/trouble")
    with sync_playwright() as playwright, ExitStack() as stack:
        browser = stack.enter_context(launch(playwright))
        print(f"Chromium {browser.version}")
        sites = [
            stack.enter_context(
                serving(checkout, browser.new_context(**PHONE, device_scale_factor=2).new_page())
            )
            for checkout in filter(None, [Path(__file__).parents[1], other])
        ]
        play(sites)
        idle(sites[0])
        presses(sites[0])
        sizes = [each.num_bytes_downloaded for each in first_load(Device(sites[0].url))]
        print(f"Home and a table load {len(sizes)} files, {sum(sizes):,} bytes compressed.")


if __name__ == "__main__":
    main()
