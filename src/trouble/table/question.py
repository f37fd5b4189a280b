"""What a table is asking its players, once a game is over. Nobody plays without agreeing."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from trouble.engine.pieces import Colour
from trouble.table.guests import places_for, with_guests
from trouble.table.log import entries
from trouble.table.seats import TableSeat

Seats = Mapping[Colour, TableSeat]


@dataclass(frozen=True, slots=True)
class Question:
    """An `Ask`, the version at which it was made, and the answers so far.

    A "Not now" takes back every agreement, so that a late yes starts no game for someone who has
    gone. The question stays only so that the others can go on without whoever `declined`.
    """

    ask: entries.Ask
    version: int
    agreed: frozenset[Colour]
    declined: tuple[Colour, ...] = ()

    def answered(self, entry: entries.Answer) -> "Question | None":
        """The question after an answer, or None if its asker has taken it back."""
        if not isinstance(entry, entries.NotNow):
            return replace(self, agreed=self.agreed.union(entry.colours), declined=())
        if not entry.colours or set(entry.colours) & set(self.ask.colours):
            return None
        declined = tuple(dict.fromkeys(self.declined + entry.colours))
        return replace(self, agreed=frozenset(), declined=declined)

    def reseated(self, entry: entries.Seating) -> "Question | None":
        """The question after a seat has changed. Whoever sits down has not agreed yet."""
        if isinstance(entry, entries.Open):
            return None
        if not isinstance(entry, entries.Sit):
            return self
        if self.ask.change and entry.colour in self.ask.colours:
            return None  # The change names the device that had this seat.
        return replace(self, agreed=self.agreed - {entry.colour})

    def yet_to_agree(self, seats: Seats, finished: Collection[Colour]) -> tuple[Colour, ...]:
        """The people who would have to play, and have not agreed. Bots and programs need not."""
        ask, playing = self.ask, set(seats)
        if ask.what == "play_on":
            playing -= set(finished)
        elif ask.change:
            guests = places_for(ask.change, seats.values(), ask.colours).values()
            playing = {*ask.colours, *(guest.colour for guest in guests)}
        return tuple(
            colour
            for colour, seat in seats.items()
            if colour in playing - self.agreed and seat.holder and not (seat.bot or seat.program)
        )

    def outcome(self, seats: Seats) -> entries.Agreed:
        """The entry that does what was asked."""
        if self.ask.change:
            return with_guests(self.ask.change, seats.values(), self.ask.colours)
        return entries.PlayOn() if self.ask.what == "play_on" else entries.Rematch()
