"""Who is watching a table, and what they are sent."""

from collections.abc import Callable

from trouble.engine.events import Event
from trouble.engine.messages import Language
from trouble.engine.position import Position
from trouble.table.log import entries
from trouble.table.permissions import Sender
from trouble.table.ports import Clock, Log, Viewer
from trouble.table.state import Table
from trouble.table.terms import Device
from trouble.table.views.notices import notice
from trouble.table.views.presenter import Presenter
from trouble.table.views.shapes import EventView

_HOST_GRACE = 120.0  # Seconds for which a creator who has left may well be straight back.


class Audience:
    """A host's own viewers, and word of the devices that other hosts have."""

    def __init__(self, table: Table, log: Log, clock: Clock, *, takes_guests: bool) -> None:
        self.viewers: list[Viewer] = []
        self.here: frozenset[str] = frozenset()  # The devices of those viewers.
        self.present: frozenset[str] = frozenset()  # Those, and the devices that are elsewhere.
        self._table, self._log, self._clock = table, log, clock
        self._takes_guests = takes_guests
        self._elsewhere: frozenset[str] = frozenset()
        self._presenters: dict[Language, tuple[Presenter, list[Viewer]]] = {}
        self._grace: Callable[[], None] | None = None  # Calls off the end of the creator's grace.
        self._grace_over = False

    def sender(self, device: Device) -> Sender:
        """A device's standing at the table now. Offering and checking a command both use it."""
        return Sender(
            self._table,
            device,
            self.present,
            host_just_left=self._creator_just_left(),
            takes_guests=self._takes_guests,
        )

    def add(self, viewer: Viewer, waited: float | None) -> None:
        """Show a new viewer the table, its recent past, and how long its timer has run."""
        self.viewers.append(viewer)
        is_news = self._count()
        presenter, _ = self._groups()[viewer.language]
        presenter.greet(viewer, waited, outage=self._log.is_down)
        if is_news:
            self.refresh(but=viewer)

    def remove(self, viewer: Viewer) -> None:
        """Forget a viewer."""
        self.viewers.remove(viewer)
        if self._count():
            self.refresh()

    def dismiss(self) -> None:
        """Forget every viewer, without a word."""
        self.viewers.clear()
        self._count()

    def hear_elsewhere(self, devices: frozenset[str]) -> None:
        """Note who is at this table through other hosts."""
        if devices != self._elsewhere:
            self._elsewhere = devices
            if self._count():
                self.refresh()

    def refresh(self, but: Viewer | None = None) -> None:
        """Send the table as it stands."""
        for presenter, viewers in self._groups().values():
            if others := [viewer for viewer in viewers if viewer is not but]:
                presenter.send(others, [], outage=self._log.is_down)

    def tell(
        self, entry: entries.Entry, before: Position, events: tuple[Event, ...], *, is_routine: bool
    ) -> list[EventView]:
        """Send what an entry did. Returns the events as one language tells them, for their times.

        A routine entry changed nothing but the game in play.
        """
        if not is_routine:
            self._presenters = {}
        told: list[EventView] = []
        for language, (presenter, viewers) in self._groups().items():
            told = presenter.telling.step(before, events) or notice(self._table, entry, language)
            presenter.send(viewers, told, outage=self._log.is_down)
        return told

    def _groups(self) -> dict[Language, tuple[Presenter, list[Viewer]]]:
        if not self._presenters:
            for language in dict.fromkeys(viewer.language for viewer in self.viewers):
                presenter = Presenter(self._table, self.present, language, self.sender)
                readers = [viewer for viewer in self.viewers if viewer.language is language]
                self._presenters[language] = presenter, readers
        return self._presenters

    def _count(self) -> bool:
        """Count the devices again. Returns whether a player has come or gone."""
        before = self.present
        self.here = frozenset().union(*(viewer.device.hashes for viewer in self.viewers))
        self.present, self._presenters = self.here | self._elsewhere, {}
        self._creator_just_left()  # This starts the grace, or cancels it.
        return bool((before ^ self.present) & self._table.players)

    def _creator_just_left(self) -> bool:
        """The grace runs from when another player first finds the creator gone."""
        if self._table.creator in self.present or not self.present & self._table.players:
            if self._grace:
                self._grace()
            self._grace, self._grace_over = None, False
            return False
        self._grace = self._grace or self._clock.later(_HOST_GRACE, self._end_grace)
        return not self._grace_over

    async def _end_grace(self) -> None:
        self._grace_over, self._presenters = True, {}
        self.refresh()
