"""A position: everything that decides what can happen next, and nothing else."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from trouble.engine import core, explain, turn
from trouble.engine.answers import Route, legal_routes, next_pop
from trouble.engine.bits import count
from trouble.engine.core import Board
from trouble.engine.errors import IllegalMoveError, PositionError, check_type
from trouble.engine.events import (
    Blocked,
    Event,
    Finished,
    GameOver,
    Popped,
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

_popped = cache(Popped)  # Events are frozen, and sharing one is quicker than making it.
# For each seat, `core.seen_from` for a board with no shield, which only puts it in another order.
_SEEN_FROM = [itemgetter(*core.seen_from((0, 1, 2, 3, 0), seat)[:4], 4) for seat in range(4)]

# The fields of `Contents` in a plain tuple, which is much quicker to make.
_Fields = tuple[Board, int, int, turn.Counters, int, int, tuple[Colour, ...], bool]


class Position:
    """Immutable and hashable. Make one with `Position.start` or `Position.parse`."""

    __slots__ = (
        "_board",
        "_counters",
        "_die",
        "_done",
        "_mover",
        "_moves",
        "_over",
        "_playing",
        "_power",
        "_routes",
        "_rules",
    )

    def __init__(self, rules: Rules, contents: _Fields, routes: tuple[Route, ...] = ()) -> None:
        """`routes` is those of the legal moves, if a pop has just found them."""
        self._rules = rules
        (
            self._board,
            self._mover,
            self._playing,
            self._counters,
            self._die,
            self._power,
            self._done,
            self._over,
        ) = contents
        self._moves: tuple[Move, ...] = ()
        if self._die:
            board, mover = self._board, self._mover
            routes = routes or legal_routes(
                rules._code, board, self._counters, self._die, self._power
            )
            for route in routes:
                if board[1] & route.left or board[2] & route.across or board[3] & route.right:
                    self._moves += (self._bumping(route),)
                else:
                    self._moves += (route.moves[mover],)
        self._routes = routes

    def _fields(self) -> _Fields:
        return (
            self._board,
            self._mover,
            self._playing,
            self._counters,
            self._die,
            self._power,
            self._done,
            self._over,
        )

    @property
    def _contents(self) -> Contents:
        return Contents._make(self._fields())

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
        return tuple(c for index, c in enumerate(COLOURS) if self._playing >> index & 1)

    @property
    def turn(self) -> Colour | None:
        """Who is to pop or move, or None once the game is over."""
        return None if self._over else COLOURS[self._mover]

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self._over

    @property
    def pops(self) -> int:
        """Pops already completed in this turn. Always 0 without `max_pops`."""
        return self._counters & turn.POPS

    @property
    def tries(self) -> int:
        """Misses so far in this turn. Always 0 without `three_tries`."""
        return turn.tries(self._counters)

    @property
    def sixes(self) -> int:
        """Sixes in a row so far in this turn. Always 0 unless a third one is lost."""
        return turn.sixes(self._counters)

    @property
    def die(self) -> int | None:
        """The pop that is waiting for its move."""
        return self._die or None

    @property
    def power(self) -> Power | None:
        """The Power Die face that is waiting for its move."""
        return POWERS[self._power] if self._die and self._rules.power_die else None

    @property
    def done(self) -> tuple[Colour, ...]:
        """The colours that have finished, in order."""
        return self._done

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
        return self._moves

    @property
    def stuck(self) -> tuple[Stuck, ...]:
        """Why each of the mover's other pegs cannot use the waiting pop."""
        board, mover, die, power = self._board, self._mover, self._die, self._power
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
        if self._over or self._die:
            raise IllegalMoveError(
                say("The game is over.") if self._over else say("Move a peg before popping.")
            )
        rules, board, mover, counters = self._rules, self._board, self._mover, self._counters
        shown = checked_pop(rules, die, power)
        face = POWERS.index(shown) if shown else core.BLANK
        code = rules._code
        popped = _popped(COLOURS[mover], die, shown)
        if routes := legal_routes(code, board, counters, die, face):
            contents = board, mover, self._playing, counters, die, face, self._done, False
            return Position(rules, contents, routes), (popped,)
        events: tuple[Event, ...] = popped, explain.blocked(code, mover, board, counters, die, face)
        if core.others_enter(code, die):
            board, entries = self._bring_others_out()
            events += entries
        return self._end_pop(board, die, 0, False, events)

    def play(self, move: Move | str) -> tuple[Position, tuple[Event, ...]]:
        """The position after a legal move, given as a `Move` or as its source."""
        index = 0
        for chosen in self._moves:
            if chosen is move:
                break
            index += 1
        else:
            index = self._index_of(move)
            chosen = self._moves[index]
        route, bumped = self._routes[index], chosen.bumps != ()
        own, left, across, right, shields = self._board
        if bumped or shields & route.source or self._power == core.SHIELD:
            board = self._moved(route)
            events = explain.move_events(chosen, board)
        else:
            board = own & ~route.source | route.target, left, across, right, shields
            events = route.events[self._mover]
        return self._end_pop(board, self._die, route.target, bumped, events)

    def _moved(self, route: Route) -> Board:
        return core.moved(self._rules._code, self._board, route.source, route.landed, self._power)

    def _bumping(self, route: Route) -> Move:
        return explain.describe_move(
            self._mover, self._board, self._moved(route), route.source, route.landed, route.steps
        )

    def _index_of(self, given: Move | str) -> int:
        source = given.source if isinstance(given, Move) else find_place(_as_text(given))
        for index, move in enumerate(self._moves):
            if move.source == source and (not isinstance(given, Move) or given == move):
                return index
        raise IllegalMoveError(self._refusal(given))

    def _refusal(self, move: object) -> Words:
        if not self._die:
            return say("The game is over.") if self.is_over else say("Pop before moving.")
        return say(
            "{given} is not a legal move for {colour} with a {die}. Choose {choices}.",
            given=quoted(_as_text(move)),
            colour=COLOUR_WORDS[COLOURS[self._mover]],
            die=self._die,
            choices=one_of(map(str, self.moves)),
        )

    def _bring_others_out(self) -> tuple[Board, tuple[Event, ...]]:
        code, pegs, board, mover = self._rules._code, self._rules.pegs, self._board, self._mover
        playing = core.seats_from(self._playing, mover)
        events: tuple[Event, ...] = ()
        for seat in (1, 2, 3):
            if not core.gains_from_one(code, playing, seat) or count(board[seat]) == pegs:
                continue
            index, before = (mover + seat) % 4, core.seen_from(board, seat)
            board = core.entered(code, board, seat)
            after = core.seen_from(board, seat)
            if after != before:
                move = explain.describe_move(index, before, after, core.FROM_HOME, core.START, 0)
                events += explain.move_events(move, after)
            else:
                why = explain.closed_start(code, index, before)
                events += (Blocked(COLOURS[index], why.reason, (why,)),)
        return board, events

    def _end_pop(
        self, after: Board, die: int, target: int, bumped: bool, events: tuple[Event, ...]
    ) -> tuple[Position, tuple[Event, ...]]:
        rules, mover, done = self._rules, self._mover, self._done
        code, parked = rules._code, None if after[0] & core.TRACK else after[0]
        playing = racing = self._playing
        if parked and target and core.is_finished(code, parked):
            done += (COLOURS[mover],)
            events += (Finished(COLOURS[mover], len(done)),)
        if done:
            finished = notation.seat_mask(done)
            racing &= ~finished
            if core.is_over(code, playing, finished):
                board = core.seen_from(after, -mover % 4)
                last = Position(rules, notation.ended(board, playing, done))
                return last, (*events, GameOver(last.winners))
        event, seat, counters = next_pop(
            code, mover, racing, self._counters, die, target, bumped, parked
        )
        after = core.seen_from(after, seat) if after[4] else _SEEN_FROM[seat](after)
        contents = after, (mover + seat) % 4, playing, counters, 0, 0, done, False
        return Position(rules, contents), events + (event,)  # noqa: RUF005 - Unpacking is slower.

    def _seen_by(self, colour: str) -> Board:
        index = COLOURS.index(read_colour(colour, PositionError))
        if not self._playing >> index & 1:
            raise PositionError(
                say("{colour} is not playing.", colour=COLOUR_NAMES[COLOURS[index]])
            )
        return core.seen_from(self._board, (index - self._mover) % 4)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._fields() == other._fields() and self._rules == other._rules

    def __hash__(self) -> int:
        return hash(self._fields())

    # Pickled without what can be worked out again, as a class with these two slots would be.
    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        return None, {"_rules": self._rules, "_contents": self._contents}

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        Position.__init__(self, state[1]["_rules"], state[1]["_contents"])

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
    playing = core.seats_from(position._playing, position._mover)
    return Raw(
        position._rules._code,
        position._board,
        playing,
        position._counters,
        position._die,
        position._power,
    )


def check_position(given: object) -> None:
    """Refuse an argument that is not a position."""
    check_type(given, Position, "game.position or Position.parse(text)", PositionError)


def possible_bumps(position: Position) -> list[PossibleBump]:
    """Every bump that anyone's next pop could bring, the shortest counts first."""
    return possible_bumps_in(position.rules._code, position._contents)


def peg_texts(position: Position) -> dict[str, list[str]]:
    """Each colour's pegs in notation, without shields."""
    board, mover, playing = position._board, position._mover, position._playing
    return {
        colour: list(notation.write_pegs(board[(index - mover) % 4], 0, position.rules.pegs))
        for index, colour in enumerate(COLOURS)
        if playing >> index & 1
    }


def legal_move(position: Position, source: str) -> Move:
    """The move of the peg on a place, without making it. Refuses as `Position.play` does."""
    return position._moves[position._index_of(source)]


def before_pop(position: Position) -> Position:
    """The position without its waiting pop."""
    return Position(position.rules, position._contents._replace(die=0, power=core.BLANK))


def under_rules(position: Position, rules: Rules, pops: int) -> Position:
    """The same board after `pops` pops of the turn, under other rules with the same ending."""
    board = position._board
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
