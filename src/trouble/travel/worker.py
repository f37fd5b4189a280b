"""The entry point of the browser's worker. It hears the page's requests, and answers each."""

import asyncio
import io
import json
import traceback
from contextlib import suppress
from functools import partial
from gettext import GNUTranslations
from typing import Any

from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import ENGLISH, Language, say
from trouble.engine.position import Position
from trouble.table import bot_moves
from trouble.table.commands import React
from trouble.table.commands.games import Arrange
from trouble.table.host import Host, refuse
from trouble.table.refusal import code_of
from trouble.table.views.shapes import Reply
from trouble.travel import answers
from trouble.travel.browser import Browser, NotDownloaded, Thread
from trouble.travel.tables import DEVICE, Screen, Tables
from trouble.travel.wire import command_in

_BROKEN = say("Something went wrong. Your games are safe: please reload the page.")


class Worker:
    """`site` is JSON that the builder wrote, and `catalogue` is the language's `.mo` file."""

    def __init__(self, thread: Thread, site: str, language: str, catalogue: Any) -> None:
        words = _as_bytes(catalogue)
        self._language = (
            Language(language, GNUTranslations(io.BytesIO(words))) if words else ENGLISH
        )
        self._browser, self._site = Browser(thread), json.loads(site)
        self._tables = Tables(self._browser, self._language)
        self._screens: dict[int, tuple[Screen, asyncio.Task[Host]]] = {}
        self._commands: set[asyncio.Task[None]] = set()
        self._expert_is_awake = False

    def hear(self, address: int, name: str, arguments: str, file: Any) -> None:
        """Take a request. Whatever comes of it is posted to its address."""
        given = json.loads(arguments)
        if name == "connect":
            screen = Screen(self._browser, address, self._language)
            self._screens[address] = screen, self._tables.spawn(self._join(screen, *given))
            work = self._screens[address][1]
            self._tables.spawn(self._reporting(address, work))
        elif name == "command":
            task = self._tables.spawn(self._reporting(address, self._command(*given)))
            self._commands.add(task)
            task.add_done_callback(self._commands.discard)
        elif name == "leave":
            self._tables.spawn(self._leave(list(self._screens)))
        elif name == "sync":
            self._tables.spawn(self._tables.sync())
        else:
            answer = self._answer(address, name, given, _as_bytes(file))
            self._tables.spawn(self._reporting(address, answer))

    async def _reporting(self, address: int, work: Any) -> None:
        try:
            await work
        except TroubleError as error:
            words = self._language.text(words_of(error))
            self._browser.post(address, refused=words, code=code_of(error))
        except Exception:  # Nothing else would answer the page.
            traceback.print_exc()
            self._browser.post(address, refused=self._language.text(_BROKEN), code="broken")

    async def _answer(self, address: int, name: str, given: list[Any], file: bytes) -> None:
        pause = partial(self._pause, address)
        request = answers.Request(
            self._tables, self._browser, self._language, self._site, file, pause
        )
        answer = await answers.ANSWERS[name](request, *given)
        self._browser.post(address, answer=answer, brief=name in answers.BRIEF)

    async def _pause(self, address: int, progress: float) -> None:
        self._browser.post(address, progress=progress)
        await asyncio.sleep(0)
        while self._commands:
            await asyncio.wait(self._commands)

    async def _join(self, screen: Screen, game: str) -> Host:
        host = await self._tables.host(game)
        host.join(screen)
        return host

    async def _leave(self, addresses: list[int]) -> None:
        for screen, joining in [self._screens.pop(a) for a in addresses if a in self._screens]:
            with suppress(TroubleError):
                (await joining).leave(screen)

    async def _command(self, address: int, data: dict[str, Any]) -> None:
        screen, joining = self._screens[address]
        try:
            host, command = await joining, command_in(data)
            if isinstance(command, React):
                host.react(DEVICE, command)
                return screen.send(Reply(id=command.id, ok=True))
            if isinstance(command, Arrange):
                answers.without_guests(command.table)
            if command.type == "open":
                raise answers.no_guests()
        except TroubleError as error:
            return refuse(screen, data["id"], error)
        await host.submit(screen, command)
        has_expert = any(chair.bot == "expert" for chair in host.table.seats.values())
        if has_expert and command.type == "pop" and not self._expert_is_awake:
            self._expert_is_awake = True
            self._tables.spawn(self._wake_expert())
        return None

    async def _wake_expert(self) -> None:
        """NumPy takes a second to load. While the first die tumbles, nobody is waiting for it."""
        with suppress(NotDownloaded):
            choice = Position.parse("red=1,9 blue= die=2")
            await self._browser.run(lambda: bot_moves.choose("expert", choice))


def _as_bytes(array: Any) -> bytes:
    """A Uint8Array, or nothing."""
    return bytes(array.to_bytes()) if array else b""
