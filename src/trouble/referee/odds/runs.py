"""Runs of seeded games on the small simulator. A run can be played a part at a time."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

from trouble.bots import scores
from trouble.bots.playouts import Played, play_out
from trouble.engine.pieces import COLOURS, DEFAULT_COLOURS, Colour
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.referee.odds.estimates import Estimate, mean_of, share_of

_PART = 60_000  # Work in one part, in pops of random play: about a third of a second.
_STEP = 6000
_CHOICE_WORK = {scores.RANDOM: 0, scores.TACTICAL: 25, scores.WATCH_BEHIND: 14}  # Any other is 2.


class Run(NamedTuple):
    """One side plays in a `way`, and the rest in that of `others`. Each is a kind in `scores`.

    That side, and who starts, go round the colours. It ends after `games`, or sooner at the end of
    a full round of those, once it has made `most_pops`.
    """

    rules: Rules
    players: int
    way: int
    others: int
    games: int
    most_pops: int | None = None
    seed: int = 0

    @property
    def colours(self) -> tuple[Colour, ...]:
        return COLOURS if self.rules.teams else DEFAULT_COLOURS[self.players]

    @property
    def sides(self) -> int:
        return 2 if self.rules.teams else self.players


@dataclass(frozen=True, slots=True)
class Tally:
    """Sums over a run's games so far. `squares` are those of each game's pops, stuck and bumps."""

    games: int = 0
    wins: int = 0
    by_order: tuple[int, ...] = (0, 0, 0, 0)  # Each side's wins, from the one that started.
    pops: int = 0
    stuck: int = 0
    bumps: int = 0
    squares: tuple[int, ...] = (0, 0, 0)
    is_whole: bool = False

    def share(self, order: int | None = None) -> Estimate:
        """Games in 100 that the run's own side won, or the side so many after the starter."""
        return share_of(self.wins if order is None else self.by_order[order], self.games)

    def means(self) -> list[Estimate]:
        """A game's pops, its pops with no move, and its bumps."""
        totals = zip((self.pops, self.stuck, self.bumps), self.squares, strict=False)
        return [mean_of(total, squares, self.games) for total, squares in totals]


Tallies = Mapping[Run, Tally]


def progress(run: Run, tally: Tally) -> float:
    """The share of a run that has been played. It is 1 only at the end."""
    share = max(tally.games / run.games, tally.pops / (run.most_pops or float("inf")))
    return 1.0 if tally.is_whole else min(share, 0.99)


def play_part(so_far: Tallies) -> Generator[float, None, dict[Run, Tally]]:
    """Play on for one part, always in the run that is least far along.

    Each game has a seed of its own, so a whole run's tally does not depend on its parts.
    """
    tallies, work = dict(so_far), 0
    while work < _PART and (open_runs := [r for r in tallies if not tallies[r].is_whole]):
        run, before = min(open_runs, key=lambda run: progress(run, tallies[run])), work
        for _ in range(len(run.colours)):
            if not tallies[run].is_whole:
                tallies[run], spent = _one_more(run, tallies[run])
                work += spent
        if work // _STEP > before // _STEP:
            yield min(work / _PART, 1)
    return tallies


def _one_more(run: Run, old: Tally) -> tuple[Tally, int]:
    """The tally after its next game, and the work that it took."""
    colours, sides = run.colours, run.sides
    first, own = divmod(old.games % len(colours) ** 2, len(colours))
    kinds = {c: run.others if (n - own) % sides else run.way for n, c in enumerate(colours)}
    bits = partial(Random(run.seed << 32 | old.games).getrandbits, 64)
    game = play_out(Position.start(run.rules, colours, colours[first]), kinds, bits)
    new = _with_game(old, game)
    if game.winner:
        winner = colours.index(game.winner)
        by_order = tuple(n + (k == (winner - first) % sides) for k, n in enumerate(old.by_order))
        new = replace(new, wins=old.wins + ((winner - own) % sides == 0), by_order=by_order)
    is_long = run.most_pops and new.pops >= run.most_pops and new.games % len(colours) ** 2 == 0
    thinking = sum(game.choices[c] * _CHOICE_WORK.get(kind, 2) for c, kind in kinds.items())
    return replace(new, is_whole=bool(is_long) or new.games >= run.games), game.pops + thinking


def _with_game(old: Tally, game: Played) -> Tally:
    counts = game.pops, game.stuck, game.bumps
    return replace(
        old,
        games=old.games + 1,
        pops=old.pops + game.pops,
        stuck=old.stuck + game.stuck,
        bumps=old.bumps + game.bumps,
        squares=tuple(total + n * n for total, n in zip(old.squares, counts, strict=True)),
    )
