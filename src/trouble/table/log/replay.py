"""Reading a stored log. Whatever does not add up raises `Damaged`, and is never played on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trouble.engine.errors import TroubleError
from trouble.engine.events import Event
from trouble.engine.messages import say_count
from trouble.table.log import entries
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.ports import Logged
from trouble.table.refusal import Damaged, Refusal
from trouble.table.state import Table

# A table's entries, from its first or from a checkpoint. It can be gone through more than once.
Steps = Iterable[entries.Entry | Checkpoint]


class Row(NamedTuple):
    """An entry as it is stored, not yet checked. `key` names the command that made it."""

    version: int
    text: str
    key: str | None = None


@dataclass(frozen=True)
class LogPart:
    """Stored entries, from version 1 or from a checkpoint's own version."""

    rows: Sequence[Row]
    checkpoint: Checkpoint | None = None

    @property
    def size(self) -> int:
        """The length of its text."""
        return sum(len(str(row.text)) for row in self.rows)

    def __iter__(self) -> Iterator[entries.Entry | Checkpoint]:
        first = self.checkpoint.version if self.checkpoint else 1
        if not self.rows:
            raise Damaged(first)
        for expected, row in enumerate(self.rows, first):
            entry = _parsed(row, expected)
            yield self.checkpoint if self.checkpoint and expected == first else entry


def logged(rows: Sequence[Row], first: int) -> list[Logged]:
    """Rows as a host takes them. They must be the versions from `first` on."""
    return [Logged(v, row.key, _parsed(row, v)) for v, row in enumerate(rows, first)]


def _parsed(row: Row, expected: int) -> entries.Entry:
    try:
        if row.version == expected:
            return entries.from_text(row.text)
    except ValueError:
        pass
    raise Damaged(expected)


def begin(log: Steps) -> tuple[Table, Iterator[entries.Next]]:
    """The table as a log begins, and the entries that are still to `add`."""
    steps = iter(log)
    start = next(steps, None)
    try:
        if isinstance(start, entries.First | Checkpoint) and _is_seated(table := Table(start)):
            return table, (_next(table, entry) for entry in steps)
    except (TroubleError, ValueError, KeyError):
        pass
    raise Damaged(start.version if isinstance(start, Checkpoint) else 1)


def add(table: Table, entry: entries.Entry) -> tuple[Event, ...]:
    """Apply an entry, if it can come next. After `Damaged`, the table is not to be used."""
    version = table.version + 1
    try:
        if _can_follow(table, entry):
            return table.apply(entry)
    except (TroubleError, ValueError, KeyError):
        pass
    raise Damaged(version)


def replay(log: Steps, until_round: int | None = None, *, until_version: int = 0) -> Table:
    """The table that a log adds up to, or that it did at the end of a round or at a version."""
    table, rest = begin(log)
    while not 0 < until_version <= table.version and (entry := next(rest, None)):
        if table.round == until_round and table.begins_round(entry):
            break
        add(table, entry)
    return table


def round_of(log: Steps, number: int | None) -> Table:
    """The table at the end of the round that somebody asked for, or else as it stands."""
    table = replay(log, number)
    if number not in (None, table.round):
        raise Refusal(
            "unknown",
            say_count(
                "This table has had only {count} game so far.",
                "This table has had only {count} games so far.",
                table.round,
            ),
        )
    return table


def last_good(log: Steps) -> Table:
    """The table as far as its log adds up. Raises `Damaged` only if none of it does."""
    try:
        return replay(log)
    except Damaged as damage:
        return replay(log, until_version=max(damage.version - 1, 1))


def _next(table: Table, entry: entries.Entry | Checkpoint) -> entries.Next:
    if not isinstance(entry, entries.Next):
        raise Damaged(table.version + 1)
    return entry


def _is_seated(table: Table) -> bool:
    return table.seats.keys() == set(table.game.position.colours)


def _can_follow(table: Table, entry: entries.Entry) -> bool:
    """What `Table.apply` takes on trust. The game itself checks its pops and moves."""
    match entry:
        case entries.Pop(die):
            return table.turn is not None and 1 <= die <= 6
        case entries.Move() | entries.End() | entries.Nudge() | entries.TimeUp():
            return table.turn is not None
        case entries.Hint(source):
            return table.turn is not None and source in map(str, table.game.position.moves)
        case entries.Doubt(source, better):
            legal = set(map(str, table.game.position.moves))
            return table.is_tutored and source != better and {source, better} <= legal
        case entries.Rematch():
            return table.phase == "over"
        case entries.Ask() | entries.Agree() | entries.NotNow() | entries.LeaveOut():
            return set(entry.colours) <= table.seats.keys() and _can_be_said(table, entry)
        case entries.Arrange():
            return table.phase == "over" or not table.anyone_moved
        case entries.Close():
            return table.phase == "lobby"
        case entries.Remove(colour):
            return table.phase == "lobby" and table.seats[colour].kind == "open"
        case entries.Reclaim(colour) | entries.Dress(colour) | entries.Tutor(colour):
            return table.seats[colour].holder is not None
    return True


def _can_be_said(table: Table, entry: entries.Ask | entries.Answer) -> bool:
    if isinstance(entry, entries.LeaveOut):
        return bool(entry.without) and entry.without == table.holding_up
    if not isinstance(entry, entries.Ask):
        return table.question is not None
    if table.phase != "over" or (entry.what == "arrange") != bool(entry.change):
        return False
    if entry.change:
        return _is_seated(table.after(entry.change))
    return entry.what == "rematch" or table.game.can_play_on
