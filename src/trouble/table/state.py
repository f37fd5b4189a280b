"""A table: the state that results from applying a log of entries.

It takes entries on trust: `commands` decides on new ones, and `log.replay` checks stored ones.
"""

from collections.abc import Collection
from copy import copy
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from trouble.engine.dice import Dice
from trouble.engine.events import Event, Moved
from trouble.engine.formats import record
from trouble.engine.game import Game, Mark, Seat
from trouble.engine.messages import Words
from trouble.engine.opening import Opening
from trouble.engine.pieces import Colour
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.table import head_starts
from trouble.table.log import entries
from trouble.table.log.checkpoints import Checkpoint
from trouble.table.question import Question
from trouble.table.score import Occupant, Score, leaders
from trouble.table.seats import TableSeat, looks, titles
from trouble.table.types import Phase


class _Choice(NamedTuple):
    """A person's choice of peg, and what the bots have popped since."""

    colour: Colour
    version: int
    step: int
    mark: Mark
    pops_since: tuple[entries.Pop, ...]


class Table:
    """Seats, settings, the running score and the current game."""

    def __init__(self, start: entries.First | Checkpoint) -> None:
        self.version = self.round = self.round_began = 1
        self.creator = start.creator
        self.score = Score()
        self.timer = 0
        self.hint: str | None = None
        self.doubt: entries.Doubt | None = None  # The tutor's, about the choice that is waiting.
        self.question: Question | None = None
        self.earlier_rules: Rules | None = None  # From before the host changed this game.
        self.nudged = self.timed_out = False  # Both are about the turn in progress.
        self.step = 0  # The index of the present position in `game.positions()`.
        self.helped: set[int] = set()  # The steps whose choice was not a person's own and unaided.
        self.by_bots: set[int] = set()  # Those of them at which a bot or a program chose.
        self._choice: _Choice | None = None
        # A head start is a starting position, and a `Game` that begins from a position skips the
        # pop for who starts. In that case the table runs that pop itself.
        self._opening: Opening | None = None
        self._opening_events: list[Event] = []
        self._own_dice = not isinstance(start, entries.Create) and start.own_dice
        if isinstance(start, Checkpoint):
            self.version = self.round_began = start.version
            self.round, self.timer = start.round, start.timer
            self.score.wins.update(start.wins)
            if start.earlier_options is not None:
                self.earlier_rules = Rules.edition("classic", **start.earlier_options)
        self._set_up(start)

    def _set_up(self, start: entries.First | entries.Arrange | Checkpoint) -> None:
        """Set the rules, the seats and the game."""
        self.rules = Rules.edition("classic", **start.options)
        self.rules_name = start.rules_name
        self.edition = None if isinstance(start, entries.Import) else start.edition
        if isinstance(start, Checkpoint):
            self.seats = {seat.colour: seat for seat in start.chairs}
            self._lobby = start.lobby
        else:
            self.seats = {seat.colour: TableSeat.from_entry(seat) for seat in start.seats}
            self._lobby = any(seat.kind == "open" for seat in self.seats.values())
        if isinstance(start, entries.Create | entries.Arrange):
            for colour in start.tutored or ():
                self.seats[colour].tutor = True
        self.pace, self.hints, self.first = start.pace, start.hints, start.first
        self.from_position = start.position if isinstance(start, entries.Create) else None
        self.paused = self.closed = False
        self._reset_round()
        if isinstance(start, entries.Import):
            self.game = record.from_data(start.record)
            # A record does not say who had help, so none of its choices counts as unaided.
            *past, _ = positions = self.game.positions()
            self.step = len(past)
            self.helped = {step for step, at in enumerate(positions) if len(at.moves) > 1}
            self.score.carry_in(start.wins or {}, self.names)
            self.anyone_moved = any(isinstance(event, Moved) for event in self.game.events)
            self._score_if_over()
        else:
            self.game = self._new_game()
            self._count_as_helped()  # Whoever chose this position may have seen its answer.

    def checkpoint(self) -> Checkpoint:
        """Everything but the game."""
        return Checkpoint(
            version=self.version,
            round=self.round,
            creator=self.creator,
            options=_unlike_classic(self.rules),
            edition=self.edition,
            rules_name=self.rules_name,
            chairs=tuple(self.seats.values()),
            pace=self.pace,
            hints=self.hints,
            timer=self.timer,
            first=self.first,
            wins=dict(self.score.wins),
            lobby=self._lobby,
            own_dice=self._own_dice,
            earlier_options=_unlike_classic(self.earlier_rules) if self.earlier_rules else None,
        )

    def _reset_round(self) -> None:
        self.anyone_moved = False
        self.step, self.helped, self.by_bots = 0, set(), set()
        self._have_popped: frozenset[Colour | None] = frozenset()  # Since this play was agreed.
        self.ended_at = 0  # The version at which this game ended.
        self.finishers: dict[Colour, Occupant] = {}
        # Pops that a take-back undid. They come again, so taking back never changes the dice.
        self.kept_pops: list[entries.Pop] = []
        self._name_seats()

    @property
    def phase(self) -> Phase:
        """How far the current game has come."""
        if self._lobby:
            return "lobby"
        if self.game.is_over:
            return "over"
        return "opening" if self._opening or self.game.is_opening else "playing"

    @property
    def turn(self) -> Colour | None:
        """Who is to pop or move."""
        turn = None if self._lobby else self.game.turn
        return self._opening.turn if turn and self._opening else turn

    @property
    def is_tutored(self) -> bool:
        """Whether a person has the turn, with the tutor on and hints allowed."""
        seat = self.seats[turn] if (turn := self.turn) else None
        return bool(seat and seat.tutor and self.hints and not (seat.bot or self.timed_out))

    def timer_waits(self, here: Collection[Colour]) -> bool:
        """Whether the turn's player is away and has yet to pop. They may not know of the game."""
        turn = self.turn if self.timer else None
        return bool(turn and self.seats[turn].holder and turn not in {*here, *self._have_popped})

    @property
    def waiting_for(self) -> tuple[Colour, ...]:
        """The colours that have been asked for another game, and have not answered."""
        if self.question is None or self.question.declined:
            return ()
        return self.question.yet_to_agree(self.seats, self.game.position.done)

    @property
    def holding_up(self) -> tuple[Colour, ...]:
        """Whom the others would go on without: who said "Not now", or else has not answered."""
        if self.question is None:
            return ()
        missing = self.question.yet_to_agree(self.seats, self.game.position.done)
        return tuple(c for c in missing if c in (self.question.declined or missing))

    @property
    def agreed(self) -> entries.Agreed | None:
        """The entry that does what was asked, once there is nobody left to wait for."""
        if self.question is None or self.question.declined or self.waiting_for:
            return None
        return self.question.outcome(self.seats)

    @property
    def chooser(self) -> Colour | None:
        """The person who may take back their last move."""
        return self._choice.colour if self._choice else None

    def saw_choice(self, version: int) -> bool:
        """Whether a screen at this version had seen the choice that can be taken back."""
        return self._choice is not None and self._choice.version <= version <= self.version

    @property
    def undoes_bots(self) -> bool:
        """Whether a take-back can undo the bots' turns too, so that they need not wait for one.

        That shows a player some pops in advance, so it is only for a game on one screen.
        """
        holders = {seat.holder for seat in self.seats.values() if seat.holder}
        return len(holders) == 1 and not self._own_dice

    @property
    def has_people_racing(self) -> bool:
        """Whether the turn will come to a seat that no bot plays."""
        done = self.game.position.done
        return any(not seat.bot and seat.colour not in done for seat in self.seats.values())

    @property
    def players(self) -> set[str]:
        """The creator, and every device that holds a seat."""
        return {self.creator, *(seat.holder for seat in self.seats.values() if seat.holder)}

    @property
    def occupants(self) -> dict[Colour, Occupant]:
        """Who is in each seat now."""
        return {
            c: Occupant(seat, self.names[c], self.looks[c], self.score.of(self.names[c]))
            for c, seat in self.seats.items()
        }

    def recent_events(self, count: int) -> list[Event]:
        """The last few events of the current game."""
        recent = self.game.recent_events(count)
        return (self._opening_events + recent)[-count:] if self._opening_events else recent

    def begins_round(self, entry: entries.Entry) -> bool:
        """Whether an entry begins the next round. An unfinished game is replaced in its round."""
        return isinstance(entry, entries.Rematch | entries.Arrange) and self.game.is_over

    def after(self, entry: entries.Entry) -> "Table":
        """A copy of the table with an entry applied."""
        table = object.__new__(Table)
        vars(table).update(vars(self))
        table.game, table.score = copy(self.game), Score(self.score.wins.copy())
        table.kept_pops, table._opening_events = [*self.kept_pops], [*self._opening_events]
        table.helped, table.by_bots = {*self.helped}, {*self.by_bots}
        table.apply(entry)
        return table

    def apply(self, entry: entries.Entry) -> tuple[Event, ...]:
        """Add the next entry of the log, and return the game's events."""
        self.version += 1
        if self.begins_round(entry):
            self.round += 1
        if isinstance(entry, entries.Playing):
            events = self._play(entry)
            self._score_if_over()
            return events
        if isinstance(entry, entries.Seating):
            self._reseat(entry)
            self.question = self.question and self.question.reseated(entry)
        elif isinstance(entry, entries.Dress):
            self._change_seats([entry.colour], outfit=entry.outfit or None)
        elif isinstance(entry, entries.Ask | entries.Answer):
            self._discuss(entry)
        elif isinstance(entry, entries.Pause | entries.Resume):
            self.paused = isinstance(entry, entries.Pause)
        elif isinstance(entry, entries.Adjust):
            self.pace, self.hints, self.timer = entry.pace, entry.hints, entry.timer or 0
        elif isinstance(entry, entries.Hint | entries.Tutor | entries.Doubt):
            self._help(entry)
        elif isinstance(entry, entries.Nudge):
            self.nudged = True
        elif isinstance(entry, entries.TimeUp):
            self.timed_out = True
        elif isinstance(entry, entries.Close):
            self.closed = True
        else:
            raise ValueError("The log begins a table twice.")
        return ()

    def _help(self, entry: entries.Hint | entries.Tutor | entries.Doubt) -> None:
        if isinstance(entry, entries.Tutor):
            return self._change_seats(self._colours_of_player(entry.colour), tutor=entry.on)
        if isinstance(entry, entries.Hint):
            self.hint = entry.source
        else:
            self.doubt = entry
        return self._count_as_helped()

    def _change_seats(self, colours: list[Colour], **changes: Any) -> None:
        self.seats = self.seats | {c: replace(self.seats[c], **changes) for c in colours}
        self._name_seats()

    def _discuss(self, entry: entries.Ask | entries.Answer) -> None:
        if isinstance(entry, entries.Ask):
            self.question = Question(entry, self.version, frozenset(entry.colours))
        elif self.question:
            self.question = self.question.answered(entry)
        if isinstance(entry, entries.LeaveOut):
            for colour in entry.without:
                self._reseat(entries.Lend(colour, entry.bot, away=False))

    def _play(self, entry: entries.Playing) -> tuple[Event, ...]:
        game, mover, choice = self.game, self.game.turn, self._choice
        timed_out, self.timed_out, self.nudged = self.timed_out, False, False
        self.hint = self.doubt = self._choice = self.question = None
        if isinstance(entry, entries.Rematch | entries.PlayOn):
            # Whoever was away has not agreed to this, so only their own tap takes the seat back.
            self.seats = {c: replace(s, lent_while_away=False) for c, s in self.seats.items()}
        self.paused &= isinstance(entry, entries.TakeBack)
        if isinstance(entry, entries.Pop):
            self._have_popped |= {self.turn}
        match entry:
            case entries.Pop(die) if self._opening:
                return self._pop_for_start(self._opening, die)
            case entries.Pop() | entries.Move() if mover:
                seat = self.seats[mover]
                if isinstance(entry, entries.Pop):
                    events = self._pop(entry)
                else:
                    events = self._move(entry, by_bot=timed_out or bool(seat.bot) or seat.program)
                self._choice = self._undoable_choice(choice, seat, entry)
                self.anyone_moved |= isinstance(entry, entries.Move)
                self.timed_out = timed_out and bool(game.position.moves)
                return events
            case entries.TakeBack() if choice:
                game.rewind(choice.mark)
                self.kept_pops[:0] = choice.pops_since
                self.step = choice.step
                self.helped = {step for step in self.helped if step < self.step} | {self.step}
                self.by_bots = {step for step in self.by_bots if step < self.step}
            case entries.End():
                game.end_early()
            case entries.PlayOn():
                game.play_on()
                self._have_popped = frozenset()
                self.finishers = {c: self.finishers[c] for c in game.position.winners}
                self._name_seats()
                game.seats = self._game_seats()
            case entries.Rematch():
                self.from_position, self.earlier_rules, self.round_began = None, None, self.version
                self._reset_round()
                self.game = self._new_game()
            case entries.Arrange():
                programs = {seat.holder for seat in self.seats.values() if seat.program}
                self.round_began, before = self.version, self._names_by_person()
                outfits = {seat.person: seat.outfit for seat in self.seats.values() if seat.person}
                self.earlier_rules = self.rules
                self._set_up(entry)
                self.score.follow_people(before, self._names_by_person())
                for seat in self.seats.values():
                    seat.program = seat.holder is not None and seat.holder in programs
                    seat.outfit = outfits.get(seat.person or "")
                self._name_seats()
            case _:
                raise ValueError(f"The log holds a {entry.kind} that the table does not allow.")
        return ()

    def _score_if_over(self) -> None:
        """If the game has ended, add its wins to the score and record who played each colour."""
        if not self.game.is_over:
            return
        self.ended_at = self.version
        if not self.finishers:  # Playing on for places ends the same game a second time.
            best = leaders(self.game, anyone_moved=self.anyone_moved)
            self.score.add([self.names[colour] for colour in best])
        self.finishers = self.occupants | self.finishers

    def _pop(self, entry: entries.Pop) -> tuple[Event, ...]:
        if self.game.dice.kind != "secure" and not self._own_dice:
            self.game.dice = Dice()
        was_seen, self.step = bool(self.kept_pops), self.step + (not self.game.is_opening)
        del self.kept_pops[:1]
        events = self.game.pop(entry.die, entry.power)
        if was_seen:
            self._count_as_helped()
        return events

    def _move(self, entry: entries.Move, *, by_bot: bool) -> tuple[Event, ...]:
        # Leaving out only what the tutor asks about would leave out just the costly choices.
        if by_bot or self.is_tutored:
            self._count_as_helped()
        if by_bot and self.step in self.helped:
            self.by_bots.add(self.step)
        self.step += 1
        return self.game.play(entry.source)

    def _count_as_helped(self) -> None:
        """Add the present step to `helped`, if it has a choice."""
        if len(self.game.position.moves) > 1:
            self.helped.add(self.step)

    def _undoable_choice(
        self, choice: _Choice | None, actor: TableSeat, entry: entries.Pop | entries.Move
    ) -> _Choice | None:
        """The choice that can be taken back, now that a seat has popped or moved."""
        if self.game.is_over:
            return None
        if not actor.bot:
            mark = None if actor.program else self.game.last_choice
            return _Choice(actor.colour, self.version, self.step - 1, mark, ()) if mark else None
        if choice is None or not self.undoes_bots:
            return None
        popped = (entry,) if isinstance(entry, entries.Pop) else ()
        return choice._replace(pops_since=choice.pops_since + popped)

    def _reseat(self, entry: entries.Seating) -> None:
        # Checkpoints and copies of the table share its seats, so those are never changed.
        was, self.seats = self.seats, {colour: replace(seat) for colour, seat in self.seats.items()}
        seat, before = self.seats[entry.colour], self.names
        changed = [seat.colour]
        if isinstance(entry, entries.Rename):
            changed = self._rename(seat, entry)
        elif isinstance(entry, entries.Remove):
            del self.seats[seat.colour]
        else:
            seat.apply(entry, in_lobby=self._lobby)
        if entry.colour == self.turn:
            self.nudged = self.timed_out = False
        if self._choice and self._choice.pops_since and isinstance(entry, entries.Sit):
            self._choice = None  # It may no longer be a game on one screen.
        self._name_seats()
        is_correction = isinstance(entry, entries.Rename) and not entry.someone_else
        self.score.move_wins(before, self.names, changed, same_player=is_correction)
        if is_correction and seat.person:
            self._correct_finishers({colour: was[colour] for colour in changed})
        if self._lobby:
            self.game = self._new_game()
            self._lobby = any(other.kind == "open" for other in self.seats.values())
        else:
            self.game.seats = self._game_seats()

    def _rename(self, seat: TableSeat, entry: entries.Rename) -> list[Colour]:
        """Rename a player, and return their colours."""
        own = self._colours_of_player(seat.colour)
        for each in (self.seats[colour] for colour in own):
            each.name, each.animal, each.little = entry.name, entry.animal, entry.little
            each.outfit = None if entry.someone_else else each.outfit
            each.tutor &= not entry.someone_else
            each.person = entry.person
        return own

    def _colours_of_player(self, colour: Colour) -> list[Colour]:
        """A colour, and in teams its partner if one player has both."""
        player = self.seats[colour].holder, self.names[colour]
        return [c for c, each in self.seats.items() if (each.holder, self.names[c]) == player]

    def _correct_finishers(self, renamed: dict[Colour, TableSeat]) -> None:
        """Show a corrected name in the results too, if the same player finished that colour."""
        now, finishers = self.occupants, dict(self.finishers)
        for colour, old in renamed.items():
            if (done := finishers.get(colour)) and _player(done.seat) == _player(old):
                finishers[colour] = now[colour]._replace(wins=done.wins)
        self.finishers = finishers
        self._name_seats()

    def _names_by_person(self) -> dict[str, Words]:
        return {seat.person: self.names[c] for c, seat in self.seats.items() if seat.person}

    def _name_seats(self) -> None:
        self.names = titles(self.seats.values(), self.rules)
        # After a game ends, its colours keep their players' names even if the seats change hands.
        self.game_names = self.names | {c: f.name for c, f in self.finishers.items()}
        self.looks = looks(self.seats.values(), self.names, self.rules)

    def _game_seats(self) -> list[Seat]:
        """The seats for the `Game` and its record, with default names in English."""
        seats = self.seats | {colour: done.seat for colour, done in self.finishers.items()}
        return [
            Seat(colour, str(self.game_names[colour]), None if seat.holder else seat.bot)
            for colour, seat in seats.items()
        ]

    def _new_game(self) -> Game:
        if self.from_position:
            return Game(
                seats=self._game_seats(), start=Position.parse(self.from_position, self.rules)
            )
        first = self.first if self.first in self.seats else None
        game = Game(self.rules, self._game_seats(), first=first)
        self._opening, self._opening_events = None, []
        if not any(seat.head_start for seat in self.seats.values()):
            return game
        self._opening = Opening(game.position.colours) if game.is_opening else None
        return self._game_with_head_starts(game.turn)

    def _game_with_head_starts(self, first: Colour | None) -> Game:
        ahead = {colour: seat.head_start for colour, seat in self.seats.items()}
        return Game(
            seats=self._game_seats(), start=head_starts.start_position(self.rules, ahead, first)
        )

    def _pop_for_start(self, opening: Opening, die: int) -> tuple[Event, ...]:
        self._opening, events = opening.pop(die)
        self._opening_events += events
        if len(self._opening.colours) == 1:
            self.game, self._opening = self._game_with_head_starts(self._opening.turn), None
        return events


def _player(seat: TableSeat) -> object:
    return seat.person or (seat.name, seat.animal, seat.holder)


@lru_cache(maxsize=256)
def _unlike_classic(rules: Rules) -> dict[str, Any]:
    """The options that a checkpoint needs to name. Callers share the result, and only read it."""
    classic = Rules.edition("classic").options
    return {name: value for name, value in rules.options.items() if value != classic[name]}
