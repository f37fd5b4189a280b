"""What the worker's JavaScript lends to Python: messages to the page, storage and downloads."""

import json
import sys
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, TypeVar

from trouble.app.store import StoreError
from trouble.engine.messages import say
from trouble.table.refusal import Refusal
from trouble.table.typed import as_text

SHELL = 0  # A message's address, when it answers no request.
_Result = TypeVar("_Result")
_PACK_OF = {"numpy": "coach", "jinja2": "referee", "trouble.learn.puzzle_set": "puzzles"}
_STORAGE_TROUBLE = {
    "full": say("This device is full, so nothing more can be saved. Free some space to go on."),
    "blocked": say(
        "This browser will not let Trouble save games. "
        "Allow this site to keep data, or leave private browsing, and then reload."
    ),
}


class Thread(Protocol):
    """`offline/thread.js`."""

    def post(self, to: int, text: str) -> None:
        """Send the page some JSON about one of its requests."""

    async def store(self, name: str, arguments: str) -> str:
        """Call a function of `store.js`. The JSON has its `result`, or why it `failed`."""

    async def unpack(self, pack: str) -> bool:
        """Put a pack's files where Python finds them. False if it cannot be downloaded."""


class NotDownloaded(Refusal):
    """A pack is needed that the device does not have, and cannot get."""


class Browser:
    """The same, in Python's own terms."""

    def __init__(self, thread: Thread) -> None:
        self._thread = thread
        self.on_write: Callable[[], None] = lambda: None  # After a game has changed.

    def post(self, to: int, *, brief: bool = False, **message: object) -> None:
        """Send the page a message."""
        self._thread.post(to, as_text(message, brief=brief))

    async def store(self, name: str, *arguments: object) -> Any:
        """Run one transaction. When it returns, what it wrote is on the disk."""
        answer = json.loads(await self._thread.store(name, as_text(arguments)))
        if "failed" in answer:
            raise StoreError(_STORAGE_TROUBLE[answer["failed"]])
        if answer["wrote"]:
            self.on_write()
        return answer.get("result")

    async def with_packs(self, work: Callable[[], Awaitable[_Result]]) -> _Result:
        """Do work that may be the first to need NumPy, Jinja or the puzzles, which arrive then."""
        try:
            return await work()
        except ModuleNotFoundError as error:
            if error.name not in _PACK_OF:
                raise
            if not await self._thread.unpack(_PACK_OF[error.name]):
                words = say("This part of Trouble is not on your device yet. It needs the network.")
                raise NotDownloaded("unavailable", words) from None
        sys.path_importer_cache.clear()  # It remembers what each folder held.
        return await work()
