"""Seats' names, made ready to go into sentences."""

from trouble.engine.messages import Words
from trouble.narration.words import Names, told_apart
from trouble.table.state import Table


def shown_names(table: Table) -> Names:
    """Names for sentences about the game: for a finished colour, whoever played it."""
    return for_sentences(table.game_names)


def seat_names(table: Table) -> Names:
    """Names for sentences about the seats: whoever sits in each now."""
    return for_sentences(table.names)


def for_sentences(names: Names) -> Names:
    """The same names, each unambiguous and safe inside a left-to-right sentence."""
    return told_apart({colour: isolated(name) for colour, name in names.items()})


def isolated(name: Words) -> Words:
    """Wrap a right-to-left name in Unicode isolates, so that it cannot reorder its sentence."""
    return f"\u2068{name}\u2069" if isinstance(name, str) and max(name) >= "\u0590" else name
