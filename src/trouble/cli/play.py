"""`trouble play`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from trouble.cli.options import Edition, HouseRules, Plain, read_rules
from trouble.engine.dice import Dice
from trouble.engine.errors import TroubleError


def play(
    seat: Annotated[
        list[str] | None,
        Option(metavar="COLOUR=WHO", help="red=Ann, blue=bot:tactical or green=bot:module:Class."),
    ] = None,
    edition: Edition = None,
    rule: HouseRules = None,
    first: Annotated[str | None, Option(metavar="COLOUR", help="Who starts.")] = None,
    seed: Annotated[int | None, Option(help="Makes the dice and the bots repeatable.")] = None,
    real_die: Annotated[bool, Option("--real-die", help="Type in what a real die shows.")] = False,
    save: Annotated[Path | None, Option(metavar="FILE", help="Keep the game here.")] = None,
    resume: Annotated[Path | None, Option(metavar="FILE", help="Go on with a saved game.")] = None,
    plain: Plain = False,
) -> None:
    """Play in the terminal. With no flags, it asks who is playing."""
    from trouble.terminal import launch, screens, seating

    if resume and (edition or rule or first or real_die or seed is not None):
        raise TroubleError("A resumed game keeps its own rules and dice. Only --seat can change.")
    if real_die and seed is not None:
        raise TroubleError("A real die has no seed. Give --real-die or --seed, not both.")
    dice = Dice.typed() if real_die else Dice() if seed is None else Dice.seeded(seed)
    rules = read_rules(edition, rule) if edition is not None or rule else None
    seats = [seating.read_seat(flag) for flag in seat or ()]
    flags = launch.Flags(rules, seats, dice, first, save, resume)
    launch.play(flags, screens.open_screen(plain=plain))
