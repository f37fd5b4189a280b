"""Take the manual's pictures and its animation of a turn: python -m scripts.pictures"""

import io
import os
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from tests.browsing import launch, open_table, ready, version
from tests.servers import OPEN, PERSON, Running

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


def side_by_side(name: str, shots: list[bytes]) -> None:
    screens = [Image.open(io.BytesIO(shot)) for shot in shots]
    (width, height), gap = screens[0].size, 24
    sheet = Image.new("RGBA", (len(screens) * (width + gap) - gap, height))
    for index, screen in enumerate(screens):
        sheet.paste(screen, (index * (width + gap), 0))
    sheet.save(IMAGES / f"{name}.webp", quality=80)


def phones(browser: Browser, server: Running) -> None:
    """The pictures on the families' pages."""

    def shot(page: Page, path: str = "") -> bytes:
        if path:
            page.goto(server.url + path)
        page.wait_for_load_state("networkidle")
        page.wait_for_timeout(1200)
        return page.screenshot()

    page, guest = (browser.new_page(viewport={"width": 375, "height": 720}) for _ in range(2))
    page.add_init_script("""localStorage.explained = '["bump"]'""")
    home, set_up = shot(page, "/"), shot(page, "/new")
    page.get_by_role("button", name="House rules").click()
    house_rules = shot(page)
    server.dice.next = [4]
    open_table(page, server.url, **FAMILY, position=PEGS)
    ready(page, "pop"), page.click("#pop"), ready(page, "move")
    side_by_side("three-screens", [home, set_up, shot(page)])

    server.dice.next = [6] * 5
    two = {"red": FAMILY["red"], "blue": FAMILY["green"], "first": "red"}
    open_table(page, server.url, **two, edition="junior", options={"pegs": 1})
    for _ in range(10):
        seen = version(page)
        ready(page), page.keyboard.press("Space")
        page.wait_for_selector(f'#table[data-version="{seen + 1}"]', state="attached")
    side_by_side("setting-up", [set_up, house_rules, shot(page, "/shelf")])

    game = open_table(page, server.url, red=FAMILY["red"], blue=OPEN)
    side_by_side("inviting", [shot(page), shot(guest, f"/g/{game}")])

    board = urlencode({"position": "red=H,H,8,22 blue=H,H,H,26", "die": 4})
    pages = ("/referee", "/referee/questions", f"/referee/position?{board}")
    side_by_side("referee", [shot(guest, path) for path in pages])


def preview(browser: Browser, server: Running) -> None:
    """The picture that a messenger shows beside an invitation."""
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    page.goto(server.url)
    page.wait_for_selector("#starts:not(.waiting)")
    page.evaluate("""() => {
      const others = "#starts, [data-globe], main > :not(.hero), footer";
      for (const other of document.querySelectorAll(others)) other.remove();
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
    page.dispatch_event('.choice[data-source="8"]', "click")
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
        with Running(f"{folder}/games.db", public_url="https://trouble.example.org") as running:
            chromium = launch(playwright)
            still(chromium, running)
            phones(chromium, running)
            preview(chromium, running)
            film(chromium, running)
            chromium.close()
