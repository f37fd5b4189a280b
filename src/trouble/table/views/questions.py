"""What a table is asking its players, and how its rules have changed, in words."""

from collections.abc import Iterable
from functools import lru_cache

from trouble.engine.messages import Language, Words, all_of, say, say_count
from trouble.engine.options import OPTIONS
from trouble.engine.pieces import Colour
from trouble.engine.rules import Rules
from trouble.narration.rules import rules_title
from trouble.narration.words import Names, players
from trouble.table.log import entries
from trouble.table.names import isolated, seat_names
from trouble.table.state import Table
from trouble.table.views.shapes import QuestionView


def question_view(table: Table, language: Language) -> QuestionView | None:
    """The question that the table is asking, if it is."""
    if (question := table.question) is None:
        return None
    ask, names = question.ask, seat_names(table)
    changes = None
    if change := ask.change:
        rules = Rules.edition("classic", **change.options)
        title = (
            isolated(change.rules_name) if change.rules_name else rules_title(rules, change.edition)
        )
        changes = [
            language.text(say("The next game: {title}", title=title)),
            *differences(table.rules, rules, language),
        ]
    return QuestionView(
        what=ask.what,
        text=language.text(
            _not_now(question.declined, names) if question.declined else _asks(ask, names)
        ),
        asked_by=list(ask.colours),
        waiting_for=list(table.waiting_for),
        declined=list(question.declined),
        changes=changes,
    )


def about_entry(table: Table, entry: entries.Ask | entries.Answer) -> Words:
    """The notice for a question or an answer."""
    names = seat_names(table)
    match entry:
        case entries.Ask():
            return _asks(entry, names)
        case entries.Agree():
            return say("{name} is ready.", name=_who(entry.colours, names))
        case entries.NotNow():
            return _not_now(entry.colours, names)
    return say("A bot plays for {name}.", name=all_of(players(entry.without, names)))


def waiting(colours: Iterable[Colour], names: Names) -> Words:
    """The line for a table that is waiting for answers."""
    return say("Play again? Waiting for {names}", names=all_of(players(colours, names)))


@lru_cache(maxsize=256)
def differences(before: Rules, now: Rules, language: Language) -> tuple[str, ...]:
    """A line for each option that differs, with the setting that it has now."""
    return tuple(
        # Translators: a house rule and its setting, as in "Pegs each: 2".
        language.text(say("{rule}: {setting}", rule=option.label, setting=value.words))
        for name, option in OPTIONS.items()
        if before.options[name] != now.options[name] and (value := option.value(now.options[name]))
    )


def _who(colours: tuple[Colour, ...], names: Names) -> Words:
    """One name stands for a device, however many people share it."""
    return players(colours, names)[0] if colours else say("The host")


def _asks(ask: entries.Ask, names: Names) -> Words:
    name = _who(ask.colours, names)
    if ask.what == "play_on":
        return say("{name} would like to play on for places.", name=name)
    if ask.what == "arrange":
        return say("{name} would like to change the game.", name=name)
    return say("{name} would like to play again.", name=name)


def _not_now(colours: tuple[Colour, ...], names: Names) -> Words:
    who = players(colours, names) or [say("The host")]
    return say_count("{names} says: not now.", "{names} say: not now.", len(who), names=all_of(who))
