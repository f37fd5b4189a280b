"""A connection to an online table that reconnects, and resends a command until it is answered."""

import hashlib
import json
import logging
import re
import secrets
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from http.client import HTTPException
from itertools import count
from typing import Any, Literal, NamedTuple
from urllib.error import HTTPError
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from websockets.exceptions import ConnectionClosed, InvalidProxy, WebSocketException
from websockets.sync.client import ClientConnection, connect

from trouble.addresses import USER_AGENT, is_nearby
from trouble.engine.errors import TroubleError
from trouble.engine.formats import files, record
from trouble.engine.game import Game
from trouble.engine.text import quoted
from trouble.folders import PRIVATE, data_folder, write_private

Message = dict[str, Any]
_ANSWER_SECONDS = 5
_QUIET = logging.Logger("websockets", logging.CRITICAL)  # `_lost` reports errors instead.


class Link(NamedTuple):
    """Where a table is."""

    origin: str
    game: str
    direct: bool  # Skip any proxy, since it could not reach this computer or its home network.

    @classmethod
    def read(cls, text: str) -> "Link":
        """Parse a table's invitation link, without any punctuation that a chat put round it."""
        with suppress(ValueError):
            bare = re.sub(r"^[^\w\[]+", "", text)
            parts = urlsplit(bare if "://" in bare else f"http://{bare}")
            found = re.match(r"/g/([a-z0-9]+)", parts.path.lower())
            if found and parts.hostname and parts.scheme in ("http", "https") and parts.port != 0:
                return cls(f"{parts.scheme}://{parts.netloc}", found[1], is_nearby(parts.hostname))
        raise TroubleError(f"{quoted(text)} is not a table's link, which is like http://HOST/g/ID.")

    def proxy(self) -> str | Literal[True] | None:
        """`proxy` for `connect`: an HTTP one if set, as websockets prefers SOCKS, which we lack."""
        if self.direct or urllib.request.proxy_bypass(urlsplit(self.origin).netloc):
            return None
        proxies = urllib.request.getproxies()
        schemes = ("wss", "https") if self.origin.startswith("https") else ("ws", "https", "http")
        offered = [proxies.get(scheme, "") for scheme in schemes]
        return next((proxy for proxy in offered if proxy.startswith("http")), True)


@contextmanager
def seat_token(link: Link, name: str) -> Iterator[str]:
    """The saved token for this table and name. A second join at the same time gets another."""
    for slot in count():
        digest = hashlib.sha256(f"{link.game} {name!r} {slot}".encode()).hexdigest()[:20]
        path = data_folder("seats") / digest
        lock = FileLock(f"{path}.lock", timeout=0, mode=PRIVATE)
        try:
            lock.acquire()
        except Timeout:
            continue
        try:
            if not path.exists() or not path.read_bytes().isalnum():
                write_private(path, secrets.token_hex(32))
            # The token differs by server, so one server cannot use it to take the seat at another.
            yield hashlib.sha256(path.read_bytes() + link.origin.encode()).hexdigest()
        finally:
            lock.release()
        return


class Remote:
    """Calls `on_state` for every state that the server sends."""

    def __init__(
        self,
        link: Link,
        token: str,
        on_state: Callable[[Message], None],
        tell: Callable[[str], None],
    ) -> None:
        self._link, self._token, self._on_state, self._tell = link, token, on_state, tell
        self._stack = ExitStack()
        self._socket: ClientConnection | None = None
        self._ever_connected = False
        self._unanswered: str | None = None
        self.version = 0

    def listen(self, seconds: float | None = None) -> Message | None:
        """The next message, or None if none comes in time."""
        while True:
            try:
                return self._hear(self._connected().recv(seconds))
            except (OSError, WebSocketException) as error:
                if isinstance(error, TimeoutError) and self._socket:
                    return None
                self._lost(error)

    def command(self, kind: str, **more: object) -> Message:
        """Send a command. Returns its reply, once the state that it led to has arrived."""
        key = secrets.token_hex(8)
        self._unanswered = json.dumps({"type": kind, "id": key, "version": self.version, **more})
        reply = self._resend()
        while reply is None or reply.get("id") != key:
            reply = self.listen(_ANSWER_SECONDS) or self._resend()
            if reply and reply.get("error") in ("unavailable", "too_many"):
                time.sleep(0.25)
                reply = self._resend()
        self._unanswered = None
        while reply["ok"] and self.version < reply["version"]:
            self.listen()
        return reply

    def fetch_game(self, number: int) -> Game:
        """The record of one of the table's games."""
        opener = urllib.request.build_opener(
            urllib.request.ProxyHandler({} if self._link.direct else None)
        )
        opener.addheaders = [("user-agent", USER_AGENT)]
        url = f"{self._link.origin}/api/games/{self._link.game}/record?round={number:d}"
        for tries_left in (4, 3, 2, 1, 0):
            try:
                with opener.open(url, timeout=20) as response:
                    return record.from_bytes(response.read(files.MAX_BYTES + 1))
            except (OSError, HTTPException) as error:
                asked = error.headers.get("retry-after", "") if isinstance(error, HTTPError) else ""
                time.sleep(min(int(asked), 60) if asked.isdecimal() and tries_left else tries_left)
        raise TroubleError(f"The record could not be fetched. It is kept at {url}")

    def close(self) -> None:
        """Disconnect."""
        self._stack.close()
        self._socket = None

    def _connected(self) -> ClientConnection:
        if self._socket is None:
            try:
                self._socket = self._stack.enter_context(self._connect())
            except (ImportError, InvalidProxy, ValueError) as error:
                if isinstance(error, OSError):  # A bad certificate is a ValueError as well.
                    raise
                if not (self._link.proxy() and urllib.request.getproxies()):
                    raise OSError(str(error)) from error
                # The proxy's address may hold a password, so it is not shown.
                kind = "is a SOCKS proxy" if isinstance(error, ImportError) else "cannot be read"
                raise TroubleError(
                    f"The proxy that this computer is set to use {kind}, so `trouble join` cannot "
                    "go through it. Set https_proxy to one like http://HOST:PORT, or go without: "
                    f"no_proxy={urlsplit(self._link.origin).hostname}"
                ) from None
            self._resend()
        return self._socket

    def _connect(self) -> AbstractContextManager[ClientConnection]:
        return connect(
            f"ws{self._link.origin[4:]}/api/games/{self._link.game}/socket?protocol=1",
            additional_headers={"authorization": f"Bearer {self._token}"},
            user_agent_header=USER_AGENT,
            proxy=self._link.proxy(),
            max_queue=None,  # A full queue would leave pings unanswered while a person thinks.
            ping_interval=5,
            ping_timeout=10,
            close_timeout=1,
            logger=_QUIET,
        )

    def _resend(self) -> Message | None:
        if self._socket and self._unanswered:
            with suppress(OSError, WebSocketException):  # The next read fails too, and reconnects.
                self._socket.send(self._unanswered)
        return None

    def _hear(self, text: str | bytes) -> Message:
        message: Message = json.loads(text)
        self._ever_connected = True
        if message["type"] == "state":
            self.version = message["table"]["version"]
            self._on_state(message)
        return message

    def _lost(self, error: Exception) -> None:
        closing = error.rcvd if isinstance(error, ConnectionClosed) else None
        if closing and closing.code in (4404, 4422):
            raise TroubleError(closing.reason or "This game has been deleted.")
        if not self._ever_connected:
            cause = closing.reason if closing else getattr(error, "strerror", None) or error
            raise TroubleError(f"Cannot reach the table at {self._link.origin}: {cause}")
        if self._socket:
            self._tell("Reconnecting. Your game is safe.")
        self.close()
        time.sleep(0.3 + secrets.randbelow(700) / 1000)
