"""How a table stands, in brief. One is stored with every commit, so a list replays no log."""

from dataclasses import dataclass

from trouble.engine.pieces import Colour
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.score import leaders
from trouble.table.seats import TableSeat
from trouble.table.state import Table
from trouble.table.types import Phase


@dataclass(slots=True, kw_only=True)
class Progress:
    """How far the current game has come. `best` won it if it is `won`, or else got furthest."""

    phase: Phase
    turn: Colour | None
    bot_is_due: bool  # A bot is to play, and a person after it.
    closed: bool
    paused: bool = False
    anyone_moved: bool
    won: bool
    pops: int = 0
    best: tuple[Colour, ...]
    waiting_for: tuple[Colour, ...] = ()  # To agree to another game.


@dataclass(slots=True, kw_only=True)
class Summary:
    """`finishers` are the seats as they were when their game ended."""

    seating: Checkpoint
    finishers: tuple[TableSeat, ...]
    progress: Progress
    in_doubt: bool = False  # Damage has been found in the log since, so a list must check it.

    @property
    def version(self) -> int:
        """The version of the log that this describes."""
        return self.seating.version


def summarise(table: Table) -> Summary:
    """All that a list needs of a table, in no language and for no device."""
    finishers = tuple(finisher.seat for finisher in table.finishers.values())
    return Summary(seating=table.checkpoint(), finishers=finishers, progress=progress_of(table))


def progress_of(table: Table) -> Progress:
    """How far a table's current game has come."""
    game, turn = table.game, table.turn
    return Progress(
        phase=table.phase,
        turn=turn,
        bot_is_due=bool(turn and table.seats[turn].bot and table.has_people_racing),
        closed=table.closed,
        paused=table.paused,
        anyone_moved=table.anyone_moved,
        pops=game.pop_count,
        won=bool(game.position.winners),
        best=tuple(leaders(game, anyone_moved=table.anyone_moved)) if game.is_over else (),
        waiting_for=table.waiting_for,
    )
