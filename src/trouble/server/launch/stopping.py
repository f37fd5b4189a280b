"""Catches the signals that stop a server, so that it closes its database first."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # Each system has only some.


class Requests:
    """How many times the process has been asked to stop."""

    count = 0


@contextmanager
def counted(*, second_kills: bool) -> Iterator[Requests]:
    """Within the block, count stop signals instead of dying of them.

    With `second_kills`, only the first is counted, and the next kills the process.
    """
    requests = Requests()
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        numbers.remove(signal.SIGHUP)  # Under nohup, the server outlives its terminal.

    def restore_defaults() -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)

    def note(*_: object) -> None:
        requests.count += 1
        if second_kills:
            restore_defaults()

    for number in numbers:
        signal.signal(number, note)
    try:
        yield requests
    finally:
        restore_defaults()
