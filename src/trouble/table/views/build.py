"""A table as clients see it, in one language. No view holds a token or its hash."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from trouble.coach.hints import reason
from trouble.engine import core
from trouble.engine.events import Event, Moved, Popped, PoppedForStart
from trouble.engine.messages import Language, Words, say
from trouble.engine.pieces import PLACE_AT, SPACE_OF, Move, places_in
from trouble.engine.position import Position, peg_texts
from trouble.engine.rules import Rules, rules_code
from trouble.narration.board import read_board
from trouble.narration.cards import card
from trouble.narration.moves import move_label
from trouble.narration.pointing import why_not
from trouble.narration.rules import based_on, marked_sections, rules_title
from trouble.narration.words import Names
from trouble.table import head_starts
from trouble.table.commands import tutor
from trouble.table.names import isolated, shown_names
from trouble.table.permissions import Presence
from trouble.table.score import Occupant
from trouble.table.seats import TableSeat
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views.event_views import EventDescriber
from trouble.table.views.questions import differences, question_view
from trouble.table.views.shapes import (
    BoardView,
    BumpView,
    Details,
    DoubtView,
    FinisherView,
    Frame,
    HeadStartView,
    MoveView,
    RuleLine,
    RuleSection,
    SeatView,
    TableView,
)

_RECENT = 60  # Events in which to look for the last pop and the last move.
_POPS = Popped, PoppedForStart


def describer_for(table: Table, language: Language) -> EventDescriber:
    """An `EventDescriber` for a table's current names, pace and seats."""
    rules = table.game.position.rules
    return EventDescriber(rules, shown_names(table), table.pace, language, table.seats)


def table_view(
    table: Table, describer: EventDescriber, seats: list[SeatView], *, outage: bool
) -> TableView:
    """Everything about a table that is the same for every screen with one language."""
    game, names, language = table.game, describer.names, describer.language
    position, rules, turn = game.position, describer.rules, table.turn
    last_pop, last_move = _last_pop_and_move(table)
    hinted = table.hint and next(move for move in position.moves if str(move) == table.hint)
    return TableView(
        version=table.version,
        round=table.round,
        phase=table.phase,
        title=title(table, language),
        options=rules.options,
        seats=seats,
        position=str(position),
        board=board_view(position),
        turn=turn,
        moves=move_views(position, names, language) if turn and position.die else [],
        stuck={str(p.source): language.text(why_not(p, position, names)) for p in position.stuck},
        last_pop=describer.event(last_pop) if last_pop else None,
        last_move=describer.event(last_move) if last_move else None,
        take_back=table.chooser,
        hint=table.hint,
        hint_reason=language.text(reason(position, hinted, names)) if hinted else None,
        doubt=_doubt_view(table, language),
        paused=table.paused,
        outage=outage,
        pace=table.pace,
        hints=table.hints,
        timer=table.timer,
        waited=table.timer if table.timed_out else None,
        timer_waits=table.timer_waits([s.colour for s in seats if not s.away]) or None,
        nudged=table.nudged,
        closed=table.closed,
        finishers=[
            FinisherView(colour=colour, name=language.text(name), wins=wins, **look._asdict())
            for colour, (_, name, look, wins) in table.finishers.items()
        ]
        or None,
        question=question_view(table, language),
        house_rules=_house_rules(table, language) if table.phase == "lobby" else (),
        changes=_changes(table, language),
    )


def _doubt_view(table: Table, language: Language) -> DoubtView | None:
    if (doubt := table.doubt) is None or table.hint or not table.is_tutored:
        return None
    why = language.text(tutor.why(table, doubt))
    return DoubtView(source=doubt.source, better=doubt.better, why=why)


def _house_rules(table: Table, language: Language) -> tuple[str, ...]:
    edition = Rules.edition(based_on(table.rules, table.edition)[0])
    return differences(edition, table.rules, language)


def _changes(table: Table, language: Language) -> tuple[str, ...]:
    if table.earlier_rules is None or table.anyone_moved:
        return ()
    return differences(table.earlier_rules, table.rules, language)


def title(table: Table, language: Language) -> str:
    """What a table's rules are called. Teams are added to a family's own name for them."""
    if not table.rules_name:
        return _title(table.rules, table.edition, language)
    if table.rules.teams:
        return language.text(say("{title}, in teams", title=isolated(table.rules_name)))
    return table.rules_name


def _last_pop_and_move(table: Table) -> tuple[Event | None, Event | None]:
    pop: Event | None = None
    move: Event | None = None
    for event in reversed(table.recent_events(_RECENT)):
        if isinstance(event, Moved):
            move = move or event
        elif isinstance(event, _POPS):
            pop = pop or event
        if pop and move:
            break
    position = table.game.position
    if pop is None and position.die and position.turn:
        pop = Popped(position.turn, position.die, position.power)
    return pop, move


def details(
    table: Table, present: Presence, asker: Device | None, language: Language, *, outage: bool
) -> Details:
    """The table, with its board and its rules in sentences."""
    position, text = table.game.position, language.text
    seats = seat_views(table, present, language)
    return Details(
        table=table_view(table, describer_for(table, language), seats, outage=outage),
        board=[text(line) for line in read_board(position, shown_names(table))],
        rules=[
            RuleSection(
                title=text(section.title),
                lines=[
                    RuleLine(text=text(line.text), mark=text(line.mark)) for line in section.lines
                ],
            )
            for section in marked_sections(position.rules, table.edition)
        ],
        your_seats=present.seats_of(asker) if asker else [],
    )


def seat_views(table: Table, present: Presence, language: Language) -> list[SeatView]:
    """The seats, clockwise from red."""
    seated = table.occupants
    return [_seat_view(seated[seat.colour], present, language) for seat in table.game.seats]


def as_played(table: Table, language: Language) -> list[SeatView]:
    """The seats, with whoever finished this game in them."""
    seated, here = (
        table.occupants | table.finishers,
        Presence(table, [Device("", frozenset(table.players))]),
    )
    return [_seat_view(seated[seat.colour], here, language) for seat in table.game.seats]


def _seat_view(occupant: Occupant, present: Presence, language: Language) -> SeatView:
    seat, name, look, wins = occupant
    return SeatView(
        colour=seat.colour,
        kind=seat.kind,
        name=language.text(name),
        animal=seat.animal,
        bot=seat.bot,
        away=present.is_away(seat),
        host=seat.holder == present.host,
        wins=wins,
        stand_in=seat.personal and seat.bot is not None,
        face=look.face,
        hat=look.hat,
        outfit=look.outfit,
        little=seat.little,
        named=bool(seat.name),
        head_start=_head_start(seat, name, language),
        tutor=seat.tutor,
    )


def _head_start(seat: TableSeat, name: Words, language: Language) -> HeadStartView | None:
    if (start := seat.head_start) is None:
        return None
    text = language.text(head_starts.describe(start, isolated(name)))
    return HeadStartView(
        on_start=start.on_start, in_finish=start.in_finish, steps=start.steps, text=text
    )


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


def frame(
    describer: EventDescriber,
    position: Position,
    events: Iterable[Event],
    before: Position | None = None,
) -> Frame:
    """One step of a replay: what happened, and the position that it left."""
    return Frame(
        board=board_view(position),
        events=describer.step(before, tuple(events)),
        moves=move_views(position, describer.names, describer.language),
    )


# These are cached, since a state is built for every pop and move at every table.


@lru_cache(maxsize=256)
def _title(rules: Rules, edition: str | None, language: Language) -> str:
    return language.text(rules_title(rules, edition))


@lru_cache(maxsize=8192)
def _move_fields(move: Move) -> dict[str, Any]:
    return {
        "source": str(move.source),
        "target": str(move.target),
        "path": [str(place) for place in move.path],
        "bumps": [BumpView(colour=bump.colour, place=str(bump.place)) for bump in move.bumps],
    }
