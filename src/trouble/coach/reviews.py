"""After the game: the turning points, and what was luck and what was choice."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from trouble.coach import hints, luck_or_skill
from trouble.coach.ledger import Choice, Ledger, Valued, account, win_chances
from trouble.coach.shapes import CostlyChoice, LookBack, PlayerReview, Review, TurningPoint
from trouble.coach.turning_points import better_pop, ends, of_move, peg_of, what_happened
from trouble.engine.events import Moved, Popped
from trouble.engine.game import Game, Seat
from trouble.engine.messages import ENGLISH, Language, Words, paragraph, say, say_count
from trouble.engine.pieces import COLOURS, Colour
from trouble.engine.position import Position, side_of
from trouble.narration.words import Names, names_of, players

_Chances = dict[Colour, float]
_MOST_SHOWN = 3
_TURNING = 0.05  # The least swing that is called a turning point.
_LEAST_COST = 0.005  # The least cost that is shown: below it, an estimate may be wrong.
_EXACT = say("These figures are exact: they come from the solved game.")
_ESTIMATED = say("These figures are estimates, from the expert bot.")


class Telling(NamedTuple):
    """How a review is told. `by_bots` are the steps at which a bot chose, perhaps for a person.

    One that `is_for_players` has no tips for bots, and its turning points do not name the stronger
    move, which a player may want to find for themselves.
    """

    names: Names
    language: Language = ENGLISH
    by_bots: Collection[int] = ()
    is_for_players: bool = False


def review(game: Game) -> Review:
    """Review a game as far as it has gone, with a `PlayerReview` for each seat."""
    seats = [[seat] for seat in game.seats]
    return Review(*_fields(account(game), seats, Telling(names_of(game.seats))))


def look_back(game: Game, telling: Telling, parts: Sequence[Valued] = ()) -> LookBack:
    """The same for people to read. `parts` are as for `account`."""
    ledger, seats = account(game, parts), dict[object, list[Seat]]()
    for seat in game.seats:
        side = frozenset(side_of(game.position, seat.colour))
        seats.setdefault((seat.name, seat.bot, side), []).append(seat)
    answer = telling.language.text(luck_or_skill.answer(ledger, telling.names))
    return LookBack(*_fields(ledger, seats.values(), telling), answer)


def _fields(
    ledger: Ledger, seats_by_player: Iterable[list[Seat]], telling: Telling
) -> tuple[bool, str, tuple[_Chances, ...], tuple[TurningPoint, ...], tuple[PlayerReview, ...]]:
    chances = [
        {colour: row[COLOURS.index(colour)] for colour in ledger.positions[0].colours}
        for row in ledger.chances.tolist()
    ]
    return (
        ledger.exact,
        telling.language.text(_EXACT if ledger.exact else _ESTIMATED),
        tuple(chances),
        _turning_points(ledger, chances, telling),
        tuple(_player(ledger, seats, telling) for seats in seats_by_player),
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
    ledger: Ledger, chances: list[_Chances], telling: Telling
) -> tuple[TurningPoint, ...]:
    """The biggest swings, each taken over a pop and its move together."""
    names, language, swings = telling.names, telling.language, []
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
            missed = _what_was_missed(ledger, chances, start, end, telling)
            texts = (
                paragraph(
                    what_happened(before, after, events, names, by_steps=by_steps), words, went
                )
                for by_steps, words in zip((True, False), missed, strict=True)
            )
            points.append(TurningPoint(end, *map(language.text, texts)))
    return tuple(sorted(points, key=lambda point: point.step))


def _what_was_missed(
    ledger: Ledger, chances: list[_Chances], start: int, end: int, telling: Telling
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
            if telling.is_for_players:
                return (say("There was a stronger move."),) * 2
            return _stronger(ledger.positions[choice.step], choice)
    odds = {
        die: win_chances(before.pop(die, popped.power)[0])[popped.colour] for die in range(1, 7)
    }
    best = max(odds, key=odds.__getitem__)
    if odds[best] - odds[popped.die] < _LEAST_COST:
        return None, None
    words = better_pop(before.pop(best, popped.power)[0], best, telling.names)
    return words, words


def _went(name: Words, before: float, after: float) -> Words:
    change = {"name": name, "before": percent(before), "after": percent(after)}
    if after > before:
        # Translators: {before} and {after} are like "40%" or "under 1%", and are not inflected.
        return say("{name}'s chance rose from {before} to {after}.", **change)
    return say("{name}'s chance fell from {before} to {after}.", **change)


def _player(ledger: Ledger, seats: list[Seat], telling: Telling) -> PlayerReview:
    """Partners share one chance, so a player's two colours have the same luck."""
    colours, is_bot, text = [s.colour for s in seats], bool(seats[0].bot), telling.language.text
    made = [choice for choice in ledger.choices if choice.played.colour in colours]
    own = [choice for choice in made if is_bot or choice.step not in telling.by_bots]
    index = COLOURS.index(colours[0])
    luck, errors = float(ledger.luck[index]), sum((choice.cost for choice in made), 0.0)
    worst = sorted(own, key=lambda choice: -choice.cost)[:_MOST_SHOWN]
    costliest = tuple(
        _costly(ledger, choice, telling, is_bot=is_bot)
        for choice in worst
        if choice.cost >= _LEAST_COST and not (is_bot and telling.is_for_players)
    )
    first, last = ledger.chances[[0, -1], index].tolist()
    name = telling.names[colours[0]] if len(colours) == 1 else players(colours, telling.names)[0]
    others, said = last - first - luck + errors, text(_of_choices(own, name, is_bot=is_bot))
    return PlayerReview(colours[0], text(name), luck, errors, others, len(own), said, costliest)


def _of_choices(choices: list[Choice], name: Words, *, is_bot: bool) -> Words:
    good = sum(choice.cost < _LEAST_COST for choice in choices)
    if not choices:
        return say("{name} never had a choice to make.", name=name)
    if good == 0 and not is_bot:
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
    is_praised = good >= 0.75 * len(choices) and not is_bot
    return paragraph(found, say("Well played!") if is_praised else None)


def _costly(ledger: Ledger, choice: Choice, telling: Telling, *, is_bot: bool) -> CostlyChoice:
    tell = _about_bot if is_bot else _tip
    texts = map(telling.language.text, tell(ledger.positions[choice.step], choice, telling.names))
    return CostlyChoice(choice.step, str(choice.played), str(choice.better), choice.cost, *texts)


def _about_bot(position: Position, choice: Choice, names: Names) -> tuple[Words, Words]:
    """Like `_tip`, but with no reason, since a reason speaks to "you"."""
    assert position.die is not None
    popped = Popped(choice.played.colour, position.die, position.power)
    moved = next(e for e in position.play(choice.played)[1] if isinstance(e, Moved))
    pegs = None, peg_of(position, choice.played)
    text, shown = (
        paragraph(of_move(popped, moved, names, peg), stronger)
        for peg, stronger in zip(pegs, _stronger(position, choice), strict=True)
    )
    return text, shown


def _stronger(position: Position, choice: Choice) -> tuple[Words, Words]:
    return (
        say("The stronger move was from {source} to {target}.", **ends(choice.better)),
        say("It was stronger to move {peg}.", peg=peg_of(position, choice.better)),
    )


def _tip(position: Position, choice: Choice, names: Names) -> tuple[Words, Words]:
    """What a person did and what was stronger, with step numbers and without."""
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
    return text, shown
