"""How long one person waits among bots: python benchmarks/pace.py [--against CHECKOUT]

Nothing is timed. Seeded games of `classic` are played out, and each pop and move is given the time
that the checkout's own pace code gives it at the normal pace.
"""

import argparse
import json
import os
import subprocess
import sys
from importlib import import_module
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from trouble import Dice, Game, Position, Rules, bots
from trouble.engine.events import Event
from trouble.engine.pieces import COLOURS, Colour

GAMES = 100
ACTING = 1.5  # The seconds that a person is taken to spend on each pop, and on each move.
PERSON: Colour = "red"
TABLES: dict[str, list[Colour]] = {"one bot": [PERSON, "blue"], "three bots": list(COLOURS)}
Figures = dict[str, dict[str, float]]


class Step(NamedTuple):
    """One pop or move, and the seconds from it until anybody may act again."""

    colour: Colour
    moved: bool
    seconds: float


def _times(before: Position, events: tuple[Event, ...], *, chose: bool) -> tuple[float, float]:
    """The seconds that a step takes to show, and until a bot may follow it."""
    if not find_spec("trouble.table"):  # A checkout from when the server kept the pace.
        old = import_module("trouble.server.pace")
        shown = sum(old.event_ms(event, "normal") for event in events)
        return shown / 1000, old.bot_wait(events, "normal", can_take_back=chose)
    from trouble.engine.messages import ENGLISH  # noqa: PLC0415
    from trouble.narration.words import COLOUR_NAMES  # noqa: PLC0415
    from trouble.table import pace  # noqa: PLC0415
    from trouble.table.seats import Chair  # noqa: PLC0415
    from trouble.table.views import build  # noqa: PLC0415

    seats = {c: Chair(c, bot=None if c == PERSON else "bumper") for c in COLOURS}
    told = build.Telling(before.rules, COLOUR_NAMES, "normal", ENGLISH, seats).step(before, events)
    times = [event.ms for event in told]
    # With one device at the table, a take-back undoes the bots too, so they do not wait for it.
    return sum(times) / 1000, pace.bot_wait(times, "normal", for_take_back=False)


def _play(colours: list[Colour], seed: int) -> list[Step]:
    game = Game(Rules.edition("classic"), colours, dice=Dice.seeded(seed))
    bot, steps = bots.create("bumper", seed=seed), []
    while not game.is_over:
        before = game.position
        events = game.play(bot.choose(before)) if before.moves else game.pop()
        chose = before.turn == PERSON and bool(before.moves) and game.can_take_back
        shown, bot_ready = _times(before, events, chose=chose)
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


def _figures_of(checkout: Path) -> Figures:
    env = os.environ | {"PYTHONPATH": str(checkout.resolve() / "src")}
    figures: Figures = json.loads(
        subprocess.check_output([sys.executable, __file__, "--json"], env=env)
    )
    return figures


def report(against: Path | None) -> None:
    """Print this checkout's figures, each beside the other's if there is one."""
    ours = _figures_of(Path(__file__).parents[1])
    theirs = _figures_of(against) if against else None
    for table, figures in ours.items():
        print(f"Against {table}, if a person takes {ACTING} s to act:")
        for name, now in figures.items():
            was = theirs and theirs[table][name]
            print(
                f"  {name}: {now:.2f}" + (f", was {was:.2f} ({now / was - 1:+.0%})" if was else "")
            )


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare with its pace")
    parser.add_argument("--json", action="store_true", help=argparse.SUPPRESS)
    flags = parser.parse_args()
    if flags.json:
        print(json.dumps({table: _measure(colours) for table, colours in TABLES.items()}))
    elif flags.against and not (flags.against / "src" / "trouble").is_dir():
        parser.error(f"{flags.against} has no src/trouble")
    else:
        report(flags.against)


if __name__ == "__main__":
    main()
