"""A table's states, for the viewers that read one language."""

from collections.abc import Callable
from dataclasses import replace

from trouble.engine.messages import Language
from trouble.engine.pieces import Colour
from trouble.table import commands
from trouble.table.permissions import Presence, Sender
from trouble.table.ports import Viewer
from trouble.table.state import Table
from trouble.table.types import PROTOCOL, Device
from trouble.table.views import build
from trouble.table.views.shapes import Actions, EventView, State, TableView, You

_PAST_EVENTS = 60


class Presenter:
    """Builds states, and caches what a run of pops and moves does not change.

    That is the seats, each device's `Sender`, and its actions for the seats. After any other
    change, `Audience` makes a new `Presenter`.
    """

    def __init__(
        self,
        table: Table,
        present: Presence,
        language: Language,
        sender: Callable[[Device], Sender],
    ) -> None:
        self.describer = build.describer_for(table, language)
        self._table, self._sender = table, sender
        self._seats = build.seat_views(table, present, language)
        self._devices: dict[Device, tuple[Sender, dict[Colour, list[str]]]] = {}

    def greet(self, viewer: Viewer, waited: float | None, *, outage: bool) -> None:
        """Show a new viewer the table, with its recent past."""
        view = build.table_view(self._table, self.describer, self._seats, outage=outage)
        state = self._state(viewer.device, replace(view, waited=view.waited or waited), [])
        state.past = self.describer.past(
            self._table.recent_events(_PAST_EVENTS), self._table.game.position
        )
        viewer.send(state)

    def send(self, viewers: list[Viewer], events: list[EventView], *, outage: bool) -> None:
        """Show viewers the table as it stands. A device's screens share one state."""
        view = build.table_view(self._table, self.describer, self._seats, outage=outage)
        states: dict[Device, State] = {}
        for viewer in viewers:
            if (state := states.get(viewer.device)) is None:
                state = states[viewer.device] = self._state(viewer.device, view, events)
            viewer.send(state)

    def _state(self, device: Device, view: TableView, events: list[EventView]) -> State:
        if device not in self._devices:
            sender = self._sender(device)
            self._devices[device] = sender, commands.seat_actions(sender)
        sender, for_seats = self._devices[device]
        actions = Actions(table=commands.table_actions(sender), seats=for_seats)
        return State(
            type="state",
            protocol=PROTOCOL,
            table=view,
            events=events,
            you=You(seats=sender.seats, host=sender.is_host, lost=sender.lost or None),
            actions=Actions(table=[], seats={}) if view.outage else actions,
        )
