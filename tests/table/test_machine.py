"""Devices come and go, and give every command in any order, while the log sometimes fails."""

import random
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests import strategies
from tests.tables import BOT, OPEN, PERSON, Evening, HandClock, MemoryLog, Phone, finish, think
from trouble import Dice
from trouble.app import logs
from trouble.engine.formats import record
from trouble.engine.messages import ENGLISH
from trouble.engine.pieces import COLOURS
from trouble.table import records, setup, typed
from trouble.table.commands import BY_TYPE, React
from trouble.table.commands.base import SeatCommand
from trouble.table.head_starts import HeadStart
from trouble.table.host import Host
from trouble.table.log import entries
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.log.replay import LogPart, Row, replay
from trouble.table.log.summary import Summary, summarise
from trouble.table.permissions import Presence
from trouble.table.types import Device
from trouble.table.views import build, listing
from trouble.table.views.presenter import Presenter

DEVICES = ("ann", "bo", "cy")
SEAT_COMMANDS = [name for name, kind in BY_TYPE.items() if issubclass(kind, SeatCommand)]
TABLE_COMMANDS = [name for name in BY_TYPE if name not in (*SEAT_COMMANDS, "react")]
# Options to insist on, and every colour's pegs: any game, spare seats, choices, and a near win.
BEGINNINGS = (
    ({}, None),
    ({"teams": False}, None),
    ({"pegs": 3}, "1,3,12"),
    ({"pegs": 1, "teams": False, "play_on": False}, "26"),
)
RARE = ("hint", "take_back", "play_on", "rematch", "not_now", "leave_out", "reclaim", "remove")
# An entry, and a command that it needs first.
NEEDS = {"time_up": "adjust", "reclaim": "lend", "doubt": "tutor"}
NAMES = ("", "Ann", "ann", "Red", "Bash", "<b>{name}", "שרה")


def snapshot(table):
    held = {name: value for name, value in vars(table).items() if name != "game"}
    return held, record.to_data(table.game), table.game.events, table.game.can_take_back


def offered(phone):
    """Every action in a phone's state, as a command's type and fields."""
    same = {"table": setup.as_request(phone.evening.host.table, phone.state.you.seats)}
    needs = {"arrange": same, "adjust": {"timer": 0 if phone.table.timer else 15}}
    kinds = [kind for kind in phone.actions.table if kind not in ("move", "react")]
    found = [(kind, needs.get(kind, {})) for kind in kinds]
    if "move" in phone.actions.table:
        found += [("move", {"source": move.source}) for move in phone.table.moves]
    return found + [
        (kind, {"colour": colour})
        for colour, kinds in phone.actions.seats.items()
        for kind in kinds
    ]


class Family(RuleBasedStateMachine):
    """Hypothesis chooses the order. The details come from a seed, as its own draws favour 0."""

    def __init__(self, beginning, reached, salt):
        super().__init__()
        self.beginning, self.reached, self.salt = beginning, reached, salt

    @initialize(rules=strategies.rules(), seed=st.integers(0, 2**32))
    def set_up(self, rules, seed):
        self.random = rng = random.Random(f"{seed} {rules} {self.salt}")
        options, pegs = self.beginning
        rules = replace(rules, **options)
        colours = rng.sample(COLOURS, 4 if rules.teams or options else rng.randint(2, 4))
        seats = dict.fromkeys(COLOURS) | {
            colour: rng.choice([PERSON, OPEN, OPEN, BOT]) | {"name": rng.choice(NAMES)}
            for colour in colours
        }
        if not pegs:
            ahead = HeadStart(in_finish=rng.randrange(rules.pegs), steps=rng.choice((None, 0, 5)))
            seats[colours[0]] |= {"head_start": ahead}
        asks = pegs == "26" and self.reached["agree"] < 3
        if asks:
            seats = dict(zip(colours, (OPEN, OPEN, OPEN, BOT), strict=True))
        position = pegs and " ".join(f"{colour}={pegs}" for colour in colours)
        self.evening = Evening.at(**seats, options=rules.options, position=position, seed=seed)
        self.phones = [self.evening.join(name) for name in DEVICES[:2]]
        self.audited, self.audit = 1, self.evening.replayed()
        self.tried = None
        if not pegs and rng.random() < 0.4 and (closing := self.offers(["close"])):
            self.take(closing[0])
        if asks:
            self.begin_with_a_question()
        self.play()

    def begin_with_a_question(self):
        """Three devices, each with a seat, seldom reach a result by chance."""
        self.phones.append(self.evening.join(DEVICES[2]))
        for phone in self.phones:
            phone.do("sit")
        ann, bo, cy = self.phones
        ann.do("end"), ann.do("rematch"), bo.do("rematch"), cy.do("not_now"), bo.do("leave_out")

    @rule()
    def come_or_go(self):
        if len(self.phones) > self.random.randrange(4):
            self.phones.pop(self.random.randrange(len(self.phones))).leave()
        else:
            self.phones.append(self.evening.join(self.random.choice(DEVICES)))

    @rule()
    def restart(self):
        self.evening.restart()
        self.phones = [self.evening.join(phone.device.name) for phone in self.phones]
        self.play()

    @rule()
    def play(self):
        """Play on, and now and then take a rare offer, or one that nobody has taken yet."""
        for _ in range(12):
            unseen = [NEEDS.get(kind, kind) for kind in entries.KINDS if not self.reached[kind]]
            if (rare := self.offers([*RARE, *unseen])) and self.random.random() < 0.4:
                self.take(self.random.choice(rare))
                return
            turns = self.offers(("sit", "resume", "pop", "move"))
            if self.evening.host.table.closed:
                turns = self.offers(["arrange"])
            if self.evening.clock.tick() is None and turns:
                phone, kind, fields = self.random.choice(turns)
                phone.do(kind, **fields)

    @rule()
    def take_an_offer(self):
        if offers := self.offers():
            kind = self.random.choice(sorted({kind for _, kind, _ in offers}))
            self.take(self.random.choice(self.offers([kind])))
        self.play()

    def take(self, offer):
        phone, kind, fields = offer
        fields |= {"name": self.random.choice(NAMES)} if kind in ("sit", "rename") else {}
        fails = self.evening.log.fails = self.random.choice([None] * 6 + ["before", "after"])
        version, reply = phone.table.version, phone.give(kind, **fields)
        if fails:
            assert reply.error == "unavailable"
            self.evening.recover()
        assert phone.resend().version == phone.table.version == version + 1

    @precondition(lambda self: self.phones)
    @rule()
    def try_anything(self):
        rng, table = self.random, self.evening.host.table
        for kind in rng.sample([*TABLE_COMMANDS, *SEAT_COMMANDS], 2):
            phone, before = rng.choice(self.phones), snapshot(deepcopy(table))
            fields = {each: {"colour": rng.choice(COLOURS)} for each in SEAT_COMMANDS} | {
                "move": {"source": rng.choice(["H", *(m.source for m in phone.table.moves)])},
                "arrange": {"table": setup.as_request(table, phone.state.you.seats)},
                "adjust": {"hints": rng.random() < 0.8},
            }
            version = phone.table.version - (rng.random() < 0.2)
            reply = phone.give(kind, version=version, **fields.get(kind, {}))
            assert reply.ok or (reply.message and snapshot(table) == before)

    def offers(self, kinds=None):
        found = [(phone, *offer) for phone in self.phones for offer in offered(phone)]
        return [offer for offer in found if kinds is None or offer[1] in kinds]

    @invariant()
    def the_log_adds_up_to_the_table_that_everyone_sees(self):
        table = self.evening.host.table
        assert snapshot(self.evening.replayed()) == snapshot(table)
        positions = table.game.positions()
        assert table.step == len(positions) - 1
        assert all(len(positions[step].moves) > 1 for step in table.helped)
        for phone in self.phones:
            assert (phone.table.version, phone.table.position) == (
                table.version,
                str(table.game.position),
            )

    @invariant()
    def a_kept_checkpoint_stands_for_the_rounds_before_it(self):
        rows = [Row(version, text) for version, (_, text) in enumerate(self.evening.log.rows, 1)]
        if self.evening.host.table.round > 1:
            kept = typed.load_checked(
                Checkpoint, logs.open_table(LogPart(rows)).checkpoints[-1].text
            )
            table = replay(LogPart(rows[kept.version - 1 :], kept))
            assert snapshot(table) == snapshot(self.evening.host.table)

    @invariant()
    def a_commit_is_made_without_changing_the_table(self):
        *earlier, last = (Row(v, text) for v, (_, text) in enumerate(self.evening.log.rows, 1))
        if earlier:
            table = replay(LogPart(earlier))
            after = table.after(entries.from_text(last.text))
            assert summarise(after) == summarise(self.evening.host.table)
            assert snapshot(table) == snapshot(replay(LogPart(earlier)))
            assert summarise(table) == summarise(replay(LogPart(earlier)))

    @invariant()
    def a_stored_summary_lists_the_table_as_it_is(self):
        table, device = self.evening.host.table, Device("ann", frozenset({"ann"}))
        summary = typed.load_checked(Summary, logs.summary_text(table))
        line = listing.listed("", summary, 0, device, ENGLISH)
        assert line.status == str(listing.status(table)) or table.waiting_for
        assert line.status.startswith("Play again?") == bool(table.waiting_for)
        assert line.seats == build.seat_views(table, Presence(table), ENGLISH)

    @invariant()
    def what_is_kept_between_pops_is_what_a_new_screen_would_get(self):
        host = self.evening.host
        for phone in self.phones:
            fresh = Presenter(host.table, host.present(), ENGLISH, host._audience.sender)
            new = Phone(self.evening, phone.device.name)
            fresh.send([new], phone.state.events, outage=False)
            if phone.state.past is not None and host.table.timer and not host.table.timed_out:
                assert phone.table.waited is not None  # Only a screen's first state has it.
                new.state.table.waited = phone.table.waited
            assert new.state == replace(phone.state, past=None)

    @invariant()
    def every_offered_action_is_accepted(self):
        if self.tried == (now := (self.evening.host.table.version, list(self.phones))):
            return
        self.tried = now
        for phone in {phone.device: phone for phone in self.phones}.values():
            for kind, fields in offered(phone):
                self.double_of(phone).do(kind, **fields)
            if "react" in phone.actions.table:
                wow = React(type="react", id="1", version=0, emote="wow")
                assert self.evening.host.react(phone.device, wow).colour in phone.state.you.seats

    @invariant()
    def what_is_hard_to_undo_is_refused_unless_it_is_offered(self):
        """These go to the real table, since a refusal changes nothing."""
        table = self.evening.host.table
        taken = [colour for colour, seat in table.seats.items() if seat.kind != "open"]
        for phone in self.phones:
            hard = [("end", {}), ("close", {})]
            hard += [("arrange", {"table": setup.as_request(table, phone.state.you.seats)})]
            hard += [("open", {"colour": colour}) for colour in taken]
            hard += [("remove", {"colour": colour}) for colour in table.seats]
            offers = offered(phone)
            for kind, fields in (each for each in hard if each not in offers):
                reply = phone.give(kind, **fields)
                assert not reply.ok, (kind, fields)
                if "only just left" in reply.message:
                    self.reached["a wait for the host"] += 1

    def double_of(self, phone):
        """The same device, at a copy of the table."""
        copy = Evening.__new__(Evening)
        log = MemoryLog(list(self.evening.log.rows))
        copy.host = Host(self.evening.replayed(), (), log, HandClock(), think, Dice.seeded(1))
        copy.host.set_remote_devices(frozenset(self.evening.host.here()))
        if self.evening.host._audience._grace_over:
            copy.host._audience._grace_over = True
        double = Phone(copy, phone.device.name)
        double.table = phone.table
        return double

    @invariant()
    def no_device_acts_for_a_seat_that_it_does_not_hold(self):
        table = self.audit
        for _, key, entry in finish(self.evening.log.read(self.audited)):
            device = key and key.partition(":")[0]
            if isinstance(entry, entries.Pop | entries.Move | entries.Hint | entries.Doubt):
                seat = table.seats[table.turn]
                if device or not table.timed_out:
                    assert device == (None if seat.bot else seat.holder or "nobody")
            if isinstance(entry, entries.TakeBack):
                assert device == table.seats[self.mover].holder
            if isinstance(entry, entries.Move) and not table.seats[table.turn].bot:
                self.mover = table.turn
            if isinstance(entry, entries.Sit):
                seat = table.seats[entry.colour]
                assert entry.holder == device
                assert not seat.holder or (seat.lost_by.holder == device and seat.lost_by.away)
            if isinstance(entry, entries.Rename | entries.Tutor):
                assert device == table.seats[entry.colour].holder
            if isinstance(entry, entries.Reclaim):
                assert device in (None, table.seats[entry.colour].holder)
            if isinstance(entry, entries.Agreed) and table.phase == "over":
                self.check_that_everyone_agreed(table, entry, device)
            self.apply_and_check_history(table, entry)
            self.audited += 1
            self.reached[entry.kind] += 1

    def check_that_everyone_agreed(self, table, entry, device):
        after, agreed = table.after(entry), table.question.agreed if table.question else ()
        willing = {None, device, *(table.seats[colour].holder for colour in agreed)}
        for seat in after.seats.values():
            is_done = seat.colour in after.game.position.done
            assert seat.bot or seat.program or is_done or seat.holder in willing

    def apply_and_check_history(self, table, entry):
        """A finished game and the wins that were earned never change."""

        def finished():
            return records.save(table), dict(table.game_names), dict(table.finishers)

        was_over, wins = table.game.is_over, Counter(table.score.wins)
        before, seated = was_over and finished(), table.occupants
        table.apply(entry)
        if was_over and not isinstance(entry, entries.Playing | entries.Adjust):
            assert finished() == before
            self.reached["a change after the end"] += 1
        if isinstance(entry, entries.Seating):
            assert sorted(table.score.wins.values()) == sorted(wins.values())
            for colour, now in table.occupants.items():
                if seated[colour].name != seated[entry.colour].name:
                    assert now.wins == seated[colour].wins
        elif table.game.is_over and not was_over:
            assert not wins - table.score.wins
            assert set((table.score.wins - wins).values()) <= {1}
        else:
            assert table.score.wins == wins


@pytest.mark.slow
def test_a_family_in_any_order():
    """Families keep coming until between them they have done everything."""
    reached, wanted = Counter(), set(entries.KINDS) - {"create", "import", "dress"}
    wanted |= {"a change after the end", "a wait for the host"}
    runs = settings(max_examples=3, stateful_step_count=12, phases=[Phase.generate])
    for salt, beginning in enumerate(BEGINNINGS * 8):
        if salt < 3 * len(BEGINNINGS) or set(reached) != wanted:
            run_state_machine_as_test(partial(Family, beginning, reached, salt), settings=runs)
    assert set(reached) == wanted
