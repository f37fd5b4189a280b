"""A table as one line in a list of games."""

from trouble.engine.messages import Language, Words, all_of, say, say_count
from trouble.engine.pieces import Colour
from trouble.narration.events import wins
from trouble.narration.words import Names, players
from trouble.table.log.summary import Progress, Summary, progress_of
from trouble.table.names import for_sentences, shown_names
from trouble.table.permissions import Presence
from trouble.table.seats import TableSeat, titles
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views import build, questions
from trouble.table.views.shapes import Listed


def listed(
    game: str, summary: Summary, updated: float, device: Device, language: Language
) -> Listed:
    """A table as one line of a device's games."""
    table, turn = Table(summary.seating), summary.progress.turn
    nobody = Presence(table)
    own = nobody.seats_of(device)
    is_mine = turn is not None and turn in own and not table.seats[turn].bot
    others = any(seat.holder and colour not in own for colour, seat in table.seats.items())
    is_awaited = is_mine and (others or not nobody.is_creator(device))
    is_awaited |= any(colour in own for colour in summary.progress.waiting_for)
    names = for_sentences(table.names | titles(summary.finishers, table.rules))
    line = _status(summary.progress, names, table.seats)
    if asked := summary.progress.waiting_for:
        line = questions.waiting(asked, for_sentences(table.names))
    return Listed(
        id=game,
        title=build.title(table, language),
        phase=summary.progress.phase,
        status=language.text(line),
        seats=build.seat_views(table, nobody, language),
        updated=updated,
        your_turn=is_awaited and not summary.progress.paused,
        pops=summary.progress.pops,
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
    return _status(progress_of(table), shown_names(table), table.seats)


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
