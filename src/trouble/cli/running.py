"""Running a command: its streams, its error message and its exit status."""

import io
import os
import sys
from pathlib import Path

from trouble.cli.app import app
from trouble.engine.errors import TroubleError
from trouble.engine.text import printable

_OWN_FLAGS = ("--help", "--version")  # Any other flag with no command is one of `serve`.


def run(arguments: list[str]) -> None:
    """Run a command. A user's mistake gets one message and a non-zero exit."""
    _prepare_streams()
    if not arguments or (arguments[0].startswith("--") and arguments[0] not in _OWN_FLAGS):
        arguments = ["serve", "--open", *arguments]
    try:
        try:
            app(arguments, prog_name="trouble")
        finally:
            sys.stdout.flush()
    except TroubleError as error:
        sys.exit(printable(str(error)))
    except OSError as error:
        # If it was stdout that failed, Python's flush at exit would fail too, and print an error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)  # The reader has closed the pipe, as `head` does.
        where = f"Cannot use {error.filename}" if error.filename else "Cannot read or write"
        sys.exit(printable(f"{where}: {error.strerror or error}."))


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The shell closed it.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # Input that cannot be decoded becomes surrogates, which `seating.check_name` refuses.
            stream.reconfigure(errors="surrogateescape" if mode == "r" else "replace")
