import pytest
from playwright.sync_api import sync_playwright

from tests import browsing


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield browsing.launch(playwright)


@pytest.fixture
def new_page(browser):
    """Opens a page on a device of its own. The test fails if a console has anything in it."""
    contexts, complaints = [], []

    def open_page(device=browsing.PHONE, expected=(), **options):
        def complain(text):
            if not any(words in text for words in expected):
                complaints.append(text)

        contexts.append(browser.new_context(**device, **options))
        contexts[-1].on("console", lambda message: complain(message.text))
        contexts[-1].on("weberror", lambda error: complain(str(error.error)))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert complaints == []


@pytest.fixture
def page(server, new_page):
    """A phone. It closes before the server does."""
    return new_page()
