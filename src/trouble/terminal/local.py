"""The log, clock and dice that the terminal game gives to its `Host`."""

from collections.abc import Callable
from pathlib import Path

from trouble.engine.dice import Dice
from trouble.engine.errors import RecordError
from trouble.table.log import entries
from trouble.table.ports import Logged, Work
from trouble.table.refusal import Unavailable
from trouble.table.state import Table


class RecordLog:
    """A log kept as a record file. Saving before showing means that quitting cannot undo a pop."""

    is_shared = False

    def __init__(self, first: entries.Import, path: Path) -> None:
        self._saved, self._path = Table(first), path
        self.failure: RecordError | None = None

    @property
    def is_down(self) -> bool:
        return self.failure is not None

    async def append(self, logged: Logged) -> bool:
        self._saved.apply(logged.entry)
        try:
            self._saved.game.save(self._path)
        except RecordError as error:
            self.failure = error
            raise Unavailable from error
        return True

    async def read(self, after: int) -> list[Logged]:
        return []  # Nobody else writes to it.

    async def find(self, key: str, after: int) -> None:
        return None  # The terminal never sends a command twice.


class ManualClock:
    """Runs nothing by itself. `Session` reads `waiting`, pauses or asks for Enter, and runs it."""

    def __init__(self) -> None:
        self.waiting: tuple[float, Work] | None = None

    def now(self) -> float:
        return 0

    def later(self, seconds: float, work: Work) -> Callable[[], None]:
        self.waiting = seconds, work
        return self._call_off

    def _call_off(self) -> None:
        self.waiting = None


class RealDice(Dice):
    """Returns the faces that the players typed in from a real die."""

    def __init__(self) -> None:
        super().__init__()
        self.sides: list[int] = []

    def roll(self) -> int:
        return self.sides.pop(0)
