"""Skill without luck: 0 is choosing at random, and 100 is perfect.

It is 100 * (1 - the chance that was given up / the chance that random moves would have given up),
over the same choices. Chances are kept as whole hundredths of a point.
"""

from collections import Counter
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum

from trouble.bots import scores
from trouble.bots.simple import KINDS
from trouble.coach.values import chances
from trouble.engine.pieces import PLACE_AT, Move
from trouble.engine.position import Position, raw
from trouble.learn.themes import THEMES, Theme, theme_of

LEAST, LATEST = 100, 300  # Choices: before a figure is shown, and that it is taken over.
CERTAIN = 10_000
_MISTAKE = 100  # The least loss that is called a mistake.
_HABIT = 3  # The fewest mistakes of a kind that are worth naming.
_COMPARED = ("gentle", "bumper", "tactical")


@dataclass(frozen=True, slots=True, kw_only=True)
class Judged:
    """One person's choices in one game, in order."""

    lost: tuple[int, ...] = ()
    random: tuple[int, ...] = ()  # What a random move would have lost, on average.
    bots: dict[str, int] = field(default_factory=dict)  # What each would have lost, in all.
    mistakes: tuple[str, ...] = ()  # The theme of each one that has one.


def judge(choices: Sequence[tuple[Position, Move]]) -> Generator[float, None, Judged]:
    """Have the coach value each move that was played. It yields the share that is done."""
    lost, random, mistakes, bots = [], [], [], Counter[str]()
    for done, (position, played) in enumerate(choices, 1):
        odds = chances(position)
        best = max(odds, key=odds.__getitem__)
        losses = {move: CERTAIN * (odds[best] - chance) for move, chance in odds.items()}
        lost.append(round(losses[played]))
        random.append(_mean(losses.values()))
        bots.update({bot: _loss_of(bot, position, losses) for bot in _COMPARED})
        if lost[-1] >= _MISTAKE and (theme := theme_of(position, best, played)):
            mistakes.append(theme)
        yield done / len(choices)
    return Judged(lost=tuple(lost), random=tuple(random), bots=dict(bots), mistakes=tuple(mistakes))


def _loss_of(bot: str, position: Position, losses: Mapping[Move, float]) -> int:
    favourites = scores.favourites(KINDS[bot], *raw(position))
    sources = {place for bit, place in PLACE_AT.items() if bit & favourites}
    return _mean(loss for move, loss in losses.items() if move.source in sources)


def _mean(losses: Iterable[float]) -> int:
    each = list(losses)
    return round(fsum(each) / len(each))


def figure(lost: float, random: float) -> float:
    """The skill of a player who gave up `lost` where random moves would have given up `random`."""
    return 100 * (1 - lost / random) if random else 100.0


def skill(games: Sequence[Judged]) -> float | None:
    """The figure over the latest choices of some games, oldest first. None if there are too few."""
    pairs = [pair for game in latest(games) for pair in zip(game.lost, game.random, strict=True)]
    if len(pairs) < LEAST:
        return None
    lost, random = map(sum, zip(*pairs[-LATEST:], strict=True))
    return round(figure(lost, random), 1) if random else None


def latest(games: Sequence[Judged]) -> Sequence[Judged]:
    """The games that hold the choices which count now."""
    first, choices = len(games), 0
    while first and choices < LATEST:
        first -= 1
        choices += len(games[first].lost)
    return games[first:]


def trend(games: Sequence[Judged], most: int) -> list[float]:
    """The figure after each of the latest games."""
    ends = range(max(len(games) - most, 0) + 1, len(games) + 1)
    return [found for end in ends if (found := skill(games[:end])) is not None]


def plays_like(games: Sequence[Judged]) -> str:
    """The bot that would have given up most nearly the same, over the very same choices."""
    games = latest(games)
    theirs = {"random": sum(sum(game.random) for game in games), "expert": 0}
    theirs |= {bot: sum(game.bots.get(bot, 0) for game in games) for bot in _COMPARED}
    own = sum(sum(game.lost) for game in games)
    return min(theirs, key=lambda bot: abs(theirs[bot] - own))


def commonest_mistake(games: Sequence[Judged]) -> tuple[Theme, int] | None:
    """The theme of the most mistakes in the latest games, and their number."""
    counts = Counter(theme for game in latest(games) for theme in game.mistakes)
    theme = max(THEMES, key=counts.__getitem__)
    return (theme, counts[theme]) if counts[theme] >= _HABIT else None
