"""A table's states, for the viewers that read one language."""

from collections.abc import Set

from trouble.engine.messages import Language
from trouble.table import views
from trouble.table.needs import Viewer
from trouble.table.offers import Offers
from trouble.table.rights import Rights
from trouble.table.shapes import Actions, EventView, State, You
from trouble.table.state import Table
from trouble.table.terms import PROTOCOL, Device

_PAST_EVENTS = 60


class Presenter:
    """Keeps what pops and moves do not change. After anything else, the host makes a new one."""

    def __init__(
        self, table: Table, present: Set[str], language: Language, *, host_just_left: bool
    ) -> None:
        self.telling = views.telling_at(table, language)
        self._table, self._present, self._host_just_left = table, present, host_just_left
        self._seats = views.seat_views(table, present, language)
        self._devices: dict[Device, tuple[You, Offers]] = {}

    def send(
        self, viewers: list[Viewer], events: list[EventView], *, with_past: bool, outage: bool
    ) -> None:
        """Show viewers the table as it stands. A device's screens share one state."""
        table, past = self._table, None
        view = views.table_view(table, self.telling, self._seats, outage=outage)
        if with_past:
            past = self.telling.step(None, tuple(table.recent_events(_PAST_EVENTS)))
        states: dict[Device, State] = {}
        for viewer in viewers:
            if (state := states.get(viewer.device)) is None:
                you, offers = self._devices.get(viewer.device) or self._meet(viewer.device)
                actions = offers.actions(view.turn, len(view.moves))
                state = states[viewer.device] = State(
                    type="state",
                    protocol=PROTOCOL,
                    table=view,
                    events=events,
                    past=past,
                    you=you,
                    actions=Actions(table=[], seats={}) if outage else actions,
                )
            viewer.send(state)

    def _meet(self, device: Device) -> tuple[You, Offers]:
        rights = Rights(self._table, device, self._present)
        you = You(seats=rights.seats, host=rights.is_host, lost=rights.lost or None)
        self._devices[device] = you, Offers(rights, host_just_left=self._host_just_left)
        return self._devices[device]
