"""Reading IndexedDB's logs: from the latest checkpoint, where that is enough, and checked."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from trouble.table import typed
from trouble.table.log import replay
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.ports import Logged
from trouble.table.refusal import no_such_table
from trouble.table.state import Table
from trouble.travel.browser import Browser, StorageError

Row = dict[str, Any]  # A `version`, the `key` of its command, and the `entry` as text.


async def rows_from(browser: Browser, game: str, first: int) -> list[Row] | None:
    """Entries from one version on, or None if the game has gone. A lost end has no text."""
    found = await browser.store("read", game, first)
    if found is None:
        return None
    rows: list[Row] = found["rows"]
    if not rows or rows[-1]["version"] < found["version"]:
        rows.append({"version": found["version"], "key": None, "entry": ""})
    return rows


async def stretch(
    browser: Browser, game: str, will_do: Callable[[Checkpoint], bool] = lambda _: True
) -> replay.Stretch:
    """A log from where its latest round began, if that will do, and otherwise all of it."""
    return (await _read(browser, game, will_do))[0]


async def round_of(browser: Browser, game: str, number: int | None) -> Table:
    """A private copy of a table, at the end of a round or as it stands."""
    log = await stretch(browser, game, lambda began: number is None or number >= began.round)
    return replay.round_of(log, number)


async def open_table(browser: Browser, game: str) -> tuple[Table, list[Logged]]:
    """A table as it stands, and the entries of its round."""
    log, rows = await _read(browser, game, lambda _: True)
    table = replay.replay(log)
    return table, as_log(rows[1:], rows[0]["version"] + 1)


async def keep_checkpoint(browser: Browser, game: str, checkpoint: Checkpoint) -> None:
    """Keep how a round began. Without it, opening only takes longer."""
    with suppress(StorageError):
        await browser.store("noteCheckpoint", game, typed.as_text(checkpoint))


def as_log(rows: list[Row], first: int) -> list[Logged]:
    """Rows as a table knows them. They must be the versions from `first` on."""
    return [
        Logged(expected, row["key"], replay.parsed(row["entry"], row["version"], expected))
        for expected, row in enumerate(rows, first)
    ]


async def _read(
    browser: Browser, game: str, will_do: Callable[[Checkpoint], bool]
) -> tuple[replay.Stretch, list[Row]]:
    began = None
    with suppress(ValueError):  # A later release may have another kind of checkpoint.
        kept = typed.load(Checkpoint, json.loads(await browser.store("checkpoint", game) or ""))
        began = kept if will_do(kept) else None
    rows = await rows_from(browser, game, began.version if began else 1)
    if rows is None:
        raise no_such_table()
    return replay.Stretch([(row["version"], row["entry"]) for row in rows], began), rows
