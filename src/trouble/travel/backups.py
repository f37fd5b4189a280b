"""One file with every game and the shelf. Restoring it adds to a device, and takes nothing away."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any, TypeVar

from trouble.app.jobs import InSteps
from trouble.app.operation import Call, File, operation
from trouble.app.operations import OPERATIONS, players
from trouble.engine.errors import RecordError, words_of
from trouble.engine.formats import files
from trouble.engine.formats.transcript import in_field
from trouble.engine.messages import Words, paragraph, say, say_count
from trouble.engine.text import quoted
from trouble.family.shelf import Card
from trouble.family.stickers import STICKERS
from trouble.narration.levels import LEVELS
from trouble.table import typed
from trouble.table.log import replay
from trouble.table.refusal import Damaged
from trouble.table.typed import as_text
from trouble.travel.browser import Browser
from trouble.travel.tables import DEVICE, TabTables

__all__ = ["OPERATIONS"]

T = TypeVar("T")
FORMAT, VERSION = "trouble-backup", 1
_MAX_BYTES = 50_000_000
_LATEST = 10**14  # Milliseconds since 1970. A browser cannot show a much later date.


@dataclass(frozen=True)
class Kept:
    """A table's entries as JSON data, and when it last changed, in milliseconds since 1970."""

    id: str
    at: int
    log: list[Any]


@dataclass(frozen=True)
class Row:
    """What one table gave the shelf. It outlives the table. `at` is in milliseconds."""

    game: str
    version: int
    at: int
    cards: list[Card]


@dataclass(frozen=True)
class Backup:
    """The file."""

    format: str
    version: int
    games: list[Kept]
    shelf: list[Row]


def write(games: list[Kept], shelf: list[Row]) -> str:
    """A backup's text."""
    return as_text(Backup(FORMAT, VERSION, games, shelf)) + "\n"


def read(contents: bytes) -> Backup:
    """A backup whose shape is sound. `is_sound` says whether one of its games is."""
    if len(contents) > _MAX_BYTES:
        raise RecordError(say("It is over 50 MB, which is far more than any backup."))
    data = files.read_json(contents, _MAX_BYTES)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RecordError(
            say("This is not a backup of Trouble. For one game's record, use “Open a saved game”.")
        )
    if _field(data, "version", int) > VERSION:
        raise RecordError(say("A newer Trouble made this backup. Go online to update, and retry."))
    games, shelf = _each(data, "games", Kept), _each(data, "shelf", Row)
    backup = Backup(FORMAT, VERSION, games, shelf)
    for strange in _strange_values(backup):
        raise RecordError(say("It cannot hold {value} there.", value=quoted(strange)))
    return backup


def _field(data: dict[str, Any], name: str, kind: type[T]) -> T:
    if name not in data:
        raise RecordError(say('The field "{field}" is missing.', field=name))
    return _loaded(name, kind, data[name])


def _each(data: dict[str, Any], name: str, kind: type[T]) -> list[T]:
    return [_loaded(name, kind, item) for item in _field(data, name, list)]


def _loaded(name: str, kind: type[T], data: object) -> T:
    with in_field(name):
        return typed.checked(kind, data)


def _strange_values(backup: Backup) -> Iterator[object]:
    for places in ([(g.id, g.at) for g in backup.games], [(r.game, r.at) for r in backup.shelf]):
        seen = set()
        for game, at in places:
            if game in seen or not (game.isascii() and game.isalnum()):
                yield game
            if not 0 <= at < _LATEST:
                yield at
            seen.add(game)
    for card in (card for row in backup.shelf for card in row.cards):
        yield from set(card.beaten) - set(LEVELS)
        yield from set(card.stickers) - set(STICKERS)


def from_store(game: dict[str, Any]) -> Kept:
    """A stored game. An entry that is damaged stays as the text that it is."""

    def data(text: str) -> Any:
        try:
            return json.loads(text)
        except (ValueError, TypeError):
            return text

    return Kept(game["id"], game["at"], [data(text) for text in game["log"]])


def texts_of(game: Kept) -> list[str]:
    """A log as it is stored."""
    return [as_text(entry) for entry in game.log]


def is_sound(game: Kept) -> bool:
    """Whether a log adds up to a table, and one that a single screen can play."""
    try:
        table = replay.replay(
            replay.LogPart([replay.Row(*each) for each in enumerate(texts_of(game), 1)])
        )
    except Damaged:
        return False
    return all(chair.bot or chair.holder == DEVICE.name for chair in table.seats.values())


def additions(
    backup: Backup, had: Mapping[str, list[Any]], shelf: Mapping[str, Row]
) -> tuple[list[Kept], list[Row]]:
    """The games and the shelf's rows that a device lacks, given those that it has.

    Of two copies of a game, the longer stays. If they have gone different ways, both do, and the
    shelf counts only once what they share.
    """
    games, rows = [], {row.game: row for row in backup.shelf}
    for game in backup.games:
        own = had.get(game.id, [])
        shared = _shared(own, game.log)
        # The shelf remembers more of a deleted game than this copy holds.
        outlived = not own and game.id in shelf and shelf[game.id].version > len(game.log)
        if outlived or shared < min(len(own), len(game.log)):
            rows.pop(game.id, None)
            twin = hashlib.sha256(json.dumps([game.id, game.log[: shared + 1]]).encode())
            copy = replace(game, id=twin.hexdigest()[:12])
            if len(copy.log) > len(had.get(copy.id, [])):
                games.append(copy)
                rows[copy.id] = Row(copy.id, len(game.log) if outlived else shared, game.at, [])
        elif len(game.log) > len(own):
            games.append(game)
    newer = [r for r in rows.values() if r.game not in shelf or r.version > shelf[r.game].version]
    return games, newer


def _shared(one: list[Any], other: list[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))


def outcome(restored: int, damaged: int) -> Words:
    """What to tell whoever restored a backup."""
    done = say_count(
        "The shelf and {count} game are restored.",
        "The shelf and {count} games are restored.",
        restored,
    )
    left_out = say_count(
        "{count} game in the backup is damaged, and was left out.",
        "{count} games in the backup are damaged, and were left out.",
        damaged,
    )
    nothing = say("The shelf is restored. The backup has no games to add to this device.")
    return paragraph(done if restored else nothing, left_out if damaged else None)


@operation("GET", "/app/backup")
async def back_up(call: Call) -> File:
    """Every game and the shelf."""
    games = map(from_store, await _browser(call).store("everything"))
    text = write(list(games), list((await _shelf(call)).values()))
    return File(f"trouble-backup-{date.today()}.json", text)


@operation("POST", "/app/backup")
async def restore(call: Call, file: bytes) -> str:
    """Add a backup's games and shelf to this device's, and say how that went."""
    try:
        backup = read(file)
    except RecordError as error:
        raise RecordError(
            paragraph(say("That file cannot be restored."), words_of(error))
        ) from None
    sound = await call.jobs.run_in_steps(partial(_sound, backup.games))
    is_restored = False
    while not is_restored:  # Or another tab has played meanwhile.
        kept = map(from_store, await _browser(call).store("everything"))
        had = {game.id: game.log for game in kept}
        games, rows = additions(replace(backup, games=sound), had, await _shelf(call))
        changes = [
            {"id": g.id, "at": g.at, "had": len(had.get(g.id, ())), "log": texts_of(g)}
            for g in games
        ]
        is_restored = await _browser(call).store("restore", changes, rows)
    await call.tables.catch_up()
    return call.language.text(outcome(len(games), len(backup.games) - len(sound)))


def _browser(call: Call) -> Browser:
    assert isinstance(call.tables, TabTables)
    return call.tables.browser


def _sound(games: list[Kept]) -> InSteps[list[Kept]]:
    sound = []
    for index, game in enumerate(games):
        yield index / len(games)
        sound += [game] if is_sound(game) else []
    return sound


async def _shelf(call: Call) -> dict[str, Row]:
    return {
        row.game: Row(row.game, row.version, round(row.at * 1000), players.cards_in(row))
        for row in await call.store.shelf(call.devices)
    }
