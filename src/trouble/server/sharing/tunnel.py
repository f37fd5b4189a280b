"""Keeps a tunnel program running. It uses a thread, as Windows' event loop cannot run programs."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from trouble.server.sharing import parent_watch
from trouble.server.sharing.programs import Program
from trouble.server.sharing.status import Status

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 30.0  # Seconds before a program that has failed is run again.


class Tunnel:
    """Forwards an address on the internet to a port of this computer, until it is closed."""

    def __init__(self, program: Program, port: int, on_change: Callable[[Status], None]) -> None:
        self.status = Status("starting", program.name)
        self._program, self._port, self._on_change = program, port, on_change
        self._closed, self._lock = threading.Event(), threading.Lock()
        self._process: subprocess.Popen[str] | None = None
        self._wait = _FIRST_WAIT
        self._thread = threading.Thread(target=self._keep_running, daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Returns when the program has ended."""
        with self._lock:
            self._closed.set()
            if self._process and self._process.stdin:
                self._process.stdin.close()
        self._thread.join()

    def _keep_running(self) -> None:
        while not self._closed.is_set():
            try:
                if obstacle := self._program.obstacle():
                    self._tell(obstacle)
                    self._wait = _FIRST_WAIT
                else:
                    self._run()
            except OSError as error:
                self._tell(Status("failed", self._program.name, output=str(error)))
            self._closed.wait(self._wait)
            self._wait = min(2 * self._wait, _LONGEST_WAIT)

    def _run(self) -> None:
        with self._lock:
            if self._closed.is_set():
                return
            self._process = process = subprocess.Popen(
                [sys.executable, "-I", parent_watch.__file__, *self._program.command(self._port)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,  # Ctrl-C is for Trouble, which then closes the tunnel.
            )
        threading.Thread(target=_end_group_with, args=(process,), daemon=True).start()
        with process:
            for status in self._program.read(process.stdout or ()):
                self._tell(status)

    def _tell(self, status: Status) -> None:
        if status.state == "on":
            self._wait = _FIRST_WAIT
        if status != self.status and not self._closed.is_set():
            self.status = status
            self._on_change(status)


def _end_group_with(watch: subprocess.Popen[str]) -> None:
    """A program that starts others, or whose watch was killed, must leave nothing behind."""
    watch.wait()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(watch.pid, signal.SIGKILL)
