"""The shelf: a device's players, and what each has done."""

import json
from contextlib import suppress

from trouble.app import logs
from trouble.app.operation import Call, operation
from trouble.app.store import Head, ShelfRow, StoreError
from trouble.family import shelf
from trouble.family.shelf import Card, Player
from trouble.table import typed
from trouble.table.refusal import Refusal


@operation("GET", "/app/players")
async def list_players(call: Call) -> list[Player]:
    """The asker's players. Whoever played last comes first."""
    await fill_shelf(call)
    rows = sorted(await call.store.shelf(call.devices), key=lambda row: row.at)
    return shelf.players(card for row in rows for card in cards_in(row))


@operation("DELETE", "/app/players")
async def remove_player(call: Call, key: str) -> None:
    """Take a player off the shelf. The rows' versions stay, so those games are not read again."""
    await fill_shelf(call)
    for row in await call.store.shelf(call.devices):
        kept = [card for card in cards_in(row) if card.key != key]
        changed = row._replace(cards=typed.as_text(kept))
        if kept != cards_in(row) and not await call.store.save_shelf_row(changed, row):
            return await remove_player(call, key)
    return None


async def fill_shelf(call: Call) -> None:
    """Read whatever has happened at the asker's tables onto their shelf."""
    with suppress(StoreError):  # What is on the shelf can still be shown, and a game deleted.
        for device in call.devices:
            rows = {row.game: row for row in await call.store.shelf([device])}
            for head in await call.store.heads(await call.store.games_of([device])):
                old = rows.get(head.game)
                if head.version > (old.version if old else 0):
                    await _read_table(call, device, head, old)


def cards_in(row: ShelfRow | None) -> list[Card]:
    """A row's cards. Damaged ones are lost, and the rest of the shelf stands."""
    try:
        return typed.load(list[Card], json.loads(row.cards)) if row else []
    except ValueError:
        return []


async def _read_table(call: Call, device: str, head: Head, old: ShelfRow | None) -> None:
    cards: list[Card] = []
    since: int | None = old.version if old else 0
    try:
        while since is not None:  # Damage spoils only its own round.
            log = await logs.read_since(call.store, head.game, since)
            found, damaged_at = await call.replay(head.game, log, shelf.reading, device, since)
            cards += found
            since = damaged_at and await logs.next_round(
                call.store, head.game, max(damaged_at, since)
            )
    except Refusal as refusal:
        if refusal.code != "unknown":  # Otherwise it was deleted a moment ago.
            raise
        return
    version = log.rows[-1].version if log.rows else head.version
    text = typed.as_text(shelf.carried_on(cards_in(old), cards))
    await call.store.save_shelf_row(ShelfRow(device, head.game, version, head.at, text), old)
