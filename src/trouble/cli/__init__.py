"""The `trouble` command."""

import sys


def main() -> None:
    """Run the command line. Everything is imported in here, where Ctrl-C prints no traceback."""
    try:
        from trouble.cli.interrupts import quiet_ctrl_c

        with quiet_ctrl_c():
            from trouble.cli.running import run

            run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
