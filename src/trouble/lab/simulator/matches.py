"""Plays a numbered range of games between bots, and counts what happened."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import permutations
from typing import Any, NamedTuple

import numpy as np

from trouble.bots import custom, expert
from trouble.bots.registry import Bot
from trouble.bots.simple import KINDS
from trouble.bots.tables import Ints
from trouble.engine import core
from trouble.engine.formats.notation import Contents
from trouble.engine.pieces import COLOURS, DEFAULT_COLOURS, SPACE_OF, Colour
from trouble.engine.position import Position
from trouble.engine.rules import Rules, rules_code
from trouble.lab import networks
from trouble.lab.compiler import aligned_zeros
from trouble.lab.outcomes import list_outcomes
from trouble.lab.simulator import kernel

_BOARD = ("own", "left", "across", "right", "shields")
_POPS_PER_CALL = 2000  # Compiled code cannot see Ctrl-C, so it must return often.

Chooser = Callable[[Any, Ints], Ints]  # From a batch and some lanes to their sources.


Player = str | int | Bot  # A number is a kind in `scores`.


class Tally(NamedTuple):
    """Counts that add up from one range of games to the next."""

    wins: Ints  # By lineup and colour.
    lengths: Ints  # Games by their number of pops.
    totals: Ints  # Indexed by the constants in `kernel`.


class Lineup(NamedTuple):
    """Who starts, and for each colour in play the index of its bot."""

    first: Colour
    bots: dict[Colour, int]


@dataclass(frozen=True)
class Match:
    """Everything that decides a simulation's games, so that any machine can play any of them."""

    rules: Rules
    players: tuple[Player, ...]
    key: int
    cap: int
    specialised: bool
    first_pegs: tuple[core.Spaces, ...] = ()  # For each player, in place of the rules' own.

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The colours in play."""
        return COLOURS if self.rules.teams else DEFAULT_COLOURS[len(self.players)]

    @property
    def names(self) -> list[str]:
        """What each player is called in a report."""
        return [each if isinstance(each, str) else type(each).__name__ for each in self.players]

    @property
    def interpreted(self) -> bool:
        """Whether a user's bot plays. Its games are played one at a time, in order."""
        return any(_is_users(player) for player in self.players)

    @property
    def games_in_a_part(self) -> int:
        """A few seconds of work at most. It depends on nothing but the bots."""
        if self.interpreted:
            return 48
        if all(player == "random" for player in self.players):
            return 96 * 1024
        return 24 * 512 if all(player in KINDS for player in self.players) else 24 * 128

    def lineups(self) -> list[Lineup]:
        """Every seating with every starter. Game `n` uses number `n` modulo their count."""
        count = len(self.players)
        orders = [(0, *rest) for rest in permutations(range(1, count))]
        if self.rules.teams:  # Partners stay opposite.
            orders = [(0, 1, 0, 1)] if count == 2 else [(0, 1, 2, 3), (0, 3, 2, 1)]
        return [
            Lineup(first, dict(zip(self.colours, order[turn:] + order[:turn], strict=True)))
            for order in orders
            for turn in range(count)
            for first in self.colours
        ]

    def play(self, games: range, stop: threading.Event | None = None) -> Tally | None:
        """Play these games. Stopped part way it counts none, since the short ones end first."""
        return Run(self, games).finish(stop)


class Run:
    """A batch of the kernel's lanes, and the bots that are not compiled into it.

    Its lineups are listed `repeats` times, so that with enough each game has its own row of `wins`.
    """

    def __init__(self, match: Match, games: range, repeats: int = 1) -> None:
        code, self._rules = rules_code(match.rules), match.rules
        seats = sum(1 << COLOURS.index(colour) for colour in match.colours)
        symmetric = seats if len(match.colours) != 3 else 0
        self._kernel = kernel.kernel(code, symmetric) if match.specialised else kernel.kernel()
        self._choosers: dict[int, Chooser] = {}
        numbers = [self._number(player, seats) for player in match.players]
        pegs = match.first_pegs or (core.first_pegs(code),) * len(numbers)
        self._lineups = np.array(
            [
                (
                    sum(numbers[bot] << 4 * COLOURS.index(c) for c, bot in lineup.bots.items()),
                    COLOURS.index(lineup.first),
                    *(pegs[lineup.bots[c]] if c in lineup.bots else 0 for c in COLOURS),
                )
                for lineup in match.lineups()
            ]
            * repeats
        )
        self.batch = batch = aligned_zeros(1, kernel.BATCH).view(np.recarray)[0]
        batch.rules, batch.colours, batch.cap, batch.key = code, seats, match.cap, match.key
        batch.next, batch.stop, batch.game = games.start, games.stop, -1
        batch.width = 1 if match.interpreted else min(kernel.LANES, len(games))
        wins = np.zeros((len(self._lineups), 4), np.int64)
        self.tally = Tally(wins, np.zeros(match.cap + 1, np.int64), batch.totals)

    def advance(self, pops: int) -> bool:
        """Make up to this many pops in every game. The last is chosen for, but not yet moved."""
        batch = self.batch
        if self._kernel(batch, self._lineups, self.tally.wins, self.tally.lengths, pops):
            legal = batch["legal"][: batch["width"]]
            lanes = np.flatnonzero((legal & legal - 1 != 0) & (batch["game"][: len(legal)] >= 0))
            bots = batch["bots"][lanes] >> 4 * batch["mover"][lanes] & 15
            for number, choose in self._choosers.items():
                if len(own := lanes[bots == number]):
                    batch["source"][own] = choose(batch, own)
        return bool(batch["live"])

    def finish(self, stop: threading.Event | None) -> Tally | None:
        """Play every game to its end. None if it was stopped first."""
        while self.advance(_POPS_PER_CALL):
            if stop is not None and stop.is_set():
                return None
        return self.tally

    def _number(self, player: Player, seats: int) -> int:
        if isinstance(player, int):
            return player
        if isinstance(player, str) and player in KINDS:
            return KINDS[player]
        chooser: Chooser
        if player == "expert":
            chooser = partial(_ask_policy, networks.expert_sources)
        elif player == "perfect":
            search = expert.exact_search(self._rules, seats, list_outcomes)
            chooser = partial(_ask_policy, search.choose)
        else:
            bot = custom.from_flag(player) if isinstance(player, str) else custom.checked(player)
            chooser = partial(_ask_bot, bot, self._rules)
        number = kernel.OUTSIDE + len(self._choosers)
        self._choosers[number] = chooser
        return number


def _is_users(player: Player) -> bool:
    return ":" in player if isinstance(player, str) else not isinstance(player, int)


def _ask_policy(choose: Callable[[Ints], Ints], batch: Any, lanes: Ints) -> Ints:
    """Ask about these lanes' popped states, as `search.popped_row` would write them."""
    names = (*_BOARD, "playing", "counters", "die", "power")
    rules = np.full(len(lanes), batch["rules"] & ~core.PLAY_ON)
    popped = np.column_stack([rules, *(batch[name][lanes] for name in names)])
    if not batch["rules"] & core.TEAMS:
        popped[:, 6] &= ~batch["finished"][lanes]
        popped[:, 1:5] *= popped[:, 6:7] >> np.arange(4) & 1
    return choose(popped)


def _ask_bot(bot: Bot, rules: Rules, batch: Any, lanes: Ints) -> Ints:
    return np.array([SPACE_OF[bot.choose(position_in(rules, batch, i)).source] for i in lanes])


def position_in(rules: Rules, batch: Any, lane: int) -> Position:
    """A lane's game, with its pop if that is waiting for a move."""
    own, left, across, right, shields, mover, counters, die, power, finished, winner = (
        int(batch[name][lane])
        for name in (*_BOARD, "mover", "counters", "die", "power", "finished", "winner")
    )
    done = [COLOURS[(mover + seat) % 4] for seat in range(4) if finished >> seat & 1]
    # The winner is the first colour to finish, but of teams' colours the last.
    done.sort(key=lambda colour: (colour == COLOURS[winner]) == rules.teams)
    pop = (die, power) if batch["legal"][lane] else (0, 0)
    board = own, left, across, right, shields
    return Position(
        rules, Contents(board, mover, int(batch["colours"]), counters, *pop, tuple(done), False)
    )
