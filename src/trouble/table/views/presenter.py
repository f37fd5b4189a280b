"""A table's states, for the viewers that read one language."""

from collections.abc import Set
from dataclasses import replace

from trouble.engine.messages import Language
from trouble.table.offers import Offers
from trouble.table.permissions import Rights
from trouble.table.ports import Viewer
from trouble.table.state import Table
from trouble.table.terms import PROTOCOL, Device
from trouble.table.views import build
from trouble.table.views.shapes import Actions, EventView, State, TableView, You

_PAST_EVENTS = 60


class Presenter:
    """Keeps what pops and moves do not change. After anything else, the host makes a new one."""

    def __init__(
        self, table: Table, present: Set[str], language: Language, *, host_just_left: bool
    ) -> None:
        self.telling = build.telling_at(table, language)
        self._table, self._present, self._host_just_left = table, present, host_just_left
        self._seats = build.seat_views(table, present, language)
        self._devices: dict[Device, tuple[You, Offers]] = {}

    def greet(self, viewer: Viewer, waited: float | None, *, outage: bool) -> None:
        """Show a new viewer the table, with its recent past."""
        view = build.table_view(self._table, self.telling, self._seats, outage=outage)
        state = self._state(viewer.device, replace(view, waited=view.waited or waited), [])
        state.past = self.telling.step(None, tuple(self._table.recent_events(_PAST_EVENTS)))
        viewer.send(state)

    def send(self, viewers: list[Viewer], events: list[EventView], *, outage: bool) -> None:
        """Show viewers the table as it stands. A device's screens share one state."""
        view = build.table_view(self._table, self.telling, self._seats, outage=outage)
        states: dict[Device, State] = {}
        for viewer in viewers:
            if (state := states.get(viewer.device)) is None:
                state = states[viewer.device] = self._state(viewer.device, view, events)
            viewer.send(state)

    def _state(self, device: Device, view: TableView, events: list[EventView]) -> State:
        you, offers = self._devices.get(device) or self._meet(device)
        actions = offers.actions(view.turn, len(view.moves))
        return State(
            type="state",
            protocol=PROTOCOL,
            table=view,
            events=events,
            you=you,
            actions=Actions(table=[], seats={}) if view.outage else actions,
        )

    def _meet(self, device: Device) -> tuple[You, Offers]:
        rights = Rights(self._table, device, self._present)
        you = You(seats=rights.seats, host=rights.is_host, lost=rights.lost or None)
        self._devices[device] = you, Offers(rights, host_just_left=self._host_just_left)
        return self._devices[device]
