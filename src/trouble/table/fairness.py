"""Even it up: the head start that brings little players nearest to a fair share of the wins.

It plays the table itself, many times. `docs/editions.md` has the method and its errors.
"""

import random
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import compress
from math import exp, sqrt

from trouble.bots import scores
from trouble.bots.playouts import play_out
from trouble.bots.simple import KINDS
from trouble.engine.core import RING
from trouble.engine.errors import PositionError
from trouble.engine.messages import Language, Words, paragraph, say, say_count
from trouble.engine.pieces import Colour
from trouble.engine.position import Position, side_of
from trouble.engine.rules import Rules
from trouble.table import head_starts, setup
from trouble.table.commands import NewTable
from trouble.table.head_starts import HeadStart
from trouble.table.names import shown_names
from trouble.table.state import Table

# The work is counted, and not timed, so that a table gets the same answer on any device.
_WORK = 580_000  # In pops.
_CHOICE_WORK = {scores.RANDOM: 1, scores.GENTLE: 2, scores.BUMPER: 2, scores.HASTY: 6}
_WORK_IN_A_STEP = 4000
# The shares of it by which each stage has ended, at the latest.
_WITHOUT, _SEARCH, _FIRST = 0.35, 0.55, 0.78
# These bots are too slow, so `scores.HASTY` plays for them. The logarithm of their odds is higher
# by the root of their choices in a game, times this for each of `traits`. A benchmark fits it.
STRONGER = {"tactical": (0.087, 0.032, -0.056, -0.022), "expert": (0.102, 0.065, -0.058, 0.024)}
_NEARLY = 0.03  # A share this near to a fair one counts as fair.
_COMING_OUT = 9  # What a peg on Start is worth, in steps along the track.


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal:
    """A little seat's head start, which may be empty. A share is a fraction of the games played."""

    colour: Colour
    head_start: HeadStart
    fair_share: float
    share_without: float
    share_with: float
    text: str


def even_up(request: NewTable, language: Language) -> Generator[float, None, list[Proposal]]:
    """A proposal for each little seat, in place of any head start that it has.

    It yields the share of the work that is done.
    """
    if request.position is not None:
        raise PositionError(say("A game from a position of your own cannot have a head start too."))
    seats = [replace(s, head_start=None) if s.little else s for s in request.seats]
    table = Table(entry := setup.from_request(replace(request, seats=seats), ""))
    if not (little := [colour for colour, seat in table.seats.items() if seat.little]):
        return []
    games = _Games(table, little, evened := setup.fingerprint(entry.options, entry.seats))
    best = yield from games.search()
    names, proposals = shown_names(table), []
    for colour in little:
        start = best if colour in games.helped else HeadStart()
        before, after = (games.share([colour], each) for each in (HeadStart(), best))
        given, any_given = start != HeadStart(), best != HeadStart()
        words = _explanation(
            names[colour], before, after, games.fair, given=given, any_given=any_given
        )
        what = head_starts.describe(start, names[colour]) if given else None
        proposals.append(
            Proposal(
                colour=colour,
                head_start=replace(start, evened=evened),
                fair_share=round(games.fair, 3),
                share_without=round(before, 3),
                share_with=round(after, 3),
                text=language.text(paragraph(what, words)),
            )
        )
    return proposals


def traits(rules: Rules, players: int) -> tuple[bool, ...]:
    """What bears most on how much a bot gains by looking ahead. The first always holds."""
    return True, rules.one == "others_enter", rules.warps, players == 2


class _Games:
    """The games played at one table, with each head start that the `helped` seats are given."""

    def __init__(self, table: Table, little: list[Colour], seed: str) -> None:
        self._table, self._rules, self._random = table, table.rules, random.Random(seed)
        self.helped, self.fair = little, 1 / (2 if table.rules.teams else len(table.seats))
        self._starters = little if table.rules.first == "youngest" else list(table.seats)
        self._bots = {c: setup.plays_like(seat) for c, seat in table.seats.items()}
        self._kinds = {
            c: scores.HASTY if b in STRONGER else KINDS[b] for c, b in self._bots.items()
        }
        self._sides = {c: side_of(table.game.position, c) for c in table.seats}
        self._wins: dict[HeadStart, Counter[Colour]] = defaultdict(Counter)
        self._choices, self._played, self._work = Counter[Colour](), 0, 0
        self._positions: dict[tuple[HeadStart, Colour], Position] = {}

    def search(self) -> Generator[float, None, HeadStart]:
        """Play without a head start, then look for the fairest, and then play with that."""
        none = HeadStart()
        for _ in self._until(_WITHOUT):
            yield from self._play(none)
            if self._is_clearly_behind():
                break
        if self._rules.teams:  # Only one side can be the weaker.
            weakest = min(self.helped, key=lambda colour: self.share([colour], none))
            self.helped = [colour for colour in self.helped if colour in self._sides[weakest]]
        if self._miss(none) <= _NEARLY:
            return none
        dial = dict(self._dial())
        # From none to the largest, head starts add about 4 to the logarithm of the odds.
        per_share = max(dial) / (4 * self.fair * (1 - self.fair))
        at = yield from self._home_in(dial, per_share)
        first = min(dial, key=lambda worth: abs(worth - at))
        for _ in self._until(_FIRST):
            yield from self._play(dial[first])
        miss = self._miss(dial[first])
        # Neighbours on the dial can differ by more than their worths say.
        beyond = [worth for worth in dial if (worth - first) * miss > 0 and abs(miss) > _NEARLY]
        second = min(beyond, key=lambda w: abs(w - first - per_share * miss), default=first)
        for _ in self._until(1):
            yield from self._play(dial[second])
        return min(dial[first], dial[second], key=lambda start: abs(self._miss(start)))

    def share(self, colours: list[Colour], start: HeadStart) -> float:
        """The mean share of the wins of some seats, or of their teams.

        Head starts of a step or two more or less count too.
        """
        wins = Counter[Colour]()
        for other, counted in self._wins.items():
            is_near = start.steps and other.steps and abs(start.steps - other.steps) <= 2
            if other == start or (is_near and other.in_finish == start.in_finish):
                wins += counted
        odds = {colour: count * self._weight(colour) for colour, count in wins.items()}
        own = sum(odds.get(each, 0) for colour in colours for each in self._sides[colour])
        return own / (sum(odds.values()) or 1) / len(colours)

    def _miss(self, start: HeadStart) -> float:
        return self.fair - self.share(self.helped, start)

    def _home_in(
        self, dial: dict[int, HeadStart], per_share: float
    ) -> Generator[float, None, float]:
        """After each game, give more for a loss and less for a win, by ever smaller amounts."""
        worths, starts = list(dial), list(dial.values())
        at = min(per_share * self._miss(HeadStart()), top := worths[-1])
        for number, _ in enumerate(self._until(_SEARCH), 30):
            above = min(bisect(worths, at), len(worths) - 1)
            is_above = self._random.uniform(worths[above - 1], worths[above]) < at
            if winner := (yield from self._play(starts[above - (not is_above)])):
                won = sum(colour in self._sides[winner] for colour in self.helped)
                weight = self._weight(winner) / self._weight(self.helped[0])
                miss = weight * (self.fair - won / len(self.helped))
                at = max(0, min(at + 1.5 * per_share * miss / number, top))
        return at

    def _dial(self) -> Iterator[tuple[int, HeadStart]]:
        """Every head start that fits, smallest first, each with a rough worth in steps."""
        ahead = {colour: seat.head_start for colour, seat in self._table.seats.items()}
        closed = set().union(*(head_starts.closed_steps(c, ahead) for c in self.helped))
        out = 0 if self._rules.head_start else _COMING_OUT
        for in_finish in range(self._rules.pegs):
            worth = in_finish * (out + RING + 1)
            yield worth, HeadStart(in_finish=in_finish)
            if out:
                yield worth + out, HeadStart(on_start=True, in_finish=in_finish)
            for steps in sorted(set(range(1, RING)) - closed):
                yield worth + out + steps, HeadStart(in_finish=in_finish, steps=steps)

    def _is_clearly_behind(self) -> bool:
        if self._played % 50 or self._played < 150:
            return False
        groups: Iterable[list[Colour]] = (
            ([c] for c in self.helped) if self._rules.teams else [self.helped]
        )
        luck = 2.5 * sqrt(self.fair * (1 - self.fair) / self._played)
        return any(self.share(group, HeadStart()) < self.fair - _NEARLY - luck for group in groups)

    def _until(self, share: float) -> Iterator[int]:
        return iter(lambda: self._work < share * _WORK, False)

    def _play(self, start: HeadStart) -> Generator[float, None, Colour | None]:
        """Play one game, and return its winner."""
        first = self._starters[self._played % len(self._starters)]
        if (start, first) not in self._positions:
            seats, to_a_win = self._table.seats, replace(self._rules, play_on=False)
            ahead = {c: start if c in self.helped else seats[c].head_start for c in seats}
            self._positions[start, first] = head_starts.start_position(to_a_win, ahead, first)
        bits = partial(self._random.getrandbits, 64)
        winner, pops, choices, *_ = play_out(self._positions[start, first], self._kinds, bits)
        self._choices.update(choices)
        self._wins[start].update([winner] if winner else [])
        before, self._played = self._work, self._played + 1
        self._work += pops + sum(choices[c] * _CHOICE_WORK[k] for c, k in self._kinds.items())
        if self._work // _WORK_IN_A_STEP > before // _WORK_IN_A_STEP:
            yield min(self._work / _WORK, 1)
        return winner

    def _weight(self, winner: Colour) -> float:
        """How many wins of the real bots one win of their stand-ins is worth."""
        side = self._sides[winner]
        holding = traits(self._rules, len(self._bots))
        rates = {c: sum(compress(STRONGER.get(self._bots[c], ()), holding)) for c in side}
        edge = sum(rate * sqrt(self._choices[c] / self._played) for c, rate in rates.items())
        return exp(edge / len(side))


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
    if any_given or after > fair + _NEARLY:
        return paragraph(say("{name} needs no head start.", name=name), won)
    if after < fair - _NEARLY:
        return paragraph(say("A head start would not make this game fairer."), won)
    return paragraph(say("This game is fair already."), won)
