"""Running a server: its database, its sockets, and what it tells the person who started it."""

import asyncio
import gc
import logging
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import segno
import uvicorn
from anyio.from_thread import start_blocking_portal
from sqlalchemy import URL
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.lifespan.off import LifespanOff

from trouble.addresses import is_loopback
from trouble.folders import write_private
from trouble.server.http.app import create_app
from trouble.server.http.identity import TUNNEL
from trouble.server.launch import network, stopping
from trouble.server.launch.phones import Phones
from trouble.server.limits import Limits
from trouble.server.live.hub import Hub
from trouble.server.sharing import console
from trouble.server.sharing.switch import Sharing
from trouble.server.site import Site, computer_token
from trouble.server.sql.database import InUse, opened, shown, sqlite_file
from trouble.server.sql.store import SqlStore


@dataclass(frozen=True)
class Settings:
    """The flags of `trouble serve`."""

    database: URL
    host: str = "127.0.0.1"
    port: int | None = None
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1,::1"
    limits: Limits = field(default_factory=Limits)
    travel: Path | None = None
    share: bool = False
    bots: dict[str, str] = field(default_factory=dict)  # Each `module:Class` by its name.


class Server(uvicorn.Server):
    """Uvicorn, able to take on another address while it runs, and leaving signals to us."""

    def __init__(self, site: Site, listener: socket.socket, settings: Settings) -> None:
        self._app, self._settings = create_app(site), settings
        proxies = settings.trusted_proxies if settings.public_url else None
        super().__init__(self._config(self._app, proxies))
        self.site, self.listener = site, listener
        self.on_ready: Callable[[], None] = lambda: None
        self.stops = stopping.Requests()
        self._openings: list[asyncio.Task[None]] = []
        if settings.public_url is None:
            site.phones = Phones(settings.host, shown(settings.database), self._listen_also)
            site.sharing = Sharing(self._listen_for_tunnel)

    def _config(self, app: ASGIApp, proxies: str | None) -> uvicorn.Config:
        return uvicorn.Config(
            app,
            interface="asgi3",
            log_config=None,
            log_level="warning",
            access_log=False,
            proxy_headers=proxies is not None,
            forwarded_allow_ips=proxies,
            ws="websockets-sansio",
            ws_max_size=self._settings.limits.message_bytes,
            ws_per_message_deflate=False,  # It would cost about 50 KiB a socket.
            ws_ping_interval=15,
            ws_ping_timeout=15,
            timeout_graceful_shutdown=5,
        )

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        if sys.platform != "win32":
            return super().run(sockets)
        # Windows' usual loop closes the listening socket for good when one accept fails.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            return runner.run(self.serve(sockets))

    @contextmanager
    def capture_signals(self) -> Generator[None]:
        yield  # Uvicorn would raise each signal again, and so die with the database still open.

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([self.listener])
        if self.site.phones:
            self.site.phones.look_again()
        if not self.stops.count:
            with suppress(OSError):  # A server whose output nobody reads still serves.
                self.on_ready()
            if self._settings.share and self.site.sharing:
                await self.site.sharing.start()

    async def on_tick(self, counter: int) -> bool:
        return await super().on_tick(counter) or self.stops.count > 0

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        async def hurry() -> None:
            """Asked twice, wait for no visitor. The app and the database still close in order."""
            while True:
                if self.stops.count > 1:
                    for connection in list(self.server_state.connections):
                        connection.transport.abort()
                await asyncio.sleep(0.1)

        hurrying = asyncio.create_task(hurry())
        try:
            if self.site.sharing:
                await self.site.sharing.stop()
            await super().shutdown(sockets)
        finally:
            hurrying.cancel()

    def _listen_also(self, address: str) -> Callable[[], None]:
        return self._listen(network.bind(address, self.site.port), self.config)

    def _listen_for_tunnel(self) -> tuple[int, Callable[[], None]]:
        async def marked(scope: Scope, receive: Receive, send: Send) -> None:
            await self._app({**scope, TUNNEL: True}, receive, send)

        listener = network.bind("127.0.0.1", 0)
        address = listener.getsockname()
        stop_listening = self._listen(listener, self._config(marked, "127.0.0.1"))

        def close() -> None:
            stop_listening()
            for connection in list(self.server_state.connections):
                if connection.transport.get_extra_info("sockname") == address:
                    connection.transport.abort()

        return address[1], close

    def _listen(self, listener: socket.socket, config: uvicorn.Config) -> Callable[[], None]:
        # A second server that shares this one's state, so one shutdown closes both.
        if not config.loaded:
            config.load()
        second = uvicorn.Server(config)
        second.server_state, second.lifespan = self.server_state, LifespanOff(config)

        async def start() -> None:
            await second.startup([listener])
            self.servers += second.servers

        opening = asyncio.create_task(start())
        self._openings.append(opening)
        return lambda: opening.add_done_callback(lambda _: second.servers[0].close())


@contextmanager
def prepared(settings: Settings) -> Iterator[Server]:
    """A server with its database open and its port bound, ready to `run`."""
    proxied = settings.public_url is not None  # A proxy would not find another port.
    with (
        opened(settings.database) as engine,
        network.listen(settings.host, settings.port, exactly=proxied) as listener,
        start_blocking_portal() as portal,
    ):
        store = SqlStore(engine)
        hub, port = Hub(store, settings.limits, portal, settings.bots), listener.getsockname()[1]
        site = Site(hub, settings.limits, settings.host, port, settings.public_url)
        site.travel = settings.travel
        try:
            yield Server(site, listener, settings)
        finally:
            store.close()


def serve(settings: Settings, *, open_browser: bool) -> None:
    """Serve until stopped. To open a browser or to share, a server that is running will do."""
    if settings.share:
        console.require_program()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    is_family = open_browser or settings.share  # At the keyboard, it needs to hear only of trouble.
    logging.getLogger("trouble").setLevel(logging.WARNING if is_family else logging.INFO)
    database = sqlite_file(settings.database)
    note = database and Path(f"{database}.address")
    network.raise_open_file_limit()
    gc.set_threshold(50_000, 2)  # Python's default of 700 takes a tenth of a busy server's time.
    try:
        with (
            # PostgreSQL needs no closing, and may be the very thing that is not answering.
            stopping.counted(second_kills=database is None) as stops,
            prepared(settings) as server,
        ):
            server.stops = stops
            link = f"{server.site.local_url}/#key={server.site.ticket}"
            if note:
                with suppress(OSError):
                    write_private(note, link)
            server.on_ready = lambda: _welcome(server.site, settings, link, open_browser)
            if server.site.sharing:
                server.site.sharing.on_change = console.show
            server.run()
    except InUse:
        if not (is_family and note):
            raise
        time.sleep(1)  # The other launch may be a moment old, and still choosing its port.
        if not note.is_file():  # What holds the database is no server, but a copy or a prune.
            raise
        link = note.read_text("utf-8")
        if settings.share:
            return console.share_running_server(link.partition("/#")[0], computer_token())
        print(f"Trouble is already running at {link}", flush=True)
        webbrowser.open(link)
    return None


def _welcome(site: Site, settings: Settings, link: str, open_browser: bool) -> None:
    if settings.port and site.port != settings.port:
        print(f"Port {settings.port} is taken, so this server uses {site.port}.")
    # The key makes a browser this computer's own, so it stays out of a service's log.
    personal = open_browser or sys.stdout.isatty()
    print(f"Trouble is at {link if personal else site.local_url + '/'}")
    if shared := site.public_url or site.home_url:
        print(f"{'Guests' if site.public_url else 'Phones on this Wi-Fi'} can open {shared}/")
        if not site.public_url and "utf" in (sys.stdout.encoding or "").lower():
            segno.make_qr(shared).terminal(compact=True, border=2)
        if (phones := site.phones) and not phones.by_invitation:  # Then every address is open.
            for other in phones.choices:
                if other.address != phones.address:
                    print(f"If they cannot, try http://{other.address}:{site.port}/")
    elif not is_loopback(settings.host):
        print("This computer does not seem to be on a home network, so phones may not reach it.")
    print(f"Games are kept in {shown(settings.database)}. Ctrl-C stops the server.", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()
