"""The list of commands."""

from typing import Annotated

import typer

from trouble import __version__
from trouble.cli import (
    databases,
    draw,
    join,
    league,
    moves,
    play,
    puzzles,
    replay,
    review,
    rules,
    serve,
    simulate,
    solve,
)

app = typer.Typer(
    help="Trouble, the pop-the-die race game. With no command, it opens in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"trouble {__version__}")
        raise typer.Exit


@app.callback()
def _flags(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


app.command()(serve.serve)
app.command()(serve.share)
app.command()(play.play)
app.command()(join.join)
app.command()(replay.replay)
app.command()(rules.rules)
app.command()(moves.moves)
app.command()(draw.draw)
app.command()(review.review)
app.command()(puzzles.puzzles)
app.command()(simulate.simulate)
app.command()(league.league)
app.command()(solve.solve)
app.command()(databases.copy)
app.command()(databases.prune)
