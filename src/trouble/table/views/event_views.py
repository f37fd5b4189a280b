"""A game's events as they are sent to screens, each with its text and its duration."""

from dataclasses import fields
from functools import lru_cache
from typing import Any

from trouble.engine.events import Blocked, Event, Moved, Popped, as_json
from trouble.engine.messages import Language, Words
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.narration import pointing, remarks
from trouble.narration.events import caption, sentence
from trouble.narration.words import Names
from trouble.table import pace
from trouble.table.types import Pace
from trouble.table.views.shapes import EventView

_EVENT_FIELDS = {field.name for field in fields(EventView)}
_CACHE_SIZE = 64  # Room for every pop and every turn passed, and for a few moves.


class EventDescriber:
    """Turns events into `EventView`s, for one set of names, one pace and one language."""

    def __init__(
        self,
        rules: Rules,
        names: Names,
        speed: Pace,
        language: Language,
        seats: pace.Seats | None = None,
    ) -> None:
        self.rules, self.names, self.speed, self.language = rules, names, speed, language
        self._seats = seats
        self._cache: dict[tuple[Event, pointing.Pegs], EventView] = {}

    def event(self, event: Event, pegs: pointing.Pegs = ()) -> EventView:
        """An event with its sentences and its time. `pegs` are its colour's, beforehand."""
        key = event, pegs
        view = self._cache.pop(key, None) or self._view(event, pegs)
        self._cache[key] = view  # Reinserted last, so the first is the least recently used.
        if len(self._cache) > _CACHE_SIZE:
            del self._cache[next(iter(self._cache))]
        return view

    def past(self, events: list[Event], after: Position) -> list[EventView]:
        """The latest events of a game that stands at `after`."""
        return list(map(self.event, events, pointing.pegs_before(events, after)))

    def step(self, before: Position | None, events: tuple[Event, ...]) -> list[EventView]:
        """The events of one pop or move, with any remarks on it if `before` is known."""
        views = [
            self.event(each, before.pegs(each.colour))
            if before and isinstance(each, Moved | Blocked)
            else self.event(each)
            for each in events
        ]
        if before is None or not events or not isinstance(events[0], Popped | Moved):
            return views
        if limit := remarks.of_limit(before, events):
            views.insert(-1, self._remark("no_extra_pop", limit, before))
        if power := remarks.of_power(before, events):
            views.insert(1, self._remark("power", power, before))
        return views

    def _view(self, event: Event, pegs: pointing.Pegs) -> EventView:
        shown = pointing.shown(event, pegs, self.rules, self.names) if pegs else None
        brief = caption(event, self.rules)
        return EventView(
            **_event_fields(event),
            text=self.language.text(sentence(event, self.rules, self.names)),
            caption=self.language.text(brief) if brief else None,
            shown=self.language.text(shown) if shown else None,
            ms=pace.event_ms(event, self.speed, self._seats),
        )

    def _remark(self, kind: str, words: Words, before: Position) -> EventView:
        text, ms = self.language.text(words), pace.remark_ms(self.speed)
        return EventView(kind=kind, text=text, caption=text, colour=before.turn, ms=ms)


@lru_cache(maxsize=8192)
def _event_fields(event: Event) -> dict[str, Any]:
    return {name: value for name, value in as_json(event).items() if name in _EVENT_FIELDS}
