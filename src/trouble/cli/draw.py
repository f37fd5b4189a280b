"""`trouble draw`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from trouble.cli.options import Edition, HouseRules, read_rules
from trouble.engine.errors import TroubleError
from trouble.engine.formats import drawing
from trouble.engine.position import Position


def draw(
    position: Annotated[
        list[str], Argument(metavar="POSITION", help='Such as "red=H,H,4,F4 blue=0,12 turn=red".')
    ],
    out: Annotated[
        Path | None, Option(metavar="FILE.svg", help="Where to write it. Printed if left out.")
    ] = None,
    edition: Edition = None,
    rule: HouseRules = None,
) -> None:
    """Draw a position as an SVG picture."""
    picture = drawing.draw(Position.parse(" ".join(position), read_rules(edition, rule)))
    if out is None:
        print(picture)
        return
    if out.suffix.lower() != ".svg":
        raise TroubleError("The picture is an SVG, so its file's name must end in .svg.")
    try:
        out.write_text(picture, "utf-8")
    except OSError as error:
        raise TroubleError(f"The picture could not be written: {error.strerror}.") from error
