"""Take the manual's picture and its animation of a turn: python -m scripts.pictures"""

import io
import os
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.browsing import launch, open_table, ready
from tests.servers import PERSON, Running

IMAGES = Path(__file__).parents[1] / "docs/images"
SLOWER = 14  # A screenshot takes longer than a frame, so the turn is filmed in slow motion.
SLOW_TIMERS = f"const t = setTimeout; window.setTimeout = (f, ms) => t(f, (ms ?? 0) * {SLOWER})"
FAMILY = {
    "red": PERSON | {"name": "Mia", "animal": "fox"},
    "green": PERSON | {"name": "Grandma", "animal": "frog"},
    "blue": {"kind": "bot", "bot": "tactical"},
    "yellow": PERSON | {"name": "Dad", "animal": "cat"},
}
PEGS = "red=H,8,22,F4 green=H,H,5,16 blue=H,2,F3,F4 yellow=H,H,H,7"


def still(browser: Browser, server: Running) -> None:
    page = browser.new_page(viewport={"width": 1280, "height": 760})
    server.dice.next = [4]
    open_table(page, server.url, **FAMILY, position=PEGS)
    ready(page, "pop"), page.click("#pop"), ready(page, "move")
    page.wait_for_timeout(400)
    Image.open(io.BytesIO(page.screenshot())).save(IMAGES / "game.webp", quality=90)


def preview(browser: Browser, server: Running) -> None:
    """The picture that a messenger shows beside an invitation."""
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.goto(server.url)
    page.wait_for_selector("#starts:not(.waiting)")
    page.evaluate("""() => {
      for (const other of document.querySelectorAll("#starts, main > :not(.hero), footer"))
        other.remove();
      document.querySelector("main").style.paddingTop = "40px";
      document.querySelector("h1").style.transform = "translateY(180px)";
    }""")
    page.wait_for_selector("#toy .peg")
    page.screenshot(path=IMAGES.parents[1] / "src/trouble/web/static/img/preview.jpg", quality=75)


def film(browser: Browser, server: Running) -> None:
    page = browser.new_page(viewport={"width": 360, "height": 660})
    page.add_init_script("""localStorage.explained = '["bump"]'""")
    server.dice.next = [4]
    open_table(page, server.url, **FAMILY, position=PEGS, pace="normal")
    ready(page, "pop")
    page.evaluate(f"() => {{ {SLOW_TIMERS} }}")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1 / SLOWER})
    frames = shoot(page, 0.6)
    page.dispatch_event("#pop", "click")
    frames += shoot(page, 1.9)
    page.dispatch_event("#move-8", "click")
    frames += shoot(page, 2.2)
    images, seconds = zip(*frames, strict=True)
    durations = [round(1000 * each) for each in seconds]
    images[0].save(
        IMAGES / "turn.webp",
        save_all=True,
        append_images=images[1:],
        duration=durations,
        quality=70,
        minimize_size=True,
    )


def shoot(page: Page, seconds: float) -> list[tuple[Image.Image, float]]:
    """Frames, and how long each lasts, for some seconds of the game's time."""
    frames: list[tuple[Image.Image, float]] = []
    while sum(length for _, length in frames) < seconds:
        began = time.monotonic()
        image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        time.sleep(max(0.0, began + SLOWER / 25 - time.monotonic()))
        frames.append((image, (time.monotonic() - began) / SLOWER))
    return frames


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        os.environ["TROUBLE_DATA"] = folder
        with Running(f"{folder}/games.db") as running:
            chromium = launch(playwright)
            still(chromium, running)
            preview(chromium, running)
            film(chromium, running)
            chromium.close()
