"""How long one person waits among bots: python benchmarks/pace.py

Nothing is timed. Seeded games of `classic` are played out, and each pop and move is given the time
that the table gives it at the normal pace.
"""

from itertools import groupby
from statistics import mean
from typing import NamedTuple

from trouble import Dice, Game, Position, Rules, bots
from trouble.engine.events import Event
from trouble.engine.messages import ENGLISH
from trouble.engine.pieces import COLOUR_NAMES, COLOURS, Colour
from trouble.table import pace
from trouble.table.seats import TableSeat
from trouble.table.views import build

GAMES = 100
ACTING = 1.5  # The seconds that a person is taken to spend on each pop, and on each move.
PERSON: Colour = "red"
TABLES: dict[str, list[Colour]] = {"one bot": [PERSON, "blue"], "three bots": list(COLOURS)}


class Step(NamedTuple):
    """One pop or move, and the seconds from it until anybody may act again."""

    colour: Colour
    moved: bool
    seconds: float


def _times(before: Position, events: tuple[Event, ...]) -> tuple[float, float]:
    """The seconds that a step takes to show, and until a bot may follow it."""
    seats = {c: TableSeat(c, bot=None if c == PERSON else "bumper") for c in COLOURS}
    told = build.EventDescriber(before.rules, COLOUR_NAMES, "normal", ENGLISH, seats).step(
        before, events
    )
    times = [event.ms for event in told]
    # With one device at the table, a take-back undoes the bots too, so they do not wait for it.
    return sum(times) / 1000, pace.bot_wait(times, "normal", for_take_back=False)


def _play(colours: list[Colour], seed: int) -> list[Step]:
    game = Game(Rules.edition("classic"), colours, dice=Dice.seeded(seed))
    bot, steps = bots.create("bumper", seed=seed), []
    while not game.is_over:
        before = game.position
        events = game.play(bot.choose(before)) if before.moves else game.pop()
        shown, bot_ready = _times(before, events)
        bot_follows = not game.is_over and game.position.turn != PERSON
        steps.append(Step(before.turn, bool(before.moves), bot_ready if bot_follows else shown))
    return steps


def _measure(colours: list[Colour]) -> dict[str, float]:
    between, dead, waited, actions = [], [], 0.0, 0
    for seed in range(GAMES):
        steps = _play(colours, seed)
        waited += sum(step.seconds for step in steps)
        actions += sum(step.colour == PERSON for step in steps)
        gap = None
        for colour, grouped in groupby(steps, lambda step: step.colour):
            turn = list(grouped)
            if colour == PERSON:
                between += [] if gap is None else [gap]
                gap = turn[-1].seconds
                continue
            if gap is not None:
                gap += sum(step.seconds for step in turn)
            if len(turn) == 1 and not turn[0].moved:
                dead.append(turn[0].seconds)
    total = waited + actions * ACTING
    return {
        "From a turn's last action to the next turn, s": mean(between),
        "From any action to the next chance to act, s": waited / actions,
        "Share of the game spent waiting, %": 100 * waited / total,
        "A bot's longest dead turn, s": max(dead),
        "A game, minutes": total / GAMES / 60,
    }


def main() -> None:
    for table, colours in TABLES.items():
        print(f"Against {table}, if a person takes {ACTING} s to act:")
        for name, figure in _measure(colours).items():
            print(f"  {name}: {figure:.2f}")


if __name__ == "__main__":
    main()
