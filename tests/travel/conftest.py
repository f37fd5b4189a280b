import pytest
from playwright.sync_api import sync_playwright

from tests import browsing, hosting


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture
def host(site):
    with hosting.Hosted(site) as running:
        yield running


class Phone:
    """A browser with a profile on the disk, which outlasts a restart."""

    def __init__(self, playwright, profile, host):
        self._playwright, self.profile, self.host = playwright, profile, host
        self.context, self.errors = None, []

    def start(self, light=True, **options):
        """Start the browser, or start it again."""
        self.stop()
        options |= browsing.PHONE
        self.context = browsing.launch(self._playwright, self.profile, light=light, **options)
        self.context.add_init_script(browsing.WAIT_FOR_SCRIPTS)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        return self

    def stop(self):
        if self.context:
            self.context.close()
            self.context = None

    def tab(self, path="", *scripts):
        page = hosting.framed(self.context.new_page(), self.host)
        for script in scripts:
            page.add_init_script(script)
        page.goto(self.host.url + path)
        return page


@pytest.fixture
def phone(playwright, host, tmp_path):
    phone = Phone(playwright, tmp_path / "profile", host).start()
    yield phone
    phone.stop()
    assert phone.errors == []
