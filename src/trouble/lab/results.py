"""What a simulation found."""

from dataclasses import dataclass

from trouble.engine.rules import Rules
from trouble.lab.statistics import Share


@dataclass(frozen=True, slots=True)
class Simulation:
    """The result of `simulate`. Counts are totals over all games and players.

    `seats` are in the order of play, from whoever popped first. `lengths[n]` is how many games took
    `n` pops. `capped` games reached `cap` pops: they count everywhere, but nobody won them.
    """

    rules: Rules
    seed: int
    games: int
    bots: tuple[Share, ...]
    seats: tuple[Share, ...]
    colours: tuple[Share, ...]
    pops: int
    choices: int
    stuck: int
    entries: int
    bumps: int
    lengths: tuple[int, ...]
    cap: int
    capped: int
    interrupted: bool
    seconds: float

    def __repr__(self) -> str:
        wins = ", ".join(f"{bot.name} {bot.share:.1%}" for bot in self.bots)
        return f"<Simulation of {self.games:,} games: {wins}>"
