"""After the game: the turning points, and what was luck and what was choice."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from types import MappingProxyType
from typing import Any

from trouble.coach import hints
from trouble.coach.ledger import Choice, Ledger, account
from trouble.coach.moments import what_happened
from trouble.engine.game import Game
from trouble.engine.messages import ENGLISH, Language, Words, paragraph, say, say_count
from trouble.engine.pieces import COLOURS, Colour, Move
from trouble.narration.places import from_place, to_place
from trouble.narration.words import Names, names_of

_MOST_SHOWN = 3
_TURNING = 0.05  # The least swing that is called a turning point.
_WORTH_TELLING = 0.005  # The least cost that is shown: below it, an estimate may be wrong.
_EXACT = say("These figures are exact: they come from the solved game.")
_ESTIMATED = say("These figures are estimates, from the expert bot.")


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """A pop or move that changed the game. `step` is the position just after it."""

    step: int
    text: Words


@dataclass(frozen=True, slots=True)
class Costly:
    """A choice with a better one. `step` is the position in which it was made."""

    step: int
    played: str
    better: str
    cost: float
    text: Words


@dataclass(frozen=True, slots=True)
class Player:
    """What became of a colour's chance: `luck` and `others` add to it, and `errors` take away."""

    colour: Colour
    name: Words
    luck: float
    errors: float
    others: float
    choices: int
    text: Words
    costliest: Sequence[Costly]


@dataclass(frozen=True, slots=True)
class Review:
    """`chances[i]` is each colour's chance of winning after `i` steps of the game's history."""

    exact: bool
    note: Words
    chances: Sequence[Mapping[Colour, float]]
    turning_points: Sequence[TurningPoint]
    players: Sequence[Player]


def review(game: Game, names: Names | None = None) -> Review:
    """Review a game as far as it has gone. `names` defaults to those on its seats."""
    ledger, names = account(game), names or names_of(game.seats)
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


def as_json(review: Review, language: Language = ENGLISH) -> dict[str, Any]:
    """The review as plain lists and dictionaries, with its messages as text."""

    def plain(value: object) -> Any:
        if isinstance(value, Words):
            return language.text(value)
        if isinstance(value, list):
            return [plain(item) for item in value]
        if is_dataclass(value):
            return {field.name: plain(getattr(value, field.name)) for field in fields(value)}
        return value

    return dict(plain(review))


def frozen(review: Review) -> Review:
    """The review in English, with nothing in it that can be changed."""

    def fixed(value: Any) -> Any:
        if isinstance(value, Words):
            return str(value)
        if isinstance(value, list):
            return tuple(map(fixed, value))
        if is_dataclass(value) and not isinstance(value, type):
            return replace(value, **{f.name: fixed(getattr(value, f.name)) for f in fields(value)})
        return MappingProxyType(value) if isinstance(value, dict) else value

    result: Review = fixed(review)
    return result


def percent(chance: float) -> Words:
    """A chance in words that never call a doubtful thing certain."""
    if 0 < chance < 0.01:
        # Translators: a chance, in "Ann's chance fell from 40% to under 1%."
        return say("under 1%")
    if 0.99 < chance < 1:
        # Translators: a chance, in "Ann's chance rose from 40% to over 99%."
        return say("over 99%")
    return say("{number}%", number=round(100 * chance))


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
            went = _went(names[colour], chances[start][colour], chances[end][colour])
            events = [event for step in range(start, end) for event in ledger.events[step]]
            points.append(
                TurningPoint(
                    end,
                    paragraph(
                        what_happened(
                            ledger.positions[start], ledger.positions[end], events, names
                        ),
                        went,
                    ),
                )
            )
    return sorted(points, key=lambda point: point.step)


def _went(name: Words, before: float, after: float) -> Words:
    change = {"name": name, "before": percent(before), "after": percent(after)}
    if after > before:
        return say("{name}'s chance rose from {before} to {after}.", **change)
    return say("{name}'s chance fell from {before} to {after}.", **change)


def _player(ledger: Ledger, colour: Colour, names: Names) -> Player:
    own = [choice for choice in ledger.choices if choice.played.colour == colour]
    luck, errors = float(ledger.luck[COLOURS.index(colour)]), sum((c.cost for c in own), 0.0)
    worst = sorted(own, key=lambda choice: -choice.cost)[:_MOST_SHOWN]
    costliest = [
        _costly(ledger, choice, names) for choice in worst if choice.cost >= _WORTH_TELLING
    ]
    first, last = ledger.chances[[0, -1], COLOURS.index(colour)].tolist()
    others, text = last - first - luck + errors, _of_choices(own, names[colour])
    return Player(colour, names[colour], luck, errors, others, len(own), text, costliest)


def _of_choices(choices: list[Choice], name: Words) -> Words:
    good = sum(choice.cost < _WORTH_TELLING for choice in choices)
    if not choices:
        return say("{name} never had a choice to make.", name=name)
    if good == 0:
        return say_count(
            "{name} had {count} tricky choice, with ideas for next time.",
            "{name} had {count} tricky choices, with ideas for next time.",
            len(choices),
            name=name,
        )
    if good == len(choices):
        found = say("{name} found a top move every time.", name=name)
    else:
        found = say_count(
            "{name} found a top move in {good} of {count} choice.",
            "{name} found a top move in {good} of {count} choices.",
            len(choices),
            name=name,
            good=good,
        )
    return paragraph(found, say("Well played!") if good >= 0.75 * len(choices) else None)


def _costly(ledger: Ledger, choice: Choice, names: Names) -> Costly:
    position = ledger.positions[choice.step]
    assert position.die is not None
    why = hints.reason(position, choice.better, names, choice.played)
    played, better = _ends(choice.played), _ends(choice.better)
    text = paragraph(
        say("With a {die}, you went from {source} to {target}.", die=position.die, **played),
        # Translators: the better move, from {source} to {target}, and the reason for it.
        say("Stronger was {source} to {target}: {reason}.", reason=why, **better),
    )
    return Costly(choice.step, str(choice.played), str(choice.better), choice.cost, text)


def _ends(move: Move) -> dict[str, Words]:
    return {"source": from_place(move.source), "target": to_place(move.source, move.target)}
