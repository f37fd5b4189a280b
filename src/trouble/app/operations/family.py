"""The asker's family: its people, their progress, its named rules and its last set-up."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar, cast

from trouble.app import families, family_store
from trouble.app.operation import Call, operation
from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.engine.pieces import Colour
from trouble.engine.text import tidy_name
from trouble.family import choices, merging, progress, rewards, seating
from trouble.family.family import Family, Notes
from trouble.family.people import Person, key_of, new_id, now_ms
from trouble.family.rule_sets import RuleSet, SetUp, as_it_is_now
from trouble.learn.skill import skill
from trouble.table import setup, typed
from trouble.table.commands import NewTable
from trouble.table.refusal import Refusal
from trouble.table.types import Animal, Outfit, Request, about

T = TypeVar("T")
_MOST_RULE_SETS = _MOST_ADDED = 100
_NAMELESS = say("A player needs a name or an animal.")


@dataclass(frozen=True, slots=True, kw_only=True)
class PersonView:
    """One of the family. `name` is "" for someone who goes by their animal."""

    id: str
    name: str
    animal: Animal | None
    little: bool
    colour: Colour = field(metadata=about("The colour that they last played."))
    games: int
    wins: int
    earned: list[str] = field(metadata=about("The keys of their stickers, and then their rewards."))
    outfit: Outfit | None = field(metadata=about("The reward that they wear, of each kind."))
    skill: float | None = field(
        metadata=about("0 is random, 100 perfect. Null for a little player, or too few choices.")
    )
    beaten: list[str] = field(metadata=about("The bots that they have beaten."))
    nearly_beaten: list[str] = field(metadata=about("They have won, and still need the skill."))
    next_bot: str


@dataclass(frozen=True, slots=True, kw_only=True)
class NamedRules(Request):
    """An edition, and the options that differ from it."""

    id: str
    name: str = field(metadata={"max_length": 1000})
    edition: str
    options: dict[str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class FamilyView:
    """Whoever sat down last is first among `people`, and the latest rules among `rule_sets`."""

    people: list[PersonView]
    rule_sets: list[NamedRules]
    set_up: SetUp | None
    is_damaged: bool = field(metadata=about("Part of it could not be read, or rebuilt."))
    needs_backup: bool = field(metadata=about("What it has earned would be lost with this device."))


@dataclass(frozen=True, slots=True, kw_only=True)
class PersonChange(Request):
    """A field that is left out stays as it is."""

    name: str | None = field(default=None, metadata={"max_length": 1000})
    animal: Animal | None = None
    little: bool | None = None


@operation("GET", "/api/family")
async def family(call: Call) -> FamilyView:
    """The asker's people and named rules."""
    whole = await families.load(call)
    totals = progress.totals(whole.people, whole.tables.values())
    played = choices.histories(whole.people, whole.tables.values())
    people = [_view(person, totals[person.id], played[person.id]) for person in whole.people]
    rule_sets = sorted(whole.rule_sets.values(), key=lambda each: -each.changed)
    at_risk = not whole.notes.is_safe and any(person.earned for person in people)
    last = whole.set_up and as_it_is_now(whole.set_up, whole.people, whole.rule_sets)
    if last:
        last = replace(last, request=setup.with_stand_ins(last.request, call.tables.own_bots))
    return FamilyView(
        people=people,
        rule_sets=[_named(each) for each in rule_sets if not each.removed],
        set_up=last,
        is_damaged=len(whole.damaged) > whole.notes.damage,
        needs_backup=at_risk and not await call.has_spare_way_in(),
    )


@operation("POST", "/app/family/people")
async def add_person(call: Call, change: PersonChange) -> str:
    """Add someone who has not played yet, and return their id. A known name is that person."""
    name = tidy_name(change.name or "")
    if not (key := key_of(name, change.animal)):
        raise TroubleError(_NAMELESS)

    def add(family: Family) -> str:
        if known := family.people.with_key(key):
            return known.id
        if len(list(family.people)) >= _MOST_ADDED:
            raise TroubleError(say("That is too many players. Remove some first."))
        new = Person(id=new_id(), name=name, animal=change.animal, little=bool(change.little))
        return family.people.put(new).id

    return await edit(call, add)


@operation("POST", "/app/family/people/{person}")
async def change_person(call: Call, person: str, change: PersonChange) -> None:
    """Correct a person's details. Another's name is refused as `taken`: the two can be joined."""

    def correct(family: Family) -> None:
        old = person_in(family, person)
        name = old.name if change.name is None else tidy_name(change.name)
        animal = change.animal or old.animal
        if not key_of(name, animal):
            raise TroubleError(_NAMELESS)
        if family.people.with_key(key_of(name, animal)) not in (None, old):
            raise Refusal("taken", say("Somebody in your family has that name already."))
        little = old.little if change.little is None else change.little
        family.people.change(old, name, animal, little=little)

    await edit(call, correct)
    await families.correct_tables(call)


@operation("POST", "/app/family/people/{person}/wear")
async def wear(call: Call, person: str, kind: rewards.Worn, key: str = "") -> None:
    """Have a person wear something that they have opened. No `key` takes that kind off."""
    whole = await families.load(call)
    games = progress.totals(whole.people, whole.tables.values())[person_in(whole, person).id].games

    def dress(family: Family) -> None:
        old = person_in(family, person)
        if key not in rewards.choices(kind, games):
            raise TroubleError(say("That is not theirs to wear yet."))
        outfit = {worn: own for worn, own in (old.outfit or {}).items() if worn != kind}
        if kind == "animal":
            if family.people.with_key(key_of(old.name, key)) not in (None, old):
                raise Refusal("taken", say("Somebody has that animal already. Pick another."))
            old = family.people.change(old, old.name, cast(Animal, key), little=old.little)
        elif key:
            outfit[kind] = key
        family.people.dress(old, outfit)

    await edit(call, dress)
    await families.correct_tables(call)


@operation("POST", "/app/family/people/{person}/join")
async def join_people(call: Call, person: str, other: str) -> None:
    """Make two people one, with the name and the animal of `person`, and all that both earned."""

    def join(family: Family) -> None:
        kept, joined = person_in(family, person), person_in(family, other)
        if kept != joined:
            family.people.join(kept, joined)

    await edit(call, join)
    await families.correct_tables(call)


@operation("DELETE", "/app/family/people/{person}")
async def remove_person(call: Call, person: str) -> None:
    """Remove a person, and all that they earned. Their games stay."""
    await families.load(call)  # Or a game that has not been read would bring them back.
    await edit(call, lambda family: _remove_people(family, [person_in(family, person)]), None)


@operation("POST", "/app/family/rules")
async def save_rules(call: Call, rules: NamedRules, replacing: bool = False) -> NamedRules:
    """Keep named rules, which are new if their `id` is "".

    Other rules with the same name are refused as `taken`, unless these are `replacing` them.
    """
    new = RuleSet(name=rules.name, edition=rules.edition, options=rules.options).tidied()

    def save(family: Family) -> RuleSet:
        kept = [each for each in family.rule_sets.values() if not each.removed]
        own = next((each for each in kept if each.id == rules.id), None)
        other = next(
            (r for r in kept if r is not own and r.name.casefold() == new.name.casefold()), None
        )
        if other and other.rules != new.rules and not replacing:
            words = say("You have other rules with this name: {name}", name=other.name)
            raise Refusal("taken", words)
        if own and other:
            _remove_rules(family, other.id)
        if len(kept) >= _MOST_RULE_SETS and not (own or other):
            raise TroubleError(say("That is too many named rules. Remove some first."))
        old = own or other or RuleSet(id=new_id())
        family.rule_sets[old.id] = replace(new, id=old.id, changed=max(now_ms(), old.changed + 1))
        return family.rule_sets[old.id]

    return _named(await edit(call, save))


@operation("DELETE", "/app/family/rules/{rules}")
async def remove_rules(call: Call, rules: str) -> None:
    """Remove named rules. Games that have begun keep theirs."""
    await edit(call, lambda family: _remove_rules(family, rules))


@operation("POST", "/app/family/set-up")
async def keep_set_up(call: Call, request: NewTable, ladder: bool = False) -> None:
    """Keep the set-up that Play starts next time."""
    await edit(call, lambda family: _keep_set_up(family, request, ladder=ladder))


@operation("POST", "/app/family/preferences")
async def adopt_preferences(call: Call, stored: dict[str, Any]) -> None:
    """Take over the `ruleSets`, `lastSetUp` and `name` that version 1.1 kept in a browser."""
    rule_sets = []
    for each in kept if isinstance(kept := stored.get("ruleSets"), list) else ():
        with suppress(ValueError, TroubleError):  # What cannot be played is of no use.
            rule_sets.append(replace(typed.load(RuleSet, each).tidied(), id=new_id()))

    def adopt(family: Family) -> None:
        merging.merge_rule_sets(family.rule_sets, rule_sets[:_MOST_RULE_SETS], sync=False)
        if family.set_up is None and isinstance(last := stored.get("lastSetUp"), dict):
            with suppress(ValueError, TroubleError):  # The first release kept a `summary` too.
                request = typed.load(NewTable, last.get("request"))
                _keep_set_up(family, request, ladder=last.get("ladder") is True)
        name = tidy_name(str(stored.get("name") or ""))
        if name and not family.people.in_seat(None, name, None):
            family.people.put(Person(id=new_id(), name=name))

    await families.load(call)  # Its old shelf has those names too.
    await edit(call, adopt)


@operation("POST", "/app/family/told/{note}")
async def was_told(call: Call, note: Literal["backup", "damage"]) -> None:
    """The family has been shown `needs_backup` or `is_damaged`, and need not be again."""

    def mark(family: Family) -> None:
        told: dict[str, Any] = (
            {"is_safe": True} if note == "backup" else {"damage": len(family.damaged)}
        )
        family.notes = replace(family.notes, **told)

    await edit(call, mark, None)


@operation("DELETE", "/app/family")
async def delete_family(call: Call) -> None:
    """Delete the family's games, people, progress, cups and rules, and part its devices.

    Only ids stay, so that a travel edition that is carrying the family deletes them too.
    """
    games = await call.store.games_of(call.devices)

    def delete(family: Family) -> None:
        _remove_people(family, list(family.people))
        for rules in list(family.rule_sets):
            _remove_rules(family, rules)
        for game in games:
            family.tables[game] = progress.TableProgress(id=game, removed=True, changed=now_ms())
        family.cups |= {key: cup.erased() for key, cup in family.cups.items() if not cup.removed}
        family.set_up = None
        family.notes = Notes()
        family.forget_damage()

    await edit(call, delete, None)
    for game in games:
        await call.tables.leave(game, call.devices)
    await call.part_devices()


async def edit(call: Call, change: Callable[[Family], T], tables: Sequence[str] | None = ()) -> T:
    """Change the asker's family, as `family_store.edit` does."""
    return await family_store.edit(call.store, call.member().family_id, change, tables)


def _view(person: Person, totals: progress.Totals, history: list[choices.Played]) -> PersonView:
    return PersonView(
        id=person.id,
        name=person.name,
        animal=person.animal,
        little=person.little,
        colour=person.colour,
        games=totals.games,
        wins=totals.wins,
        earned=[*sorted(totals.stickers), *rewards.opened(totals.games)],
        outfit=person.outfit or None,
        skill=None if person.little else skill(choices.judged_in(history)),
        beaten=[bot for bot in progress.LADDER if bot in totals.beaten],
        nearly_beaten=[bot for bot in progress.LADDER if bot in totals.won_against - totals.beaten],
        next_bot=totals.next_bot,
    )


def _named(rules: RuleSet) -> NamedRules:
    return NamedRules(id=rules.id, name=rules.name, edition=rules.edition, options=rules.options)


def person_in(family: Family, wanted: str) -> Person:
    """The person with an id, or a refusal."""
    if (person := family.people.with_id(wanted)) is None:
        raise Refusal("unknown", say("That player is no longer in your family."))
    return person


def _remove_people(family: Family, people: list[Person]) -> None:
    for person in people:
        family.people.remove(person)
    family.forget_removed_people()


def _remove_rules(family: Family, wanted: str) -> None:
    if (old := family.rule_sets.get(wanted)) and not old.removed:
        changed = max(now_ms(), old.changed + 1)
        family.rule_sets[wanted] = RuleSet(
            id=wanted, edition=old.edition, removed=True, changed=changed
        )


def _keep_set_up(family: Family, request: NewTable, *, ladder: bool) -> None:
    rules, name = setup.checked_rules(request), request.rules_name.casefold()
    request = seating.identify_seats(family.people, request)
    named = (each for each in family.rule_sets.values() if name and each.name.casefold() == name)
    same = next((each.id for each in named if each.rules == replace(rules, teams=False)), None)
    family.set_up = SetUp(request=request, ladder=ladder, rule_set=same, changed=now_ms())
