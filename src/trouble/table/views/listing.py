"""A table at a glance. A glance can be kept, so that a list of games replays none of them."""

from dataclasses import dataclass

from trouble.engine.messages import Language, Words, all_of, say, say_count
from trouble.engine.pieces import Colour
from trouble.narration.events import wins
from trouble.narration.words import Names, players
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.names import for_sentences, shown_names
from trouble.table.score import leaders
from trouble.table.seats import TableSeat, titles
from trouble.table.state import Table
from trouble.table.types import Device, Phase
from trouble.table.views import build
from trouble.table.views.shapes import Listed


@dataclass(frozen=True, kw_only=True)
class Progress:
    """How far the current game has come. `best` won it if it is `won`, or else got furthest."""

    phase: Phase
    turn: Colour | None
    bot_is_due: bool  # A bot is to play, and a person after it.
    closed: bool
    paused: bool = False
    anyone_moved: bool
    won: bool
    best: tuple[Colour, ...]


@dataclass(frozen=True, kw_only=True)
class Glance:
    """`finishers` are the seats as they were when their game ended."""

    seating: Checkpoint
    finishers: tuple[TableSeat, ...]
    progress: Progress


def glance(table: Table) -> Glance:
    """All that a list needs of a table, in no language and for no device."""
    finishers = tuple(finisher.seat for finisher in table.finishers.values())
    return Glance(seating=table.checkpoint(), finishers=finishers, progress=_progress(table))


def listed(game: str, seen: Glance, updated: float, device: Device, language: Language) -> Listed:
    """A table as one line of a device's games."""
    table, turn = Table(seen.seating), seen.progress.turn
    chair = table.seats[turn] if turn else None
    mine = chair is not None and chair.holder in device.hashes and not chair.bot
    names = for_sentences(table.names | titles(seen.finishers, table.rules))
    return Listed(
        id=game,
        title=build.title(table, language),
        phase=seen.progress.phase,
        status=language.text(_status(seen.progress, names, table.seats)),
        seats=build.seat_views(table, set(), language),
        updated=updated,
        your_turn=mine and not (seen.progress.paused or table.players <= device.hashes),
    )


def listed_as_damaged(game: str, updated: float, language: Language) -> Listed:
    """The line for a table whose log does not add up."""
    return Listed(
        id=game,
        title="Trouble",
        phase="over",
        status=language.text(say("This game is damaged")),
        seats=[],
        updated=updated,
        your_turn=False,
        damaged=True,
    )


def status(table: Table) -> Words:
    """One line on where a table stands."""
    return _status(_progress(table), shown_names(table), table.seats)


def _progress(table: Table) -> Progress:
    game = table.game
    return Progress(
        phase=table.phase,
        turn=table.turn,
        bot_is_due=bool(table.turn and table.seats[table.turn].bot and table.has_people_racing),
        closed=table.closed,
        paused=table.paused,
        anyone_moved=table.anyone_moved,
        won=bool(game.position.winners),
        best=tuple(leaders(game, anyone_moved=table.anyone_moved)) if game.is_over else (),
    )


def _status(progress: Progress, names: Names, chairs: dict[Colour, TableSeat]) -> Words:
    if progress.closed:
        return say("The host has closed this table.")
    if progress.phase == "lobby":
        return say("Waiting for players")
    if progress.turn and chairs[progress.turn].kind == "open":
        return say("{name}'s seat is open", name=names[progress.turn])
    if progress.turn:
        return say("{name}'s turn", name=names[progress.turn])
    if progress.won:
        return wins(progress.best, names)
    if not progress.best:
        return (
            say("Everyone is level!")
            if progress.anyone_moved
            else say("Nobody moved, so nobody wins.")
        )
    who = players(progress.best, names)
    return say_count("{names} got furthest!", "{names} got furthest!", len(who), names=all_of(who))
