"""Loading a whole family, which first reads its games for progress."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from trouble.app import family_store, judging, logs
from trouble.app.operation import Call
from trouble.app.store import Head, StoreError
from trouble.family import cups, earning, practice, rounds, seating
from trouble.family.family import Family
from trouble.family.people import People
from trouble.family.progress import Fact, TableProgress
from trouble.family.stickers import STICKERS
from trouble.learn.attempts import Attempt
from trouble.table.refusal import Refusal
from trouble.table.seats import TableSeat

_TABLES_AT_ONCE = 50


async def load(call: Call) -> Family:
    """The asker's whole family, with what has happened at its tables since it was last loaded.

    If the store cannot be written to, that is still in the answer, and is read again next time.
    """
    if call.device is None:
        return Family()
    _, records = await call.store.records(call.device.family_id, None)
    family = await call.jobs.run(partial(Family, records))
    for kind, key in family.unreadable:
        call.tables.report_record(kind, key)
    with suppress(StoreError):
        if any(family.changes()):  # An old shelf has been converted, or a person rebuilt.
            family = await family_store.edit(
                call.store, call.device.family_id, lambda same: same, tables=None
            )
    heads = []
    with suppress(StoreError):
        heads = await call.store.heads(await call.store.games_of(call.devices))
    unread = [head for head in heads if head.version > family.progress_at(head.game).unread_after]
    unread.sort(key=lambda head: head.at)
    for start in range(0, len(unread), _TABLES_AT_ONCE):
        await _read_tables(call, family, unread[start : start + _TABLES_AT_ONCE])
    await _score_cups(call, family)
    judging.begin(call, family, {head.game for head in heads})
    return family


async def attempts_of(call: Call, person: str) -> list[Attempt]:
    """The puzzles and lessons that one of the asker's family has tried, in time order."""
    if not (person and call.device):
        return []
    _, records = await call.store.records(call.device.family_id, ())
    family = await call.jobs.run(partial(Family, records))
    return practice.attempts(family.practice, family.people, person)


async def correct_tables(call: Call) -> None:
    """Bring the family's names and outfits up to date, at each of its tables in memory."""
    people, device = await family_store.people_of(call.store, call.device), call.device
    for room in list(call.tables.rooms.values()):
        if device and room.host.table.players & device.family:
            await room.host.correct(partial(seating.corrections, people, device=device))
            await room.dress(people, device)


async def _score_cups(call: Call, family: Family) -> None:
    running = [cup for cup in family.cups.values() if cup.is_running(family.people)]
    played = rounds.rounds_of(family.people, family.tables.values()) if running else []
    scored = {cup.id: cups.scored(cup, family.people, played) for cup in running}

    def store(each: Family) -> None:
        # A cup that somebody else has changed meanwhile is scored next time.
        each.cups |= {cup.id: scored[cup.id] for cup in running if each.cups.get(cup.id) == cup}

    if call.device and list(scored.values()) != running:
        with suppress(StoreError):
            await family_store.edit(call.store, call.device.family_id, store)
        store(family)


async def _read_tables(call: Call, family: Family, heads: list[Head]) -> None:
    readings = []
    for head in heads:
        since = family.progress_at(head.game).unread_after
        try:
            readings.append((head, since, *await _read_table(call, head, since)))
        except StoreError:  # The other tables still count.
            continue
        except Refusal as refusal:
            if refusal.code != "unknown":  # Otherwise it was deleted a moment ago.
                raise

    def add_all(each: Family) -> Family:
        for head, since, version, reading in readings:
            _add(each, head, since, version, reading)
        return each

    assert call.device
    try:
        games = [head.game for head in heads]
        stored = await family_store.edit(call.store, call.device.family_id, add_all, games)
    except StoreError:
        add_all(family)
    else:
        family.people.by_id |= stored.people.by_id
        family.tables |= stored.tables


async def _read_table(call: Call, head: Head, since: int) -> tuple[int, earning.Reading]:
    """The version that a log reaches, and what it holds after `since`."""
    earned = []
    while True:
        log = await logs.read_since(call.store, head.game, since)
        found = await call.replay(head.game, log, earning.reading, head.game, call.devices, since)
        earned += [(seat, _dated(fact, head)) for seat, fact in found.earned]
        # Damage spoils only its own round.
        after = found.damaged_at and max(found.damaged_at, since)
        if not (after and (since := await logs.next_round(call.store, head.game, after) or 0)):
            version = log.rows[-1].version if log.rows else head.version
            return version, found._replace(earned=earned)


def _dated(fact: Fact, head: Head) -> Fact:
    return replace(fact, outcome=fact.outcome and replace(fact.outcome, at=int(head.at * 1000)))


def _add(family: Family, head: Head, since: int, version: int, reading: earning.Reading) -> None:
    old, at, people = family.progress_at(head.game), round(head.at * 1000), family.people

    def is_removed(person: str | None) -> bool:
        return person in people.by_id and people.with_id(person) is None

    for index, seat in enumerate(reading.seated):
        if seat.person is None and not old.read:  # A table from before people had ids.
            family.person_in(seat, at - index)

    def credited(seat: TableSeat, fact: Fact, when: int) -> Fact:
        if seat.person is None and not old.album_size:  # It was played when a win took any rung.
            fact = replace(fact, beaten=fact.beaten + fact.won_against, won_against=())
        return replace(fact, person=family.person_in(seat, when).id)

    facts = [
        credited(seat, fact, at - index)
        for index, (seat, fact) in enumerate(reading.earned)
        # Removing a person reads their tables first. So at a table that is being read from its
        # start again, what they earned is from before they were removed.
        if fact.version > old.read and (old.read or not is_removed(seat.person))
    ]
    family.tables[head.game] = replace(
        old.plus([*facts, *_late_facts(people, old, reading)]),
        read=max(old.read, version),
        album_size=old.album_size if since else len(STICKERS),
    )


def _late_facts(people: People, old: TableProgress, reading: earning.Reading) -> Iterator[Fact]:
    """Facts that hold only the stickers and outcomes which rounds that were read before lack."""
    had: dict[str, set[str]] = defaultdict(set)
    first: dict[str, int] = {}  # The version from which each person is known to have played here.
    with_outcome = set()
    for fact in old.facts:
        if person := people.with_id(fact.person):
            had[person.id].update(fact.stickers)
            if fact.outcome:
                with_outcome.add((person.id, fact.source))
            since = fact.version if fact.source else 0
            first[person.id] = min(first.get(person.id, since), since)
    for seat, fact in reading.earned:
        person = people.in_seat(seat.person, seat.name, seat.animal)
        # A seat may name someone who was removed, and whose name another person has now.
        if person and person.id in first and first[person.id] <= fact.version <= old.read:
            new = tuple(key for key in fact.stickers if key not in had[person.id])
            had[person.id].update(new)
            if new or (fact.outcome and (person.id, fact.source) not in with_outcome):
                yield replace(
                    fact, person=person.id, games=0, wins=0, beaten=(), won_against=(), stickers=new
                )
