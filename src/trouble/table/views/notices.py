"""What to say about an entry that is not a pop or a move."""

from trouble.engine.messages import Language, Words, say
from trouble.table import commands, pace
from trouble.table.commands import tutor
from trouble.table.commands.base import Notice
from trouble.table.commands.turns import time_is_up
from trouble.table.log import entries
from trouble.table.names import seat_names, shown_names
from trouble.table.state import Table
from trouble.table.views import questions
from trouble.table.views.shapes import EventView


def notice(table: Table, entry: entries.Entry, language: Language) -> list[EventView]:
    """The event for an entry that has just been applied, if it has one."""
    if (found := _notice(table, entry)) is None:
        return []
    text = language.text(found.words)
    caption, shown = (language.text(w) if w else None for w in (found.caption, found.shown))
    view = EventView(
        kind=entry.kind, text=text, colour=found.colour, caption=caption, shown=shown, ms=found.ms
    )
    return [view]


def invitation(table: Table) -> Words:
    """The sentence that invites a guest. It names the creator, if they typed a name."""
    for seat in table.seats.values():
        if seat.holder == table.creator and seat.name:
            return say("{name} invites you to play Trouble!", name=seat_names(table)[seat.colour])
    return say("Come and play Trouble!")


def _notice(table: Table, entry: entries.Entry) -> Notice | None:
    if isinstance(entry, entries.TimeUp) and table.turn:  # No command makes this entry.
        words = time_is_up(shown_names(table)[table.turn])
        return Notice(words, table.turn, caption=words, ms=pace.time_up_ms(table.pace))
    if isinstance(entry, entries.Doubt):
        return tutor.question(table, entry)
    if isinstance(entry, entries.Ask | entries.Answer):
        return Notice(questions.about_entry(table, entry), next(iter(entry.colours), None))
    command = commands.BY_TYPE.get(entry.kind)
    return command.notice(table, entry) if command else None
