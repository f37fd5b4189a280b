"""How fast the page answers a finger, and what hops cost it: python -m benchmarks.page"""

import json
import os
import statistics
import tempfile

from playwright.sync_api import sync_playwright

from tests.browsing import PHONE, launch, open_table, ready
from tests.servers import PERSON, Running

FRAME_MS = 1000 / 60
WATCH = """() => {
  window.presses = [];
  const dome = document.querySelector("#board .dome");
  addEventListener("pointerdown", (touch) => requestAnimationFrame(() => {
    const sunk = getComputedStyle(dome.firstChild).transform !== "none";
    presses.push([sunk, performance.now() - touch.timeStamp]);
  }));
}"""


def presses(page, server) -> None:
    server.dice.next = [2] * 30
    open_table(page, server.url, first="red")
    page.evaluate(WATCH)
    for _ in range(30):
        ready(page, "pop")
        page.hover("#board .dome")
        page.mouse.down(), page.wait_for_timeout(80), page.mouse.up()
        page.wait_for_timeout(50)
    sunk, delays = zip(*page.evaluate("presses"), strict=True)
    print(f"The dome was down in the very next frame for {sum(sunk)} of {len(sunk)} presses.")
    print(f"Median from press to that frame: {statistics.median(delays) / FRAME_MS:.2f} frames.")


def hops(browser, page, server) -> None:
    crowded = "red=H,2,11,25 green=H,H,1,F4 blue=H,0,9,F3 yellow=H,H,5,22 die=6"
    starting, hopping = [], []
    for _ in range(5):
        open_table(page, server.url, green=PERSON, yellow=PERSON, position=crowded, pace="normal")
        ready(page, "move")
        page.keyboard.press("x")  # The first key or touch starts the sound system, once.
        page.wait_for_timeout(300)
        browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
        page.evaluate("performance.mark('begin')")
        page.keyboard.press("2")
        page.wait_for_timeout(1800)  # Six hops and a bump.
        events = json.loads(browser.stop_tracing())["traceEvents"]
        begin = next(event for event in events if event["name"] == "begin")
        frames = [0.0] * round(1800 / FRAME_MS)
        for event in events:
            on_main = (event["pid"], event["tid"]) == (begin["pid"], begin["tid"])
            frame = int((event["ts"] - begin["ts"]) / 1000 / FRAME_MS)
            if on_main and event["name"].endswith("::RunTask") and 0 <= frame < len(frames):
                frames[frame] += event.get("tdur", 0) / 1000
        starting += frames[:3]
        hopping += frames[3:]
    for when, work in (("that take the key and start the move", starting), ("of hops", hopping)):
        mean = statistics.mean(work)
        print(
            f"Main-thread work in the frames {when}: mean {mean:.1f} ms, most {max(work):.1f} ms."
        )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["TROUBLE_DATA"] = folder
        with Running(f"{folder}/games.db") as server:
            browser = launch(playwright)
            page = browser.new_context(**PHONE, device_scale_factor=2).new_page()
            presses(page, server)
            hops(browser, page, server)
            browser.close()


if __name__ == "__main__":
    main()
