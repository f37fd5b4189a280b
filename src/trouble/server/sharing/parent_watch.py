"""A script that runs a program until its own standard input closes.

That happens when Trouble ends, even by `kill -9`, so the program cannot outlive it.
"""

import os
import signal
import subprocess
import sys
import threading

_GRACE_SECONDS = 2


def main() -> int:
    """Run the command in the arguments, and return its exit status."""
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.terminate()
        try:
            program.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            program.kill()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: program.kill())
    threading.Thread(target=end_with_input, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main())
