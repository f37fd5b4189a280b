"""Progress is a set of facts. Totals are worked out from them, so merging two sets is a union."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import floor

from trouble.family.people import People
from trouble.family.stickers import STICKERS
from trouble.learn.skill import Judged, skill
from trouble.narration.levels import LEVELS
from trouble.table.types import Animal

LADDER = list(LEVELS)
SKILL_NEEDED = {"tactical": 50, "expert": 70}  # These rungs take more than a win.
ID_LENGTH = 12


def original_of(game: str) -> str:
    """A copy of a game that went another way has the original's id, with more letters after it."""
    return game[:ID_LENGTH]


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome:
    """How a game that somebody won went for a person who played it. Cups and records use it.

    A log's entries have no times, so `at` is when its table had last changed as this was read.
    """

    at: int = 0
    round: int
    side: str  # Partners have the same.
    won: bool = False
    pops: int = 0  # Everybody's.
    comeback: int = 0  # The most steps that a winner was behind.
    sixes: int = 0
    bumps: int = 0
    wait: int = 0  # The most pops in a row that had no move.
    choices: tuple[int, ...] = ()  # The steps at which they chose a move with no help.


@dataclass(frozen=True, slots=True, kw_only=True)
class Fact:
    """What a person did in one round, which ended at `version` of its table's log.

    `source` names the round, and is the same in every copy of the table. If it is "", the fact
    is from a shelf of version 1.1, and sums up every round as far as `version`.
    """

    person: str
    source: str
    version: int
    name: str = ""  # As they played. A person whose own record is damaged is rebuilt from these.
    animal: Animal | None = None
    games: int = 0
    wins: int = 0
    beaten: tuple[str, ...] = ()
    stickers: tuple[str, ...] = ()
    outcome: Outcome | None = None
    won_against: tuple[str, ...] = ()  # Bots that are beaten once their `SKILL_NEEDED` is reached.
    # A second fact has these, once the coach has been through the outcome's choices.
    judged: Judged | None = None
    skill: int | None = None  # The person's figure after this round.

    def with_rungs(self, bots: Sequence[str]) -> "Fact":
        """With a win against each of these bots."""
        beaten = tuple(bot for bot in bots if bot not in SKILL_NEEDED)
        return replace(self, beaten=beaten, won_against=tuple(b for b in bots if b in SKILL_NEEDED))

    def with_skill(self, games: Sequence[Judged]) -> "Fact":
        """With what the coach found in this round, which is the last of a person's `games`."""
        figure = skill(games)
        reached = None if figure is None else floor(figure + 0.5)  # As a page shows it.
        return replace(self, judged=games[-1], skill=reached)

    @property
    def identity(self) -> tuple[object, ...]:
        """What two copies of a fact have in common. Facts are stored in this order."""
        earned = self.wins, self.beaten, self.stickers
        return (
            self.person,
            self.source,
            self.version,
            *earned,
            bool(self.outcome),
            bool(self.judged),
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class TableProgress:
    """The facts from one table, as far as version `read`. They outlive the table."""

    id: str
    read: int = 0
    album_size: int = 0  # How many stickers there were to earn when the table was read.
    facts: tuple[Fact, ...] = ()
    removed: bool = False  # The family deleted the game, at the time `changed`.
    changed: int = 0

    @property
    def unread_after(self) -> int:
        """Where reading its log goes on. It begins again when the album has changed."""
        return self.read if self.album_size == len(STICKERS) else 0

    def plus(self, facts: Iterable[Fact]) -> "TableProgress":
        """With any of these facts that it lacks. Two people who were joined have one each."""
        every = {fact.identity: fact for fact in (*facts, *self.facts)}
        return replace(self, facts=tuple(every[key] for key in sorted(every)))


@dataclass(slots=True)
class Totals:
    """All of one person's facts, added up."""

    games: int = 0
    wins: int = 0
    beaten: set[str] = field(default_factory=set)
    stickers: set[str] = field(default_factory=set)
    won_against: set[str] = field(default_factory=set)
    best_skill: int = 0

    @property
    def next_bot(self) -> str:
        """The bot above the hardest that they have beaten."""
        hardest = max(map(LADDER.index, self.beaten), default=-1)
        return LADDER[min(hardest + 1, len(LADDER) - 1)]


def totals(people: People, tables: Iterable[TableProgress]) -> dict[str, Totals]:
    """Each person's totals, by id. A round counts once, however many copies there are of it."""
    found: dict[str, Totals] = defaultdict(Totals)
    counts: dict[tuple[str, str], tuple[int, int]] = {}
    for table in tables:
        summed = max((fact.version for fact in table.facts if not fact.source), default=0)
        for fact in table.facts:
            if (person := people.with_id(fact.person)) is None:
                continue
            found[person.id].beaten.update(fact.beaten)
            found[person.id].stickers.update(fact.stickers)
            found[person.id].won_against.update(fact.won_against)
            found[person.id].best_skill = max(found[person.id].best_skill, fact.skill or 0)
            if fact.version > summed or (not fact.source and fact.version == summed):
                # Two names on an old shelf are two sums, also once they have been joined.
                key = person.id, fact.source or f"{table.id} {fact.name.casefold() or fact.animal}"
                counts[key] = max(counts.get(key, (0, 0)), (fact.games, fact.wins))
    for (person_id, _), (games, wins) in counts.items():
        found[person_id].games += games
        found[person_id].wins += wins
    for own in found.values():
        own.beaten.update(bot for bot in own.won_against if own.best_skill >= SKILL_NEEDED[bot])
    return found
