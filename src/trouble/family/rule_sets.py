"""A family's named rules, and the set-up that Play starts again."""

from dataclasses import dataclass, field, replace

from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.engine.options import option_text
from trouble.engine.rules import Rules
from trouble.engine.text import MAX_RULES_NAME, tidy_name
from trouble.family.people import People
from trouble.narration.rules import based_on
from trouble.table import setup
from trouble.table.commands import NewSeat, NewTable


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
    """A set-up with today's names and rules. None if it cannot be played, or a player has gone."""
    request, seats = last.request, [_seat_now(seat, people) for seat in last.request.seats]
    if kept := rule_sets.get(last.rule_set or ""):
        options = {**kept.options, "teams": request.options.get("teams", False)}
        request = replace(request, edition=kept.edition, options=options, rules_name=kept.name)
    if not all(seats):
        return None
    with_head_starts = [seat for seat in seats if seat]
    for tried in (with_head_starts, [replace(s, head_start=None) for s in with_head_starts]):
        try:  # Rules that have changed may no longer allow a head start.
            setup.from_request(request := replace(request, seats=tried), "")
        except TroubleError:
            continue
        return replace(last, request=request)
    return None


def _seat_now(seat: NewSeat, people: People) -> NewSeat | None:
    if seat.person is None:
        return seat
    if (person := people.with_id(seat.person)) is None:
        return None
    return replace(
        seat, person=person.id, name=person.name, animal=person.animal, little=person.little
    )
