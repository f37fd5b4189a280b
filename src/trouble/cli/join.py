"""`trouble join`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from trouble.cli.options import Plain


def join(
    link: Annotated[str, Argument(metavar="LINK", help="The table's invitation link.")],
    name: Annotated[str, Option(help="What the others see.")] = "",
    bot: Annotated[
        str | None, Option(metavar="NAME", help="Let a bot play: one of ours, or module:Class.")
    ] = None,
    save: Annotated[Path | None, Option(metavar="FILE", help="Write the record here.")] = None,
    stay: Annotated[bool, Option("--stay", help="Play the rematches too.")] = False,
    plain: Plain = False,
) -> None:
    """Take a seat at an online table, and play until the game ends."""
    from trouble.terminal import guest, screens

    guest.join(link, name, bot, save, screens.open_screen(plain=plain), stay=stay)
