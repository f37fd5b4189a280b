"""Putting games back on their players' lists.

Each screen asks with its first command. After a restart all ask at once, so they share a query.
"""

import asyncio
from collections.abc import Set

from trouble.server.sql import queries
from trouble.server.sql.database import DatabaseError
from trouble.server.sql.store import Store

_GATHER_SECONDS = 0.015


class Lists:
    """The games that are about to be looked for on some devices' lists."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._wanted: dict[str, set[str]] = {}
        self._next: asyncio.Task[set[str]] | None = None

    async def keep(self, game: str, devices: Set[str]) -> bool:
        """See that a game is on these devices' lists. False if the database could not tell."""
        self._wanted.setdefault(game, set()).update(devices)
        self._next = self._next or asyncio.create_task(self._keep_all())
        return game in await asyncio.shield(self._next)

    async def _keep_all(self) -> set[str]:
        await asyncio.sleep(_GATHER_SECONDS)
        # In the order of appends, so that the two cannot deadlock.
        wanted, self._wanted, self._next = sorted(self._wanted.items()), {}, None
        try:
            kept = await self._store.each(queries.keep, wanted)
        except DatabaseError:  # The commands meet the same failure, and report it.
            return set()
        return {game for game in kept if isinstance(game, str)}
