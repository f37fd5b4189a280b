"""`trouble serve`, and `trouble` alone."""

from pathlib import Path
from typing import Annotated

from typer import Option

from trouble.cli.options import Database


def serve(
    host: Annotated[
        str, Option(envvar="TROUBLE_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        Option(
            envvar="TROUBLE_PORT", min=0, max=65535, help="8765 by default; 0 is any free port."
        ),
    ] = None,
    lan: Annotated[
        bool, Option("--lan", envvar="TROUBLE_LAN", help="Serve phones on the home network too.")
    ] = False,
    database: Database = None,
    public_url: Annotated[
        str | None,
        Option(
            envvar="TROUBLE_PUBLIC_URL", metavar="URL", help="The address of a tunnel or proxy."
        ),
    ] = None,
    trusted_proxies: Annotated[
        str,
        Option(
            envvar="TROUBLE_TRUSTED_PROXIES",
            help="Whose X-Forwarded-For counts, with --public-url.",
        ),
    ] = "127.0.0.1,::1",
    limit: Annotated[
        list[str] | None,
        Option(
            envvar="TROUBLE_LIMIT", metavar="NAME=VALUE", help="Change a limit. May be repeated."
        ),
    ] = None,
    browser: Annotated[
        bool,
        Option("--open", envvar="TROUBLE_OPEN", help="Open the game, as `trouble` alone does."),
    ] = False,
    travel: Annotated[
        Path | None,
        Option(
            envvar="TROUBLE_TRAVEL",
            metavar="DIR",
            help="Offer the travel edition that `make site` wrote there.",
        ),
    ] = None,
) -> None:
    """Serve the game to browsers."""
    from trouble.server.launch import run
    from trouble.server.limits import Limits
    from trouble.server.site import read_public_url, read_travel_folder
    from trouble.server.sql.database import read_url

    settings = run.Settings(
        database=read_url(database),
        host="0.0.0.0" if lan else host,
        port=port,
        public_url=read_public_url(public_url) if public_url else None,
        trusted_proxies=trusted_proxies,
        limits=Limits.read(limit or []),
        travel=read_travel_folder(travel) if travel else None,
    )
    run.serve(settings, open_browser=browser)
