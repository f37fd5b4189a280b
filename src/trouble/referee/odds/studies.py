"""Which runs answer each question. The editions' runs have been played already, at length."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from importlib import resources
from typing import Literal, NamedTuple

from trouble.bots import scores
from trouble.engine.options import OPTIONS, Setting
from trouble.engine.rules import Rules, rules_code
from trouble.referee.links import settled
from trouble.referee.odds.estimates import Estimate
from trouble.referee.odds.runs import Run, Tally
from trouble.referee.odds.ways import TIPS
from trouble.table import pace, typed

Topic = Literal["luck", "first", "tips", "length", "shorter"]
_TIMELESS = ("teams", "first")  # Teams belong to the seats, and who starts takes no time.


class Change(NamedTuple):
    """One option set otherwise, and the rules that result once any conflict is settled."""

    option: str
    setting: Setting
    rules: Rules


class Study:
    """The runs for some rules and a number of players."""

    def __init__(self, rules: Rules, players: int) -> None:
        self.rules, self.players = rules, 4 if rules.teams else players
        to_a_win = replace(self._plain(rules), play_on=False)

        def against_random(way: int, games: int, most_pops: int) -> Run:
            return Run(to_a_win, self.players, way, scores.RANDOM, games, most_pops)

        self.careful = against_random(scores.TACTICAL, 1440, 200_000)
        self.random = against_random(scores.RANDOM, 5760, 600_000)
        self.tips = {key: against_random(tip.kind, 2304, 300_000) for key, tip in TIPS.items()}
        self.length = self.length_under(rules)

    def length_under(self, rules: Rules) -> Run:
        """The run that times some rules. Everyone plays as `bumper`, much as a family does."""
        return Run(self._plain(rules), self.players, scores.BUMPER, scores.BUMPER, 288, 40_000)

    def changes(self) -> Iterator[Change]:
        """Every other setting that a form offers."""
        for name, option in OPTIONS.items():
            for value in option.values:
                if name not in _TIMELESS and value.setting != self.rules.options[name]:
                    rules = settled(self.rules.options | {name: value.setting}, [name])
                    yield Change(name, value.setting, rules)

    def runs(self, topic: Topic) -> list[Run]:
        """What must be played to answer a question."""
        if topic == "shorter":
            return [self.length, *(self.length_under(each.rules) for each in self.changes())]
        if topic == "tips":
            return list(self.tips.values())
        return [{"luck": self.careful, "first": self.random, "length": self.length}[topic]]

    def _plain(self, rules: Rules) -> Rules:
        """Without the options that change nothing here, so that more runs are the same one."""
        goes_on = rules.play_on and self.players > 2 and not rules.teams
        return replace(rules, first="highest_pop", play_on=goes_on)


def minutes(tally: Tally) -> Estimate:
    """How long a run's games would take people. It is as unsure as their number of pops."""
    pops, games = tally.means()[0], max(tally.games, 1)
    value = pace.minutes(pops.value, tally.stuck / games, tally.bumps / games)
    return Estimate(value, pops.margin * value / pops.value if pops.value else pops.margin)


def minutes_of(edition: str, players: int) -> int:
    """About how long a game of an edition takes."""
    tally = measured(Study(Rules.edition(edition), players).length)
    assert tally, "Run scripts/measure_editions.py."
    return round(minutes(tally).value)


def key_of(run: Run) -> str:
    """A run's name in `measured.json`."""
    return f"{rules_code(run.rules):x} {run.players} {run.way} {run.others}"


@lru_cache(maxsize=1024)
def measured(run: Run) -> Tally | None:
    """The tally of a large run that `scripts/measure_editions.py` played in this one's place."""
    found = None if run.seed else _measured().get(key_of(run))
    return typed.load(Tally, found) if found else None


@cache
def _measured() -> dict[str, dict[str, object]]:
    text = (resources.files(__package__) / "measured.json").read_text("utf-8")
    found: dict[str, dict[str, object]] = json.loads(text)
    return found
