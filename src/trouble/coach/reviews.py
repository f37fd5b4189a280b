"""After the game: the turning points, and what was luck and what was choice."""

from dataclasses import asdict, dataclass
from typing import Any

from trouble.coach import hints
from trouble.coach.ledger import Choice, Ledger, account
from trouble.engine.core import RING
from trouble.engine.events import Bumped, Popped
from trouble.engine.game import Game
from trouble.engine.pieces import COLOURS, HOME, Colour
from trouble.narration.words import Names, counted, journey, names_of

_MOST_SHOWN = 3
_TURNING = 0.05  # The least swing that is called a turning point.
_WORTH_TELLING = 0.005  # The least cost that is shown: below it, an estimate may be wrong.
_EVEN_LUCK = 0.1
_EXACT = "These figures are exact: they come from the solved game."
_ESTIMATED = "These figures are estimates, from the expert bot."


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """A pop or move that changed the game. `step` is the position just after it."""

    step: int
    text: str


@dataclass(frozen=True, slots=True)
class Costly:
    """A choice with a better one. `step` is the position in which it was made."""

    step: int
    played: str
    better: str
    cost: float
    text: str


@dataclass(frozen=True, slots=True)
class Player:
    """`luck` is what everyone's pops did to this colour's chance; `errors`, its own choices."""

    colour: Colour
    name: str
    luck: float
    errors: float
    choices: int
    text: str
    costliest: list[Costly]


@dataclass(frozen=True, slots=True)
class Review:
    """`chances[i]` is each colour's chance of winning after `i` steps of the game's history."""

    exact: bool
    note: str
    chances: list[dict[Colour, float]]
    turning_points: list[TurningPoint]
    players: list[Player]


def review(game: Game) -> Review:
    """Review a game as far as it has gone."""
    ledger, names = account(game), names_of(game.seats)
    chances = [
        {colour: row[COLOURS.index(colour)] for colour in game.position.colours}
        for row in ledger.chances.tolist()
    ]
    return Review(
        ledger.exact,
        _EXACT if ledger.exact else _ESTIMATED,
        chances,
        _turning_points(ledger, chances, names),
        [_player(ledger, seat.colour, names) for seat in game.seats],
    )


def as_json(review: Review) -> dict[str, Any]:
    """The review as plain lists and dictionaries."""
    return asdict(review)


def percent(chance: float) -> str:
    """A chance in words that never call a doubtful thing certain."""
    if 0 < chance < 0.01:
        return "under 1%"
    return "over 99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def _turning_points(
    ledger: Ledger, chances: list[dict[Colour, float]], names: Names
) -> list[TurningPoint]:
    """The biggest swings, each taken over a pop and its move together."""
    swings = []
    for start, position in enumerate(ledger.positions[:-1]):
        end = start + 1 + (ledger.positions[start + 1].die is not None)
        if position.die is None and end < len(chances):
            change = {c: abs(chances[end][c] - chances[start][c]) for c in position.colours}
            # Speak of the popper, unless the pop mattered far more to somebody else.
            colour = max(change, key=lambda c: change[c] * (1.5 if c == position.turn else 1))
            swings.append((change[colour], start, end, colour))
    points = []
    for swing, start, end, colour in sorted(swings, reverse=True)[:_MOST_SHOWN]:
        if swing >= _TURNING:
            before, after = chances[start][colour], chances[end][colour]
            went = "rose" if after > before else "fell"
            text = (
                f"{_what_happened(ledger, start, end, names)} {names[colour]}'s chance "
                f"{went} from {percent(before)} to {percent(after)}."
            )
            points.append(TurningPoint(end, text))
    return sorted(points, key=lambda point: point.step)


def _what_happened(ledger: Ledger, start: int, end: int, names: Names) -> str:
    events = [event for step in range(start, end) for event in ledger.events[step]]
    pop = next(event for event in events if isinstance(event, Popped))
    opening = f"{names[pop.colour]} popped a {pop.die}"
    bumped = next((event for event in events if isinstance(event, Bumped)), None)
    if end == start + 1:
        return f"{opening}, and " + (
            f"a peg coming out bumped {names[bumped.colour]}." if bumped else "could not move."
        )
    if bumped:
        return f"{opening} and bumped {names[bumped.colour]}."
    before, after = ledger.positions[start + 1], ledger.positions[end]
    move = next(move for move in before.moves if before.play(move)[0] == after)
    if move.source == HOME:
        return f"{opening} and brought a peg out."
    return f"{opening} and moved " + (
        "into Finish." if move.source < RING <= move.target else "on."
    )


def _player(ledger: Ledger, colour: Colour, names: Names) -> Player:
    own = [choice for choice in ledger.choices if choice.played.colour == colour]
    luck, errors = float(ledger.luck[COLOURS.index(colour)]), sum((c.cost for c in own), 0.0)
    worst = sorted(own, key=lambda choice: -choice.cost)[:_MOST_SHOWN]
    costliest = [
        _costly(ledger, choice, names) for choice in worst if choice.cost >= _WORTH_TELLING
    ]
    text = f"{_of_luck(luck, names[colour])} {_of_choices(own, names[colour])}"
    return Player(colour, names[colour], luck, errors, len(own), text, costliest)


def _of_luck(luck: float, name: str) -> str:
    if abs(luck) < _EVEN_LUCK:
        return f"The dice were about even for {name}."
    return f"The dice were kind to {name}." if luck > 0 else f"The dice were hard on {name}."


def _of_choices(choices: list[Choice], name: str) -> str:
    good = sum(choice.cost < _WORTH_TELLING for choice in choices)
    if not choices:
        return "There was never a choice to make."
    if good == len(choices):
        return f"{name} found a top move every time. Well played!"
    if good == 0:
        return f"{name} had {counted(len(choices), 'tricky choice')}, with ideas for next time."
    praise = " Well played!" if good >= 0.75 * len(choices) else ""
    return f"{name} found a top move in {good} of {len(choices)} choices.{praise}"


def _costly(ledger: Ledger, choice: Choice, names: Names) -> Costly:
    position = ledger.positions[choice.step]
    played, better = (journey(move.source, move.target) for move in (choice.played, choice.better))
    why = hints.reason(position, choice.better, names, choice.played)
    text = (
        f"With a {position.die}, you went from {played}. "
        f"Stronger was {better}: it {why[0].lower()}{why[1:]}."
    )
    return Costly(choice.step, str(choice.played), str(choice.better), choice.cost, text)
