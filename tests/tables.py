"""A table with no server: its host, with a log in memory and a clock that a test turns."""

import json
from itertools import count

from trouble import Dice, bots
from trouble.engine.messages import ENGLISH
from trouble.table import bot_moves, commands, setup
from trouble.table.host import Host
from trouble.table.log import entries
from trouble.table.log.replay import replay
from trouble.table.ports import Logged
from trouble.table.refusal import Unavailable
from trouble.table.types import Device
from trouble.table.views.shapes import Reply, State

PERSON, OPEN, BOT = {"kind": "person"}, {"kind": "open"}, {"kind": "bot", "bot": "bumper"}


class LoadedDice(Dice):
    """Shows the faces that a test lines up, and then seeded ones."""

    def __init__(self, seed=1):
        super().__init__()
        self.next, self.rest = [], Dice.seeded(seed)

    def roll(self):
        return self.next.pop(0) if self.next else self.rest.roll()


def finish(coroutine):
    """Run something that has nothing to wait for."""
    try:
        coroutine.send(None)
    except StopIteration as stop:
        return stop.value
    raise AssertionError("It waited.")


class MemoryLog:
    """Keeps entries as JSON text. `fails` is "before" or "after" the write, for one append."""

    is_shared = is_down = False

    def __init__(self, rows):
        self.rows, self.fails = rows, None

    async def append(self, logged):
        fails, self.fails = self.fails, None
        stored = fails != "before" and logged.version == len(self.rows) + 1
        if stored:
            self.rows.append((logged.key, json.dumps(entries.to_data(logged.entry))))
        if fails:
            self.is_down = True
            raise Unavailable
        return stored

    async def read(self, after):
        return [
            Logged(version, key, entries.from_data(json.loads(text)))
            for version, (key, text) in enumerate(self.rows[after:], after + 1)
        ]

    async def find(self, key, after):
        return next((each.version for each in await self.read(after) if each.key == key), None)


class HandClock:
    def __init__(self):
        self.time, self.due = 0.0, []

    def now(self):
        return self.time

    def later(self, seconds, work):
        self.due.append(waiting := (self.time + seconds, work))
        return lambda: waiting in self.due and self.due.remove(waiting)

    def tick(self):
        """Go to the next thing that is due. Returns how long that took, or None."""
        if not self.due:
            return None
        self.due.sort(key=lambda waiting: waiting[0])
        (when, work), before = self.due.pop(0), self.time
        self.time = max(when, before)
        finish(work())
        return self.time - before


async def think(bot, position):
    """Simple bots break ties at random, so they get a seed."""
    return (
        bot_moves.choose(bot, position)
        if bot_moves.is_coach(bot)
        else str(bots.create(bot, 1).choose(position))
    )


class Phone:
    """A device's screen, which keeps everything that it hears."""

    ids = count()

    def __init__(self, evening, name, language=ENGLISH):
        self.evening, self.language, self.heard = evening, language, []
        self.device = Device(name, frozenset({name}))

    def send(self, message):
        self.heard.append(message)
        if isinstance(message, State):
            self.state, self.table, self.actions = message, message.table, message.actions
        if isinstance(message, Reply):
            self.reply = message

    def give(self, kind, **more):
        fields = {"type": kind, "id": str(next(self.ids)), "version": self.table.version} | more
        self.sent = commands.BY_TYPE[kind](**fields)
        return self.resend()

    def resend(self):
        finish(self.evening.host.submit(self, self.sent))
        return self.reply

    def do(self, kind, **more):
        reply = self.give(kind, **more)
        assert reply.ok, (kind, more, reply)
        return self.table

    def seat(self, colour):
        return next(seat for seat in self.table.seats if seat.colour == colour)

    def leave(self):
        self.evening.host.leave(self)


def request(*, red=PERSON, blue=PERSON, green=None, yellow=None, **more):
    given = {"red": red, "green": green, "blue": blue, "yellow": yellow}
    seats = [commands.NewSeat(colour=c, **seat) for c, seat in given.items() if seat]
    return commands.NewTable(seats=seats, **more)


class Evening:
    """One table, from its log."""

    def __init__(self, rows, seed=1, takes_guests=True):
        self.takes_guests = takes_guests
        self.log, self.dice = MemoryLog(rows), LoadedDice(seed)
        self.restart()

    @classmethod
    def at(cls, *, seed=1, takes_guests=True, **table):
        """A new table, created by the device "ann"."""
        first = setup.from_request(request(**table), "ann")
        return cls([(None, json.dumps(entries.to_data(first)))], seed, takes_guests)

    def replayed(self):
        return replay(logged.entry for logged in finish(self.log.read(0)))

    def restart(self):
        self.clock, self.log.is_down = HandClock(), False
        past = finish(self.log.read(0))
        ports = self.log, self.clock, think, self.dice
        self.host = Host(self.replayed(), past, *ports, takes_guests=self.takes_guests)
        self.host.refresh()

    def join(self, name="ann", **more):
        self.host.join(phone := Phone(self, name, **more))
        return phone

    def recover(self):
        finish(self.host.sync())
        self.log.is_down = False
        self.host.refresh()
