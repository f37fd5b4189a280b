"""Devices come and go, and give every command in any order, while the log sometimes fails."""

from copy import deepcopy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests import strategies
from tests.tables import BOT, OPEN, PERSON, Evening, HandClock, MemoryLog, Phone, finish, think
from trouble import Dice
from trouble.engine import record
from trouble.engine.pieces import COLOURS
from trouble.table import entries
from trouble.table.host import Host

DEVICES = ("ann", "bo", "cy")
TABLE_COMMANDS = ("pop", "hint", "take_back", "pause", "resume", "end", "play_on", "rematch")
SEAT_COMMANDS = ("sit", "lend", "reclaim", "open", "remove")
NAMES = st.sampled_from(["", "Ann", "ann", "Red", "Cheeky bot", "<b>{name}", "שרה"])
ANY = st.integers(0, 1000)


def snapshot(table):
    held = {name: value for name, value in vars(table).items() if name != "game"}
    return held, record.to_data(table.game), table.game.events, table.game.can_take_back


def offered(phone):
    """Every action in a phone's state, as a command's type and fields."""
    found = [(kind, {}) for kind in phone.actions.table if kind not in ("move", "react")]
    if "move" in phone.actions.table:
        found += [("move", {"source": move.source}) for move in phone.table.moves]
    return found + [
        (kind, {"colour": colour})
        for colour, kinds in phone.actions.seats.items()
        for kind in kinds
    ]


class Family(RuleBasedStateMachine):
    @initialize(data=st.data(), rules=strategies.rules(), seed=ANY, nearly_over=st.booleans())
    def set_up(self, data, rules, seed, nearly_over):
        colours = data.draw(strategies.colours(rules))
        seats = dict.fromkeys(COLOURS) | {
            colour: data.draw(st.sampled_from([PERSON, OPEN, BOT])) | {"name": data.draw(NAMES)}
            for colour in colours
        }
        pegs = ",".join(["26", "24", "F3", "F4"][: rules.pegs])
        position = " ".join(f"{colour}={pegs}" for colour in colours) if nearly_over else None
        self.evening = Evening.at(**seats, options=rules.options, position=position, seed=seed)
        self.phones = [self.evening.join()]
        self.audited, self.audit = 1, self.evening.replayed()
        self.tried = None

    @rule(name=st.sampled_from(DEVICES))
    def arrive(self, name):
        self.phones.append(self.evening.join(name))

    @precondition(lambda self: self.phones)
    @rule(who=ANY)
    def wander_off(self, who):
        self.phones.pop(who % len(self.phones)).leave()

    @rule()
    def restart(self):
        self.evening.restart()
        self.phones = [self.evening.join(phone.device.name) for phone in self.phones]

    @rule(steps=st.integers(1, 12), choice=ANY)
    def play(self, steps, choice):
        for _ in range(steps):
            turns = [(p, a) for p in self.phones for a in offered(p) if a[0] in ("pop", "move")]
            if self.evening.clock.tick() is None and turns:
                phone, (kind, fields) = turns[choice % len(turns)]
                phone.do(kind, **fields)

    @precondition(lambda self: any(map(offered, self.phones)))
    @rule(choice=ANY, name=NAMES, fails=st.sampled_from([None] * 6 + ["before", "after"]))
    def take_an_offer(self, choice, name, fails):
        offers = [(phone, offer) for phone in self.phones for offer in offered(phone)]
        phone, (kind, fields) = offers[choice % len(offers)]
        self.evening.log.fails, version = fails, phone.table.version
        reply = phone.give(kind, **fields, **({"name": name} if kind == "sit" else {}))
        if fails:
            assert reply.error == "unavailable"
            self.evening.recover()
        assert phone.resend().version == phone.table.version == version + 1

    @precondition(lambda self: self.phones)
    @rule(
        who=ANY,
        kind=st.sampled_from([*TABLE_COMMANDS, *SEAT_COMMANDS, "move", "adjust"]),
        colour=st.sampled_from(COLOURS),
        behind=st.sampled_from([0, 0, 0, 1]),
        hints=st.booleans(),
    )
    def try_anything(self, who, kind, colour, behind, hints):
        phone = self.phones[who % len(self.phones)]
        moves, before = phone.table.moves, snapshot(deepcopy(self.evening.host.table))
        fields = {each: {"colour": colour} for each in SEAT_COMMANDS} | {
            "move": {"source": moves[0].source if moves else "H"},
            "adjust": {"hints": hints},
        }
        version = phone.table.version - behind
        reply = phone.give(kind, version=version, **fields.get(kind, {}))
        assert reply.ok or (reply.message and snapshot(self.evening.host.table) == before)

    @invariant()
    def the_log_adds_up_to_the_table_that_everyone_sees(self):
        table = self.evening.host.table
        assert snapshot(self.evening.replayed()) == snapshot(table)
        for phone in self.phones:
            assert (phone.table.version, phone.table.position) == (
                table.version,
                str(table.game.position),
            )

    @invariant()
    def every_offered_action_is_accepted(self):
        if self.tried == (now := (self.evening.host.table.version, list(self.phones))):
            return
        self.tried = now
        for phone in {phone.device: phone for phone in self.phones}.values():
            for kind, fields in offered(phone):
                self.double_of(phone).do(kind, **fields)
            if "react" in phone.actions.table:
                assert self.evening.host.react(phone.device, "wow").colour in phone.state.you.seats

    def double_of(self, phone):
        """The same device, at a copy of the table."""
        copy = Evening.__new__(Evening)
        log = MemoryLog(list(self.evening.log.rows))
        copy.host = Host(self.evening.replayed(), (), log, HandClock(), think, Dice.seeded(1))
        copy.host.hear_elsewhere(frozenset(self.evening.host.present()))
        double = Phone(copy, phone.device.name)
        double.table = phone.table
        return double

    @invariant()
    def no_device_acts_for_a_seat_that_it_does_not_hold(self):
        table = self.audit
        for _, key, entry in finish(self.evening.log.read(self.audited)):
            device = key and key.partition(":")[0]
            if isinstance(entry, entries.Pop | entries.Move | entries.Hint):
                chair = table.chairs[table.turn]
                assert device == (None if chair.bot else chair.holder or "nobody")
            if isinstance(entry, entries.TakeBack):
                assert device == table.chairs[self.mover].holder
            if isinstance(entry, entries.Move):
                self.mover = table.turn
            if isinstance(entry, entries.Sit):
                assert (entry.holder, table.chairs[entry.colour].holder) == (device, None)
            if isinstance(entry, entries.Reclaim):
                assert device in (None, table.chairs[entry.colour].holder)
            table.apply(entry)
            self.audited += 1


TestFamily = Family.TestCase
TestFamily.settings = settings(max_examples=25, stateful_step_count=30)
