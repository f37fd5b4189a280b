"""Progress is a set of facts. Totals are worked out from them, so merging two sets is a union."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from trouble.family.people import People
from trouble.family.stickers import STICKERS
from trouble.narration.levels import LEVELS
from trouble.table.types import Animal

LADDER = list(LEVELS)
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
        every = {
            (f.person, f.source, f.version, f.wins, f.beaten, f.stickers, bool(f.outcome)): f
            for f in (*facts, *self.facts)
        }
        return replace(self, facts=tuple(every[key] for key in sorted(every)))


@dataclass(slots=True)
class Totals:
    """All of one person's facts, added up."""

    games: int = 0
    wins: int = 0
    beaten: set[str] = field(default_factory=set)
    stickers: set[str] = field(default_factory=set)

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
            if fact.version > summed or (not fact.source and fact.version == summed):
                # Two names on an old shelf are two sums, also once they have been joined.
                key = person.id, fact.source or f"{table.id} {fact.name.casefold() or fact.animal}"
                counts[key] = max(counts.get(key, (0, 0)), (fact.games, fact.wins))
    for (person_id, _), (games, wins) in counts.items():
        found[person_id].games += games
        found[person_id].wins += wins
    return found
