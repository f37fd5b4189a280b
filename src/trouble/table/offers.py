"""The actions that a state offers a device: those that it may take, and that would do something."""

from trouble.table.chairs import Chair
from trouble.table.rights import Rights
from trouble.table.shapes import Actions


def actions(rights: Rights) -> Actions:
    """What a page should show this device."""
    table = rights.table
    seats = {
        colour: [a for a in _useful_for(chair, rights) if not rights.against_seat(a, colour)]
        for colour, chair in table.chairs.items()
    }
    return Actions(
        table=[action for action in _useful(rights) if not rights.against(action)],
        seats={colour: offered for colour, offered in seats.items() if offered},
    )


def _useful(rights: Rights) -> list[str]:
    table = rights.table
    if table.turn is None:
        return ["rematch", "play_on", "adjust", "react"]
    step = ["pop"] if not table.game.position.die else ["move"] if table.hint else ["move", "hint"]
    return [*step, "take_back", "resume" if table.paused else "pause", "end", "adjust", "react"]


def _useful_for(chair: Chair, rights: Rights) -> tuple[str, ...]:
    if chair.kind == "open":
        return "sit", "lend", "remove"
    if chair.bot:
        return "reclaim", "open"
    waiting = rights.table.phase == "lobby" and chair.colour in rights.seats
    return ("open",) if waiting else ("lend", "open")
