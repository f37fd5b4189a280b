"""A family's named rules, and the set-up that Play starts again."""

from dataclasses import dataclass, field, replace

from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.engine.options import option_text
from trouble.engine.pieces import opposite
from trouble.engine.rules import Rules
from trouble.engine.text import MAX_RULES_NAME, tidy_name
from trouble.family.people import People
from trouble.narration.rules import based_on
from trouble.table import setup
from trouble.table.commands import NewSeat, NewTable
from trouble.table.head_starts import HeadStart


@dataclass(frozen=True, slots=True, kw_only=True)
class RuleSet:
    """Named rules: an edition, and the options that differ from it, written as in a link."""

    id: str = ""
    name: str = ""
    edition: str = "classic"
    options: dict[str, str] = field(default_factory=dict)
    changed: int = 0
    removed: bool = False

    @property
    def rules(self) -> Rules:
        """Raises `RulesError` if they cannot be played."""
        return Rules.edition(self.edition, **self.options)

    def tidied(self) -> "RuleSet":
        """As it is stored. Raises `TroubleError` if it has no name, or cannot be played."""
        if not (name := tidy_name(self.name, MAX_RULES_NAME)):
            raise TroubleError(say("These rules need a name."))
        edition, options = based_on(self.rules, self.edition)
        texts = {key: option_text(value) for key, value in options.items() if key != "teams"}
        return replace(self, name=name, edition=edition, options=texts)


@dataclass(frozen=True, slots=True, kw_only=True)
class SetUp:
    """A table that was asked for. With `ladder`, its bot gives way to the next once beaten."""

    request: NewTable
    ladder: bool = False
    rule_set: str | None = None
    changed: int = 0


def as_it_is_now(last: SetUp, people: People, rule_sets: dict[str, RuleSet]) -> SetUp | None:
    """A set-up with today's names and rules. None if it cannot be played."""
    request, seats = last.request, seats_now(last.request, people)
    if kept := rule_sets.get(last.rule_set or ""):
        options = {**kept.options, "teams": request.options.get("teams", False)}
        request = replace(request, edition=kept.edition, options=options, rules_name=kept.name)
    for tried in (seats, list(map(_without_pegs_ahead, seats))):
        try:  # Rules that have changed may no longer allow a head start.
            setup.from_request(request := replace(request, seats=tried), "")
        except TroubleError:
            continue
        return replace(last, request=request)
    return None


def _without_pegs_ahead(seat: NewSeat) -> NewSeat:
    """A head start from Even it up keeps its mark, so that it is worked out again."""
    mark = seat.head_start and seat.head_start.evened
    return replace(seat, head_start=HeadStart(evened="changed") if mark else None)


def seats_now(request: NewTable, people: People) -> list[NewSeat]:
    """With today's names. A bot stands in for a player who has gone, or is now their own rival."""
    seats: list[NewSeat] = []
    try:
        teams = setup.checked_rules(request).teams
    except TroubleError:  # Such a set-up is never offered.
        teams = False
    for seat in request.seats:
        person = people.with_id(seat.person)
        rivals = {s.person for s in seats if not (teams and s.colour == opposite(seat.colour))}
        if seat.person is None:
            seats.append(seat)
        elif person is None or person.id in rivals:
            seats.append(NewSeat(colour=seat.colour, kind="bot", bot="gentle"))
        else:
            named = replace(seat, person=person.id, name=person.name)
            seats.append(replace(named, animal=person.animal, little=person.little))
    return seats
