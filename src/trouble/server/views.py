"""A table as clients see it. No token or hash gets in here."""

from collections.abc import Iterable, Set
from functools import lru_cache

from trouble.engine.events import Blocked, Event, ExtraPop, Moved, Popped, PoppedForStart, as_json
from trouble.engine.game import can_play_on, recent_events
from trouble.engine.pieces import Colour
from trouble.engine.position import Position, peg_texts
from trouble.engine.rules import Rules
from trouble.narration.events import sentence
from trouble.narration.moves import briefly, move_label, why_stuck
from trouble.narration.rules import rules_title
from trouble.narration.words import Names, names_of
from trouble.server import pace
from trouble.server.authority import host_of
from trouble.server.protocol import BoardView, EventView, Frame, MoveView, Pace, SeatView, TableView
from trouble.server.table import Entry, Table

# These recur from table to table, and a state is sent for every pop and every move.
_title = lru_cache(maxsize=256)(rules_title)
_options = lru_cache(maxsize=256)(lambda rules: rules.options)
_fields = lru_cache(maxsize=8192)(as_json)
_NOTICES = {
    "take_back": "{name} takes the move back.",
    "sit": "{name} sits down.",
    "lend": "A bot plays for {name}.",
    "reclaim": "{name} is back.",
    "open": "The {colour} seat is open.",
    "remove": "The {colour} seat is removed.",
    "pause": "The game is paused.",
    "resume": "The game goes on.",
    "end": "The game ends here.",
    "play_on": "Play goes on for places.",
    "rematch": "A new game begins.",
    "hint": "A hint for {name}: {advice}",
}


def shown_names(table: Table) -> Names:
    """Names for sentences. One that is written right to left must not turn its sentence round."""
    names = names_of(table.game.seats)
    return {c: name if max(name) < "\u0590" else f"\u2068{name}\u2069" for c, name in names.items()}


def table_view(table: Table, present: Set[str], *, outage: bool = False) -> TableView:
    """Everything about a table that is the same for every screen."""
    game, names = table.game, shown_names(table)
    position, rules = game.position, game.position.rules
    recent = recent_events(game, 60)[::-1]
    last_pop = next((e for e in recent if isinstance(e, Popped | PoppedForStart)), None)
    last_move = next((e for e in recent if isinstance(e, Moved)), None)
    if last_pop is None and position.die and position.turn:
        last_pop = Popped(position.turn, position.die, position.power)
    return TableView(
        version=table.version,
        round=table.round,
        phase=table.phase,
        title=_title(rules),
        options=_options(rules),
        seats=seat_views(table, present),
        position=str(position),
        board=board_view(position),
        turn=table.turn,
        moves=move_views(position, names) if table.turn else [],
        stuck={str(peg.source): why_stuck(peg, rules, names) for peg in position.stuck},
        last_pop=event_view(last_pop, rules, names, table.pace) if last_pop else None,
        last_move=event_view(last_move, rules, names, table.pace) if last_move else None,
        take_back=table.chooser,
        hint=table.hint,
        can_play_on=can_play_on(game),
        paused=table.paused,
        outage=outage,
        pace=table.pace,
        hints=table.hints,
    )


def seat_views(table: Table, present: Set[str]) -> list[SeatView]:
    """The seats, clockwise from red."""
    host, wins = host_of(table, present), table.wins
    return [
        SeatView(
            colour=chair.colour,
            kind=chair.kind,
            name=chair.name,
            animal=chair.animal,
            bot=chair.bot,
            away=chair.holder is not None and chair.holder not in present,
            host=chair.holder == host,
            wins=wins[chair.colour],
        )
        for chair in (table.chairs[seat.colour] for seat in table.game.seats)
    ]


def board_view(position: Position) -> BoardView:
    """The pegs and shields."""
    shields = {c: position.shield(c) for c in position.colours} if position.rules.power_die else {}
    return BoardView(
        pegs=peg_texts(position),
        shields={colour: str(place) for colour, place in shields.items() if place is not None},
    )


def move_views(position: Position, names: Names) -> list[MoveView]:
    """The legal moves, each with its label."""
    return [MoveView(**_fields(m), label=move_label(position, m, names)) for m in position.moves]


def event_view(event: Event, rules: Rules, names: Names, speed: Pace) -> EventView:
    """An event with its sentence, its caption and its time."""
    caption = None
    if isinstance(event, Blocked):
        caption = briefly(event.reason, rules)
    elif isinstance(event, ExtraPop):
        caption = "Double Trouble! Pop again" if event.reason == "double_trouble" else "Pop again!"
    text, ms = sentence(event, rules, names), pace.event_ms(event, speed)
    return EventView(**_fields(event), text=text, caption=caption, ms=ms)


def event_views(table: Table, events: Iterable[Event]) -> list[EventView]:
    """The current game's events, at the table's pace."""
    rules, names = table.game.position.rules, shown_names(table)
    return [event_view(event, rules, names, table.pace) for event in events]


def frame(position: Position, events: Iterable[Event], names: Names, speed: Pace) -> Frame:
    """One step of a replay: what happened, and the position that it left."""
    told = [event_view(event, position.rules, names, speed) for event in events]
    return Frame(board=board_view(position), events=told, moves=move_views(position, names))


def notice(table: Table, entry: Entry) -> list[EventView]:
    """What to say about an entry that is not a pop or a move, once it has been applied."""
    kind = entry["kind"]
    if kind not in _NOTICES:
        return []
    colour: Colour | None = table.turn if kind in ("take_back", "hint") else entry.get("colour")
    name = shown_names(table).get(colour, "") if colour else ""
    text = _NOTICES[kind].format(name=name, colour=colour, advice=entry.get("advice"))
    if kind == "lend" and colour and not table.chairs[colour].holder:
        text = f"A bot takes the {colour} seat."
    return [EventView(kind=kind, text=text, colour=colour, caption=entry.get("why"))]
