"""The `trouble` command."""

import io
import os
import sys

from trouble.engine.errors import TroubleError
from trouble.engine.text import printable


def main() -> None:
    """Run a command. A user's mistake gets one message and a non-zero exit."""
    from trouble.cli.app import app

    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments = ["serve", "--open", *arguments]
    try:
        app(arguments, prog_name="trouble")
    except BrokenPipeError:
        # The reader has gone, so Python's own last flush must not fail as well.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (TroubleError, OSError) as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(1)
