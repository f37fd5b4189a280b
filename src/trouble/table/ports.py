"""What a host is given by whoever runs it: a log, a clock and its viewers."""

from collections.abc import Callable, Coroutine
from typing import Any, NamedTuple, Protocol

from trouble.engine.messages import Language
from trouble.table.log import entries
from trouble.table.types import Device
from trouble.table.views.shapes import Outgoing

Work = Callable[[], Coroutine[Any, Any, None]]


class Logged(NamedTuple):
    """An entry in its place. `key` names the command that made it, and is None for the host's."""

    version: int
    key: str | None
    entry: entries.Entry


class Log(Protocol):
    """Where entries are kept. A call raises `Unavailable` if it cannot tell what happened."""

    @property
    def is_shared(self) -> bool:
        """Whether another host may be writing to it."""

    @property
    def is_down(self) -> bool:
        """Whether it has failed, and has not yet been seen to work again."""

    async def append(self, logged: Logged) -> bool:
        """Keep an entry for good. False if its version is taken, or the table is gone."""

    async def read(self, after: int) -> list[Logged] | None:
        """The entries after a version, or None if the table has been deleted."""

    async def find(self, key: str, after: int) -> int | None:
        """The version of a command's entry, if it is among those after a version."""


class Clock(Protocol):
    """Time, in seconds."""

    def now(self) -> float:
        """A reading that never goes back."""

    def later(self, seconds: float, work: Work) -> Callable[[], None]:
        """Do some work after a wait. Returns a way to call it off."""


class Viewer(Protocol):
    """One screen at the table."""

    device: Device
    language: Language

    def send(self, message: Outgoing) -> None:
        """Pass on a message, without waiting."""
