"""Who may do what. A command that passes becomes an entry for the log; nothing changes here."""

from collections.abc import Set
from typing import NamedTuple

from trouble.engine.dice import Dice, roll_power
from trouble.engine.game import can_play_on
from trouble.engine.pieces import Colour, find_place
from trouble.engine.text import tidy_name
from trouble.server import setup
from trouble.server.protocol import Act, Adjust, ChangeSeat, Play, Sit
from trouble.server.refusal import Refusal
from trouble.server.table import Chair, Entry, Table

TableCommand = Act | Play | Sit | ChangeSeat | Adjust


class Device(NamedTuple):
    """Whoever is asking. `name` holds new seats; `hashes` is every token that it has shown."""

    name: str
    hashes: frozenset[str]


def seats_of(table: Table, device: Device) -> list[Colour]:
    """The colours that a device holds."""
    return [chair.colour for chair in table.chairs.values() if chair.holder in device.hashes]


def host_of(table: Table, present: Set[str]) -> str:
    """The creator, or the first player who is here while the creator is not."""
    candidates = [table.creator, *(chair.holder for chair in table.chairs.values())]
    return next((holder for holder in candidates if holder and holder in present), table.creator)


def pop_entry(table: Table, dice: Dice) -> Entry:
    """A fresh pop."""
    entry: Entry = {"kind": "pop", "die": dice.roll()}
    if table.rules.power_die and table.phase == "playing":
        entry["power"] = roll_power(dice)
    return entry


def decide(
    table: Table, command: TableCommand, device: Device, present: Set[str], dice: Dice
) -> Entry:
    """The entry for a command. A hint's entry still lacks its advice."""
    if isinstance(command, Sit):
        return _sit(table, command, device)
    is_host = host_of(table, present) in device.hashes
    if not (is_host or seats_of(table, device)):
        raise Refusal("forbidden", "You are watching. Only players can do that.")
    if isinstance(command, ChangeSeat):
        return _change_seat(table, command, device, is_host, present)
    if isinstance(command, Adjust):
        hints = table.hints if command.hints is None else command.hints
        return {"kind": "adjust", "pace": command.pace or table.pace, "hints": hints}
    # These mean the same whenever they arrive, and must get in between a fast bot's pops.
    if command.type not in ("pause", "resume", "end") and command.version != table.version:
        raise Refusal("stale", "The game has moved on since then.")
    if isinstance(command, Play) or command.type in ("pop", "hint", "take_back"):
        return _turn(table, command, device, dice)
    _check_ending(table, command, is_host)
    return {"kind": command.type}


def _require(condition: object, message: str, code: str = "illegal") -> None:
    if not condition:
        raise Refusal(code, message)


def _turn(table: Table, command: Act | Play, device: Device, dice: Dice) -> Entry:
    _require(table.phase != "lobby", "The game starts when every seat is taken.")
    position = table.game.position
    if command.type == "take_back":
        mine = table.chooser in seats_of(table, device)
        _require(mine, "Only your own choice of peg can be taken back, until the next pop.")
        return {"kind": "take_back"}
    _require(not table.paused, "The game is paused.", "paused")
    if table.turn is None:
        raise Refusal("illegal", "The game is over.")
    chair = table.chairs[table.turn]
    mine = chair.holder in device.hashes and not chair.bot
    _require(mine, f"It is {chair.name}'s turn.", "not_your_turn")
    if isinstance(command, Play):
        position.play(command.source)
        return {"kind": "move", "source": str(find_place(command.source))}
    if command.type == "hint":
        _require(table.hints, "Hints are switched off at this table.")
        _require(len(position.moves) > 1, "A hint needs a choice between moves.")
        return {"kind": "hint"}
    _require(not position.die, "Move a peg before popping.")
    return pop_entry(table, dice)


def _check_ending(table: Table, command: Act, is_host: bool) -> None:
    if command.type == "rematch":
        _require(table.phase == "over", "A rematch comes after the game has ended.")
    elif command.type == "play_on":
        _require(
            can_play_on(table.game), "Playing on needs a winner, and two colours still racing."
        )
    else:
        _require(table.turn, "No game is being played.")
        if command.type == "end":
            _require(is_host, "Only the host can end the game.", "forbidden")
            _require(command.version >= table.round_began, "That was another game.", "stale")


def _sit(table: Table, command: Sit, device: Device) -> Entry:
    free = [
        c for c in table.chairs.values() if c.kind == "open" and command.colour in (None, c.colour)
    ]
    _require(free, "That seat has been taken. You can watch the game.", "taken")
    chair = free[0]
    wish = tidy_name(command.name) or (command.animal or "").title() or chair.name
    return {
        "kind": "sit",
        "colour": chair.colour,
        "holder": device.name,
        "program": command.program,
        "name": setup.seat_name(wish, chair.colour, table.chairs.values(), table.rules),
        "animal": command.animal or (chair.animal if wish == chair.name else None),
    }


def _change_seat(
    table: Table, command: ChangeSeat, device: Device, is_host: bool, present: Set[str]
) -> Entry:
    _require(command.colour in table.chairs, f"There is no {command.colour} seat.")
    chair = table.chairs[command.colour]
    mine = chair.holder in device.hashes
    away = chair.holder is not None and chair.holder not in present
    entry: Entry = {"kind": command.type, "colour": chair.colour}
    if command.type == "reclaim":
        _require(mine and chair.bot, "Only a seat that you lent can be taken back.")
        return entry
    _require(mine or is_host, "Only the host can change another player's seat.", "forbidden")
    # Once play has begun, a person's name stays on the seat, whoever holds it.
    nameless = table.phase == "lobby" or chair.name.startswith(setup.bot_title(chair.bot or ""))
    if command.type == "remove":
        _check_removal(table, chair)
    elif command.type == "lend":
        _require(mine or away or not chair.holder, f"{chair.name} is here.", "forbidden")
        entry |= {"bot": setup.usable_bot(command.bot, table.game.position), "away": away}
        if not chair.holder and nameless:
            title = setup.bot_title(entry["bot"])
            entry["name"] = setup.seat_name(title, chair.colour, table.chairs.values(), table.rules)
    elif nameless:
        entry["name"] = setup.seat_name("", chair.colour, table.chairs.values(), table.rules)
    return entry


def _check_removal(table: Table, chair: Chair) -> None:
    _require(table.phase == "lobby", "A seat can be removed only before the game starts.")
    _require(chair.kind == "open", "Only an open seat can be removed.")
    spare = len(table.chairs) > 2 and not (table.rules.teams or table.from_position)
    _require(spare, "This game needs every one of its seats.")
