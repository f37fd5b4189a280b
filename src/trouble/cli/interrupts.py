"""Making Ctrl-C end a command quietly, whichever line of code it interrupts."""

import logging
import os
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def quiet_ctrl_c() -> Iterator[None]:
    """Ctrl-C raises KeyboardInterrupt as usual, and its side effects print nothing.

    An interrupted library can raise another error in its place, log one, or leave a half-built
    object whose destructor fails. After the block, Ctrl-C kills the process at once.
    """
    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield  # It is ignored, as in a shell script's background job.
        return
    pressed = False

    def interrupt(*_: object) -> None:
        nonlocal pressed
        pressed = True
        sys.unraisablehook = _repeat_if_lost
        logging.disable()
        warnings.simplefilter("ignore")
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, interrupt)
    try:
        yield
    except Exception as error:
        if pressed:
            raise KeyboardInterrupt from error
        raise
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def _repeat_if_lost(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python discards an exception raised in a destructor or a callback from C. Send it again."""
    if isinstance(unraisable.exc_value, KeyboardInterrupt):
        # Not at once, or this hook would be interrupted in its turn.
        timer = threading.Timer(0.05, _send_ctrl_c)
        timer.daemon = True
        timer.start()


def _send_ctrl_c() -> None:
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        os.kill(os.getpid(), signal.SIGINT)  # This also wakes a main thread that waits for input.
