"""What to say about an entry that is not a pop or a move."""

from trouble.coach.hints import reason
from trouble.engine.messages import Language, Words, say
from trouble.engine.pieces import Colour
from trouble.narration.moves import move_label
from trouble.table import pace
from trouble.table.log import entries
from trouble.table.permissions import time_is_up
from trouble.table.state import Table
from trouble.table.views.build import shown_names, sitters
from trouble.table.views.shapes import EventView

_PLAIN = {
    "pause": say("The game is paused."),
    "resume": say("The game goes on."),
    "end": say("The game ends here."),
    "play_on": say("Play goes on for places."),
    "rematch": say("A new game begins."),
    "arrange": say("The host has changed the game."),
    "close": say("The host has closed this table."),
}
_OPENED = {
    "red": say("The red seat is open."),
    "green": say("The green seat is open."),
    "blue": say("The blue seat is open."),
    "yellow": say("The yellow seat is open."),
}
_REMOVED = {
    "red": say("The red seat is removed."),
    "green": say("The green seat is removed."),
    "blue": say("The blue seat is removed."),
    "yellow": say("The yellow seat is removed."),
}
_TAKEN_BY_BOT = {
    "red": say("A bot takes the red seat."),
    "green": say("A bot takes the green seat."),
    "blue": say("A bot takes the blue seat."),
    "yellow": say("A bot takes the yellow seat."),
}


def notice(table: Table, entry: entries.Entry, language: Language) -> list[EventView]:
    """The event for an entry that has just been applied, if it is worth telling."""
    colour: Colour | None = None
    words: Words | None = _PLAIN.get(entry.kind)
    caption, ms = None, 0
    if isinstance(entry, entries.Seating):
        colour, words = entry.colour, _of_seat(table, entry)
    elif isinstance(entry, entries.TakeBack) and (colour := table.turn):
        words = say("{name} takes the move back.", name=shown_names(table)[colour])
    elif isinstance(entry, entries.Nudge) and (colour := table.turn):
        words = say("{name}, it is your go!", name=shown_names(table)[colour])
    elif isinstance(entry, entries.TimeUp) and (colour := table.turn):
        words = time_is_up(shown_names(table)[colour])
        caption, ms = language.text(words), pace.time_up_ms(table.pace)
    elif isinstance(entry, entries.Hint) and (colour := table.turn):
        position, names = table.game.position, shown_names(table)
        move = next(move for move in position.moves if str(move) == entry.source)
        why = reason(position, move, names)
        label = move_label(position, move, names)
        # Translators: {move} is a move's label, and {why} is the reason that it is good.
        words = say("A hint for {name}: {move}. {why}.", name=names[colour], move=label, why=why)
        caption = language.text(why)
    if words is None:
        return []
    text = language.text(words)
    return [EventView(kind=entry.kind, text=text, colour=colour, caption=caption, ms=ms)]


def invitation(table: Table) -> Words:
    """Who is asking, if the creator's seat has a name that somebody typed."""
    for chair in table.chairs.values():
        if chair.holder == table.creator and chair.name:
            return say("{name} invites you to play Trouble!", name=sitters(table)[chair.colour])
    return say("Come and play Trouble!")


def _of_seat(table: Table, entry: entries.Seating) -> Words:
    if isinstance(entry, entries.Open | entries.Remove):
        return (_OPENED if isinstance(entry, entries.Open) else _REMOVED)[entry.colour]
    name = sitters(table)[entry.colour]
    if isinstance(entry, entries.Rename):
        return say("Say hello to {name}.", name=name)
    if isinstance(entry, entries.Sit):
        return say("{name} sits down.", name=name)
    if isinstance(entry, entries.Reclaim):
        return say("{name} is back.", name=name)
    if table.chairs[entry.colour].holder:
        return say("A bot plays for {name}.", name=name)
    return _TAKEN_BY_BOT[entry.colour]
