"""The entry point of the browser's worker. It takes the page's requests, and answers each."""

import asyncio
import io
import json
import traceback
from collections.abc import Awaitable, Callable
from contextlib import suppress
from gettext import GNUTranslations
from typing import Annotated, Any, get_args, get_origin
from urllib.parse import parse_qsl

from trouble.app.operation import Call, File, Upload
from trouble.app.operations import OPERATIONS
from trouble.app.pages import PAGES
from trouble.app.room import Room
from trouble.app.store import StoreError
from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import ENGLISH, Language, say
from trouble.engine.position import Position
from trouble.table import typed
from trouble.table.commands import BY_TYPE
from trouble.table.host import refuse
from trouble.table.refusal import code_of
from trouble.table.setup import NO_GUESTS
from trouble.travel.browser import Browser, NotDownloaded, Thread
from trouble.travel.jobs import WorkerJobs
from trouble.travel.tables import DEVICE, Screen, TabTables

_BROKEN = say("Something went wrong. Your games are safe: please reload the page.")
# The front page is shown these operations' last answers until Python has started.
_REMEMBERED = ("list_games", "family")
_QUIET_SECONDS, _IDLE_SECONDS = 1.0, 120


class _WorkerCall(Call):
    jobs: WorkerJobs

    async def report(self, share: float) -> None:
        await self.jobs.pause(share)


class Worker:
    """`site` is JSON that the builder wrote, and `catalogue` is the language's `.mo` file."""

    def __init__(self, thread: Thread, site: str, language: str, catalogue: Any) -> None:
        words = _as_bytes(catalogue)
        self._language = (
            Language(language, GNUTranslations(io.BytesIO(words))) if words else ENGLISH
        )
        self._browser, self._site = Browser(thread), json.loads(site)
        self._browser.on_write = self._remember_soon
        self._tables = TabTables(self._browser, self._language)
        self._screens: dict[int, tuple[Screen, asyncio.Task[Room]]] = {}
        self._commands: set[asyncio.Task[None]] = set()
        self._cancel_remembering: Callable[[], None] = lambda: None
        self._expert_is_awake = False

    def hear(self, address: int, name: str, arguments: str, file: Any) -> None:
        """Take a request. Whatever comes of it is posted to its address."""
        given, spawn = json.loads(arguments), self._tables.spawn
        if name == "connect":
            screen = Screen(self._browser, address, self._language)
            self._screens[address] = screen, asyncio.ensure_future(self._join(screen, *given))
            spawn(self._reporting(address, self._screens[address][1]))
        elif name == "command":
            task = spawn(self._reporting(address, self._command(*given)))
            self._commands.add(task)
            task.add_done_callback(self._commands.discard)
        elif name == "leave":
            spawn(self._leave(list(self._screens)))
        elif name == "sync":
            spawn(self._catch_up())
        elif name == "page":
            spawn(self._reporting(address, self._write_page(address, *given)))
        else:
            spawn(self._reporting(address, self._answer(address, name, given, _as_bytes(file))))

    async def _reporting(self, address: int, work: Awaitable[object]) -> None:
        try:
            await work
        except TroubleError as error:
            words = self._language.text(words_of(error))
            self._browser.post(address, refused=words, code=code_of(error))
        except Exception:  # Nothing else would answer the page.
            traceback.print_exc()
            self._browser.post(address, refused=self._language.text(_BROKEN), code="broken")

    async def _answer(self, address: int, name: str, given: dict[str, Any], file: bytes) -> None:
        self._browser.post(address, answer=await self._call(address, name, given, file))

    async def _call(self, address: int, name: str, given: dict[str, Any], file: bytes) -> str:
        """Run an operation, and return its answer as JSON."""
        if (operation := OPERATIONS.get(name)) is None:
            raise TroubleError(NO_GUESTS)
        arguments = {
            each.name: _argument(each.annotation, given[each.name], file)
            for each in operation.parameters
            if each.name in given
        }
        jobs = WorkerJobs(self._browser, address, self._commands)
        call = _WorkerCall(self._tables, jobs, self._language, DEVICE)
        answer = await operation.function(call, **arguments)
        text = operation.as_json(answer._asdict() if isinstance(answer, File) else answer)
        if name in _REMEMBERED and not any(given.values()):
            with suppress(StoreError):
                await self._browser.store("remember", name, text)
        return text

    def _remember_soon(self) -> None:
        """A write has made the store forget an answer, so it is made again once play is quiet."""

        async def remember() -> None:
            for name in _REMEMBERED:
                with suppress(TroubleError):
                    if not await self._browser.store("remembered", name):
                        await self._call(0, name, {}, b"")

        self._cancel_remembering()
        self._cancel_remembering = self._tables.later(_QUIET_SECONDS, remember)

    async def _write_page(self, address: int, name: str, query: str) -> None:
        page = PAGES[name]
        assert page.from_query
        values = page.from_query(dict(parse_qsl(query, keep_blank_values=True)), self._language)

        def render() -> str:
            from trouble.travel.pages import render  # noqa: PLC0415 - Jinja comes when needed

            return render(page.template, self._language, self._site, values)

        self._browser.post(address, answer=await WorkerJobs(self._browser).run(render))

    async def _catch_up(self) -> None:
        with suppress(StoreError):  # The next command meets the same failure, and reports it.
            await self._tables.catch_up()

    async def _join(self, screen: Screen, game: str) -> Room:
        room = await self._tables.room(game)
        await room.correct_names(DEVICE)
        room.join(screen)
        return room

    async def _leave(self, addresses: list[int]) -> None:
        for screen, joining in [self._screens.pop(a) for a in addresses if a in self._screens]:
            with suppress(TroubleError):
                (await joining).leave(screen)
        self._tables.drop_idle(_IDLE_SECONDS)

    async def _command(self, address: int, data: dict[str, Any]) -> None:
        screen, joining = self._screens[address]
        try:
            room = await joining
            await room.submit(screen, typed.checked(BY_TYPE[data["type"]], data))
        except TroubleError as error:
            return refuse(screen, data["id"], error)
        has_expert = any(seat.bot == "expert" for seat in room.host.table.seats.values())
        if has_expert and data["type"] == "pop" and not self._expert_is_awake:
            self._expert_is_awake = True
            self._tables.spawn(self._wake_expert())
        return None

    async def _wake_expert(self) -> None:
        """NumPy takes a second to load. While the first die tumbles, nobody is waiting for it."""
        with suppress(NotDownloaded):
            await self._tables.choose_move("expert", Position.parse("red=1,9 blue= die=2"))


def _argument(kind: Any, value: object, file: bytes) -> object:
    if kind is Upload:
        return Upload(len(file), lambda: file)
    return typed.checked(get_args(kind)[0] if get_origin(kind) is Annotated else kind, value)


def _as_bytes(array: Any) -> bytes:
    """A Uint8Array, or nothing."""
    return bytes(array.to_bytes()) if array else b""
