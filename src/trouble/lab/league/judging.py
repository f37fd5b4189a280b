"""A bot's skill figure and its costliest choices, from its first games in a league."""

from collections.abc import Iterator
from itertools import islice, product
from statistics import fmean
from typing import NamedTuple

from trouble.coach import chances
from trouble.engine.pieces import Move
from trouble.engine.position import Position
from trouble.lab.league.deals import Matches
from trouble.lab.league.results import Mistake
from trouble.lab.simulator import records
from trouble.learn import skill

_LEAST_COST = 0.0005  # Less would be shown as no loss at all.


class Verdict(NamedTuple):
    """The figure, the number of choices that it is over, and those that cost most, worst first."""

    skill: float | None = None
    judged: int = 0
    mistakes: tuple[Mistake, ...] = ()


def judge(matches: Matches, bot: int, deals: int, most: int) -> Verdict:
    """Have the coach value a bot's first choices, up to `most` of them."""
    lost, by_random, judged = 0.0, 0.0, 0
    mistakes: dict[Mistake, None] = {}  # The same dice can lead to the same one again.
    # The limit on deals is for rules that seldom or never give a choice.
    for position, played in islice(_choices(matches, bot, min(deals, most)), most):
        odds = chances(position)
        best = max(odds, key=odds.__getitem__)
        cost = odds[best] - odds[played]
        lost += cost
        by_random += odds[best] - fmean(odds.values())
        judged += 1
        if cost >= _LEAST_COST:
            mistakes[Mistake(str(position), str(played), str(best), round(cost, 4))] = None
    figure = round(skill.figure(lost, by_random), 1) if judged >= skill.LEAST else None
    return Verdict(figure, judged, tuple(sorted(mistakes, key=lambda each: -each.cost)))


def _choices(matches: Matches, bot: int, deals: int) -> Iterator[tuple[Position, Move]]:
    """Play the bot's games again, a deal at a time, and yield each choice that it makes."""
    own = [(pair.index(bot), match) for pair, match in matches.items() if bot in pair]
    for deal, (side, match) in product(range(deals), own):
        recording, lineups = records.record(match, range(deal, deal + 1)), match.lineups()
        assert recording
        seated = lineups[deal % len(lineups)].bots
        for before, _, _, move in records.as_game(match, deal, recording.pops[deal]).history():
            if move and seated[move.colour] == side and len(before.moves) > 1:
                yield before, move
