"""A table: the state that a log of entries adds up to.

`authority` decides whether a command becomes an entry; applying one cannot fail.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from trouble.engine import record
from trouble.engine.dice import Dice
from trouble.engine.events import Event
from trouble.engine.game import (
    Game,
    Mark,
    Seat,
    is_opening,
    last_choice,
    recent_events,
    reseat,
    rewind,
    use_dice,
)
from trouble.engine.opening import Opening
from trouble.engine.pieces import Colour
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.narration.board import ranks
from trouble.table import entries, head_starts
from trouble.table.chairs import Chair, looks, titles
from trouble.table.terms import Phase


class _Choice(NamedTuple):
    """A person's choice of peg, and what the bots have popped since."""

    colour: Colour
    mark: Mark
    pops_since: tuple[entries.Pop, ...]


class Table:
    """Seats, settings, the running score and the current game."""

    def __init__(self, entry: entries.First) -> None:
        self.version = 1
        self.round = self.round_began = 1
        self.creator = entry.creator
        self.rules = Rules.edition("classic", **entry.options)
        self.rules_name = entry.rules_name
        self.chairs = {
            s.colour: Chair(
                s.colour, s.name, s.animal, s.holder, s.bot, s.little, s.head_start, bool(s.holder)
            )
            for s in entry.seats
        }
        self._name_seats()
        self.pace, self.hints = entry.pace, entry.hints
        self.first, self.paused = entry.first, False
        self.hint: str | None = None
        self._choice: _Choice | None = None
        # Pops that a take-back undid. They come again, so taking back never changes the dice.
        self.kept_pops: list[entries.Pop] = []
        # A game from a position has no pop for who starts, so with a head start the table holds it.
        self._opening: Opening | None = None
        self._opening_events: list[Event] = []
        self._earlier_wins: Counter[Colour] = Counter()
        self._lobby = any(chair.kind == "open" for chair in self.chairs.values())
        if isinstance(entry, entries.Create):
            self.from_position, self._own_dice = entry.position, False
            self.game = self._new_game()
        else:
            self.from_position, self._own_dice = None, entry.own_dice
            self.game = record.from_data(entry.record)

    @property
    def phase(self) -> Phase:
        """How far the current game has come."""
        if self._lobby:
            return "lobby"
        if self.game.is_over:
            return "over"
        return "opening" if self._opening or is_opening(self.game) else "playing"

    @property
    def turn(self) -> Colour | None:
        """Who is to pop or move."""
        if self._lobby or self.game.is_over:
            return None
        return self._opening.turn if self._opening else self.game.turn

    @property
    def chooser(self) -> Colour | None:
        """The person who may take back their last move."""
        return self._choice.colour if self._choice else None

    @property
    def undoes_bots(self) -> bool:
        """Whether a take-back can undo the bots' turns too, so that they need not wait for one.

        That shows a player some pops in advance, so it is only for a game on one screen.
        """
        holders = {chair.holder for chair in self.chairs.values() if chair.holder}
        return len(holders) == 1 and not self._own_dice

    @property
    def wins(self) -> Counter[Colour]:
        """The running score."""
        if not self.game.is_over:
            return self._earlier_wins
        return self._earlier_wins + Counter(c for c, rank in ranks(self.game).items() if rank == 1)

    @property
    def players(self) -> set[str]:
        """The creator, and every device that holds a seat."""
        return {self.creator, *(chair.holder for chair in self.chairs.values() if chair.holder)}

    def recent_events(self, count: int) -> list[Event]:
        """The last few events of the current game."""
        return (self._opening_events + recent_events(self.game, count))[-count:]

    def apply(self, entry: entries.Entry) -> tuple[Event, ...]:
        """Add the next entry of the log, and return the game's events."""
        self.version += 1
        if isinstance(entry, entries.Playing):
            return self._play(entry)
        if isinstance(entry, entries.Seating):
            self._reseat(entry)
        elif isinstance(entry, entries.Pause | entries.Resume):
            self.paused = isinstance(entry, entries.Pause)
        elif isinstance(entry, entries.Adjust):
            self.pace, self.hints = entry.pace, entry.hints
        elif isinstance(entry, entries.Hint):
            self.hint = entry.source
        else:
            raise ValueError("The log begins a table twice.")
        return ()

    def _play(self, entry: entries.Playing) -> tuple[Event, ...]:
        game, mover, choice = self.game, self.game.turn, self._choice
        self.hint = self._choice = None
        self.paused &= isinstance(entry, entries.TakeBack)
        match entry:
            case entries.Pop(die) if self._opening:
                return self._pop_for_start(self._opening, die)
            case entries.Pop() | entries.Move() if mover:
                events = (
                    self._pop(entry) if isinstance(entry, entries.Pop) else game.play(entry.source)
                )
                self._choice = self._still_open(choice, self.chairs[mover], entry)
                return events
            case entries.TakeBack() if choice:
                rewind(game, choice.mark)
                self.kept_pops[:0] = choice.pops_since
            case entries.End():
                game.end_early()
            case entries.PlayOn():
                game.play_on()
            case entries.Rematch():
                self._earlier_wins, self.from_position = self.wins, None
                self.round, self.round_began = self.round + 1, self.version
                self.game, self.kept_pops = self._new_game(), []
            case _:
                raise ValueError(f"The log holds a {entry.kind} that the table does not allow.")
        return ()

    def _pop(self, entry: entries.Pop) -> tuple[Event, ...]:
        if self.game.dice.kind != "secure" and not self._own_dice:
            use_dice(self.game, Dice())
        del self.kept_pops[:1]
        return self.game.pop(entry.die, entry.power)

    def _still_open(
        self, choice: _Choice | None, actor: Chair, entry: entries.Pop | entries.Move
    ) -> _Choice | None:
        """The choice that can be taken back, now that a seat has popped or moved."""
        if self.game.is_over:
            return None
        if not actor.bot:
            mark = None if actor.program else last_choice(self.game)
            return _Choice(actor.colour, mark, ()) if mark else None
        if choice is None or not self.undoes_bots:
            return None
        popped = (entry,) if isinstance(entry, entries.Pop) else ()
        return choice._replace(pops_since=choice.pops_since + popped)

    def _reseat(self, entry: entries.Seating) -> None:
        chair = self.chairs[entry.colour]
        chair.bot, chair.lent_while_away = None, False
        if self._choice and self._choice.pops_since and isinstance(entry, entries.Sit):
            self._choice = None  # It may no longer be a game on one screen.
        match entry:
            case entries.Sit():
                chair.holder, chair.program, chair.personal = entry.holder, entry.program, True
                chair.name, chair.animal, chair.little = entry.name, entry.animal, entry.little
            case entries.Lend():
                chair.bot, chair.lent_while_away = entry.bot, entry.away
            case entries.Open():
                chair.holder, chair.personal = None, chair.personal and not self._lobby
            case entries.Remove():
                del self.chairs[chair.colour]
        if isinstance(entry, entries.Lend | entries.Open) and entry.name is not None:
            chair.name, chair.animal = entry.name, chair.animal if entry.name else None
            chair.little &= bool(entry.name)
        self._name_seats()
        if self._lobby:
            self.game = self._new_game()
            self._lobby = any(other.kind == "open" for other in self.chairs.values())
        else:
            reseat(self.game, self._seats())

    def _name_seats(self) -> None:
        self.names = titles(self.chairs.values(), self.rules)
        self.looks = looks(self.chairs.values(), self.names, self.rules)

    def _seats(self) -> list[Seat]:
        """The seats as a record holds them, which is with names in English."""
        return [
            Seat(chair.colour, str(self.names[chair.colour]), None if chair.holder else chair.bot)
            for chair in self.chairs.values()
        ]

    def _new_game(self) -> Game:
        if self.from_position:
            return Game(seats=self._seats(), start=Position.parse(self.from_position, self.rules))
        first = self.first if self.first in self.chairs else None
        game = Game(self.rules, self._seats(), first=first)
        self._opening, self._opening_events = None, []
        if not any(chair.head_start for chair in self.chairs.values()):
            return game
        self._opening = Opening(game.position.colours) if is_opening(game) else None
        return self._game_with_head_starts(game.turn)

    def _game_with_head_starts(self, first: Colour | None) -> Game:
        ahead = {colour: chair.head_start for colour, chair in self.chairs.items()}
        return Game(seats=self._seats(), start=head_starts.start_position(self.rules, ahead, first))

    def _pop_for_start(self, opening: Opening, die: int) -> tuple[Event, ...]:
        self._opening, events = opening.pop(die)
        self._opening_events += events
        if len(self._opening.colours) == 1:
            self.game, self._opening = self._game_with_head_starts(self._opening.turn), None
        return events


def replay(log: Iterable[entries.Entry], until_round: int | None = None) -> Table:
    """The table that a log adds up to, or that it did at the end of an earlier round."""
    first, *rest = log
    if not isinstance(first, entries.First):
        raise ValueError("The log does not begin with its table.")
    table = Table(first)
    for entry in rest:
        if isinstance(entry, entries.Rematch) and table.round == until_round:
            break
        table.apply(entry)
    return table
