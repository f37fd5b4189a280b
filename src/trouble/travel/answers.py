"""What a page may ask the worker, by name. Each is the twin of one of the server's routes."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Any
from urllib.parse import parse_qsl

from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import Language, paragraph, say
from trouble.table import fairness, records, setup
from trouble.table.commands import NewTable
from trouble.table.log import entries, replay
from trouble.table.refusal import Damaged, Refusal
from trouble.table.state import Table
from trouble.table.views import build, listing, results
from trouble.travel import archive, backups, shelves
from trouble.travel.browser import Browser
from trouble.travel.tables import DEVICE, Tables
from trouble.travel.wire import built

# ruff: noqa: PLC0415 - A game is ready sooner if the referee and the coach wait to be asked.

_POSITIONS_AT_ONCE = 2  # Of a review. A command waits for no more than these.


@dataclass(frozen=True)
class Request:
    """What an answer works with. `pause` tells the page how far it is, and lets play go on."""

    tables: Tables
    browser: Browser
    language: Language
    site: dict[str, Any]
    file: bytes
    pause: Callable[[float], Awaitable[None]]


async def create(request: Request, table: Any) -> dict[str, str]:
    return await _begin(
        request, setup.from_request(without_guests(built(NewTable, table)), DEVICE.name)
    )


async def open_record(request: Request) -> dict[str, str]:
    if backups.is_backup(request.file):
        raise TroubleError(say("This is a backup. To add its games, use “Restore a backup”."))
    return await _begin(request, records.reopen(request.file, DEVICE.name))


async def _begin(request: Request, entry: entries.First) -> dict[str, str]:
    game = secrets.token_hex(6)
    await request.browser.store("create", game, entries.to_text(entry))
    return {"id": game}


def without_guests(table: NewTable) -> NewTable:
    """The same request, unless it would wait for someone who cannot come."""
    if any(seat.kind == "open" for seat in table.seats):
        raise no_guests()
    return table


def no_guests() -> Refusal:
    """For anything that needs another device."""
    return Refusal("illegal", say("In the travel edition, everyone plays on this one screen."))


async def even_up(request: Request, table: Any) -> object:
    return fairness.even_up(built(NewTable, table), request.language)


async def my_games(request: Request, skip: int, most: int) -> object:
    lines = []
    for head in (await request.browser.store("heads"))[skip : skip + most]:
        game, at = head["id"], head["at"] / 1000
        try:
            if not head["line"]:
                table = await archive.round_of(request.browser, game, None)
                head["line"] = await request.tables.listed(game, table, at)
        except Damaged:
            head["line"] = listing.listed_as_damaged(game, at, request.language)
        lines.append(head["line"])
    return lines


async def delete_game(request: Request, game: str) -> None:
    await shelves.filled(request.tables)
    await request.browser.store("remove", game)
    request.tables.forget(game)


async def details(request: Request, game: str) -> object:
    host, outage = await request.tables.host(game), request.tables.outage
    return build.details(host.table, set(DEVICE.hashes), DEVICE, request.language, outage=outage)


async def game_results(request: Request, game: str, number: int | None) -> object:
    return results.results(await archive.round_of(request.browser, game, number), request.language)


async def missed(request: Request, game: str, since: int) -> object:
    log = await archive.stretch(request.browser, game, lambda began: began.version <= since)
    return results.missed(log, since, request.language)


async def set_up_of(request: Request, game: str) -> object:
    return setup.as_request((await request.tables.host(game)).table, DEVICE)


async def keepsake(request: Request, game: str, number: int | None) -> dict[str, str]:
    return _record(game, await archive.round_of(request.browser, game, number))


async def last_good(request: Request, game: str) -> dict[str, str]:
    log = await archive.stretch(request.browser, game, lambda _: False)
    return _record(game, replay.last_good(log))


async def rescue(request: Request, game: str) -> dict[str, str]:
    saved = await last_good(request, game)
    return await _begin(request, records.reopen(saved["text"].encode(), DEVICE.name))


def _record(game: str, table: Table) -> dict[str, str]:
    return {"name": f"trouble-{game}-{table.round}.json", "text": records.save(table)}


async def review(request: Request, game: str, number: int | None) -> object:
    table = await archive.round_of(request.browser, game, number)
    results.check_reviewable(table)
    await request.pause(0)
    await request.browser.run(lambda: import_module("numpy"))
    from trouble.coach import ledger

    positions, parts = ledger.racing(table.game), []
    for start in range(0, len(positions), _POSITIONS_AT_ONCE):
        await request.pause(start / len(positions))
        parts.append(ledger.valued(positions[start : start + _POSITIONS_AT_ONCE]))
    await request.pause(1)
    return results.review(table, request.language, parts)


async def lessons_of(request: Request, game: str) -> object:
    from trouble.referee.lessons import lessons

    table = (await request.tables.host(game)).table
    return lessons(table.game.position.rules, table.edition, request.language)


async def my_players(request: Request) -> object:
    return await shelves.players(request.tables)


async def remove_player(request: Request, key: str) -> None:
    for row in await shelves.filled(request.tables):
        if (cards := [card for card in row.cards if card.key != key]) != row.cards:
            await request.browser.store("shelve", replace(row, cards=cards), row.version)


async def example(request: Request, key: str, edition: str) -> object:
    from trouble.referee.pages import example_of

    return example_of(key, edition, request.language)


async def ruling(request: Request, query: str) -> object:
    from trouble.referee.rulings import ruling_for

    return await request.browser.run(lambda: ruling_for(_fields(query), request.language))


async def sketch(request: Request, asked: Any) -> object:
    from trouble.referee import sketches

    return sketches.sketch(built(sketches.SketchRequest, asked), request.language)


async def referee_page(request: Request, name: str, query: str) -> str:
    from trouble.referee.pages import VALUES

    values = VALUES[name](_fields(query), request.language)

    def render() -> str:
        from trouble.travel.pages import render

        return render(f"referee/{name}.html", request.language, request.site, values)

    return await request.browser.run(render)


def _fields(query: str) -> dict[str, str]:
    return dict(parse_qsl(query, keep_blank_values=True))


async def back_up(request: Request) -> str:
    games = [backups.from_store(game) for game in await request.browser.store("everything")]
    return backups.write(games, list((await shelves.rows(request.tables)).values()))


async def restore(request: Request) -> str:
    try:
        backup = backups.read(request.file)
    except TroubleError as error:
        raise TroubleError(
            paragraph(say("That file cannot be restored."), words_of(error))
        ) from None
    sound = []
    for index, game in enumerate(backup.games):
        await request.pause(index / len(backup.games))
        sound += [game] if backups.is_sound(game) else []
    is_restored = False
    while not is_restored:  # Or another tab has played meanwhile.
        kept = map(backups.from_store, await request.browser.store("everything"))
        had, shelf = {game.id: game.log for game in kept}, await shelves.rows(request.tables)
        games, rows = backups.additions(replace(backup, games=sound), had, shelf)
        changes = [
            {"id": g.id, "at": g.at, "had": len(had.get(g.id, ())), "log": backups.texts_of(g)}
            for g in games
        ]
        is_restored = await request.browser.store("restore", changes, rows)
    await request.tables.sync()
    return request.language.text(backups.outcome(len(games), len(backup.games) - len(sound)))


ANSWERS: dict[str, Callable[..., Awaitable[object]]] = {
    answer.__name__: answer
    for answer in (
        create, open_record, even_up, my_games, delete_game, details, game_results, missed,
        set_up_of, keepsake, last_good, rescue, review, lessons_of, my_players, remove_player,
        example, ruling, sketch, referee_page, back_up, restore,
    )
}  # fmt: skip
# As on the server, answers that are full of events leave out the fields that say nothing.
BRIEF = {"game_results", "missed", "lessons_of", "example"}
