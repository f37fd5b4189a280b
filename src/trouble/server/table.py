"""A table: the state that a log of entries adds up to. It knows no transport and no database.

Entries are stored for ever, so a kind's meaning never changes. `authority` decides whether a
command becomes an entry; applying one cannot fail.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from trouble.engine import record
from trouble.engine.dice import Dice
from trouble.engine.events import Event
from trouble.engine.game import Game, Seat, is_opening
from trouble.engine.pieces import Colour
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.narration.board import ranks
from trouble.server.protocol import Animal, Pace, Phase, SeatKind

Entry = dict[str, Any]


@dataclass(slots=True)
class Chair:
    """A seat at a table. `holder` is the hash of a device's token."""

    colour: Colour
    name: str
    animal: Animal | None = None
    holder: str | None = None
    bot: str | None = None
    lent_while_away: bool = False
    program: bool = False

    @property
    def kind(self) -> SeatKind:
        """Whose seat it is, whoever is playing it for now."""
        return "person" if self.holder else "bot" if self.bot else "open"


class Table:
    """Seats, settings, the running score and the current game."""

    def __init__(self, entry: Entry) -> None:
        self.version = 1
        self.round = self.round_began = 1
        self.creator: str = entry["creator"]
        self.rules = Rules.edition("classic", **entry["options"])
        self.chairs: dict[Colour, Chair] = {s["colour"]: Chair(**s) for s in entry["seats"]}
        self.pace: Pace = entry["pace"]
        self.hints: bool = entry["hints"]
        self.paused = False
        self.hint: str | None = None
        self.chooser: Colour | None = None  # A person who may take back the last move.
        self.from_position: str | None = entry.get("position")
        self._first: Colour | None = entry.get("first")
        self._earlier_wins: Counter[Colour] = Counter()
        self._lobby = any(chair.kind == "open" for chair in self.chairs.values())
        self.game = record.from_data(entry["record"]) if "record" in entry else self._new_game()

    @property
    def phase(self) -> Phase:
        """How far the current game has come."""
        if self._lobby:
            return "lobby"
        return "over" if self.game.is_over else "opening" if is_opening(self.game) else "playing"

    @property
    def turn(self) -> Colour | None:
        """Who is to pop or move."""
        return None if self._lobby else self.game.turn

    @property
    def wins(self) -> Counter[Colour]:
        """The running score."""
        if not self.game.is_over:
            return self._earlier_wins
        return self._earlier_wins + Counter(c for c, rank in ranks(self.game).items() if rank == 1)

    def apply(self, entry: Entry) -> tuple[Event, ...]:
        """Add the next entry of the log, and return the game's events."""
        self.version += 1
        kind = entry["kind"]
        if kind in ("sit", "lend", "reclaim", "open", "remove"):
            self._reseat(entry)
        elif kind in ("pause", "resume"):
            self.paused = kind == "pause"
        elif kind == "adjust":
            self.pace, self.hints = entry["pace"], entry["hints"]
        elif kind == "hint":
            self.hint = entry["source"]
        else:
            return self._play(entry)
        return ()

    def _play(self, entry: Entry) -> tuple[Event, ...]:
        game, mover = self.game, self.game.turn
        self.hint = self.chooser = None
        self.paused &= entry["kind"] == "take_back"
        match entry["kind"]:
            case "pop":
                if game.dice.kind != "secure":  # An opened record goes on with the server's dice.
                    game.dice = Dice()
                return game.pop(entry["die"], entry.get("power"))
            case "move":
                events = game.play(entry["source"])
                if mover and game.can_take_back and not game.is_over:
                    chair = self.chairs[mover]
                    self.chooser = None if chair.bot or chair.program else mover
                return events
            case "take_back":
                game.take_back()
            case "end":
                game.end_early()
            case "play_on":
                game.play_on()
            case "rematch":
                self._earlier_wins, self.from_position = self.wins, None
                self.round, self.round_began = self.round + 1, self.version
                self.game = self._new_game()
            case unknown:
                raise ValueError(f"The log holds an entry of unknown kind {unknown!r}.")
        return ()

    def _reseat(self, entry: Entry) -> None:
        chair = self.chairs[entry["colour"]]
        chair.bot, chair.lent_while_away = entry.get("bot"), entry.get("away", False)
        chair.name = entry.get("name", chair.name)
        if entry["kind"] == "sit":
            chair.holder, chair.animal = entry["holder"], entry["animal"]
            chair.program = entry["program"]
        elif entry["kind"] == "open":
            chair.holder = None
        elif entry["kind"] == "remove":
            del self.chairs[chair.colour]
        if self._lobby:
            self.game = self._new_game()
            self._lobby = any(other.kind == "open" for other in self.chairs.values())
        else:
            seats = {seat.colour: seat for seat in self._seats()}
            self.game.seats = tuple(seats[seat.colour] for seat in self.game.seats)

    def _seats(self) -> list[Seat]:
        chairs = self.chairs.values()
        return [Seat(c.colour, c.name, None if c.holder else c.bot) for c in chairs]

    def _new_game(self) -> Game:
        if self.from_position:
            return Game(seats=self._seats(), start=Position.parse(self.from_position, self.rules))
        first = self._first if self._first in self.chairs else None
        return Game(self.rules, self._seats(), first=first)


def replay(entries: list[Entry], until_round: int | None = None) -> Table:
    """The table that a log adds up to, or that it did at the end of an earlier round."""
    table = Table(entries[0])
    for entry in entries[1:]:
        if entry["kind"] == "rematch" and table.round == until_round:
            break
        table.apply(entry)
    return table
