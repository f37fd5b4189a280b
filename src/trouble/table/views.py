"""A table as clients see it, in one language. No token or hash gets in here."""

from collections.abc import Iterable, Set
from dataclasses import fields
from functools import lru_cache
from typing import Any, NamedTuple, Self

from trouble.coach.hints import reason
from trouble.engine import core
from trouble.engine.events import Event, Moved, Popped, PoppedForStart, as_json
from trouble.engine.game import can_play_on
from trouble.engine.messages import Language, Words
from trouble.engine.pieces import PLACE_AT, SPACE_OF, Move, places_in
from trouble.engine.position import Position, peg_texts
from trouble.engine.rules import Rules, rules_code, written_options
from trouble.narration import remarks
from trouble.narration.board import read_board
from trouble.narration.cards import card
from trouble.narration.events import caption, sentence
from trouble.narration.moves import move_label, why_stuck
from trouble.narration.rules import rule_sections, rules_title
from trouble.narration.words import Names, told_apart
from trouble.table import head_starts, pace
from trouble.table.chairs import Chair
from trouble.table.rights import Rights, host_of, is_away
from trouble.table.shapes import (
    BoardView,
    BumpView,
    Details,
    EventView,
    FinisherView,
    Frame,
    HeadStartView,
    MoveView,
    RuleLine,
    RuleSection,
    SeatView,
    TableView,
)
from trouble.table.state import Table
from trouble.table.terms import Device, Pace

_RECENT = 60  # Events in which to look for the last pop and the last move.
_EVENT_FIELDS = {field.name for field in fields(EventView)}


def shown_names(table: Table) -> Names:
    """Names for sentences about the game."""
    return for_sentences(table.game_names)


def sitters(table: Table) -> Names:
    """Names for sentences about the seats, which may have changed hands since the game ended."""
    return for_sentences(table.names)


def for_sentences(names: Names) -> Names:
    """Seats' names, fit to stand in a sentence."""
    return told_apart({colour: _isolated(name) for colour, name in names.items()})


def table_view(
    table: Table, present: Set[str], language: Language, *, outage: bool = False
) -> TableView:
    """Everything about a table that is the same for every screen with this language."""
    game, telling = table.game, Telling.at(table, language)
    names = telling.names
    position, rules = game.position, game.position.rules
    recent = table.recent_events(_RECENT)[::-1]
    last_pop = next((e for e in recent if isinstance(e, Popped | PoppedForStart)), None)
    last_move = next((e for e in recent if isinstance(e, Moved)), None)
    if last_pop is None and position.die and position.turn:
        last_pop = Popped(position.turn, position.die, position.power)
    hinted = next((move for move in position.moves if str(move) == table.hint), None)
    return TableView(
        version=table.version,
        round=table.round,
        phase=table.phase,
        title=table.rules_name or _title(rules, table.edition, language),
        options=_options(rules),
        seats=seat_views(table, present, language),
        position=str(position),
        board=board_view(position),
        turn=table.turn,
        moves=move_views(position, names, language) if table.turn else [],
        stuck={str(p.source): language.text(why_stuck(p, rules, names)) for p in position.stuck},
        last_pop=telling.event(last_pop) if last_pop else None,
        last_move=telling.event(last_move) if last_move else None,
        take_back=table.chooser,
        hint=table.hint,
        hint_reason=language.text(reason(position, hinted, names)) if hinted else None,
        can_play_on=can_play_on(game),
        paused=table.paused,
        outage=outage,
        pace=table.pace,
        hints=table.hints,
        timer=table.timer,
        nudged=table.nudged,
        closed=table.closed,
        finishers=[
            FinisherView(
                colour=colour, name=language.text(name), face=look.face, hat=look.hat, wins=wins
            )
            for colour, (_, name, look, wins) in table.finishers.items()
        ]
        or None,
    )


def details(
    table: Table, present: Set[str], asker: Device | None, language: Language, *, outage: bool
) -> Details:
    """The table, with its board and its rules in sentences."""
    position, text = table.game.position, language.text
    return Details(
        table=table_view(table, present, language, outage=outage),
        board=[text(line) for line in read_board(position, shown_names(table))],
        rules=[
            RuleSection(
                title=text(section.title),
                lines=[
                    RuleLine(text=text(line.text), mark=text(line.mark)) for line in section.lines
                ],
            )
            for section in rule_sections(position.rules)
        ],
        your_seats=Rights(table, asker, present).seats if asker else [],
    )


def seat_views(table: Table, present: Set[str], language: Language) -> list[SeatView]:
    """The seats, clockwise from red."""
    host = host_of(table, present)
    return [
        SeatView(
            colour=chair.colour,
            kind=chair.kind,
            name=language.text(table.names[chair.colour]),
            animal=chair.animal,
            bot=chair.bot,
            away=is_away(chair, present),
            host=chair.holder == host,
            wins=table.score.of(table.names[chair.colour]),
            stand_in=chair.personal and chair.bot is not None,
            face=table.looks[chair.colour].face,
            hat=table.looks[chair.colour].hat,
            little=chair.little,
            named=bool(chair.name),
            head_start=_head_start(table, chair, language),
        )
        for chair in (table.chairs[seat.colour] for seat in table.game.seats)
    ]


def _head_start(table: Table, chair: Chair, language: Language) -> HeadStartView | None:
    if (start := chair.head_start) is None:
        return None
    text = language.text(head_starts.told(start, sitters(table)[chair.colour]))
    return HeadStartView(on_start=start.on_start, in_finish=start.in_finish, text=text)


def board_view(position: Position) -> BoardView:
    """The pegs and shields, on the board that the rules call for."""
    shields = {c: position.shield(c) for c in position.colours} if position.rules.power_die else {}
    return BoardView(
        pegs=peg_texts(position),
        shields={colour: str(place) for colour, place in shields.items() if place is not None},
        **printed_on_board(position.rules),
    )


@lru_cache(maxsize=256)
def printed_on_board(rules: Rules) -> dict[str, Any]:
    """The fields of a `BoardView` that depend on the rules alone."""
    doubles = places_in(core.DOUBLE_TROUBLE_SPACES) if rules.double_trouble else []
    ends = places_in(core.WARP_SPACES) if rules.warps else []
    far = {end: PLACE_AT[core.warped(rules_code(rules), SPACE_OF[end])] for end in ends}
    return {
        "doubles": tuple(map(str, doubles)),
        "warps": tuple((str(end), str(far[end])) for end in ends if end < far[end]),
        "power_die": rules.power_die,
    }


def move_views(position: Position, names: Names, language: Language) -> list[MoveView]:
    """The legal moves, each with its label and its card."""
    views = []
    for move in position.moves:
        label, (shows, brief) = move_label(position, move, names), card(position, move, names)
        texts: dict[str, Any] = {"label": language.text(label), "brief": language.text(brief)}
        views.append(MoveView(**_move_fields(move), **texts, shows=shows))
    return views


class Telling(NamedTuple):
    """How a game's events are told: with which names, how fast, and in which language."""

    rules: Rules
    names: Names
    speed: Pace
    language: Language
    chairs: pace.Chairs | None = None

    @classmethod
    def at(cls, table: Table, language: Language) -> Self:
        """As a live table tells them."""
        rules = table.game.position.rules
        return cls(rules, shown_names(table), table.pace, language, table.chairs)

    def event(self, event: Event) -> EventView:
        """An event with its sentence, its caption and its time."""
        brief = caption(event, self.rules)
        return EventView(
            **_event_fields(event),
            text=self.language.text(sentence(event, self.rules, self.names)),
            caption=self.language.text(brief) if brief else None,
            ms=pace.event_ms(event, self.speed, self.chairs),
        )

    def step(self, before: Position | None, events: tuple[Event, ...]) -> list[EventView]:
        """The events of one pop or move, with any remarks on it if `before` is known."""
        told = [self.event(event) for event in events]
        if before is None or not events or not isinstance(events[0], Popped | Moved):
            return told
        if limit := remarks.of_limit(before, events):
            told.insert(-1, self._remark("no_extra_pop", limit, before))
        if power := remarks.of_power(before, events):
            told.insert(1, self._remark("power", power, before))
        return told

    def _remark(self, kind: str, words: Words, before: Position) -> EventView:
        text, ms = self.language.text(words), pace.remark_ms(self.speed)
        return EventView(kind=kind, text=text, caption=text, colour=before.turn, ms=ms)


def frame(
    position: Position,
    events: Iterable[Event],
    names: Names,
    speed: Pace,
    language: Language,
    before: Position | None = None,
) -> Frame:
    """One step of a replay: what happened, and the position that it left."""
    told = Telling(position.rules, names, speed, language).step(before, tuple(events))
    return Frame(
        board=board_view(position), events=told, moves=move_views(position, names, language)
    )


def _isolated(name: Words) -> Words:
    """A name that is written right to left must not turn its sentence round."""
    return f"\u2068{name}\u2069" if isinstance(name, str) and max(name) >= "\u0590" else name


# What follows recurs from table to table, and a state is sent for every pop and every move.


@lru_cache(maxsize=256)
def _title(rules: Rules, edition: str | None, language: Language) -> str:
    return language.text(rules_title(rules, edition))


@lru_cache(maxsize=256)
def _options(rules: Rules) -> dict[str, Any]:
    return written_options(rules)  # An older client can read any game that it could before.


@lru_cache(maxsize=8192)
def _event_fields(event: Event) -> dict[str, Any]:
    return {name: value for name, value in as_json(event).items() if name in _EVENT_FIELDS}


@lru_cache(maxsize=8192)
def _move_fields(move: Move) -> dict[str, Any]:
    return {
        "source": str(move.source),
        "target": str(move.target),
        "path": [str(place) for place in move.path],
        "bumps": [BumpView(colour=bump.colour, place=str(bump.place)) for bump in move.bumps],
    }
