"""One player's side of a game that is over: what the stickers ask about."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from trouble.engine.core import RING
from trouble.engine.events import Bumped, Moved, Popped
from trouble.engine.game import Game
from trouble.engine.pieces import COLOURS, HOME, Colour
from trouble.engine.position import Position, side_of
from trouble.engine.standing import progress
from trouble.table.seats import TableSeat


class Playthrough:
    """A game as it went for the player of the `own` colours. In teams, that may be two.

    `seats` are everybody's, where the game was played at a table.
    """

    def __init__(
        self,
        game: Game,
        own: Sequence[Colour],
        seats: Collection[TableSeat] = (),
        *,
        is_rematch: bool = False,
    ) -> None:
        end = game.position
        self._own, self._plies, self._events = own, list(game.history()), game.events
        self._side = {member for colour in own for member in side_of(end, colour)}
        self.is_rematch = is_rematch
        self.was_decided = bool(end.winners)
        self.ran_its_course = end.is_over
        self.won = own[0] in end.winners
        self.has_partner = len(self._side) > len(own)
        self.came_in_later = not end.rules.teams and own[0] in end.done[1:]

        others = [seat for seat in seats if seat.colour not in own]
        self.company = [s for s in others if s.holder and not (s.bot or s.program)]
        ahead = {seat.colour for seat in seats if seat.head_start}
        self.gave_head_start = bool(ahead) and ahead.isdisjoint(own)

        pops = [
            (event.die, bool(ply.after.die))
            for ply in self._plies
            for event in ply.events
            if isinstance(event, Popped) and event.colour in own
        ]
        self.dice = "".join(str(die) for die, _ in pops)  # Such as "6214".
        runs = groupby(can_move for _, can_move in pops)
        self.longest_wait = max((len(list(run)) for can, run in runs if not can), default=0)
        self.moves = [e for e in game.events if isinstance(e, Moved) and e.colour in own]
        bumps = [event for event in game.events if isinstance(event, Bumped)]
        self.victims = {b.colour for b in bumps if b.by in own and b.colour not in own}
        self.bumps = sum(bump.by in own and bump.colour not in self._side for bump in bumps)
        self.times_bumped = sum(bump.colour in own for bump in bumps)
        self.side_was_bumped = any(bump.colour in self._side for bump in bumps)
        self.bumped_a_rival = not self.victims <= self._side

    def came_back_out(self) -> bool:
        """Whether a peg came out of Home after one had been sent there."""
        bumped: set[Colour] = set()
        for event in self._events:
            if isinstance(event, Bumped) and event.colour in self._own:
                bumped.add(event.colour)
            elif isinstance(event, Moved) and event.colour in bumped and event.source == HOME:
                return True
        return False

    def spared_someone(self) -> bool:
        """Whether they made a move that bumped nobody, when another would have bumped a rival."""
        return any(
            bump.colour not in self._side
            for ply in self._plies
            if ply.move and ply.move.colour in self._own and not ply.move.bumps
            for move in ply.before.moves
            for bump in move.bumps
        )

    def most_pegs_hopped(self) -> int:
        """The most pegs on the track that one move passed. A warp passes none."""
        hopped = (
            sum(step < RING and step in taken for step in move.path[:-1])
            for move, taken in self._moves_and_pegs()
        )
        return max(hopped, default=0)

    def landed_between_pegs(self) -> bool:
        """Whether a move ended on the track, with a peg on the space at either side."""
        return any(
            move.target < RING and {(move.target - 1) % RING, (move.target + 1) % RING} <= taken
            for move, taken in self._moves_and_pegs()
        )

    def furthest_behind(self) -> int:
        """The most steps by which their side trailed the leader."""

        def behind(position: Position) -> int:
            steps = {
                each: sum(progress(position, member) for member in side_of(position, each))
                for each in position.colours
            }
            return max(steps.values()) - steps[self._own[0]]

        return max((behind(ply.after) for ply in self._plies), default=0)

    def lost_within(self, steps: int) -> bool:
        """Whether their side lost with one peg to go, which was theirs and this near to Finish."""
        end = next((ply.after for ply in self._plies if ply.after.winners), None)
        if end is None:
            return False
        left = [(c, place) for c in self._side for place in end.pegs(c) if place < RING]
        return len(left) == 1 and left[0][0] in self._own and left[0][1] >= RING - steps

    def _moves_and_pegs(self) -> Iterator[tuple[Moved, set[int]]]:
        """Each of their moves but for warps, with the steps of its track that then held a peg."""
        for ply in self._plies:
            for move in ply.events:
                if isinstance(move, Moved) and move.colour in self._own and not move.warped:
                    yield move, _taken(ply.after, move.colour)


def _taken(position: Position, seen_by: Colour) -> set[int]:
    return {
        (place + (COLOURS.index(colour) - COLOURS.index(seen_by)) * RING // 4) % RING
        for colour in position.colours
        for place in position.pegs(colour)
        if 0 <= place < RING
    }
