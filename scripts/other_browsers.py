"""Play the travel edition in Firefox or WebKit, through WebDriver, with its host stopped.

python -m scripts.other_browsers firefox            (needs geckodriver)
xvfb-run python -m scripts.other_browsers webkit    (needs WebKitWebDriver)
"""

import argparse
import base64
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from tests.hosting import Hosted
from tests.servers import until
from tests.services import free_port

DRIVERS = {
    "firefox": ("geckodriver", {"moz:firefoxOptions": {"args": ["-headless"]}}),
    "webkit": ("WebKitWebDriver", {}),
}
# One step of a game. It is true once the results are showing.
STEP = """const { ready } = find("#table").dataset;
if (ready === "pop") find("#pop").click();
if (ready === "move") find("#choices button").click();
return !find("#results").hidden"""


class Browser:
    """Its scripts run in the shell, and `find` looks in the frame."""

    def __init__(self, client):
        self._client = client

    def do(self, path, **body):
        response = self._client.post(path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def run(self, script):
        finder = "const find = (what) => frames[0]?.document.querySelector(what);"
        time.sleep(0.2)  # Asking without a rest would slow the browser.
        return self.do("execute/sync", script=finder + script, args=[])

    def wait(self, what, then="true"):
        script = f"const it = find({what!r}); return it && ({then})"
        return until(lambda: self.run(script), 240)

    def click(self, what):
        self.wait(what, "frames[0].document.readyState === 'complete' && (it.click(), true)")

    def picture(self, path):
        path.write_bytes(base64.b64decode(self._client.get("screenshot").json()["value"]))


@contextmanager
def started(name):
    (program, wishes), port = DRIVERS[name], free_port()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with (
        subprocess.Popen([program, f"--port={port}"], **quiet) as driver,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):

        def is_up():
            with suppress(httpx.ConnectError):
                return client.get("status")

        try:
            until(is_up)
            session = Browser(client).do("session", capabilities={"alwaysMatch": wishes})
            print(*map(session["capabilities"].get, ("browserName", "browserVersion")))
            address = f"http://127.0.0.1:{port}/session/{session['sessionId']}"
            client.base_url = address
            try:
                yield Browser(client)
            finally:
                client.delete(address)
        finally:
            driver.terminate()


def play(browser, host):
    browser.do("url", url=f"{host.url}/")
    state = browser.wait("#offline", "it.dataset.state !== 'saving' && it.dataset.state")
    print("Offline:", state)
    if state == "ready":
        host.stop()
    browser.do("url", url=f"{host.url}/setup.html?edition=quick")
    browser.click("#places [data-colour=blue]")
    browser.click("#others [aria-label*=Expert]")
    browser.click("[name=pace][value=instant]")
    browser.click("#start")
    print("Seats:", browser.wait("#table[data-version] #seats", "it.textContent"))
    until(lambda: browser.run(STEP), 300)
    print("Result:", browser.wait("#banner", "/win/.test(it.textContent) && it.textContent"))
    browser.wait("#story li")
    browser.click("#review-fold summary")
    print("Review:", browser.wait("#review .quiet", "it.textContent"))
    position = browser.wait("#table", "it.dataset.position")
    # WebDriver's own refresh goes round the service worker.
    browser.run('find("#table").remove(); location.reload()')
    assert browser.wait("#table", "it.dataset.position") == position
    browser.do("url", url=f"{host.url}/rules.html?edition=warp")
    print("Referee:", browser.wait("h1", "it.textContent"))


def go_back_after_a_reload(browser, host):
    browser.do("url", url=f"{host.url}/")
    browser.click("#starts [href*=setup]")
    browser.wait("#others button")
    browser.click("#start")
    browser.wait("#table[data-version]")
    browser.run('find("#table").remove(); location.reload()')
    browser.wait("#table[data-version]")
    for steps, page in ((-1, "#setup"), (-1, "#toy"), (2, "#table[data-version]")):
        browser.run(f"history.go({steps})")
        browser.wait(page, "location.href === frames[0].location.href")
    print("Back and Forward work after a reload.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=DRIVERS)
    parser.add_argument("--site", type=Path, default=Path("site"))
    parser.add_argument("--picture", type=Path, help="Save a PNG of the last page.")
    given = parser.parse_args()
    with Hosted(given.site) as host, started(given.browser) as browser:
        try:
            play(browser, host)
            go_back_after_a_reload(browser, host)
        finally:
            if given.picture:
                browser.picture(given.picture)


if __name__ == "__main__":
    main()
