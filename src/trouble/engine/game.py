"""A game: seats, dice and everything that has happened."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from trouble.engine.dice import Dice, roll_power
from trouble.engine.errors import IllegalMoveError, PositionError, RecordError
from trouble.engine.events import Event
from trouble.engine.formats import files
from trouble.engine.formats.drawing import draw
from trouble.engine.formats.transcript import Pop, Transcript, in_field, in_pop, read_transcript
from trouble.engine.messages import say
from trouble.engine.opening import Opening
from trouble.engine.pieces import COLOUR_WORDS, Colour, Move, find_place, read_colour
from trouble.engine.position import Position, checked_pop
from trouble.engine.rules import Rules
from trouble.engine.standing import by_progress
from trouble.engine.text import tidy_name

_pop = cache(Pop)  # Equal pops share one object, which keeps a long game small.


@dataclass(frozen=True, slots=True)
class Seat:
    """Who plays a colour. `bot` is only a label here: a `Game` never loads or runs a bot."""

    colour: Colour
    name: str = ""
    bot: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", read_colour(self.colour, PositionError))
        object.__setattr__(self, "name", tidy_name(self.name) or self.colour.title())


class Ply(NamedTuple):
    """A pop or a move, with the positions on either side of it. `move` is None for a pop."""

    before: Position
    after: Position
    events: tuple[Event, ...]
    move: Move | None


class Mark(NamedTuple):
    """A position whose pop was waiting for its move, with the counts of events and pops then."""

    position: Position
    events: int
    pops: int


class Game:
    """A game in progress, from the pop for who starts to the places."""

    def __init__(
        self,
        rules: Rules | None = None,
        seats: Iterable[Seat | str] | None = None,
        *,
        dice: Dice | None = None,
        first: str | None = None,
        start: Position | None = None,
    ) -> None:
        """Seat the players. `start` is a position to play from, under its own rules.

        With no `first` and no `start`, the first pops decide who starts; but where the youngest
        starts, the first person listed does, or else the first seat.
        """
        if start is not None and (first is not None or rules not in (None, start.rules)):
            raise PositionError(say("A starting position brings its own rules and its own turn."))
        if seats is None:
            seats = (start or Position.start(rules)).colours
        given = [s if isinstance(s, Seat) else Seat(read_colour(s, PositionError)) for s in seats]
        colours = [seat.colour for seat in given]
        self._opening: Opening | None = None
        if start is None:
            start = Position.start(rules, colours, first)
            if first is None and start.rules.first == "youngest":
                youngest = next((seat for seat in given if seat.bot is None), given[0])
                start = Position.start(rules, colours, youngest.colour)
            elif first is None:
                self._opening = Opening(start.colours)
        elif sorted(colours) != sorted(start.colours):
            raise PositionError(say("The seats must be the colours of the starting position."))
        self._seats = tuple(sorted(given, key=lambda seat: start.colours.index(seat.colour)))
        self._dice = dice or Dice()
        self._start = self._position = start
        self._pops_for_start: list[Pop] | None = [] if self._opening else None
        self._pops: list[Pop] = []
        self._events: list[Event] = []
        self._undo: Mark | None = None
        self._last_move: Mark | None = None
        self._ended_early = False

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Who plays each colour, clockwise from red."""
        return self._seats

    @seats.setter
    def seats(self, seats: Iterable[Seat]) -> None:
        """Change who plays these seats' colours. The other seats stay as they are."""
        given = {seat.colour: seat for seat in seats}
        if not given.keys() <= set(self.position.colours):
            raise PositionError(say("The seats must be the colours of the starting position."))
        self._seats = tuple(given.get(seat.colour, seat) for seat in self._seats)

    @property
    def dice(self) -> Dice:
        """Where the pops come from."""
        return self._dice

    @dice.setter
    def dice(self, dice: Dice) -> None:
        self._dice = dice

    @property
    def position(self) -> Position:
        """The position now."""
        return self._position

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened, without any move that was taken back."""
        return tuple(self._events)

    @property
    def turn(self) -> Colour | None:
        """Who is to pop or move, also in the pop for who starts. None once the game is over."""
        if self._ended_early:
            return None
        return self._opening.turn if self._opening else self._position.turn

    @property
    def is_over(self) -> bool:
        """Whether the game has been won or ended early."""
        return self._ended_early or self._position.is_over

    @property
    def places(self) -> tuple[Colour, ...]:
        """The colours that have a place, best first. All have one after an early end."""
        return by_progress(self._position) if self._ended_early else self._position.places

    @property
    def can_take_back(self) -> bool:
        """Whether the last thing done was a choice between two or more moves."""
        return self._undo is not None

    @property
    def is_opening(self) -> bool:
        """Whether the players are still popping for who starts."""
        return self._opening is not None and not self.is_over

    @property
    def ended_early(self) -> bool:
        """Whether the game was stopped before its end."""
        return self._ended_early

    @property
    def can_play_on(self) -> bool:
        """Whether the game has just been won, with places left to play for."""
        position, rules = self.position, self.position.rules
        just_won = position.is_over and not self._start.is_over
        return just_won and len(position.colours) > 2 and not (rules.teams or rules.play_on)

    @property
    def last_choice(self) -> Mark | None:
        """The moment before the move that `take_back` would undo."""
        return self._undo

    def recent_events(self, count: int) -> list[Event]:
        """The last few events, at a cost that does not grow with the game."""
        return self._events[-count:]

    def history(self) -> Iterator[Ply]:
        """Each pop and each move after the opening."""
        position = self._start
        for pop in self._pops:
            if not position.die:
                before, (position, events) = position, position.pop(pop.die, pop.power)
                yield Ply(before, position, events, None)
            if pop.move is not None:
                move = next(move for move in position.moves if move.source == pop.move)
                before, (position, events) = position, position.play(move)
                yield Ply(before, position, events, move)

    def positions(self) -> tuple[Position, ...]:
        """The start, and then the position after each pop and each move."""
        return (*(ply.before for ply in self.history()), self.position)

    @property
    def pop_count(self) -> int:
        """How many pops there have been, after those for who starts."""
        return len(self._pops)

    def __copy__(self) -> Game:
        """A game that can go on without changing this one. The two share their dice."""
        twin = object.__new__(Game)
        vars(twin).update({k: v.copy() if type(v) is list else v for k, v in vars(self).items()})
        return twin

    def _repr_svg_(self) -> str:
        return draw(self.position)

    def pop(self, face: int | None = None, power: str | None = None) -> tuple[Event, ...]:
        """Pop the game's dice, or pass what a real die shows. Returns the events."""
        colour, rules = self.turn, self._position.rules
        if colour is None:
            raise IllegalMoveError(say("The game is over."))
        if self._position.die:
            raise IllegalMoveError(say("Move a peg before popping."))
        if face is None:
            if power is not None:
                raise IllegalMoveError(say("Say what the die shows as well as the Power Die."))
            face = self._dice.roll()
            if rules.power_die and not self._opening:
                power = roll_power(self._dice)
        if self._opening:
            events = self._pop_for_start(self._opening, face)
        else:
            shown = checked_pop(rules, face, power)
            self._position, events = self._position.pop(face, shown)
            self._pops.append(_pop(colour, face, shown))
        self._undo = None
        self._events += events
        return events

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Make a legal move, given as a `Move` or as its source."""
        if self._ended_early:
            raise IllegalMoveError(say("The game is over."))
        before = self._position
        self._position, events = before.play(move)
        if not self._pops:  # The starting position came with its pop.
            self._pops.append(_waiting_pop(before))
        mark = Mark(before, len(self._events), len(self._pops))
        self._undo, self._last_move = mark if len(before.moves) > 1 else None, mark
        self._pops[-1] = _pop(*self._pops[-1][:3], find_place(str(move)))
        self._events += events
        return events

    def take_back(self) -> None:
        """Undo the last choice of peg, keeping the same die. Allowed until the next pop."""
        if self._undo is None:
            raise IllegalMoveError(
                say("Only a choice of peg can be taken back, until the next pop.")
            )
        self.rewind(self._undo)

    def rewind(self, mark: Mark) -> None:
        """Go back to a choice, undoing its move and everything since."""
        self._position, self._undo = mark.position, None
        del self._events[mark.events :], self._pops[mark.pops :]
        self._pops[-1] = self._pops[-1]._replace(move=None)

    def play_on(self) -> None:
        """Go on for places, just after a win."""
        if not self.can_play_on:
            raise IllegalMoveError(say("Playing on needs a winner, and two colours still racing."))
        rules = replace(self._start.rules, play_on=True)
        self._start = Position.parse(str(self._start), rules)
        # Only the winning move goes differently under those rules.
        won, source = self._last_move, self._pops[-1].move
        assert won is not None
        self.rewind(won._replace(position=Position.parse(str(won.position), rules)))
        self.play(str(source))
        self._undo = None

    def end_early(self) -> None:
        """Stop now, and give places by progress."""
        if self.is_over:
            raise IllegalMoveError(say("The game is over."))
        self._ended_early, self._undo = True, None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record. The file holds either the old game or the new one, never a part."""
        try:
            files.write_atomically(Path(path), self.transcript().to_text().encode())
        except OSError as error:
            raise RecordError(f"Cannot save to {str(path)!r}: {error.strerror}.") from error

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Game:
        """Read a record, replaying and checking every pop."""
        try:
            with Path(path).open("rb") as file:
                data = files.read_json(file.read(files.MAX_BYTES + 1))
            return Game.from_transcript(read_transcript(data))
        except OSError as error:
            raise RecordError(f"Cannot open {str(path)!r}: {error.strerror}.") from error
        except RecordError as error:
            raise RecordError(f"Cannot open {str(path)!r}. {error}") from None

    def transcript(self) -> Transcript:
        """Everything that the game's record holds."""
        opening = None if self._pops_for_start is None else tuple(self._pops_for_start)
        seats = tuple((seat.colour, seat.name, seat.bot) for seat in self.seats)
        return Transcript(
            seats, self.dice, opening, self._start, tuple(self._pops), self._ended_early
        )

    @staticmethod
    def from_transcript(transcript: Transcript) -> Game:
        """The game that a record describes, with every pop and move checked."""
        lines, dice, opening, start, pops, ended = transcript
        seats = [Seat(*line) for line in lines]
        with in_field("seats"):
            game = Game(seats=seats, dice=dice, start=start)
        if opening is not None:
            game = Game(start.rules, seats, dice=dice)
            game._replay_opening(opening, start)
        for number, pop in enumerate(pops, 1):
            with in_pop(number, opening=False):
                if game.is_opening:
                    raise RecordError(say("The pop for who starts is not finished."))
                game._check_turn(pop)
                game._replay_pop(pop)
        if ended:
            with in_field("ended_early"):
                game.end_early()
        if dice.kind == "seeded":  # Skip the rolls already used, so that the game resumes exactly.
            popped = sum(event.kind == "popped" for event in game._events)
            for _ in range(len(opening or ()) + popped * (1 + start.rules.power_die)):
                dice.roll()
        return game

    def _replay_opening(self, opening: tuple[Pop, ...], start: Position) -> None:
        for number, pop in enumerate(opening, 1):
            with in_pop(number, opening=True):
                self._check_turn(pop)
                if not self.is_opening or pop.move is not None or pop.power:
                    # Translators: "it" is a pop in a saved game, here and below.
                    raise RecordError(say("It is not a pop for who starts."))
                self.pop(pop.die)
        with in_field("start"):
            if self.position != start:
                raise RecordError(
                    say(
                        "After the opening, the position is {position}.",
                        position=str(self.position),
                    )
                )

    def _check_turn(self, pop: Pop) -> None:
        if self.position.die and self._pops:
            raise RecordError(say("The pop before it lacks its move."))
        if self.turn is not None and self.turn != pop.colour:
            raise RecordError(
                # Translators: both are colours, as words that stand alone.
                say(
                    "It is {turn}'s turn, not {given}'s.",
                    turn=COLOUR_WORDS[self.turn],
                    given=COLOUR_WORDS[pop.colour],
                )
            )

    def _replay_pop(self, pop: Pop) -> None:
        """Make a pop, unless the starting position holds it, and then its move."""
        if self._pops or not self.position.die:
            self.pop(pop.die, pop.power)
        elif pop._replace(move=None) != _waiting_pop(self.position):
            raise IllegalMoveError(say("This is not the pop that the starting position holds."))
        if pop.move is not None:
            self.play(str(pop.move))

    def _pop_for_start(self, opening: Opening, face: int) -> tuple[Event, ...]:
        checked_pop(Rules(), face, None)
        assert self._pops_for_start is not None
        self._pops_for_start.append(Pop(opening.turn, face))
        self._opening, events = opening.pop(face)
        if len(self._opening.colours) == 1:
            start = self._start
            self._start = Position.start(start.rules, start.colours, self._opening.turn)
            self._position, self._opening = self._start, None
        return events


def _waiting_pop(position: Position) -> Pop:
    return Pop(position.moves[0].colour, position.die or 0, position.power)
