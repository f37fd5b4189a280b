"""The pop for who starts."""

from dataclasses import dataclass

from trouble.engine.events import Event, PoppedForStart, Started, Tied
from trouble.engine.pieces import Colour


@dataclass(frozen=True, slots=True)
class Opening:
    """The colours that can still win the pop for who starts, and their pops so far."""

    colours: tuple[Colour, ...]
    dice: tuple[int, ...] = ()

    @property
    def turn(self) -> Colour:
        """Who pops next; or who starts, once only one colour is left."""
        return self.colours[len(self.dice)]

    def pop(self, die: int) -> tuple["Opening", tuple[Event, ...]]:
        """The opening after the next colour pops."""
        popped, dice = PoppedForStart(self.turn, die), (*self.dice, die)
        if len(dice) < len(self.colours):
            return Opening(self.colours, dice), (popped,)
        best = tuple(c for c, face in zip(self.colours, dice, strict=True) if face == max(dice))
        return Opening(best), (popped, Tied(best) if len(best) > 1 else Started(best[0]))
