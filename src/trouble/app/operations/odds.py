"""The referee's figures. Each call plays one part, and a page calls again until `done` is 1."""

from dataclasses import dataclass, field
from typing import Literal

from trouble.app.operation import Call, operation
from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.engine.rules import Rules
from trouble.engine.text import quoted
from trouble.narration.rules import rules_title
from trouble.referee.links import name_in, read_link, rules_in
from trouble.referee.odds.findings import differences, finding
from trouble.referee.odds.shapes import Finding
from trouble.referee.odds.studies import Study, Topic
from trouble.referee.odds.trials import Arm, Trial
from trouble.referee.odds.ways import Key
from trouble.table.types import Request, about

_SEEDS = range(10**9)


@dataclass(frozen=True, slots=True, kw_only=True)
class OddsRequest(Request):
    """Some questions about a set of rules. In teams there are always four colours."""

    rules: dict[str, str] = field(metadata=about("As a link's fields give them."))
    players: Literal[2, 3, 4]
    topics: list[Topic] = field(metadata={"min_length": 1, "max_length": 5})


@dataclass(frozen=True, slots=True, kw_only=True)
class ArmRequest(Request):
    """A set of rules, and how one side plays under them."""

    rules: dict[str, str]
    way: Key = "random"


@dataclass(frozen=True, slots=True, kw_only=True)
class TrialRequest(Request):
    """Two things to compare. The same request always gives the same result."""

    a: ArmRequest
    b: ArmRequest
    players: Literal[2, 3, 4]
    seed: int = field(metadata=about("From 0 to 999,999,999."))


@dataclass(frozen=True, slots=True, kw_only=True)
class Odds:
    """The answers so far."""

    findings: list[Finding]
    done: float
    csv: str | None = field(default=None, metadata=about("A trial's figures, once it is done."))


@operation("POST", "/app/odds")
async def odds(call: Call, request: OddsRequest) -> Odds:
    """Answer questions by playing games. An edition's are answered at once."""
    study = Study(rules_in(request.rules), request.players)
    runs = [run for topic in request.topics for run in study.runs(topic)]
    tallies = await call.tables.runs.advanced(runs, call.jobs)
    found = [finding(study, topic, tallies, call.language) for topic in request.topics]
    return Odds(findings=found, done=_done(found))


@operation("POST", "/app/trial")
async def trial(call: Call, request: TrialRequest) -> Odds:
    """Play 1,000 games in each of two ways, and compare them."""
    if request.seed not in _SEEDS:
        raise TroubleError(say("It cannot hold {value} there.", value=quoted(request.seed)))
    arms = [_arm(request.a), _arm(request.b)]
    both = Trial(arms, request.players, request.seed)
    tallies = await call.tables.runs.advanced(both.runs, call.jobs)
    done = _done(found := both.findings(tallies, call.language))
    return Odds(
        findings=found, done=done, csv=both.as_csv(tallies, call.language) if done == 1 else None
    )


def _arm(asked: ArmRequest) -> Arm:
    rules, edition = rules_in(asked.rules), read_link(asked.rules).edition
    title = name_in(asked.rules) or rules_title(rules, edition)
    return Arm(rules, title, asked.way, differences(Rules.edition(edition), rules))


def _done(found: list[Finding]) -> float:
    return sum(each.done for each in found) / max(len(found), 1)
