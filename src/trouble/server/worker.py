"""The process behind a `ProcessLane`. It ends when the server does, as its input closes."""

import os
import pickle
import sys
from contextlib import suppress


def main() -> None:
    """Answer each job with whether it worked, and its result or its error."""
    jobs, answers, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    if sys.platform != "win32":
        os.nice(5)
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            job = pickle.load(jobs)
            try:
                answer = True, job()
            except Exception as error:
                answer = False, error
            pickle.dump(answer, answers)
            answers.flush()
            del job, answer


if __name__ == "__main__":
    main()
