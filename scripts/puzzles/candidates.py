"""Choices from played games, and which of them would make puzzles."""

from collections.abc import Iterator
from random import Random

from scripts.puzzles.values import Odds, margin
from trouble import Position, Rules, bots
from trouble.bots import scores
from trouble.engine.pieces import DEFAULT_COLOURS, POWER_SIDES, SPACE_OF, Move
from trouble.engine.position import raw
from trouble.learn.reasons import Topic, net_weight, points
from trouble.learn.themes import Theme, theme_of

_PLAYERS = ("random", "bumper", "tactical")
_OPEN = 0.15, 0.95  # The best chance, in a game that is neither lost nor won already.
_WEIGHTY = 1.5
_SHOWN: dict[Theme, Topic] = {"bump": "bump", "double": "again", "warp": "warp"}


def choices(edition: str, players: int, seed: int) -> Iterator[tuple[int, Position]]:
    """Red's choices in game after game between the simple bots, each with its game's number."""
    random, rules = Random(f"{seed} {edition} {players}"), Rules.edition(edition)
    colours, game = DEFAULT_COLOURS[players], 0
    while game := game + 1:
        seats = {c: bots.create(random.choice(_PLAYERS), random.getrandbits(32)) for c in colours}
        position = Position.start(rules, colours, random.choice(colours))
        while turn := position.turn:
            power = random.choice(POWER_SIDES) if rules.power_die else None
            position = position.pop(random.randint(1, 6), power)[0]
            if turn == "red" and len(position.moves) > 1:
                yield game, position
            if position.moves:
                position = position.play(seats[turn].choose(position))[0]


def level(position: Position, best: Move) -> int:
    """3 if `tactical` may miss the move; 2 if `bumper` may, or `tactical` without looking ahead."""

    def finds(bot: int) -> bool:
        return scores.favourites(bot, *raw(position)) == SPACE_OF[best.source]

    if not finds(scores.TACTICAL):
        return 3
    return 1 if finds(scores.BUMPER) and finds(scores.HASTY) else 2


def is_open(odds: Odds, least: float) -> bool:
    """Whether one move leads by `least`, in a game that either side could still win."""
    return margin(odds) >= least and _OPEN[0] <= max(odds) <= _OPEN[1]


def theme(position: Position, odds: Odds) -> Theme | None:
    """A choice's theme, or None unless our sentences explain why its best move beats each other."""
    chances = dict(zip(position.moves, odds, strict=True))
    best, *others = sorted(chances, key=lambda move: -chances[move])
    if not all(_explains(position, best, other) for other in others):
        return None
    found = theme_of(position, best, others[0])
    topics = {point.topic for point in points(position, best, others[0])}
    return found if found not in _SHOWN or _SHOWN[found] in topics else None


def _explains(position: Position, best: Move, other: Move) -> bool:
    """The best move has a weighty advantage, and its advantages well outweigh its drawbacks."""
    found = points(position, best, other)
    pros = [point for point in found if point.weight > 0]
    cons = sum(-point.weight for point in found if point.weight < 0)
    if not pros or pros[0].topic == "end":  # To take a win is no puzzle.
        return False
    return net_weight(pros[0], found) >= _WEIGHTY and sum(p.weight for p in pros[:2]) > 1.2 * cons
