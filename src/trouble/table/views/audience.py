"""Who is watching a table, and what they are sent."""

from collections.abc import Callable

from trouble.engine.events import Event
from trouble.engine.messages import Language
from trouble.engine.position import Position
from trouble.table.log import entries
from trouble.table.permissions import Presence, Sender
from trouble.table.ports import Clock, Log, Viewer
from trouble.table.state import Table
from trouble.table.types import Device
from trouble.table.views.notices import notice
from trouble.table.views.presenter import Presenter
from trouble.table.views.shapes import EventView

_HOST_GRACE = 120.0  # Seconds after the creator leaves until a stand-in has all their powers.


class Audience:
    """A table's viewers on this server, and its devices on other servers."""

    def __init__(self, table: Table, log: Log, clock: Clock, *, takes_guests: bool) -> None:
        self.viewers: list[Viewer] = []
        self.here: frozenset[Device] = frozenset()  # The devices of those viewers.
        self.present = Presence(table, takes_guests=takes_guests)  # Also through other servers.
        self._table, self._log, self._clock = table, log, clock
        self._takes_guests = takes_guests
        self._remote: frozenset[Device] = frozenset()
        self._presenters: dict[Language, tuple[Presenter, list[Viewer]]] = {}
        self._cancel_grace: Callable[[], None] | None = None
        self._grace_over = self._last_was_step = False

    def sender(self, device: Device) -> Sender:
        """A device's standing at the table now. Offering and checking a command both use it."""
        return Sender(self._table, device, self.present, host_just_left=self._creator_just_left())

    def add(self, viewer: Viewer, waited: float | None) -> None:
        """Show a new viewer the table, its recent past, and how long its timer has run."""
        self.viewers.append(viewer)
        player_arrived = self._update_presence()
        presenter, _ = self._groups()[viewer.language]
        presenter.greet(viewer, waited, outage=self._log.is_down)
        if player_arrived:
            self.refresh(but=viewer)

    def remove(self, viewer: Viewer) -> None:
        """Forget a viewer."""
        self.viewers.remove(viewer)
        if self._update_presence():
            self.refresh()

    def dismiss(self) -> None:
        """Forget every viewer, and send them nothing."""
        self.viewers.clear()
        self._update_presence()

    def set_remote_devices(self, devices: frozenset[Device]) -> None:
        """Set which devices are at this table through other servers."""
        if devices != self._remote:
            self._remote = devices
            if self._update_presence():
                self.refresh()

    def refresh(self, but: Viewer | None = None) -> None:
        """Send the table as it stands."""
        for presenter, viewers in self._groups().values():
            if others := [viewer for viewer in viewers if viewer is not but]:
                presenter.send(others, [], outage=self._log.is_down)

    def broadcast(
        self, entry: entries.Entry, before: Position, events: tuple[Event, ...]
    ) -> list[EventView]:
        """Send everyone the state after an entry. Returns its events, in any one language."""
        is_step = isinstance(entry, entries.Pop | entries.Move) and not self._table.game.is_over
        # The first pop or move after another kind of entry may end that entry's effect.
        if not (is_step and self._last_was_step):
            self._update_presence()
        self._last_was_step = is_step
        shown: list[EventView] = []
        for language, (presenter, viewers) in self._groups().items():
            shown = presenter.describer.step(before, events) or notice(self._table, entry, language)
            presenter.send(viewers, shown, outage=self._log.is_down)
        return shown

    def _groups(self) -> dict[Language, tuple[Presenter, list[Viewer]]]:
        if not self._presenters:
            for language in dict.fromkeys(viewer.language for viewer in self.viewers):
                presenter = Presenter(self._table, self.present, language, self.sender)
                readers = [viewer for viewer in self.viewers if viewer.language is language]
                self._presenters[language] = presenter, readers
        return self._presenters

    def _update_presence(self) -> bool:
        """Work out `here` and `present` again. Returns whether a player has come or gone."""
        before = self.present
        self.here, self._presenters = frozenset(viewer.device for viewer in self.viewers), {}
        self.present = Presence(
            self._table, self.here | self._remote, takes_guests=self._takes_guests
        )
        self._creator_just_left()  # This starts the grace, or cancels it.
        return self.present.players != before.players

    def _creator_just_left(self) -> bool:
        """Whether the grace is running. It starts once a player is here without the creator."""
        if self.present.has_creator or not self.present.seats:
            if self._cancel_grace:
                self._cancel_grace()
            self._cancel_grace, self._grace_over = None, False
            return False
        self._cancel_grace = self._cancel_grace or self._clock.later(_HOST_GRACE, self._end_grace)
        return not self._grace_over

    async def _end_grace(self) -> None:
        self._grace_over, self._presenters = True, {}
        self.refresh()
