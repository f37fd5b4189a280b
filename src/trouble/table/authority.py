"""From a command to its entry, or to a refusal. Nothing changes here."""

from trouble.engine.dice import Dice, roll_power
from trouble.engine.messages import say
from trouble.engine.position import legal_move
from trouble.table.commands import Act, Adjust, Arrange, Change, ChangeSeat, Play, Rename, Sit
from trouble.table.log import entries
from trouble.table.permissions import WATCHING, No, Rights, is_away
from trouble.table.refusal import Refusal
from trouble.table.seats import typed_name
from trouble.table.setup import rearranged, usable_bot
from trouble.table.state import Table

# These mean the same whenever they arrive, and must get in between a fast bot's pops.
_AT_ANY_VERSION = ("pause", "resume", "end", "adjust", "arrange", "close")


def require(objection: No | None) -> None:
    """Refuse, if there is a reason to."""
    if objection:
        raise Refusal(objection.code, objection.words)


def check(rights: Rights, command: Change) -> None:
    """Refuse a command that this device may not give now."""
    table = rights.table
    if isinstance(command, Sit):
        colours = [command.colour] if command.colour else table.chairs
        objections = [rights.against_seat("sit", colour) for colour in colours]
        return require(objections[0] if all(objections) else None)
    if isinstance(command, ChangeSeat | Rename):
        return require(rights.against_seat(command.type, command.colour))
    require(None if rights.is_player else WATCHING)
    # A take-back means the same however far the bots have got since.
    in_time = command.type == "take_back" and table.saw_choice(command.version)
    if command.type not in _AT_ANY_VERSION and command.version != table.version and not in_time:
        raise Refusal("stale", say("The game has moved on since then."))
    require(rights.against(command.type))
    if command.type == "end" and command.version < table.round_began:
        raise Refusal("stale", say("That was another game."))
    return None


def entry_for(rights: Rights, command: Change, dice: Dice) -> entries.Next:
    """The entry of a command that has passed `check`. A hint's comes from the coach instead."""
    table = rights.table
    match command:
        case Sit():
            return _sit(rights, command)
        case ChangeSeat():
            return _change_seat(rights, command)
        case Rename(colour=colour):
            name = typed_name(command.name, colour, table.names, table.rules)
            return entries.Rename(colour, name, command.animal, command.little)
        case Arrange():
            return rearranged(table, command.table, rights.device)
        case Adjust(pace=pace, hints=hints, timer=timer):
            hints = table.hints if hints is None else hints
            seconds = table.timer if timer is None else timer
            return entries.Adjust(pace or table.pace, hints, seconds or None)
        case Play(source=source):
            return entries.Move(str(legal_move(table.game.position, source).source))
        case Act(type="pop"):
            return pop_entry(table, dice)
    bare: entries.Next = entries.KINDS[command.type]()
    return bare


def pop_entry(table: Table, dice: Dice) -> entries.Pop:
    """The next pop: a fresh one, unless a take-back has left some."""
    if table.kept_pops:
        return table.kept_pops[0]
    with_power = table.rules.power_die and table.phase == "playing"
    return entries.Pop(dice.roll(), roll_power(dice) if with_power else None)


def _sit(rights: Rights, command: Sit) -> entries.Sit:
    table = rights.table
    chair = next(
        c for c in table.chairs.values() if c.kind == "open" and command.colour in (None, c.colour)
    )
    name, animal = typed_name(command.name, chair.colour, table.names, table.rules), command.animal
    little = command.little
    if not animal and name in ("", chair.name):  # The same player, perhaps on a new device.
        name, animal, little = chair.name, chair.animal, little or chair.little
    return entries.Sit(chair.colour, rights.device.name, command.program, name, animal, little)


def _change_seat(rights: Rights, command: ChangeSeat) -> entries.Seating:
    table, colour = rights.table, command.colour
    chair = table.chairs[colour]
    # Once play has begun, a person's name stays on the seat, whoever holds it.
    if command.type == "lend":
        bot = usable_bot(command.bot, table.game.position)
        return entries.Lend(
            colour, bot, is_away(chair, rights.present), None if chair.personal else ""
        )
    if command.type == "open":
        name = None if chair.personal and table.phase != "lobby" else ""
        taken = chair.holder and colour not in rights.seats
        return entries.Open(colour, name, is_away(chair, rights.present) if taken else None)
    if command.type == "reclaim" and chair.lost_by and colour in rights.lost:
        lost = chair.lost_by
        name = typed_name(lost.name, colour, table.names, table.rules)
        return entries.Sit(colour, lost.holder, False, name, lost.animal, lost.little)
    return entries.Reclaim(colour) if command.type == "reclaim" else entries.Remove(colour)
