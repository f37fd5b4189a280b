"""Asks a server's own bot for its moves. Whatever the bot does, the server goes on."""

import asyncio
import json
import logging
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from trouble.engine.errors import TroubleError
from trouble.engine.position import Position
from trouble.engine.text import printable

log = logging.getLogger("trouble")
_MOST_PROCESSES = 4
_Process = subprocess.Popen[bytes]


class BotPool:
    """One bot's processes. Another starts if all are busy, so one table need not wait for another.

    A process that hangs ends itself: see `worker`.
    """

    def __init__(self, name: str, spec: str, seconds: int) -> None:
        self._name, self._seconds = name, seconds
        # With -P, no file in the current folder can take the place of one of ours.
        self._command = [sys.executable, "-uPm", "trouble.server.bots.worker", spec, str(seconds)]
        self._threads = ThreadPoolExecutor(_MOST_PROCESSES, "bot")
        self._lock, self._is_closed = threading.Lock(), False
        self._running: set[_Process] = set()
        self._idle: list[_Process] = []

    def start(self) -> None:
        """Begin loading the bot, so that it is ready, or a failure is logged, before any game."""
        self._threads.submit(self._load_first)

    def load(self) -> _Process:
        """A new process, once its bot has loaded. Raises the reason if it does not."""
        with self._lock:
            if self._is_closed:
                raise TroubleError("The server is stopping.")
            process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self._running.add(process)
        if problem := self._answer(process, "while it was loading").get("problem"):
            self._end(process)
            raise TroubleError(printable(problem))
        return process

    async def choose(self, position: Position) -> str | None:
        """The source of the bot's move. None, with a note in the log, if it gave none in time."""
        if len(position.moves) == 1:
            return str(position.moves[0])
        asked = asyncio.wrap_future(self._threads.submit(self._ask, position))
        try:
            return await asyncio.wait_for(asked, self._seconds)
        except TimeoutError:
            problem = f"It gave no answer within {self._seconds} s at {position}."
        except (TroubleError, OSError) as error:
            problem = printable(str(error))
        log.warning("A stand-in chose for %s. %s", self._name, problem)
        return None

    def close(self) -> None:
        """End every process."""
        with self._lock:
            self._is_closed = True
            for process in self._running:
                process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in list(self._running):
            self._end(process)

    def _load_first(self) -> None:
        try:
            self._idle.append(self.load())
        except (TroubleError, OSError) as error:
            if not self._is_closed:
                log.warning("%s is not ready to play. %s", self._name, printable(str(error)))

    def _ask(self, position: Position) -> str:
        try:
            process = self._idle.pop()
        except IndexError:
            process = self.load()
        assert process.stdin
        question = json.dumps({"options": position.rules.options, "position": str(position)})
        with suppress(OSError):  # If it has ended, so has its output.
            process.stdin.write(f"{question}\n".encode())
            process.stdin.flush()
        answer = self._answer(process, f"at {position}")
        self._idle.append(process)
        if answer.get("source", "") not in map(str, position.moves):
            raise TroubleError(answer.get("problem", f"It gave no legal move at {position}."))
        return answer["source"]

    def _answer(self, process: _Process, when: str) -> dict[str, str]:
        assert process.stdout
        try:
            answer: dict[str, str] = json.loads(process.stdout.readline())
        except ValueError:
            self._end(process)
            raise TroubleError(f"The process of {self._name} ended {when}.") from None
        return answer

    def _end(self, process: _Process) -> None:
        with suppress(OSError), process:  # This closes its pipes, and waits for it.
            process.kill()
        with self._lock:
            self._running.discard(process)
