"""`trouble review`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from trouble.cli.options import AsJson
from trouble.engine.game import Game
from trouble.narration.words import names_of


def review(
    file: Annotated[Path, Argument(metavar="FILE", help="A saved game.")],
    plain: Annotated[bool, Option("--plain", help="Sentences only, for screen readers.")] = False,
    all_boards: Annotated[
        bool, Option("--all-boards", help="Draw every costly choice, not only each player's first.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Was it luck? Show the win chances in a saved game, and each player's costliest choices."""
    game = Game.load(file)
    from trouble.coach import reviews

    if as_json:
        print(json.dumps(asdict(reviews.review(game))))
        return
    from rich.console import Console

    from trouble.cli.review_page import review_page

    found = reviews.look_back(game, reviews.Telling(names_of(game.seats)))
    console = Console(markup=False, highlight=False, emoji=False)
    plain = plain or "utf" not in console.encoding
    for line in review_page(game, found, console.width, plain, all_boards):
        console.print(line)
