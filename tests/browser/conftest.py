import pytest
from playwright.sync_api import sync_playwright

from tests import browsing, hosting
from tests.servers import Running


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
    travel = back_end == "travel" and hosting.Hosted(request.getfixturevalue("site"))
    with travel or Running(tmp_path / "games.db") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield browsing.launch(playwright)


@pytest.fixture
def new_page(request, browser, back_end):
    """Opens a page on a device of its own. The test fails if a console has anything in it."""
    contexts, complaints = [], []

    def open_page(device=browsing.PHONE, expected=(), **options):
        def complain(text):
            if not any(words in text for words in expected):
                complaints.append(text)

        contexts.append(browser.new_context(**device, **options))
        contexts[-1].on("console", lambda message: complain(message.text))
        contexts[-1].on("weberror", lambda error: complain(str(error.error)))
        if back_end == "server":
            return contexts[-1].new_page()
        # Being ready offline has tests of its own, and these would only wait for it.
        contexts[-1].add_init_script("delete Navigator.prototype.serviceWorker")
        contexts[-1].add_init_script(hosting.LOAD_THE_DICE)
        return hosting.framed(contexts[-1].new_page(), request.getfixturevalue("server"))

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def page(server, new_page):
    """A phone. It closes before the server does."""
    return new_page()
