"""Saving and restoring the family's backup, opening any saved file, and syncing with a copy."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Annotated

from trouble.app import families, restoring
from trouble.app.jobs import LONG_BYTES
from trouble.app.operation import Call, File, Upload, operation
from trouble.app.operations import games
from trouble.app.operations.family import edit
from trouble.app.store import StoreError
from trouble.engine.errors import RecordError, TroubleError, words_of
from trouble.engine.formats import transcript
from trouble.engine.messages import Words, paragraph, say, say_count
from trouble.family import backup, merging
from trouble.family.backup import Backup
from trouble.family.family import Family
from trouble.table.refusal import Refusal
from trouble.table.types import Animal, about


@dataclass(frozen=True, slots=True, kw_only=True)
class Restored:
    """How a restore went."""

    games: int = field(metadata=about("Games that were added, or that grew."))
    damaged: int = field(metadata=about("Games in the file that do not add up, and were left out."))
    message: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Namesake:
    """Someone in a backup who has the name of one of the family, and another id."""

    id: str
    name: str
    animal: Animal | None
    ours: str


@dataclass(frozen=True, slots=True, kw_only=True)
class OpenedFile:
    """A record's new table; or how a restore went; or the people to ask about before it begins."""

    game: str | None = None
    restored: Restored | None = None
    namesakes: list[Namesake] | None = None


@operation("GET", "/api/family/backup")
async def save_backup(call: Call) -> File:
    """The family's people, progress, named rules, last set-up and games, as one file."""
    text = await call.jobs.run(partial(backup.write, await restoring.saved(call)))
    if len(text) > backup.MAX_BYTES:
        words = say("There is too much for one backup. Delete some old games, and try again.")
        raise Refusal("too_large", words)
    with suppress(StoreError):  # A full disk is when a backup is needed most.
        if call.device:
            await edit(call, _note_backup)
    return File(f"trouble-backup-{date.today()}.json", text)


@operation("POST", "/api/family/backup", large=True)
async def restore_backup(call: Call, file: Upload) -> Restored:
    """Merge a backup into the family. Someone in it who has the name of one of ours is that one."""
    found = await call.jobs.run(partial(_read_backup, file), is_long=file.size > LONG_BYTES)
    return await _restore(call, found, [])


@operation("POST", "/app/open", large=True)
async def open_file(
    call: Call, file: Upload, apart: Annotated[str | None, {"max_length": 10_000}] = None
) -> OpenedFile:
    """Open a record or restore a backup, whichever a file is.

    If the answer has `namesakes`, nothing has changed. Send the file again, with the ids of those
    who are other people in `apart`, joined by commas. It is "" if there are none.
    """
    found = await call.jobs.run(partial(_read_any, file), is_long=file.size > LONG_BYTES)
    if found is None:
        try:
            return OpenedFile(game=(await games.open_record(call, file)).id)
        except RecordError as error:
            raise RecordError(
                paragraph(say("This saved game is damaged."), words_of(error))
            ) from None
    if apart is None and found.has_ids:
        pairs = merging.namesakes((await families.load(call)).people, found.people)
        if pairs:
            asked = [Namesake(id=p.id, name=p.name, animal=p.animal, ours=o.id) for p, o in pairs]
            return OpenedFile(namesakes=asked)
    return OpenedFile(restored=await _restore(call, found, (apart or "").split(",")))


@operation("GET", "/app/sync/inventory")
async def inventory(call: Call) -> dict[str, str]:
    """The family's games, for the other copy's `changes_for`."""
    heads = await call.store.heads(await call.store.games_of(call.devices))
    return {head.game: restoring.mark_of(head) for head in heads}


@operation("POST", "/app/sync/changes")
async def changes_for(call: Call, inventory: dict[str, str]) -> str:
    """The text of a backup for another copy of the family, without the games that it has."""
    return await call.jobs.run(partial(backup.write, await restoring.saved(call, inventory)))


@operation("POST", "/app/sync", large=True)
async def take_changes(call: Call, changes: Upload) -> None:
    """Merge the other copy's `changes_for`. What was removed there is removed here."""
    found = await call.jobs.run(partial(_read_backup, changes), is_long=changes.size > LONG_BYTES)
    await restoring.Restore(call, found, sync=True).run()
    if not call.tables.takes_guests:  # The travel edition's family is on its server too.
        await edit(call, _note_backup)


def _note_backup(family: Family) -> None:
    family.notes = replace(family.notes, is_safe=True)


def _read_backup(file: Upload) -> Backup:
    return backup.read(backup.parse(file.read()))


def _read_any(file: Upload) -> Backup | None:
    """The backup in a file, or None if it is a record. Errors are in a family's words."""
    try:
        data = backup.parse(contents := file.read())
    except RecordError:
        if b"trouble-" in contents[:200].replace(b"\0", b"") and file.size <= backup.MAX_BYTES:
            raise RecordError(say("This file is damaged, or only part of it is here.")) from None
        data = None
    if isinstance(data, dict) and data.get("format") == transcript.FORMAT:
        return None
    if not backup.is_backup(data):
        raise RecordError(
            say("That is not a saved game or a backup from Trouble. Try another file.")
        )
    try:
        return backup.read(data)
    except TroubleError as error:
        raise RecordError(
            paragraph(say("That file cannot be restored."), words_of(error))
        ) from None


async def _restore(call: Call, file: Backup, apart: list[str]) -> Restored:
    call.creator()  # It counts as one new game.
    await (restore := restoring.Restore(call, file)).run(apart)
    await edit(call, _note_backup)
    message = call.language.text(_outcome(restore.added, restore.damaged))
    return Restored(games=restore.added, damaged=restore.damaged, message=message)


def _outcome(restored: int, damaged: int) -> Words:
    done = say_count(
        "Your family and {count} game are restored.",
        "Your family and {count} games are restored.",
        restored,
    )
    left_out = say_count(
        "{count} game in the backup is damaged, and was left out.",
        "{count} games in the backup are damaged, and were left out.",
        damaged,
    )
    nothing = say("Your family is restored. The backup has no games to add.")
    return paragraph(done if restored else nothing, left_out if damaged else None)
