"""After the game: the turning points, and what was luck and what was choice."""

from collections.abc import Sequence

from trouble.coach import hints
from trouble.coach.ledger import Choice, Ledger, Valued, account, win_chances
from trouble.coach.shapes import CostlyChoice, PlayerReview, Review, TurningPoint
from trouble.coach.turning_points import better_pop, ends, peg_of, what_happened
from trouble.engine.events import Popped
from trouble.engine.game import Game
from trouble.engine.messages import ENGLISH, Language, Words, paragraph, say, say_count
from trouble.engine.pieces import COLOURS, Colour
from trouble.narration.words import Names, names_of

_MOST_SHOWN = 3
_TURNING = 0.05  # The least swing that is called a turning point.
_LEAST_COST = 0.005  # The least cost that is shown: below it, an estimate may be wrong.
_EXACT = say("These figures are exact: they come from the solved game.")
_ESTIMATED = say("These figures are estimates, from the expert bot.")


def review(
    game: Game,
    names: Names | None = None,
    language: Language = ENGLISH,
    parts: Sequence[Valued] = (),
) -> Review:
    """Review a game as far as it has gone. `names` defaults to those on its seats."""
    ledger, names = account(game, parts), names or names_of(game.seats)
    chances = [
        {colour: row[COLOURS.index(colour)] for colour in game.position.colours}
        for row in ledger.chances.tolist()
    ]
    return Review(
        ledger.exact,
        language.text(_EXACT if ledger.exact else _ESTIMATED),
        tuple(chances),
        _turning_points(ledger, chances, names, language),
        tuple(_player(ledger, seat.colour, names, language) for seat in game.seats),
    )


def percent(chance: float) -> Words:
    """A chance in words that never call a doubtful thing certain."""
    if 0 < chance < 0.01:
        # Translators: a chance, in "Ann's chance fell from 40% to under 1%."
        return say("under 1%")
    if 0.99 < chance < 1:
        # Translators: a chance, in "Ann's chance rose from 40% to over 99%."
        return say("over 99%")
    # Translators: put a no-break space before the sign, if your language has one there.
    return say("{number}%", number=round(100 * chance))


def _turning_points(
    ledger: Ledger, chances: list[dict[Colour, float]], names: Names, language: Language
) -> tuple[TurningPoint, ...]:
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
            before, after = ledger.positions[start], ledger.positions[end]
            events = [event for step in range(start, end) for event in ledger.events[step]]
            went = _went(names[colour], chances[start][colour], chances[end][colour])
            missed = _what_was_missed(ledger, chances, start, end, names)
            texts = (
                paragraph(
                    what_happened(before, after, events, names, by_steps=by_steps), words, went
                )
                for by_steps, words in zip((True, False), missed, strict=True)
            )
            points.append(TurningPoint(end, *map(language.text, texts)))
    return tuple(sorted(points, key=lambda point: point.step))


def _what_was_missed(
    ledger: Ledger, chances: list[dict[Colour, float]], start: int, end: int, names: Names
) -> tuple[Words | None, Words | None]:
    """Where the popper's chance fell: a better move or a better pop, whichever cost more.

    It is told with step numbers, and without.
    """
    before, popped = ledger.positions[start], ledger.events[start][0]
    assert isinstance(popped, Popped)
    fall = chances[start][popped.colour] - chances[end][popped.colour]
    if fall < _LEAST_COST:
        return None, None
    for choice in ledger.choices:
        if start < choice.step < end and choice.cost > fall / 2:
            peg = peg_of(ledger.positions[choice.step], choice.better)
            return (
                say("The stronger move was from {source} to {target}.", **ends(choice.better)),
                say("It was stronger to move {peg}.", peg=peg),
            )
    odds = {
        die: win_chances(before.pop(die, popped.power)[0])[popped.colour] for die in range(1, 7)
    }
    best = max(odds, key=odds.__getitem__)
    if odds[best] - odds[popped.die] < _LEAST_COST:
        return None, None
    words = better_pop(before.pop(best, popped.power)[0], best, names)
    return words, words


def _went(name: Words, before: float, after: float) -> Words:
    change = {"name": name, "before": percent(before), "after": percent(after)}
    if after > before:
        # Translators: {before} and {after} are like "40%" or "under 1%", and are not inflected.
        return say("{name}'s chance rose from {before} to {after}.", **change)
    return say("{name}'s chance fell from {before} to {after}.", **change)


def _player(ledger: Ledger, colour: Colour, names: Names, language: Language) -> PlayerReview:
    own = [choice for choice in ledger.choices if choice.played.colour == colour]
    luck, errors = float(ledger.luck[COLOURS.index(colour)]), sum((c.cost for c in own), 0.0)
    worst = sorted(own, key=lambda choice: -choice.cost)[:_MOST_SHOWN]
    told = (choice for choice in worst if choice.cost >= _LEAST_COST)
    costliest = tuple(_costly(ledger, choice, names, language) for choice in told)
    first, last = ledger.chances[[0, -1], COLOURS.index(colour)].tolist()
    others, name = last - first - luck + errors, language.text(names[colour])
    text = language.text(_of_choices(own, names[colour]))
    return PlayerReview(colour, name, luck, errors, others, len(own), text, costliest)


def _of_choices(choices: list[Choice], name: Words) -> Words:
    good = sum(choice.cost < _LEAST_COST for choice in choices)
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


def _costly(ledger: Ledger, choice: Choice, names: Names, language: Language) -> CostlyChoice:
    position = ledger.positions[choice.step]
    assert position.die is not None
    why = hints.reason(position, choice.better, names, choice.played)
    played: dict[str, Words | int] = {"die": position.die, **ends(choice.played)}
    better = ends(choice.better)
    text = paragraph(
        say("With a {die} and Boost, you went from {source} to {target}.", **played)
        if position.power == "boost"
        else say("With a {die}, you went from {source} to {target}.", **played),
        # Translators: {reason} says why that move is good, as in "Clears Start for your next peg".
        say("The stronger move was from {source} to {target}: {reason}.", reason=why, **better),
    )
    moved: dict[str, Words | int] = {"die": position.die, "peg": peg_of(position, choice.played)}
    shown = paragraph(
        say("With a {die} and Boost, you moved {peg}.", **moved)
        if position.power == "boost"
        else say("With a {die}, you moved {peg}.", **moved),
        say(
            "It was stronger to move {peg}: {reason}.",
            peg=peg_of(position, choice.better),
            reason=why,
        ),
    )
    sources = str(choice.played), str(choice.better)
    return CostlyChoice(
        choice.step, *sources, choice.cost, language.text(text), language.text(shown)
    )
