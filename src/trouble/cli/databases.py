"""`trouble copy` and `trouble prune`."""

import sys
from typing import Annotated

from typer import Argument, Exit, Option

from trouble.cli.options import Database


def copy(
    target: Annotated[str, Argument(metavar="TARGET", help="A file's path or a database URL.")],
    database: Database = None,
) -> None:
    """Copy every game to another database. Safe while the server runs, and safe to repeat."""
    from trouble.server.sql import transfer
    from trouble.server.sql.database import read_url, shown

    destination = read_url(target)
    copied = transfer.copy(read_url(database), destination)
    games = _counted(copied.games, "sound game" if copied.damaged else "game")
    print(f"{shown(destination)} has {'' if copied.unreadable else 'all '}{games}.", end=" ")
    print(f"It gained {_counted(copied.entries, 'step')}.")
    faults = [
        f"The game {game} is damaged at entry {version} of its log."
        for game, version in copied.damaged.items()
    ] + [f"The table {name!r} could not be read to its end." for name in sorted(copied.unreadable)]
    if faults:
        print(*faults, sep="\n", file=sys.stderr)
        raise Exit(1)


def prune(
    days: Annotated[
        int, Option(envvar="TROUBLE_DAYS", min=1, max=36_500, help="Games unchanged for this long.")
    ],
    delete: Annotated[
        bool, Option("--delete", envvar="TROUBLE_DELETE", help="Without this, only count them.")
    ] = False,
    database: Database = None,
) -> None:
    """Delete old games."""
    from trouble.app.store import Corrupt
    from trouble.server.sql import queries
    from trouble.server.sql.database import explained, opened, read_url

    url = read_url(database)
    try:
        with (
            opened(url, read_only=not delete, must_exist=True) as engine,
            explained(url),
            engine.begin() as connection,
        ):
            count = queries.prune(connection, days, played_too=True, dry_run=not delete)
    except Corrupt as error:
        advice = "Nothing was deleted. Copy it with `trouble copy NEW.db`, and prune the copy."
        raise Corrupt(f"{error}. {advice}") from None
    games = _counted(count, "game")
    print(f"Deleted {games}." if delete else f"This would delete {games}. Add --delete to do it.")


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")
