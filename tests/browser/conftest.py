from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests import browsing, hosting
from tests.servers import Running
from tests.tables import LoadedDice


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.slow)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("both_back_ends"):
        metafunc.parametrize("back_end", ["server", "travel"])


@pytest.fixture
def back_end():
    return "server"


@pytest.fixture
def server(request, back_end, tmp_path):
    """The server, or else the travel edition's static host."""
    if back_end == "travel":
        host = request.getfixturevalue("shells").host
        host.dice = LoadedDice()
        yield host
    else:
        with Running(tmp_path / "games.db") as running:
            yield running


@pytest.fixture(scope="module")
def shells(browser, site):
    with hosting.Hosted(site) as host:
        yield hosting.Shells(browser, host)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield browsing.launch(playwright, light=True)


@pytest.fixture
def new_page(request, browser, back_end):
    """Opens a page on a device of its own. The test fails if a console has anything in it."""
    complaints = []

    def open_page(device=browsing.PHONE, expected=(), **options):
        def complain(text):
            if not any(words in text for words in expected):
                complaints.append(text)

        if back_end == "travel":
            page = opened.enter_context(request.getfixturevalue("shells").page(device, **options))
        else:
            page = opened.enter_context(browser.new_context(**device, **options)).new_page()
            page.context.add_init_script(browsing.WAIT_FOR_SCRIPTS)
        for event, listener in {
            "console": lambda message: complain(message.text),
            "weberror": lambda error: complain(str(error.error)),
        }.items():
            page.context.on(event, listener)
            opened.callback(page.context.remove_listener, event, listener)
        return page

    with ExitStack() as opened:
        yield open_page
    assert complaints == []


@pytest.fixture
def page(server, new_page):
    """A phone. It closes before the server does."""
    return new_page()
