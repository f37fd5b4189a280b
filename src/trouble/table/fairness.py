"""Even it up: the head start that brings little players nearest to a fair share of the wins.

It uses `fairness.json`, the simulated games that `trouble.lab.fairness` plays. Those give each
way of playing and each head start an *edge*, which is a logarithm of odds. A seat's edges add up,
and the seats share the wins in proportion to their odds. `docs/editions.md` has the method.
"""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from math import exp, log
from typing import Any, NamedTuple

from trouble.engine.errors import PositionError
from trouble.engine.messages import Language, Words, paragraph, say, say_count
from trouble.engine.options import OPTIONS
from trouble.engine.pieces import Colour, opposite
from trouble.engine.rules import Rules
from trouble.table import setup
from trouble.table.commands import NewTable
from trouble.table.head_starts import HeadStart, ladder
from trouble.table.names import shown_names
from trouble.table.seats import TableSeat
from trouble.table.state import Table

_NONE = HeadStart()
_NEARLY = 0.1  # A share this near to a fair one, relative to it, counts as fair.
# How far a difference in one option puts two sets of rules apart. Any other counts 1.
_DISTANCE = {
    "power_die": 12,
    "must_bump": 8,
    "empty_track": 6,
    "exact_finish": 3,
    "one": 3,
    "must_enter": 3,
}

Ahead = Mapping[Colour, HeadStart]


class Measured(NamedTuple):
    """Games in 1,000 that a random player won, under one set of rules and one seating."""

    options: dict[str, Any]  # Those that are not classic.
    players: int
    against: dict[str, int]  # With no head start, by the bot in every opposing seat.
    ahead: list[int]  # Against bumpers, with each head start of the ladder.
    partnered: list[int]  # In teams, the same with a bumper for a partner, who has no head start.


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """A little seat's head start, if it needs one. A share is a fraction of the games played."""

    colour: Colour
    head_start: HeadStart | None
    fair_share: float
    share_without: float
    share_with: float
    text: str


def even_up(request: NewTable, language: Language) -> list[Proposal]:
    """A proposal for each little seat. It takes the place of any head start that the seat has."""
    if request.position is not None:
        raise PositionError(say("A game from a position of your own cannot have a head start too."))
    seats = [replace(s, head_start=None) if s.little else s for s in request.seats]
    table = Table(setup.from_request(replace(request, seats=seats), ""))
    little = [colour for colour, seat in table.seats.items() if seat.little]
    fair = 1 / (2 if table.rules.teams else len(seats))
    odds, names = _Odds(table), shown_names(table)

    def unfairness(ahead: Ahead) -> float:
        # Rounded, so that where nothing helps, the first is chosen: no head start.
        return round(sum(abs(odds.share(colour, ahead) - fair) for colour in little), 6)

    best = min(_choices(table.rules, little), key=unfairness)
    proposals = []
    for colour in little:
        start, before, after = best.get(colour), odds.share(colour, {}), odds.share(colour, best)
        words = _explanation(
            names[colour], before, after, fair, given=bool(start), any_given=bool(best)
        )
        proposals.append(
            Proposal(
                colour=colour,
                head_start=start,
                fair_share=round(fair, 3),
                share_without=round(before, 3),
                share_with=round(after, 3),
                text=language.text(words),
            )
        )
    return proposals


def _choices(rules: Rules, little: list[Colour]) -> Iterator[Ahead]:
    """Little players all get the same head start. In teams, only those of one side get it."""
    yield {}
    sides = [[c for c in little if c in (one, opposite(one))] for one in little]
    for start in ladder(rules)[1:]:
        for group in sides if rules.teams else [little]:
            yield dict.fromkeys(group, start)


def _explanation(
    name: Words, before: float, after: float, fair: float, *, given: bool, any_given: bool
) -> Words:
    tenths, earlier = round(10 * after), round(10 * before)
    if given:
        # Translators: "this", and "it" in the next message, is a head start.
        won = say_count(
            "With this, {name} wins about {count} game in 10.",
            "With this, {name} wins about {count} games in 10.",
            tenths,
            name=name,
        )
        without = say_count(
            "Without it, that would be about {count} game in 10.",
            "Without it, that would be about {count} games in 10.",
            earlier,
        )
        return paragraph(won, without if 0 < earlier < tenths else None)
    won = say_count(
        "{name} wins about {count} game in 10.",
        "{name} wins about {count} games in 10.",
        tenths,
        name=name,
    )
    if any_given or after > fair * (1 + _NEARLY):
        return paragraph(say("{name} needs no head start.", name=name), won)
    if after < fair * (1 - _NEARLY):
        return paragraph(say("A head start would not make this game fairer."), won)
    return paragraph(say("This game is fair already."), won)


class _Odds:
    """The seats' shares of the wins at one table, for any head starts."""

    def __init__(self, table: Table) -> None:
        self._seats, self._teams = table.seats, table.rules.teams
        self._measured = nearest_measured(table.rules, len(table.seats))

    def share(self, colour: Colour, ahead: Ahead) -> float:
        """The fraction of the games that a seat, or its team, wins."""
        starts = {c: ahead.get(c) or seat.head_start or _NONE for c, seat in self._seats.items()}
        edge = self._side if self._teams else self._seat
        odds = {c: exp(edge(c, starts)) for c in self._seats}
        # Each side is in the sum twice.
        return odds[colour] / sum(odds.values()) * (2 if self._teams else 1)

    def _seat(self, colour: Colour, starts: Ahead) -> float:
        return self._skill(colour) + self._lead(self._measured.ahead, starts[colour])

    def _side(self, colour: Colour, starts: Ahead) -> float:
        both, one = self._measured.ahead, self._measured.partnered
        pair = colour, opposite(colour)
        less, more = sorted((starts[c] for c in pair), key=self._ladder_index)
        # A side waits for its slower colour, so what only one colour has is worth less.
        lead = self._lead(both, less) + self._lead(one, more) - self._lead(one, less)
        return sum(map(self._skill, pair)) / 2 + lead

    def _skill(self, colour: Colour) -> float:
        bot, measured = _plays_like(self._seats[colour]), self._measured
        if bot in measured.against or bot == "random":
            return _skill(measured, bot)
        return _skill(measured, "tactical") * _expert_ratio()

    def _lead(self, wins: list[int], start: HeadStart) -> float:
        return _log_odds(wins[self._ladder_index(start)]) - _log_odds(wins[0])

    def _ladder_index(self, start: HeadStart) -> int:
        if self._measured.options.get("head_start"):
            return start.in_finish
        return 2 * start.in_finish + start.on_start


def _plays_like(seat: TableSeat) -> str:
    if seat.bot:
        return "expert" if seat.bot == "perfect" else seat.bot
    return "random" if seat.little else "bumper"


def _log_odds(wins: int) -> float:
    return log(wins / (1000 - wins))


def _skill(measured: Measured, bot: str) -> float:
    """A bot's edge over a random player."""
    rivals = 1 if measured.options.get("teams") else measured.players - 1
    return 0 if bot == "random" else -_log_odds(measured.against[bot]) - log(rivals)


@cache
def _expert_ratio() -> float:
    """The expert is slow, so it played in few rows. Elsewhere its edge is tactical's times this."""
    rows = [row for row in _rows() if "expert" in row.against]
    return sum(_skill(r, "expert") for r in rows) / sum(_skill(r, "tactical") for r in rows)


def nearest_measured(rules: Rules, players: int) -> Measured:
    """The measured rules that are nearest to these, with the same pegs and seating."""

    def differences(row: Measured) -> set[str]:
        return {
            name
            for name, setting in rules.options.items()
            if setting != row.options.get(name, OPTIONS[name].classic)
        }

    # Rules that put a peg on Start for everyone cannot say what one is worth as a head start.
    fixed = {"pegs", "teams"} if rules.head_start else {"pegs", "teams", "head_start"}
    rows = [row for row in _rows() if row.players == players and not differences(row) & fixed]
    return min(rows, key=lambda row: sum(_DISTANCE.get(name, 1) for name in differences(row)))


@cache
def _rows() -> list[Measured]:
    text = files("trouble.table").joinpath("fairness.json").read_text(encoding="utf-8")
    return [Measured(**row) for row in json.loads(text)]
