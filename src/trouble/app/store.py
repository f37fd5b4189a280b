"""What the application needs from storage. SQL and IndexedDB each implement it.

A store keeps text and gives it no meaning. `tests/store_contract.py` holds both to this file.
"""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple, Protocol

from trouble.engine.errors import TroubleError
from trouble.family.family import Record
from trouble.table.log.replay import Row


class StoreError(TroubleError):
    """The store could not do what was asked. A write may or may not have happened."""


class Corrupt(StoreError):
    """The store works, but what this call touched cannot be read."""


class SavedCheckpoint(NamedTuple):
    """A checkpoint as text, with the round that it begins and the version at which it does."""

    round: int
    version: int
    text: str


class Commit(NamedTuple):
    """A log's next entry, and all that is written in the same transaction."""

    game: str
    row: Row
    kind: str
    summary: str
    checkpoint: SavedCheckpoint | None = None
    members: tuple[str, ...] = ()  # Devices whose lists the game is to be on.


class Head(NamedTuple):
    """A log's last version, or 0 if that cannot be read, and its time in seconds since 1970."""

    game: str
    version: int
    at: float


class RestoredLog(NamedTuple):
    """Entries from a backup, to go after the `had` that are stored. With 0, the game is new."""

    game: str
    had: int
    rows: list[Row]
    kinds: list[str]
    at: float
    summary: str
    checkpoints: list[SavedCheckpoint]
    member: str


class Store(Protocol):
    """Each call is one transaction, and raises `StoreError` if it fails."""

    @property
    def is_shared(self) -> bool:
        """Whether another process or tab may be writing to it."""

    async def append(self, commit: Commit) -> bool:
        """Write durably. Version 1 creates the game. False unless the entry is its log's next."""

    async def read(self, game: str, first: int, last: int | None = None) -> list[Row]:
        """The entries from `first` to `last`. One that cannot be read comes last, with no text."""

    async def find(self, game: str, key: str, after: int) -> int | None:
        """The version of the entry that a command made, if that is later than `after`."""

    async def heads(self, games: Sequence[str]) -> list[Head]:
        """The head of each of these games that exists."""

    async def summary(self, game: str) -> str | None:
        """The summary that was saved last, if it can be read."""

    async def checkpoints(self, game: str) -> list[SavedCheckpoint]:
        """The checkpoints that can be read, by round."""

    async def save_summary(
        self, game: str, summary: str, checkpoints: Sequence[SavedCheckpoint] = ()
    ) -> None:
        """Replace a game's summary and these of its checkpoints, if the game exists."""

    async def games_of(self, devices: Collection[str]) -> list[str]:
        """The games on these devices' lists."""

    async def leave(self, game: str, devices: Collection[str]) -> Literal["kept", "deleted"] | None:
        """Take a game off these lists, and delete it if it is on no other. None if on none."""

    async def restore(self, log: RestoredLog) -> bool:
        """Write it all durably. False if the game does not have just the entries that it `had`."""

    async def records(self, family: str, tables: Sequence[str] | None) -> tuple[int, list[Record]]:
        """A family's revision and records. Of the kind `table`, only these, or with None all."""

    async def write_records(self, family: str, revision: int, changes: Sequence[Record]) -> bool:
        """Make all the changes, and raise the revision. False if it is no longer this one."""

    async def probe(self) -> None:
        """Make a write that changes no game, to find out whether writing works."""
