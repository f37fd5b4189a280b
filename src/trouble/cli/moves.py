"""`trouble moves`."""

import json
from typing import Annotated

from typer import Argument, Option

from trouble.cli.options import AsJson, Compare, Edition, HouseRules, read_rules
from trouble.cli.rules import print_wrapped
from trouble.engine.errors import IllegalMoveError
from trouble.engine.events import as_json as to_json
from trouble.engine.pieces import COLOUR_NAMES
from trouble.engine.position import Position, before_pop
from trouble.narration.board import read_pop


def moves(
    position: Annotated[
        list[str], Argument(metavar="POSITION", help='Such as "red=H,H,4,F4 blue=0,12 turn=red".')
    ],
    die: Annotated[int | None, Option(help="What the die shows. Every face if left out.")] = None,
    power: Annotated[str | None, Option(metavar="FACE", help="The Power Die's face.")] = None,
    edition: Edition = None,
    rule: HouseRules = None,
    compare: Compare = False,
    as_json: AsJson = False,
) -> None:
    """Show what a pop allows in a position, and why the other pegs cannot move."""
    from trouble.referee.comparison import SAME_EVERYWHERE, elsewhere

    given = Position.parse(" ".join(position), read_rules(edition, rule))
    if given.is_over:
        raise IllegalMoveError("The game is over in this position, so nobody pops.")
    die = given.die if die is None else die
    power = power or given.power or ("blank" if given.rules.power_die else None)
    start = before_pop(given)
    if as_json:
        if die is None:
            raise IllegalMoveError("Say what the die shows, with --die.")
        others = {"elsewhere": dict(elsewhere(start, die, power))} if compare else {}
        print(json.dumps(_answer(start, die, power) | others))
        return
    for face in range(1, 7) if die is None else (die,):
        print_wrapped(_lines(start, face, power))
        for editions, lines in (elsewhere(start, face, power) or [("", [])]) if compare else ():
            heading = f"In {editions}:" if lines else str(SAME_EVERYWHERE)
            print_wrapped([heading, *(f"  {line}" for line in lines)])


def _lines(position: Position, die: int, power: str | None) -> list[str]:
    from trouble.referee.rulings import headline

    labels, reasons = read_pop(position, die, power, COLOUR_NAMES)
    popped = headline(position, die, power)
    return [
        str(popped) if labels else f"{popped} There is no move.",
        *(f"  {source:>2}: {label}" for source, label in labels.items()),
        *(f"  {reason}" for reason in reasons),
    ]


def _answer(position: Position, die: int, power: str | None) -> dict[str, object]:
    labels, reasons = read_pop(position, die, power, COLOUR_NAMES)
    popped = position.pop(die, power)[0]
    legal = [
        to_json(move) | {"label": str(labels[str(move)]), "position": str(popped.play(move)[0])}
        for move in popped.moves
    ]
    return {"position": str(popped), "moves": legal, "reasons": [str(why) for why in reasons]}
