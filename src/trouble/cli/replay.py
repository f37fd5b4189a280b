"""`trouble replay`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument

from trouble.cli.options import AsJson
from trouble.engine.game import Game
from trouble.narration.board import read_places
from trouble.narration.events import sentence
from trouble.narration.rules import rules_title
from trouble.narration.words import names_of, together


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A saved game.")], as_json: AsJson = False
) -> None:
    """Check a saved game, and tell it pop by pop."""
    game = Game.load(file)
    position, names = game.position, names_of(game.seats)
    if as_json:
        pops = sum(event.kind == "popped" for event in game.events)
        summary = {"position": str(position), "places": game.places, "pops": pops}
        print(json.dumps(summary | {"over": game.is_over}))
        return
    print(f"{rules_title(position.rules)}: {together(position.colours, names)}.", end="")
    for event in game.events:
        if event.kind != "turn_passed":
            gap = "\n" if event.kind.startswith("popped") else " "
            print(f"{gap}{sentence(event, position.rules, names)}", end="")
    print(f"\n\n{position}")
    if game.ended_early or not game.is_over:
        print("The game was ended early." if game.is_over else "The game is not finished.")
    for line in read_places(game, names):
        print(line)
