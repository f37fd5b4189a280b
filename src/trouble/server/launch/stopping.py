"""The ways in which a server is asked to stop. None of them skips closing its database."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # Each system has only some.


class Requests:
    """How many times the process has been asked to stop."""

    count = 0


@contextmanager
def counted(*, second_kills: bool) -> Iterator[Requests]:
    """Count the signals that would end the process. Afterwards, they end it again."""
    requests = Requests()
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
        numbers.remove(signal.SIGHUP)  # Under nohup, the server outlives its terminal.

    def let_go() -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)

    def note(*_: object) -> None:
        requests.count += 1
        if second_kills:
            let_go()

    for number in numbers:
        signal.signal(number, note)
    try:
        yield requests
    finally:
        let_go()
