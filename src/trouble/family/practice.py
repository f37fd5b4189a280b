"""How a person's puzzles and lessons are stored. They are facts, so merging is a union."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from trouble.family.people import People
from trouble.learn.attempts import Attempt

MOST_TASKS = 5000
_KEPT = 6  # The latest times that are kept for a task, of each kind.

Times = dict[str, tuple[int, ...]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Practice:
    """When the person with this `id` solved each task, and when they missed it."""

    id: str
    solved: Times = field(default_factory=dict)
    missed: Times = field(default_factory=dict)

    def plus(self, other: "Practice") -> "Practice":
        """With any of another's attempts that it lacks."""
        return replace(
            self, solved=_union(self.solved, other.solved), missed=_union(self.missed, other.missed)
        )


def _union(ours: Times, theirs: Times) -> Times:
    return ours | {
        task: tuple(sorted({*ours.get(task, ()), *times})[-_KEPT:])
        for task, times in theirs.items()
    }


def merge_practice(kept: dict[str, Practice], people: People, incoming: Iterable[Practice]) -> None:
    """Add attempts, but for those of people who are not in the family."""
    for theirs in incoming:
        if people.with_id(theirs.id):
            kept[theirs.id] = kept.get(theirs.id, Practice(id=theirs.id)).plus(theirs)


def attempts(kept: Mapping[str, Practice], people: People, wanted: str) -> list[Attempt]:
    """A person's attempts in time order, with those of everyone who was joined to them."""
    if (person := people.with_id(wanted)) is None:
        return []
    found = {
        Attempt(person.id, task, at, solved)
        for own in kept.values()
        if people.with_id(own.id) == person
        for solved, tasks in ((True, own.solved), (False, own.missed))
        for task, times in tasks.items()
        for at in times
    }
    return sorted(found, key=lambda attempt: (attempt.at, attempt))
