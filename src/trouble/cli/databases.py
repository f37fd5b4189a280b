"""`trouble copy` and `trouble prune`."""

import sys
from datetime import date
from typing import Annotated

from typer import Argument, Exit, Option

from trouble.cli.options import Database


def copy(
    target: Annotated[str, Argument(metavar="TARGET", help="A file's path or a database URL.")],
    database: Database = None,
) -> None:
    """Copy games and families to another database. Safe while the server runs, and to repeat."""
    from trouble.server.sql import transfer
    from trouble.server.sql.database import read_url, shown

    destination = read_url(target)
    copied = transfer.copy(read_url(database), destination)
    games = _counted(copied.games, "sound game" if copied.damaged else "game")
    print(f"{shown(destination)} has {'' if copied.unreadable else 'all '}{games}.", end=" ")
    print(f"It gained {_counted(copied.entries, 'step')}.", end=" ")
    print(f"It has the source's {_counted(copied.families, 'family', 'families')}.")
    faults = [
        f"The game {game} is damaged at entry {version} of its log."
        for game, version in copied.damaged.items()
    ]
    faults += [
        f"A family's {kind} record {key!r} is damaged." for kind, key in copied.damaged_records
    ]
    faults += [
        f"In the table {name!r}, {_counted(count, 'row')} could be read only in part."
        for name, count in sorted(copied.lost.items())
    ]
    faults += [
        f"The table {name!r} could not be read to its end." for name in sorted(copied.unreadable)
    ]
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
    """Delete old games, and families that have not visited for as long."""
    import asyncio

    from trouble.app.store import Corrupt
    from trouble.server import pruning
    from trouble.server.sql.database import opened, read_url

    url = read_url(database)
    try:
        with opened(url, read_only=not delete, must_exist=True) as engine:
            count, families = asyncio.run(pruning.prune(engine, days, delete=delete))
    except Corrupt as error:
        advice = "Nothing was deleted. Copy it with `trouble copy NEW.db`, and prune the copy."
        raise Corrupt(f"{error}. {advice}") from None
    for visited, people, devices in families:
        print(
            f"A family of {_members(people, devices)}, last here on {date.fromtimestamp(visited)}."
        )
    what = _counted(count, "game")
    if families:
        members = _members(sum(f.people for f in families), sum(f.devices for f in families))
        what += f" and {_counted(len(families), 'family', 'families')}, of {members}"
    print(f"Deleted {what}." if delete else f"This would delete {what}. Add --delete to do it.")


def _members(people: int, devices: int) -> str:
    return f"{_counted(people, 'person', 'people')} and {_counted(devices, 'device')}"


def _counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
