"""What a family shares: its cups, its records, and each pair's games against each other."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field, replace

from trouble.app import families
from trouble.app.operation import Call, operation
from trouble.app.operations.family import edit
from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.engine.pieces import Colour
from trouble.family import cups, rounds
from trouble.family.cups import Cup
from trouble.family.family import Family
from trouble.family.people import People, Person, new_id, now_ms
from trouble.family.rounds import Feat, Round
from trouble.table.refusal import Refusal
from trouble.table.types import Animal, Outfit, Request, about

_MOST_RUNNING = 10


@dataclass(frozen=True, slots=True, kw_only=True)
class Entrant:
    """One of the family, with their wins in a cup or a pair where those are shown."""

    id: str
    name: str
    animal: Animal | None
    colour: Colour
    outfit: Outfit | None
    wins: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class KeptRound:
    """A game that can be watched again."""

    game: str
    round: int


@dataclass(frozen=True, slots=True, kw_only=True)
class CupView:
    """A cup that is running, or has been won. Wins never decide the order of its `people`."""

    id: str
    length: int
    people: list[Entrant]
    won_at: float | None = field(metadata=about("In seconds since 1970."))
    latest: KeptRound | None
    latest_winners: list[str]


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordView:
    """The family's best at something."""

    feat: Feat
    amount: int
    people: list[Entrant]
    replay: KeptRound | None


@dataclass(frozen=True, slots=True, kw_only=True)
class PairView:
    """Two people's games against each other, and the latest of them that is kept."""

    people: list[Entrant]
    games: int
    replay: KeptRound | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Together:
    """The latest cups come first, and the pairs that have played most."""

    cups: list[CupView]
    records: list[RecordView]
    pairs: list[PairView]


@dataclass(frozen=True, slots=True, kw_only=True)
class NewCup(Request):
    """The ids of two to four people, and how many wins take the cup: 2, 3 or 5."""

    people: list[str] = field(metadata={"max_length": 100})
    length: int


@operation("GET", "/app/family/together")
async def together(call: Call) -> Together:
    """The asker's cups, records and pairs."""
    family, kept = await families.load(call), set(await call.store.games_of(call.devices))
    people, played = family.people, rounds.rounds_of(family.people, family.tables.values())
    records = [
        RecordView(
            feat=best.feat,
            amount=best.amount,
            people=[_entrant(person) for person in _in_order(people, best.holders)],
            replay=_replay([best.round], kept),
        )
        for best in rounds.records(played)
    ]
    pairs = [
        _pair(_in_order(people, two), met, kept) for two, met in rounds.meetings(played).items()
    ]
    return Together(
        cups=list(_cups(family, played, kept)),
        records=records,
        pairs=sorted(pairs, key=lambda pair: -pair.games),
    )


@operation("POST", "/app/family/cups")
async def start_cup(call: Call, cup: NewCup) -> None:
    """Begin a cup. People who are playing for one already are refused as `taken`."""
    await families.load(call)  # Or a game that is over, but has not been read, might count.

    def start(family: Family) -> None:
        people = family.people
        if not all(map(people.with_id, cup.people)):
            raise Refusal("unknown", say("That player is no longer in your family."))
        new = Cup(id=new_id(), people=tuple(cup.people), length=cup.length, since=now_ms())
        players = new.players(people)
        if len(players) not in cups.SIZES:
            raise TroubleError(say("Pick two, three or four players."))
        if cup.length not in cups.LENGTHS:
            raise TroubleError(say("A cup takes two, three or five wins."))
        running = [
            {*each.players(people)} for each in family.cups.values() if each.is_running(people)
        ]
        if set(players) in running:
            raise Refusal("taken", say("These players are playing for a cup already."))
        if len(running) >= _MOST_RUNNING:
            raise TroubleError(say("That is too many cups at once. Finish one first."))
        family.cups[new.id] = replace(new, people=tuple(players))

    await edit(call, start)


@operation("DELETE", "/app/family/cups/{cup}")
async def give_up_cup(call: Call, cup: str) -> None:
    """End a cup with no winner. One that has been won meanwhile keeps its trophy."""
    await families.load(call)

    def give_up(family: Family) -> None:
        if (old := family.cups.get(cup)) and old.is_running(family.people):
            family.cups[cup] = replace(old, given_up=True)

    await edit(call, give_up)


def _cups(family: Family, played: list[Round], kept: Set[str]) -> Iterator[CupView]:
    people = family.people
    for cup in sorted(family.cups.values(), key=lambda cup: (-(cup.won_at or cup.since), cup.id)):
        stars = {person: cup.stars_of(person, people) for person in cup.players(people)}
        # A trophy leaves the shelf with the last of its winners.
        if not (cup.is_running(people) or (cup.won_at and cup.length in stars.values())):
            continue
        counted = set(cup.counted)
        last = [r for r in played if r.source in counted and r.at <= (cup.won_at or r.at)][-1:]
        yield CupView(
            id=cup.id,
            length=cup.length,
            people=[_entrant(person, stars[person.id]) for person in _in_order(people, [*stars])],
            won_at=cup.won_at / 1000 or None,
            latest=_replay(last, kept),
            latest_winners=[p for each in last for p, own in each.outcomes.items() if own.won],
        )


def _pair(two: list[Person], met: list[Round], kept: Set[str]) -> PairView:
    """Beside a little player, nobody's wins are shown. Their own are, once they have some."""
    people = []
    for person, other in (two, two[::-1]):
        wins = sum(each.outcomes[person.id].won for each in met)
        is_shown = not other.little and (wins or not person.little)
        people.append(_entrant(person, wins if is_shown else None))
    return PairView(people=people, games=len(met), replay=_replay(met, kept))


def _in_order(people: People, ids: Sequence[str]) -> list[Person]:
    """Little players first, and otherwise by name, so that a place in a list is never a rank."""
    found = (people.by_id[each] for each in ids)
    return sorted(found, key=lambda person: (not person.little, person.key))


def _entrant(person: Person, wins: int | None = None) -> Entrant:
    return Entrant(
        id=person.id,
        name=person.name,
        animal=person.animal,
        colour=person.colour,
        outfit=person.outfit or None,
        wins=wins,
    )


def _replay(played: Sequence[Round], kept: Set[str]) -> KeptRound | None:
    """The last of these rounds that has not been deleted."""
    found = ((game, each.number) for each in reversed(played) for game in each.games)
    return next((KeptRound(game=game, round=n) for game, n in found if game in kept), None)
