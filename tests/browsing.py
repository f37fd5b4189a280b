"""Chromium, driven as a person would drive it."""

import os
import re
import shutil

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from scripts.find_browser import on_path
from tests.servers import table_request

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1440, "height": 900}}
HOME_NAME = "family.test"  # Not localhost, so the page is as limited as on a home network.
LIGHT = "chromium-headless-shell"
expect.set_options(timeout=20_000)
# Playwright is quicker than any finger, and would tap a new page's button before its script has
# come. It waits for a control that cannot be hit.
WAIT_FOR_SCRIPTS = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body * { pointer-events: none !important }");
  const hold = () => {
    sheet.disabled = false;
    document.adoptedStyleSheets = [sheet];
    addEventListener("DOMContentLoaded", () => { sheet.disabled = true; });
  };
  hold();
  // A page that the travel edition writes late begins again, without its listeners.
  document.open = () => {
    Document.prototype.open.call(document);
    hold();
  };
}"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def launch(playwright, profile=None, *, light=False, flags=(), **options):
    """A browser, or with a `profile` folder, the one context that is kept there.

    A `light` one is Chromium without its windows and settings, and takes half the processor time.
    """
    flags = [
        *flags,
        f"--host-resolver-rules=MAP *{HOME_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.*",
        "--no-proxy-server",
        "--disable-background-networking",
        "--disable-component-update",
    ]
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags += ["--no-sandbox"] * as_root
    options |= {"executable_path": (light and shutil.which(LIGHT)) or on_path(), "args": flags}
    options |= {} if light else {"channel": "chromium"}
    if profile:
        return playwright.chromium.launch_persistent_context(profile, **options)
    return playwright.chromium.launch(**options)


def open_table(page, url, **table):
    """Create a table as this browser, and go to it."""
    if hasattr(page, "create_table"):  # The travel edition has no routes.
        game = page.create_table(**table)
    else:
        game = page.request.post(f"{url}/api/games", data=table_request(**table)).json()["id"]
        page.goto(f"{url}/g/{game}")
    page.wait_for_selector("#table[data-version]", state="attached")
    return game


def ready(page, what=""):
    """Wait until this page may pop or move, and say which."""
    selector = f'#table[data-ready="{what}"]' if what else '#table[data-ready*="o"]'
    page.wait_for_selector(selector, state="attached")
    return page.get_attribute("#table", "data-ready")


def version(page):
    return int(page.get_attribute("#table", "data-version"))


def position(page):
    return page.get_attribute("#table", "data-position")


def expect_position(page, text):
    expect(page.locator("#table")).to_have_attribute("data-position", re.compile(text))


def watch_the_line(page):
    """Keep every text that the one line shows, as some last only a moment."""
    page.wait_for_selector("#table[data-ready*='o']", state="attached")
    page.evaluate("""() => {
      window.lines = [];
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes) lines.push([...addedNodes].at(-1).textContent);
      }).observe(document.getElementById("banner"), { childList: true });
    }""")


def lines(page):
    return page.evaluate("lines")


def tap_on(page, selector):
    """Touch the middle of something on the board, whatever is on top of it."""
    box = page.locator(selector).first.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=isinstance(name, str)).click()


def open_more(page):
    """Open the menu, and all that it has."""
    page.locator("#open-menu").click(), page.locator("#more summary").click()


def choose_rule(page, name, value):
    """Set a house rule in the set-up's dialog."""
    if not (select := page.locator(f"#house [name={name}]")).is_visible():
        page.locator(f"#house details:has([name={name}]) summary").click()
    select.select_option(value)


def match_box(page, edition):
    page.locator("#match-box").click(), page.locator(f"#box-editions [value={edition}]").click()


def tab_to(page, locator, key="Tab"):
    """Reach a control by pressing one key."""
    for _ in range(150):
        if locator.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"The keyboard never reached {locator}.")


def axe_faults(page, *rules):
    """The serious faults that axe-core finds, by all of its rules or by those named."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    # Every rule still runs. `resultTypes` spares axe from describing the elements that pass.
    options = {"preload": False, "resultTypes": ["violations"]}
    options |= {"runOnly": list(rules)} if rules else {}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    return [f"{each['id']}: {node['target']}" for each in serious for node in each["nodes"]]


def show_at(page, width, height, text="100%"):
    """Change the screen's size and the text's, and wait until the page has been drawn so."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(
        """async (text) => {
          document.documentElement.style.fontSize = text;
          await new Promise(requestAnimationFrame);
        }""",
        text,
    )


def assert_accessible(page):
    assert axe_faults(page) == []
    assert page.evaluate(
        "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
    )
