"""A family cup: some people, and a star for each win, until one of them has enough.

A round counts if it ended after the cup began, and all of the cup's people played it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from trouble.family.people import People, now_ms
from trouble.family.rounds import Round

SIZES = range(2, 5)
LENGTHS = (2, 3, 5)


@dataclass(frozen=True, slots=True, kw_only=True)
class Cup:
    """Once it has been won, nothing changes its `stars`. Once `removed`, only its id is kept."""

    id: str
    people: tuple[str, ...] = ()
    length: int = 3
    since: int = 0  # When it began, or last lost a person. Of earlier rounds, see `counted`.
    counted: tuple[str, ...] = ()  # The sources of the rounds that have counted.
    stars: dict[str, int] = field(default_factory=dict)  # As it was last `scored`.
    won_at: int = 0
    given_up: bool = False
    removed: bool = False
    changed: int = 0  # When it was removed, or brought back.

    def players(self, people: People) -> list[str]:
        """Today's ids of those of its people who are still in the family."""
        return list(dict.fromkeys(p.id for p in map(people.with_id, self.people) if p))

    def is_running(self, people: People) -> bool:
        """Whether it can still be won. That takes two people."""
        return not (self.won_at or self.given_up) and len(self.players(people)) in SIZES

    def stars_of(self, person: str, people: People) -> int:
        """Somebody's stars, under any id that has been joined to theirs."""
        own = (n for key, n in self.stars.items() if (p := people.with_id(key)) and p.id == person)
        return max(own, default=0)

    def erased(self) -> "Cup":
        """What stays of it, so that a copy of the family on another device removes it too."""
        return Cup(id=self.id, removed=True, changed=max(now_ms(), self.changed + 1))


def scored(cup: Cup, people: People, rounds: Iterable[Round]) -> Cup:
    """A running cup, with every round that counts for it, up to the one that wins it."""
    # A game that was played without someone must not begin to count when they are removed.
    gone = (p.changed for p in map(people.last_of, cup.people) if p and p.removed)
    since, stars = max([cup.since, *gone]), dict.fromkeys(cup.players(people), 0)
    counted, won_at = set(cup.counted), 0
    for each in rounds:
        if each.source in counted or (each.at > since and stars.keys() <= each.outcomes.keys()):
            counted.add(each.source)
            for person in stars.keys() & each.outcomes.keys():
                stars[person] += each.outcomes[person].won
            if max(stars.values()) >= cup.length:
                won_at = each.at
                break
    return replace(cup, since=since, counted=tuple(sorted(counted)), stars=stars, won_at=won_at)


def merge_cups(kept: dict[str, Cup], incoming: Iterable[Cup], *, sync: bool) -> None:
    """Add cups, as `merging` adds people. Not even a restore undoes giving one up."""
    for theirs in incoming:
        ours = kept.get(theirs.id)
        if ours is None:
            kept |= {theirs.id: theirs} if sync or not theirs.removed else {}
        elif not (ours.removed or theirs.removed):
            kept[ours.id] = _both(ours, theirs)
        elif sync:
            kept[ours.id] = max(ours, theirs, key=lambda cup: (cup.changed, cup.removed))
        elif not theirs.removed:
            kept[ours.id] = replace(theirs, changed=max(now_ms(), ours.changed + 1))


def _both(ours: Cup, theirs: Cup) -> Cup:
    """Two copies of a cup as one. If it was won in either, the earlier win stands."""
    changed = max(ours.changed, theirs.changed)
    if won := [cup for cup in (ours, theirs) if cup.won_at]:
        first = min(won, key=lambda cup: (cup.won_at, cup.counted, sorted(cup.stars.items())))
        return replace(first, changed=changed)
    return replace(
        theirs if len(theirs.counted) > len(ours.counted) else ours,
        since=max(ours.since, theirs.since),
        counted=tuple(sorted({*ours.counted, *theirs.counted})),
        given_up=ours.given_up or theirs.given_up,
        changed=changed,
    )
