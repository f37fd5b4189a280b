"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from trouble.engine.errors import RulesError
from trouble.engine.rules import EDITIONS, Rules
from trouble.engine.text import listed, quoted

Edition = Annotated[
    str | None,
    typer.Option("--edition", metavar="NAME", help=f"{listed(EDITIONS)}. The default is classic."),
]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="OPTION=VALUE", help="Change one option. May be repeated."),
]
Plain = Annotated[bool, typer.Option("--plain", help="Sentences only, with no board.")]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="TROUBLE_DATABASE",
        metavar="URL",
        help="A SQLite file, or postgresql://... The default is in your data folder.",
    ),
]
Compare = Annotated[bool, typer.Option("--compare", help="Show where the editions differ.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV, for spreadsheets.")]
Seed = Annotated[int | None, typer.Option(help="The same seed plays the same games.")]
Threads = Annotated[int | None, typer.Option(help="One for each core if left out.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]
Cap = Annotated[int, typer.Option(metavar="POPS", help="Stop any game that gets this long.")]
Plot = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Draw the results in a .png, .svg or .pdf file.")
]


def read_rules(edition: str | None, changes: list[str] | None) -> Rules:
    """The rules that `--edition` and `--rule` ask for."""
    options = {}
    for change in changes or ():
        option, equals, value = change.partition("=")
        if not equals:
            raise RulesError(f"Write --rule as OPTION=VALUE, such as pegs=2, not {quoted(change)}.")
        options[option] = value
    return Rules.edition("classic" if edition is None else edition, **options)
