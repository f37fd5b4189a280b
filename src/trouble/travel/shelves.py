"""The device's shelf: for each table, its cards and the version that they reach."""

from contextlib import suppress
from dataclasses import dataclass

from trouble.family import shelf
from trouble.table import typed
from trouble.table.refusal import Refusal
from trouble.travel import archive
from trouble.travel.tables import DEVICE, Tables


@dataclass(frozen=True)
class Row:
    """What one table gave the shelf. It outlives the table. `at` is in milliseconds."""

    game: str
    version: int
    at: int
    cards: list[shelf.Card]


async def rows(tables: Tables) -> dict[str, Row]:
    """The shelf as it is stored, by game."""
    return {row.game: row for row in typed.load(list[Row], await tables.browser.store("shelf"))}


async def filled(tables: Tables) -> list[Row]:
    """The shelf, oldest first, after reading the tables that have changed."""
    kept = await rows(tables)
    for head in await tables.browser.store("heads"):
        old = kept.get(head["id"], Row(head["id"], 0, 0, []))
        if head["version"] > old.version:
            with suppress(Refusal):  # Another tab has just deleted it, or there is no room.
                kept[old.game] = row = await _read_on(tables, old, head["at"])
                await tables.browser.store("shelve", row, old.version)
    return sorted(kept.values(), key=lambda row: row.at)


async def _read_on(tables: Tables, old: Row, at: int) -> Row:
    log = await archive.stretch(tables.browser, old.game, lambda c: c.version <= old.version + 1)
    cards, damaged_at = shelf.reading(log, DEVICE.name, old.version)
    if damaged_at is not None:  # The latest round can be read without what came before it.
        latest = await archive.stretch(tables.browser, old.game)
        if latest.checkpoint and latest.checkpoint.version > damaged_at:
            log = latest
            cards += shelf.reading(log, DEVICE.name, old.version).cards
    return Row(old.game, log.rows[-1][0], at, shelf.carried_on(old.cards, cards))


async def players(tables: Tables) -> list[shelf.Player]:
    """The device's players. They are kept too, so that a set-up need not wait for Python."""
    found = shelf.players(card for row in await filled(tables) for card in row.cards)
    with suppress(Refusal):
        await tables.browser.store("notePlayers", found)
    return found
