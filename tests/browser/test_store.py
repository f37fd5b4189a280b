"""The worker's store, over a real browser's IndexedDB."""

import pytest

from tests.store_contract import StoreContract
from trouble.travel.browser import Browser
from trouble.travel.store import BrowserStore

TRANSACT = """async ([name, given]) => {
  const { Store } = await import("/static/js/offline/store.js");
  window.store ??= new Store("");
  return JSON.stringify({ result: await store[name](...JSON.parse(given)), wrote: false });
}"""


class InPage:
    """A `BrowserStore` whose transactions run in a page. None of its coroutines ever suspends."""

    def __init__(self, page):
        self._page, self._store = page, BrowserStore(Browser(self))

    async def store(self, name, given):
        return self._page.evaluate(TRANSACT, [name, given])

    def __getattr__(self, name):
        def call(*given):
            with pytest.raises(StopIteration) as end:
                getattr(self._store, name)(*given).send(None)
            return end.value.value

        return call


@pytest.fixture
def store(server, page):
    page.goto(f"{server.url}/docs")
    return InPage(page)


class TestIndexedDb(StoreContract):
    pass
