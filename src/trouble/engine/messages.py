"""Translatable messages. Each becomes text only when it is shown, in its reader's language.

A template is a whole sentence or a whole label, with named arguments in braces. It is the key in
the catalogues, so write it as one literal inside `say`, `say_count` or `say_as`, where Babel finds
it. Nothing edits, joins or inspects the finished text.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Literal

_I_SOUND = re.compile("h?[ií](?![aeou])", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Message:
    """A template and its arguments. With a `plural`, the argument `count` chooses the form."""

    template: str
    arguments: tuple[tuple[str, Words | int], ...] = ()
    plural: str | None = None
    context: str | None = None
    # For a default name: others' names, in lower case. Where it reads as one, it gets a number.
    unlike: frozenset[str] = field(default=frozenset(), compare=False)

    def __str__(self) -> str:
        return ENGLISH.text(self)


@dataclass(frozen=True, slots=True)
class Listing:
    """Several things inside a sentence: "Ann, Bo and Cy"."""

    items: tuple[Words, ...]
    last: Literal["and", "or"]

    def __str__(self) -> str:
        return ENGLISH.text(self)


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Whole sentences, one after another."""

    sentences: tuple[Words, ...]

    def __str__(self) -> str:
        return ENGLISH.text(self)


# A plain string is somebody's own text, such as a name, and is never translated.
Words = str | Message | Listing | Paragraph


def say(template: str, /, **arguments: Words | int) -> Message:
    """A message, to be translated when it is shown."""
    return Message(template, tuple(arguments.items()))


def say_count(one: str, many: str, count: int, /, **arguments: Words | int) -> Message:
    """A message whose form depends on a number, which its templates call `{count}`."""
    return Message(one, (("count", count), *arguments.items()), many)


def say_as(context: str, template: str, /, **arguments: Words | int) -> Message:
    """A message whose English has two meanings, such as Home the corner and Home the page."""
    return Message(template, tuple(arguments.items()), None, context)


def in_thousands(number: int) -> Words | int:
    """A large number, grouped as its reader groups digits: "1,000,000"."""
    if number < 1000:
        return number
    thousands, units = in_thousands(number // 1000), f"{number % 1000:03}"
    # Translators: the comma of 1,000. Use a point or a no-break space if your language does.
    return say_as("number", "{thousands},{units}", thousands=thousands, units=units)


def numbered(name: Words, number: int) -> Message:
    """The name of a player who is not the first to have it."""
    # Translators: the second player with one name, as in "Fox 2".
    return say("{name} {number}", name=name, number=number)


def all_of(items: Iterable[Words]) -> Listing:
    """A list that ends with "and"."""
    return Listing(tuple(items), "and")


def one_of(items: Iterable[Words]) -> Listing:
    """A list that ends with "or"."""
    return Listing(tuple(items), "or")


def paragraph(*sentences: Words | None) -> Paragraph:
    """A paragraph of these sentences, leaving out any that are None."""
    return Paragraph(tuple(filter(None, sentences)))


class Language:
    """Turns messages into text. `code` is the name of its catalogue, such as `en`."""

    def __init__(self, code: str, translations: NullTranslations) -> None:
        self.code, self.translations = code, translations

    def text(self, words: Words | int) -> str:
        """The finished text."""
        if isinstance(words, Message):
            arguments = {name: self.text(value) for name, value in words.arguments}
            text = self._template(words).format_map(arguments)
            return self._unlike(text, words.unlike) if words.unlike else text
        if isinstance(words, Listing):
            return self.text(_nested(words))
        if isinstance(words, Paragraph):
            return " ".join(map(self.text, words.sentences))
        return str(words)

    def _unlike(self, name: str, taken: frozenset[str]) -> str:
        names = (name, *(self.text(numbered(name, number)) for number in range(2, 6)))
        return next(each for each in names if each.casefold() not in taken)

    def _template(self, message: Message) -> str:
        if message.plural is not None:
            count = message.arguments[0][1]
            assert isinstance(count, int)
            return self.translations.ngettext(message.template, message.plural, count)
        if message.context is not None:
            return self.translations.pgettext(message.context, message.template)
        return self.translations.gettext(message.template)


ENGLISH = Language("en", NullTranslations())


def _nested(listing: Listing) -> Words:
    """A list as messages of two items each, so that a catalogue decides its commas too."""
    if len(listing.items) < 2:
        return listing.items[0] if listing.items else ""
    first, *middle, last = listing.items
    for item in middle:
        first = say_as("list", "{first}, {next}", first=first, next=item)
    if listing.last == "and" and isinstance(last, str) and _I_SOUND.match(last):
        # Translators: Spanish says "Ana e Inés". Most languages repeat the plain one.
        return say_as("list, before the sound i", "{first} and {last}", first=first, last=last)
    if listing.last == "and":
        return say_as("list", "{first} and {last}", first=first, last=last)
    return say_as("list", "{first} or {last}", first=first, last=last)
