"""The `Store` that is the browser's IndexedDB. `offline/store.js` runs each transaction."""

from collections.abc import Collection, Sequence
from typing import Literal

from trouble.app.store import Commit, Head, RestoredLog, SavedCheckpoint
from trouble.family.family import Record
from trouble.table.log.replay import Row
from trouble.travel.browser import Browser


class BrowserStore:
    """`app/store.py` describes its methods. Times are stored in milliseconds."""

    is_shared = True  # Every tab has a worker of its own.

    def __init__(self, browser: Browser) -> None:
        self._run = browser.store

    async def append(self, commit: Commit) -> bool:
        game, row, _, summary, checkpoint, members = commit
        return bool(await self._run("append", game, row, summary, checkpoint, members))

    async def read(self, game: str, first: int, last: int | None = None) -> list[Row]:
        return list(map(Row._make, await self._run("read", game, first, last)))

    async def find(self, game: str, key: str, after: int) -> int | None:
        return next((r.version for r in await self.read(game, after + 1) if r.key == key), None)

    async def heads(self, games: Sequence[str]) -> list[Head]:
        found = await self._run("heads", games)
        return [Head(head["id"], head["version"], head["at"] / 1000) for head in found]

    async def summary(self, game: str) -> str | None:
        return next((head.get("summary") for head in await self._run("heads", [game])), None)

    async def checkpoints(self, game: str) -> list[SavedCheckpoint]:
        return list(map(SavedCheckpoint._make, await self._run("checkpoints", game)))

    async def save_summary(
        self, game: str, summary: str, checkpoints: Sequence[SavedCheckpoint] = ()
    ) -> None:
        await self._run("saveSummary", game, summary, checkpoints)

    async def games_of(self, devices: Collection[str]) -> list[str]:
        return list(await self._run("gamesOf", list(devices)))

    async def leave(self, game: str, devices: Collection[str]) -> Literal["kept", "deleted"] | None:
        outcome: Literal["kept", "deleted"] | None = await self._run("leave", game, list(devices))
        return outcome

    async def restore(self, log: RestoredLog) -> bool:
        game, had, rows, _, at, summary, checkpoints, member = log
        given = game, had, rows, round(at * 1000), summary, checkpoints, member
        return bool(await self._run("restore", *given))

    async def records(self, family: str, tables: Sequence[str] | None) -> tuple[int, list[Record]]:
        revision, found = await self._run("records", family, tables)
        return revision, list(map(Record._make, found))

    async def write_records(self, family: str, revision: int, changes: Sequence[Record]) -> bool:
        return bool(await self._run("writeRecords", family, revision, changes))

    async def probe(self) -> None:
        await self._run("probe")
