"""A game: seats, dice and everything that has happened."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from trouble.engine.dice import Dice, roll_power
from trouble.engine.errors import IllegalMoveError, PositionError
from trouble.engine.events import Event
from trouble.engine.opening import Opening
from trouble.engine.pieces import Colour, Move, Place, Power, find_place, read_colour
from trouble.engine.position import Position, checked_pop, side_of
from trouble.engine.rules import Rules
from trouble.engine.text import tidy_name


@dataclass(frozen=True, slots=True)
class Seat:
    """Who plays a colour. `bot` is only a label here: a `Game` never loads or runs a bot."""

    colour: Colour
    name: str = ""
    bot: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "colour", read_colour(self.colour, PositionError))
        object.__setattr__(self, "name", tidy_name(self.name) or self.colour.title())


class Step(NamedTuple):
    """One pop, and its move if one was made."""

    colour: Colour
    die: int
    power: Power | None = None
    move: Place | None = None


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
            raise PositionError("A starting position brings its own rules and its own turn.")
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
            raise PositionError("The seats must be the colours of the starting position.")
        self.seats = tuple(sorted(given, key=lambda seat: start.colours.index(seat.colour)))
        self.dice = dice or Dice()
        self._start = self._position = start
        self._pops_for_start: list[Step] | None = [] if self._opening else None
        self._steps: list[Step] = []
        self._events: list[Event] = []
        self._undo: tuple[Position, int] | None = None
        self._ended_early = False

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
        return self.turn is None

    @property
    def places(self) -> tuple[Colour, ...]:
        """The colours that have a place, best first. All have one after an early end."""
        return by_progress(self._position) if self._ended_early else self._position.places

    @property
    def can_take_back(self) -> bool:
        """Whether the last thing done was a choice between two or more moves."""
        return self._undo is not None

    def pop(self, face: int | None = None, power: str | None = None) -> tuple[Event, ...]:
        """Pop the game's dice, or say what a real die shows."""
        colour, rules = self.turn, self._position.rules
        if colour is None:
            raise IllegalMoveError("The game is over.")
        if self._position.die:
            raise IllegalMoveError("Move a peg before popping.")
        if face is None:
            if power is not None:
                raise IllegalMoveError("Say what the die shows as well as the Power Die.")
            face = self.dice.roll()
            if rules.power_die and not self._opening:
                power = roll_power(self.dice)
        if self._opening:
            events = self._pop_for_start(self._opening, face)
        else:
            shown = checked_pop(rules, face, power)
            self._position, events = self._position.pop(face, shown)
            self._steps.append(Step(colour, face, shown))
        self._undo = None
        self._events += events
        return events

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Make a legal move, given as a `Move` or as its source."""
        if self._ended_early:
            raise IllegalMoveError("The game is over.")
        before = self._position
        self._position, events = before.play(move)
        self._undo = (before, len(self._events)) if len(before.moves) > 1 else None
        if not self._steps:  # The starting position came with its pop.
            self._steps.append(_waiting_step(before))
        self._steps[-1] = self._steps[-1]._replace(move=find_place(str(move)))
        self._events += events
        return events

    def take_back(self) -> None:
        """Undo the last choice of peg, keeping the same die. Allowed until the next pop."""
        if self._undo is None:
            raise IllegalMoveError("Only a choice of peg can be taken back, until the next pop.")
        self._position, told = self._undo
        del self._events[told:]
        self._steps[-1] = self._steps[-1]._replace(move=None)
        self._undo = None

    def play_on(self) -> None:
        """Go on for places, just after a win."""
        if not can_play_on(self):
            raise IllegalMoveError("Playing on needs a winner, and two colours still racing.")
        rules = replace(self._start.rules, play_on=True)
        longer = Game(seats=self.seats, start=Position.parse(str(self._start), rules))
        for step in self._steps:
            apply_step(longer, step)
        opening = self._events[: _opening_length(self._events)]
        self._start, self._position = longer._start, longer._position
        self._events, self._undo = opening + longer._events, None

    def end_early(self) -> None:
        """Stop now, and give places by progress."""
        if self.is_over:
            raise IllegalMoveError("The game is over.")
        self._ended_early, self._undo = True, None

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record. The file holds either the old game or the new one, never a part."""
        from trouble.engine import record  # noqa: PLC0415 - record builds games

        record.save(self, path)

    @staticmethod
    def load(path: str | os.PathLike[str]) -> Game:
        """Read a record, replaying and checking every step."""
        from trouble.engine import record  # noqa: PLC0415 - record builds games

        return record.load(path)

    def _pop_for_start(self, opening: Opening, face: int) -> tuple[Event, ...]:
        checked_pop(Rules(), face, None)
        self._pops_for_start = [] if self._pops_for_start is None else self._pops_for_start
        self._pops_for_start.append(Step(opening.turn, face))
        self._opening, events = opening.pop(face)
        if len(self._opening.colours) == 1:
            start = self._start
            self._start = Position.start(start.rules, start.colours, self._opening.turn)
            self._position, self._opening = self._start, None
        return events


def is_opening(game: Game) -> bool:
    """Whether the table is still popping for who starts."""
    return game._opening is not None and not game.is_over


def ended_early(game: Game) -> bool:
    """Whether the game was stopped before its end."""
    return game._ended_early


def recent_events(game: Game, count: int) -> list[Event]:
    """The last few events, at a cost that does not grow with the game."""
    return game._events[-count:]


def can_play_on(game: Game) -> bool:
    """Whether the game has just been won, with places left to play for."""
    position, rules = game.position, game.position.rules
    more = len(position.colours) > 2 and not (rules.teams or rules.play_on)
    return more and position.is_over and not game._start.is_over


def apply_step(game: Game, step: Step) -> None:
    """Make a step's pop, unless the starting position holds it, and then its move."""
    if game._steps or not game.position.die:
        game.pop(step.die, step.power)
    elif step[:3] != _waiting_step(game.position)[:3]:
        raise IllegalMoveError("This is not the pop that the starting position holds.")
    if step.move is not None:
        game.play(str(step.move))


def history(game: Game) -> Iterator[tuple[Position, Position, tuple[Event, ...]]]:
    """Each pop and each move after the opening: the positions before and after, and its events."""
    position = game._start
    for step in game._steps:
        if not position.die:
            before, (position, events) = position, position.pop(step.die, step.power)
            yield before, position, events
        if step.move is not None:
            before, (position, events) = position, position.play(str(step.move))
            yield before, position, events


def progress(position: Position, colour: Colour) -> int:
    """Steps that a colour's pegs have come. Every Finish space counts the same."""
    return sum(min(place, 28) + 1 for place in position.pegs(colour))


def by_progress(position: Position) -> tuple[Colour, ...]:
    """Every colour, best first: those that have finished, then by how far their side has come."""

    def rank(colour: Colour) -> tuple[int, int, Colour]:
        side = side_of(position, colour)
        order = position.places.index(colour) if colour in position.places else 4
        return order, -sum(progress(position, member) for member in side), side[0]

    return tuple(sorted(position.colours, key=rank))


def _waiting_step(position: Position) -> Step:
    return Step(position.moves[0].colour, position.die or 0, position.power)


def _opening_length(events: list[Event]) -> int:
    return next((index + 1 for index, event in enumerate(events) if event.kind == "started"), 0)
