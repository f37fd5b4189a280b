"""A position: everything that decides what can happen next, and nothing else."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, partial
from typing import NamedTuple

from trouble.engine import core, explain, turn
from trouble.engine.bits import count
from trouble.engine.core import Board
from trouble.engine.errors import IllegalMoveError, PositionError, check_type
from trouble.engine.events import (
    EXTRA_POPS,
    Blocked,
    Event,
    ExtraPop,
    Finished,
    GameOver,
    Popped,
    TurnPassed,
)
from trouble.engine.formats import notation
from trouble.engine.formats.notation import Contents
from trouble.engine.messages import Words, one_of, say
from trouble.engine.pieces import (
    COLOUR_NAMES,
    COLOUR_WORDS,
    COLOURS,
    HOME,
    POWERS,
    SPACE_OF,
    Colour,
    Move,
    Place,
    Power,
    Stuck,
    find_place,
    places_in,
    read_colour,
    read_power,
)
from trouble.engine.rules import Rules, given_rules, rules_code
from trouble.engine.text import quoted
from trouble.engine.threats import PossibleBump, Threat, possible_bumps_in, threats_to

# Events are frozen, so equal ones can be shared, which is faster than making them.
_popped, _extra_pop, _turn_passed = cache(Popped), cache(ExtraPop), cache(TurnPassed)
# This is `Contents(...)` without the Python function that a named tuple puts in front of it.
_new_contents = partial(tuple.__new__, Contents)


class Position:
    """Immutable and hashable. Make one with `Position.start` or `Position.parse`."""

    __slots__ = ("_contents", "_movable", "_options", "_rules")

    def __init__(self, rules: Rules, contents: Contents, movable: int = 0) -> None:
        self._rules = rules
        self._movable = movable  # The sources of the legal moves, if a pop has just found them.
        self._contents = contents
        self._options: dict[Place, tuple[Move, Board]] | None = None

    @classmethod
    def start(
        cls,
        rules: Rules | None = None,
        colours: Iterable[str] | None = None,
        first: str | None = None,
    ) -> Position:
        """The position before the first pop. By default red and blue play, and red starts."""
        rules = given_rules(rules)
        if colours is None:
            colours = COLOURS if rules.teams else ("red", "blue")
        playing = [read_colour(colour, PositionError) for colour in colours]
        pegs = "0" if core.first_pegs(rules_code(rules)) else ""
        turn = "" if first is None else f" turn={read_colour(first, PositionError)}"
        if len(playing) < 2:
            raise PositionError(say("A game needs at least two colours."))
        return cls.parse(" ".join(f"{colour}={pegs}" for colour in playing) + turn, rules)

    @classmethod
    def parse(cls, text: str, rules: Rules | None = None) -> Position:
        """Read a position from its notation."""
        rules = given_rules(rules)
        return cls(rules, notation.read(text, rules))

    @property
    def rules(self) -> Rules:
        """The rules under which this position is played."""
        return self._rules

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The colours in play, clockwise from red."""
        return tuple(c for index, c in enumerate(COLOURS) if self._contents.playing >> index & 1)

    @property
    def turn(self) -> Colour | None:
        """Who is to pop or move, or None once the game is over."""
        return None if self._contents.over else COLOURS[self._contents.mover]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._contents.over

    @property
    def pops(self) -> int:
        """Pops already completed in this turn. Always 0 without `max_pops`."""
        return self._contents.counters & turn.POPS

    @property
    def tries(self) -> int:
        """Misses so far in this turn. Always 0 without `three_tries`."""
        return turn.tries(self._contents.counters)

    @property
    def sixes(self) -> int:
        """Sixes in a row so far in this turn. Always 0 unless a third one is lost."""
        return turn.sixes(self._contents.counters)

    @property
    def die(self) -> int | None:
        """The pop that is waiting for its move."""
        return self._contents.die or None

    @property
    def power(self) -> Power | None:
        """The Power Die face that is waiting for its move."""
        return (
            POWERS[self._contents.power] if self._contents.die and self._rules.power_die else None
        )

    @property
    def done(self) -> tuple[Colour, ...]:
        """The colours that have finished, in order."""
        return self._contents.done

    @property
    def winners(self) -> tuple[Colour, ...]:
        """The winning colour, or both of the winning team's. Empty until that is decided."""
        if not self._rules.teams:
            return self.done[:1]
        return side_of(self, self.done[-1]) if self.is_over else ()

    @property
    def places(self) -> tuple[Colour, ...]:
        """The colours that have earned a place, best first."""
        if self._rules.teams or not self._rules.play_on:
            return self.winners
        last = tuple(colour for colour in self.colours if colour not in self.done)
        return self.done + last if self.is_over else self.done

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves for the waiting pop, from Home to the leading peg."""
        return tuple([move for move, _ in self._legal().values()])

    @property
    def stuck(self) -> tuple[Stuck, ...]:
        """Why each of the mover's other pegs cannot use the waiting pop."""
        board, mover, _, _, die, power, _, _ = self._contents
        return explain.stuck_pegs(self._rules._code, mover, board, die, power) if die else ()

    def pegs(self, colour: str) -> tuple[Place, ...]:
        """Where a colour's pegs are, in rising order."""
        own = self._seen_by(colour)[0]
        return (HOME,) * (self._rules.pegs - count(own)) + tuple(places_in(own))

    def shield(self, colour: str) -> Place | None:
        """Where a colour's shielded peg is, if it has one."""
        board = self._seen_by(colour)
        return next(iter(places_in(board[0] & board[4])), None)

    def threats(self, colour: str) -> tuple[Threat, ...]:
        """Each way in which the first pop of somebody's turn could bump one of a colour's pegs."""
        self.pegs(colour)  # It refuses a colour that is not playing.
        return threats_to(self._rules._code, self._contents, read_colour(colour))

    def _repr_svg_(self) -> str:
        from trouble.engine.formats.drawing import draw  # noqa: PLC0415 - It imports this module.

        return draw(self)

    def pop(self, die: int, power: str | None = None) -> tuple[Position, tuple[Event, ...]]:
        """The position after a pop. If no peg can move, the pop has resolved itself."""
        board, mover, playing, counters, waiting, _, done, over = self._contents
        if over or waiting:
            raise IllegalMoveError(
                say("The game is over.") if over else say("Move a peg before popping.")
            )
        shown = checked_pop(self._rules, die, power)
        face = POWERS.index(shown) if shown else core.BLANK
        code = self._rules._code
        events: list[Event] = [_popped(COLOURS[mover], die, shown)]
        if movable := turn.legal(code, board, counters, die, face):
            contents = _new_contents((board, mover, playing, counters, die, face, done, False))
            return Position(self._rules, contents, movable), tuple(events)
        events.append(explain.blocked(code, mover, board, counters, die, face))
        if core.others_enter(code, die):
            board = self._bring_others_out(events)
        return self._end_pop(board, die, events)

    def play(self, move: Move | str) -> tuple[Position, tuple[Event, ...]]:
        """The position after a legal move, given as a `Move` or as its source."""
        source = move.source if isinstance(move, Move) else find_place(_as_text(move))
        option = None if source is None else self._legal().get(source)
        if option is None or (
            move is not option[0] and isinstance(move, Move) and move != option[0]
        ):
            raise IllegalMoveError(self._refusal(move))
        chosen, board = option
        events = explain.move_events(chosen, board)
        return self._end_pop(board, self._contents.die, events)

    def _legal(self) -> dict[Place, tuple[Move, Board]]:
        if self._options is None:
            board, mover, _, _, die, power, _, _ = self._contents
            code = self._rules._code
            options = {}
            steps = core.distance(die, power) if code & core.BOUNCE else 0
            # A die waits only if it has a legal move, so this is not a lost third 6.
            movable = (self._movable or core.sources(code, board, die, power)) if die else 0
            for place in places_in(movable):
                source = SPACE_OF[place]
                landed = core.landing(code, board[0], source, die, power)
                after = core.moved(code, board, source, landed, power)
                move = explain.describe_move(mover, board, after, source, landed, steps)
                options[place] = move, after
            self._options = options
        return self._options

    def _refusal(self, move: object) -> Words:
        if not self._contents.die:
            return say("The game is over.") if self.is_over else say("Pop before moving.")
        return say(
            "{given} is not a legal move for {colour} with a {die}. Choose {choices}.",
            given=quoted(_as_text(move)),
            colour=COLOUR_WORDS[COLOURS[self._contents.mover]],
            die=self._contents.die,
            choices=one_of(map(str, self.moves)),
        )

    def _bring_others_out(self, events: list[Event]) -> Board:
        board, mover, playing = self._contents[:3]
        code = self._rules._code
        for seat in (1, 2, 3):
            if not core.gains_from_one(code, core.seats_from(playing, mover), seat):
                continue
            index, before = (mover + seat) % 4, core.seen_from(board, seat)
            board = core.entered(code, board, seat)
            after = core.seen_from(board, seat)
            if after != before:
                move = explain.describe_move(index, before, after, core.FROM_HOME, core.START, 0)
                events += explain.move_events(move, after)
            elif count(before[0]) < self._rules.pegs:
                why = explain.closed_start(code, index, before)
                events.append(Blocked(COLOURS[index], why.reason, (why,)))
        return board

    def _end_pop(
        self, after: Board, die: int, events: list[Event]
    ) -> tuple[Position, tuple[Event, ...]]:
        before, mover, playing, counters, _, _, done, _ = self._contents
        rules, colour = self._rules, COLOURS[mover]
        code = rules._code
        if after[0] != before[0] and core.is_finished(code, after[0]):
            done += (colour,)
            events.append(Finished(colour, len(done)))
        finished = notation.seat_mask(done) if done else 0
        if done and core.is_over(code, playing, finished):
            last = Position(rules, notation.ended(core.seen_from(after, -mover % 4), playing, done))
            return last, (*events, GameOver(last.winners))
        racing = core.seats_from(playing & ~finished, mover)
        why, seat, counters = turn.after_pop(code, before, after, racing, counters, die)
        if why:
            events.append(_extra_pop(colour, EXTRA_POPS[why]))
        else:
            mover, after = (mover + seat) % 4, core.seen_from(after, seat)
            events.append(_turn_passed(COLOURS[mover]))
        contents = _new_contents((after, mover, playing, counters, 0, 0, done, False))
        return Position(rules, contents), tuple(events)

    def _seen_by(self, colour: str) -> Board:
        index = COLOURS.index(read_colour(colour, PositionError))
        if not self._contents.playing >> index & 1:
            raise PositionError(
                say("{colour} is not playing.", colour=COLOUR_NAMES[COLOURS[index]])
            )
        return core.seen_from(self._contents.board, (index - self._contents.mover) % 4)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._contents == other._contents and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._contents)

    def __str__(self) -> str:
        return notation.write(self._contents, self._rules)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, {self._rules!r})"


class Raw(NamedTuple):
    """A position in the integers that `core` takes. Seats are numbered from the mover."""

    rules: int
    board: Board
    playing: int
    counters: turn.Counters
    die: int
    power: int


def raw(position: Position) -> Raw:
    """A position as integers. `die` is 0 before a pop. A finished game is seen from red."""
    board, mover, playing, counters, die, power, _, _ = position._contents
    return Raw(position.rules._code, board, core.seats_from(playing, mover), counters, die, power)


def check_position(given: object) -> None:
    """Refuse an argument that is not a position."""
    check_type(given, Position, "game.position or Position.parse(text)", PositionError)


def possible_bumps(position: Position) -> list[PossibleBump]:
    """Every bump that anyone's next pop could bring, the shortest counts first."""
    return possible_bumps_in(position.rules._code, position._contents)


def peg_texts(position: Position) -> dict[str, list[str]]:
    """Each colour's pegs in notation, without shields."""
    board, mover, playing = position._contents[:3]
    return {
        colour: list(notation.write_pegs(board[(index - mover) % 4], 0, position.rules.pegs))
        for index, colour in enumerate(COLOURS)
        if playing >> index & 1
    }


def legal_move(position: Position, source: str) -> Move:
    """The move of the peg on a place, without making it. Refuses as `Position.play` does."""
    place = find_place(source)
    if place is None or place not in position._legal():
        raise IllegalMoveError(position._refusal(source))
    return position._legal()[place][0]


def before_pop(position: Position) -> Position:
    """The position without its waiting pop."""
    return Position(position.rules, position._contents._replace(die=0, power=core.BLANK))


def under_rules(position: Position, rules: Rules, pops: int) -> Position:
    """The same board after `pops` pops of the turn, under other rules with the same ending."""
    board = position._contents.board
    board = board if rules.power_die else (*board[:4], 0)
    return Position(rules, before_pop(position)._contents._replace(board=board, counters=pops))


def side_of(position: Position, colour: Colour) -> tuple[Colour, ...]:
    """The colours that win when this one does."""
    return COLOURS[COLOURS.index(colour) % 2 :: 2] if position.rules.teams else (colour,)


def checked_pop(rules: Rules, die: object, power: object) -> Power | None:
    """Refuse a pop that these rules' dice cannot show. Returns the Power Die's face."""
    if type(die) is not int or not 1 <= die <= 6:
        raise IllegalMoveError(say("The die shows 1 to 6, not {given}.", given=quoted(die)))
    if power is None:
        if rules.power_die:
            raise IllegalMoveError(
                say("These rules need the Power Die's face too: {choices}.", choices=one_of(POWERS))
            )
        return None
    if not rules.power_die:
        raise IllegalMoveError(say("These rules have no Power Die."))
    return read_power(power)


def _as_text(move: object) -> object:
    return (
        str(move) if isinstance(move, Move) or (isinstance(move, int) and -2 < move < 32) else move
    )
