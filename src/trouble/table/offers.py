"""The actions that a state offers a device: those that it may take, and that would do something."""

from trouble.table.chairs import Chair
from trouble.table.rights import Rights
from trouble.table.shapes import Actions


def actions(rights: Rights, *, host_just_left: bool = False) -> Actions:
    """What a page should show this device.

    A creator who has only just left may be reloading the page, so for a while whoever stands in
    is offered nothing that would be hard to undo.
    """
    table = rights.table
    seats = {
        colour: [a for a in _useful_for(chair, rights) if not rights.against_seat(a, colour)]
        for colour, chair in table.chairs.items()
    }
    whole = [action for action in _useful(rights) if not rights.against(action)]
    if host_just_left:
        whole = [action for action in whole if action not in ("end", "arrange", "close")]
        for colour in seats.keys() - rights.seats:
            seats[colour] = [action for action in seats[colour] if action not in ("open", "remove")]
    return Actions(
        table=whole, seats={colour: offered for colour, offered in seats.items() if offered}
    )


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
