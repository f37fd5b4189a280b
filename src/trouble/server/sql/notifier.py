"""Hints between servers: wake-ups, presence and reactions. Any of them may be lost."""

import asyncio
import json
import queue
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from sqlalchemy import URL

from trouble.server.sql.database import POSTGRES_TIMEOUTS

Note = dict[str, Any]
_CHANNEL = "trouble"
_MOST_BYTES = 7500  # NOTIFY carries under 8,000.


class Notifier:
    """For SQLite, where one process holds every screen and there is nobody else to tell."""

    def start(self, hear: Callable[[str, Note], None], reconnected: Callable[[], None]) -> None:
        """Call `hear(server, note)` on this event loop for each note from another server."""

    def tell(self, note: Note) -> None:
        """Send a note to the other servers, without waiting."""

    def stop(self) -> None:
        """Send what is waiting, and disconnect."""


class PostgresNotifier(Notifier):
    """LISTEN and NOTIFY, each on a thread with a connection of its own."""

    def __init__(self, url: URL) -> None:
        self._url = url
        self._name = secrets.token_hex(6)
        self._outbox: queue.Queue[Note | None] = queue.Queue(100_000)
        self._stopping = threading.Event()
        self._threads: list[threading.Thread] = []

    def start(self, hear: Callable[[str, Note], None], reconnected: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()

        def deliver(payload: str) -> None:
            server, *notes = json.loads(payload)
            for note in notes if server != self._name else ():
                hear(server, note)

        def listen(connection: Any) -> None:
            connection.execute(f"LISTEN {_CHANNEL}")
            loop.call_soon_threadsafe(reconnected)
            while not self._stopping.is_set():
                for notice in connection.notifies(timeout=0.25):
                    loop.call_soon_threadsafe(deliver, notice.payload)

        for job in (listen, self._send):
            self._threads.append(threading.Thread(target=self._keep_up, args=(job,), daemon=True))
            self._threads[-1].start()

    def tell(self, note: Note) -> None:
        with suppress(queue.Full):
            self._outbox.put_nowait(note)

    def stop(self) -> None:
        self._stopping.set()
        with suppress(queue.Full):
            self._outbox.put_nowait(None)
        for thread in self._threads:
            thread.join(2)

    def _keep_up(self, job: Callable[[Any], None]) -> None:
        import psycopg  # noqa: PLC0415 - an extra

        named = self._url.translate_connect_args(username="user", database="dbname")
        settings: dict[str, Any] = POSTGRES_TIMEOUTS | named | dict(self._url.query)
        while not self._stopping.is_set():
            with suppress(psycopg.Error), psycopg.connect(autocommit=True, **settings) as link:
                job(link)
            self._stopping.wait(0.5)

    def _send(self, connection: Any) -> None:
        connection.execute("SET synchronous_commit = off")  # A hint need not reach the disk.
        while True:
            notes = [self._outbox.get()]
            notes += [self._outbox.get_nowait() for _ in range(self._outbox.qsize())]
            for payload in self._pack([note for note in notes if note]):
                connection.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, payload))
            if None in notes:
                return

    def _pack(self, notes: list[Note]) -> Iterator[str]:
        payload = ""
        for text in map(json.dumps, notes):
            if len(payload) + len(text) > _MOST_BYTES:
                yield f'["{self._name}"{payload}]'
                payload = ""
            payload += "," + text
        if payload:
            yield f'["{self._name}"{payload}]'
