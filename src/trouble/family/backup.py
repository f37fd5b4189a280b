"""The backup file: a family's people, progress, rules and games. `docs/log.md` describes it."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from trouble.engine.errors import RecordError
from trouble.engine.formats import files
from trouble.engine.formats.transcript import in_field
from trouble.engine.messages import say
from trouble.engine.text import quoted, tidy_name
from trouble.family.cups import LENGTHS, SIZES, Cup
from trouble.family.family import Cards, Family
from trouble.family.people import People, Person
from trouble.family.practice import MOST_TASKS, Practice
from trouble.family.progress import LADDER, SKILL_NEEDED, Fact, TableProgress
from trouble.family.rule_sets import RuleSet, SetUp
from trouble.family.saved_logs import FAMILY, SavedGame, packed, word_for
from trouble.family.stickers import STICKERS
from trouble.learn.attempts import TASK
from trouble.learn.skill import CERTAIN
from trouble.table import typed

FORMAT, VERSION = "trouble-backup", 2
MAX_BYTES = 100_000_000
_LISTS = ("people", "rule_sets", "progress", "cups", "practice", "games")
_LATEST = 10**14  # Milliseconds since 1970. A browser cannot show a much later date.


@dataclass(frozen=True, kw_only=True)
class Backup:
    """A file's contents. `has_ids` is false for version 1, which knew people only by name."""

    people: list[Person]
    rule_sets: list[RuleSet]
    set_up: SetUp | None = None
    progress: list[TableProgress]
    cups: list[Cup] = field(default_factory=list)
    practice: list[Practice] = field(default_factory=list)
    games: list[SavedGame] = field(default_factory=list)
    has_ids: bool = True


def of_family(family: Family, *, sync: bool) -> Backup:
    """A backup that has no games yet. Only one for a `sync` says what was removed."""
    people = family.people
    return Backup(
        people=[p for p in people.by_id.values() if sync or people.with_id(p.id)],
        rule_sets=[each for each in family.rule_sets.values() if sync or not each.removed],
        set_up=family.set_up,
        progress=list(family.tables.values()),
        cups=[cup for cup in family.cups.values() if sync or not cup.removed],
        practice=list(family.practice.values()),
    )


def write(backup: Backup) -> str:
    """A backup's text, with a line for each person, set of rules and game."""
    parts = [f'"format":"{FORMAT}","version":{VERSION}']
    if backup.set_up:
        parts.append(f'"set_up":{typed.as_text(backup.set_up, brief=True)}')
    for name in _LISTS:
        lines = ",\n".join(typed.as_text(each, brief=True) for each in getattr(backup, name))
        parts.append(f'"{name}":[\n{lines}]')
    return "{" + ",\n".join(parts) + "}\n"


def parse(contents: bytes) -> Any:
    """A file's JSON. A log's pops and moves become words at once, which take far less memory."""
    if len(contents) > MAX_BYTES:
        raise RecordError(say("It is over 100 MB, which is far more than any backup."))
    return files.read_json(contents, MAX_BYTES, lambda found: _as_word(found) or found)


def is_backup(data: Any) -> bool:
    """Whether some JSON claims to be one."""
    return isinstance(data, dict) and data.get("format") == FORMAT


def read(data: Any) -> Backup:
    """A backup whose shape is sound. Its games are checked when they are restored."""
    if not is_backup(data):
        raise RecordError(say("This is not a backup of Trouble."))
    version = _field(data, "version", int)
    if version > VERSION:
        raise RecordError(say("A newer Trouble made this backup. Update Trouble, and try again."))
    games = _field(data, "games", list[SavedGame])
    if version == 1:
        (family := Family()).add_cards(_field(data, "shelf", list[Cards]))
        games = [replace(game, log=packed(map(_as_ours, game.log))) for game in games]
        backup = replace(of_family(family, sync=False), games=games, has_ids=False)
    else:
        with in_field("rule_sets"):
            rule_sets = [
                r if r.removed else r.tidied() for r in _field(data, "rule_sets", list[RuleSet])
            ]
        backup = Backup(
            people=[
                replace(p, name=tidy_name(p.name)) for p in _field(data, "people", list[Person])
            ],
            rule_sets=rule_sets,
            set_up=_field(data, "set_up", SetUp) if data.get("set_up") else None,
            progress=_field(data, "progress", list[TableProgress]),
            cups=_field(data, "cups", list[Cup]) if "cups" in data else [],
            practice=_field(data, "practice", list[Practice]) if "practice" in data else [],
            games=games,
        )
    for strange in _strange_values(backup):
        raise RecordError(say("It cannot hold {value} there.", value=quoted(strange)))
    return backup


def with_known_ids(backup: Backup, people: People) -> Backup:
    """In a file of version 1, whoever has a name that is or was one of ours gets that one's id."""
    if backup.has_ids:
        return backup
    ids = {p.id: (people.in_seat(None, p.name, p.animal) or p).id for p in backup.people}
    progress = [
        replace(table, facts=tuple(replace(fact, person=ids[fact.person]) for fact in table.facts))
        for table in backup.progress
    ]
    new = [person for person in backup.people if ids[person.id] == person.id]
    return replace(backup, people=new, progress=progress)


def _as_word(found: dict[str, Any]) -> str | None:
    word = word_for(found)
    return word and sys.intern(word)


def _as_ours(entry: Any) -> Any:
    """Version 1 came from the travel edition, whose one device was called "travel"."""
    if isinstance(entry, list):
        return list(map(_as_ours, entry))
    if not isinstance(entry, dict):
        return entry
    return {
        name: FAMILY if name in ("creator", "holder") and value else _as_ours(value)
        for name, value in entry.items()
    }


def _field(data: dict[str, Any], name: str, kind: Any) -> Any:
    if name not in data:
        raise RecordError(say('The field "{field}" is missing.', field=name))
    with in_field(name):
        return typed.checked(kind, data[name])


def _strange_values(backup: Backup) -> Iterator[object]:
    for part in _LISTS:
        seen = set()
        for item in getattr(backup, part):
            if item.id in seen or not (
                item.id.isascii() and item.id.isalnum() and len(item.id) <= 32
            ):
                yield item.id
            seen.add(item.id)
    times = [game.at for game in backup.games] + [person.seated for person in backup.people]
    times += [each.changed for items in (backup.people, backup.rule_sets) for each in items]
    times += [time for cup in backup.cups for time in (cup.since, cup.won_at, cup.changed)]
    for tasks in (tasks for own in backup.practice for tasks in (own.solved, own.missed)):
        yield from (
            task for n, task in enumerate(tasks) if n >= MOST_TASKS or not TASK.fullmatch(task)
        )
        times += [time for each in tasks.values() for time in each]
    yield from (time for time in times if not 0 <= time < _LATEST)
    yield from (p.id for p in backup.people if not (p.key or p.removed or p.joined_to))
    for cup in (cup for cup in backup.cups if not cup.removed):
        if cup.length not in LENGTHS or len(cup.people) not in SIZES:
            yield cup.id
        yield from (n for n in cup.stars.values() if not 0 <= n <= cup.length)
    for fact in (fact for table in backup.progress for fact in table.facts):
        yield from _strange_in_fact(fact)


def _strange_in_fact(fact: Fact) -> Iterator[object]:
    yield from set(fact.beaten) - set(LADDER)
    yield from set(fact.won_against) - set(SKILL_NEEDED)
    yield from set(fact.stickers) - set(STICKERS)
    yield from (n for n in (fact.games, fact.wins) if not 0 <= n < 10**6)
    if own := fact.outcome:
        numbers = (own.round, own.pops, own.comeback, own.sixes, own.bumps, own.wait)
        yield from (n for n in (own.at, *numbers) if not 0 <= n < _LATEST)
    if judged := fact.judged:
        yield from (n for n in (*judged.lost, *judged.random) if not 0 <= n <= CERTAIN)
        yield from (n for n in judged.bots.values() if not 0 <= n < _LATEST)
        if len(judged.lost) != len(judged.random):
            yield judged.lost
