"""`trouble serve`, `trouble share`, and `trouble` alone."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from trouble.cli.options import Database

Port = Annotated[
    int | None,
    Option(envvar="TROUBLE_PORT", min=0, max=65535, help="8765 by default; 0 is any free port."),
]
Lan = Annotated[
    bool, Option("--lan", envvar="TROUBLE_LAN", help="Serve phones on the home network too.")
]
LimitFlags = Annotated[
    list[str] | None,
    Option(envvar="TROUBLE_LIMIT", metavar="NAME=VALUE", help="Change a limit. May be repeated."),
]
Browser = Annotated[
    bool, Option("--open", envvar="TROUBLE_OPEN", help="Open the game, as `trouble` alone does.")
]
Travel = Annotated[
    Path | None,
    Option(
        envvar="TROUBLE_TRAVEL",
        metavar="DIR",
        help="Offer the travel edition that `make site` wrote there.",
    ),
]
Bots = Annotated[
    list[str] | None,
    Option(
        envvar="TROUBLE_BOT",
        metavar="NAME=module:Class",
        help="Offer a bot of your own in Pick players. May be repeated.",
    ),
]


def serve(
    host: Annotated[
        str, Option(envvar="TROUBLE_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Port = None,
    lan: Lan = False,
    database: Database = None,
    public_url: Annotated[
        str | None,
        Option(envvar="TROUBLE_PUBLIC_URL", metavar="URL", help="The address of your proxy."),
    ] = None,
    trusted_proxies: Annotated[
        str,
        Option(
            envvar="TROUBLE_TRUSTED_PROXIES",
            help="Whose X-Forwarded-For counts, with --public-url.",
        ),
    ] = "127.0.0.1,::1",
    limit: LimitFlags = None,
    browser: Browser = False,
    travel: Travel = None,
    bot: Bots = None,
) -> None:
    """Serve the game to browsers."""
    from trouble.server.site import read_public_url

    _run(
        database,
        limit,
        travel,
        browser,
        bot,
        host="0.0.0.0" if lan else host,
        port=port,
        public_url=read_public_url(public_url) if public_url else None,
        trusted_proxies=trusted_proxies,
    )


def share(
    port: Port = None,
    lan: Lan = False,
    database: Database = None,
    limit: LimitFlags = None,
    browser: Browser = False,
    travel: Travel = None,
    bot: Bots = None,
) -> None:
    """Serve the game to people far away too, through Tailscale or cloudflared."""
    host = "0.0.0.0" if lan else "127.0.0.1"
    _run(database, limit, travel, browser, bot, host=host, port=port, share=True)


def _run(
    database: str | None,
    limits: list[str] | None,
    travel: Path | None,
    browser: bool,
    bots: list[str] | None,
    **more: Any,
) -> None:
    from trouble.server.bots.flags import read_bots
    from trouble.server.launch import run
    from trouble.server.limits import Limits
    from trouble.server.site import read_travel_folder
    from trouble.server.sql.database import read_url

    settings = run.Settings(
        database=read_url(database),
        limits=Limits.read(limits or []),
        travel=read_travel_folder(travel) if travel else None,
        bots=read_bots(bots or []),
        **more,
    )
    run.serve(settings, open_browser=browser)
