"""The actions that a state offers a device: those that it may take, and that would do something."""

from trouble.engine.pieces import Colour
from trouble.table.permissions import Rights
from trouble.table.seats import Chair
from trouble.table.views.shapes import Actions

# A creator who has only just left may be reloading the page, so for a while whoever stands in is
# offered nothing that would be hard to undo.
_HARD_TO_UNDO, _HARD_TO_UNDO_FOR_A_SEAT = ("end", "arrange", "close"), ("open", "remove")


class Offers:
    """What a page should show one device, for as long as only pops and moves happen."""

    def __init__(self, rights: Rights, *, host_just_left: bool) -> None:
        self._rights = rights
        self._held_back = _HARD_TO_UNDO if host_just_left else ()
        self._seats: dict[Colour, list[str]] = {}
        for colour, chair in rights.table.chairs.items():
            waits = host_just_left and colour not in rights.seats
            if offered := [
                action
                for action in _useful_for(chair, rights)
                if not (waits and action in _HARD_TO_UNDO_FOR_A_SEAT)
                and not rights.against_seat(action, colour)
            ]:
                self._seats[colour] = offered
        self._known: dict[tuple[object, ...], Actions] = {}

    def actions(self, turn: Colour | None, moves: int) -> Actions:
        """The actions now, when it is this colour's turn and it has so many moves."""
        rights = self._rights
        table = rights.table
        # All that a pop or a move can change, of what `Rights` looks at.
        may_undo = table.chooser in rights.seats
        moment = turn, min(moves, 2), may_undo, table.anyone_moved, table.hurried
        if moment not in self._known:
            useful = (action for action in _useful(rights) if action not in self._held_back)
            offered = [action for action in useful if not rights.against(action)]
            self._known[moment] = Actions(table=offered, seats=self._seats)
        return self._known[moment]


def _useful(rights: Rights) -> list[str]:
    table = rights.table
    if table.turn is None:
        return ["rematch", "play_on", "arrange", "close", "adjust", "react"]
    step = ["pop"] if not table.game.position.die else ["move"] if table.hint else ["move", "hint"]
    pause = "resume" if table.paused else "pause"
    return [*step, "take_back", pause, "nudge", "end", "arrange", "adjust", "react"]


def _useful_for(chair: Chair, rights: Rights) -> tuple[str, ...]:
    if chair.kind == "open":
        return "reclaim", "sit", "lend", "remove"
    if chair.bot:
        return "reclaim", "rename", "open"
    if rights.table.phase == "lobby" and chair.colour in rights.seats:
        return "rename", "open"
    return "reclaim", "rename", "lend", "open"
