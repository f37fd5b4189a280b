"""The `trouble` command."""

import io
import os
import sys
from pathlib import Path

from trouble.engine.errors import TroubleError
from trouble.engine.text import printable

_OWN_FLAGS = ("--help", "--version")  # Any other flag with no command is one of `serve`.


def main() -> None:
    """Run a command. A user's mistake gets one message and a non-zero exit."""
    from trouble.cli.app import app

    _prepare_streams()
    arguments = sys.argv[1:]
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
        # It may be the output that failed, and Python's own last flush must not fail as well.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(1)  # The reader has gone, as `head` does.
        where = f"Cannot use {error.filename}" if error.filename else "Cannot read or write"
        sys.exit(printable(f"{where}: {error.strerror or error}."))


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # It was closed before we started.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # Bytes that cannot be decoded stay recognisable, so a name with some can be refused.
            stream.reconfigure(errors="surrogateescape" if mode == "r" else "replace")
