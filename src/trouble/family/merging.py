"""Merging one family's people, rules and progress into another's. Doing it twice changes nothing.

A *restore* takes nothing away, and brings back what was removed. A *sync* is between two copies of
one family: there the later change wins, also if it is a removal.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from trouble.engine.text import MAX_NAME, MAX_RULES_NAME, unique_name
from trouble.family.cups import merge_cups
from trouble.family.family import Family
from trouble.family.people import People, Person, new_id, now_ms
from trouble.family.practice import merge_practice
from trouble.family.progress import TableProgress
from trouble.family.rule_sets import RuleSet, SetUp


def namesakes(people: People, incoming: Iterable[Person]) -> list[tuple[Person, Person]]:
    """Each unknown person who has the name of one of ours, with that one."""
    unknown = (p for p in incoming if p.name and p.id not in people.by_id)
    return [(person, ours) for person in unknown if (ours := people.with_key(person.key))]


def merge_people(
    people: People, incoming: Collection[Person], *, sync: bool, apart: Collection[str] = ()
) -> None:
    """Add people. One with the name of one of ours is that person, unless their id is `apart`."""
    # Known people come first, since a correction may free a name that a new person has.
    for theirs in sorted(incoming, key=lambda p: (p.id not in people.by_id, bool(p.joined_to))):
        ours = people.by_id.get(theirs.id)
        if ours and ours.removed and not (sync or theirs.removed):
            _put(people, replace(theirs, changed=max(now_ms(), ours.changed + 1)), apart)
        elif (sync or not theirs.removed) and (
            ours is None or (theirs.changed > ours.changed and not ours.joined_to)
        ):
            _put(people, theirs, apart)
    for person in list(people.by_id.values()):
        if person.joined_to and people.last_of(person.id) is None:  # Each side joined the other.
            named = (p for p in incoming if p.id == person.id and p.key)
            people.put(next(named, Person(id=person.id, removed=True)))


def _put(people: People, theirs: Person, apart: Collection[str]) -> None:
    ours, namesake = people.by_id.get(theirs.id), people.with_key(theirs.key)
    if ours and theirs.key:
        former = {*ours.former, *theirs.former, ours.key} - {theirs.key, ""}
        theirs = replace(
            theirs, former=tuple(sorted(former)), seated=max(ours.seated, theirs.seated)
        )
    if namesake is None or namesake.id == theirs.id:
        people.put(theirs)
    elif theirs.id in apart and theirs.name:
        people.put(
            replace(theirs, name=unique_name(theirs.name, (p.name for p in people), MAX_NAME))
        )
    else:
        people.join(namesake, theirs)


def merge_rule_sets(kept: dict[str, RuleSet], incoming: Iterable[RuleSet], *, sync: bool) -> None:
    """Add named rules. Where a name is taken by other rules, it gets a number."""
    for theirs in incoming:
        ours = kept.get(theirs.id)
        if sync and ours and theirs.changed <= ours.changed:
            continue
        if theirs.removed:
            kept |= {theirs.id: theirs} if sync else {}
            continue
        others = [r for r in kept.values() if not r.removed and not (sync and r.id == theirs.id)]
        if any(_stands_for(each, theirs) for each in others):
            continue
        if ours and not sync:  # Ours were removed, or have been changed and must stay too.
            theirs = replace(theirs, id=ours.id if ours.removed else new_id(), changed=now_ms())  # noqa: PLW2901
        name = unique_name(theirs.name, (each.name for each in others), MAX_RULES_NAME)
        kept[theirs.id] = replace(theirs, name=name)


def _stands_for(ours: RuleSet, theirs: RuleSet) -> bool:
    """Whether they are the same rules, with the same id or name, which may have got a number."""
    name = ours.name.casefold()
    stem = name.rstrip("0123456789").rstrip()
    is_named_so = name == theirs.name.casefold() or (
        stem != name and theirs.name.casefold().startswith(stem)
    )
    return ours.rules == theirs.rules and (ours.id == theirs.id or is_named_so)


def merge_set_up(family: Family, theirs: SetUp | None) -> None:
    """Keep the later set-up."""
    if theirs and (family.set_up is None or theirs.changed > family.set_up.changed):
        family.set_up = theirs


def merge_facts(family: Family, game: str, theirs: TableProgress) -> None:
    """Add facts to a table's, but for those of people who have been removed."""
    ours = family.progress_at(game)
    both = ours.plus(fact for fact in theirs.facts if family.people.with_id(fact.person))
    if len(both.facts) > len(ours.facts):
        # If either side read the table for a smaller album, it is read again.
        size = min(ours.album_size, theirs.album_size) if ours.read else theirs.album_size
        family.tables[game] = replace(both, album_size=size)


def merge_family(family: Family, other: Family, shared: Collection[str]) -> None:
    """Take in all of another family on the same store. Both have the `shared` games."""
    merge_people(family.people, list(other.people.by_id.values()), sync=True)
    merge_rule_sets(family.rule_sets, other.rule_sets.values(), sync=False)
    merge_cups(family.cups, other.cups.values(), sync=False)
    merge_practice(family.practice, family.people, other.practice.values())
    family.set_up = family.set_up or other.set_up
    for game in {*other.tables, *shared}:
        theirs = other.progress_at(game)
        merge_facts(family, game, theirs)
        ours = family.progress_at(game)
        # Each side has read a shared game only for its own seats.
        read = (min if game in shared else max)(ours.read, theirs.read)
        family.tables[game] = replace(ours, read=read)
