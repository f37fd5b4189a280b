"""The process behind a `ProcessLane`. It ends when the server does, as its input closes."""

import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

Jobs = SimpleQueue[Callable[[], object]]


def main() -> None:
    """Answer each job with whether it worked, and its result or its error."""
    jobs, answers, sys.stdout = Jobs(), sys.stdout.buffer, sys.stderr
    if sys.platform != "win32":
        os.nice(5)
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    with suppress(BrokenPipeError, KeyboardInterrupt):
        while True:
            job = jobs.get()
            try:
                answer = True, job()
            except Exception as error:
                answer = False, error
            pickle.dump(answer, answers)
            answers.flush()
            del job, answer
    os._exit(0)  # Python's own way out would wait for the listener's hold on the input.


def _listen(jobs: Jobs) -> None:
    """On a thread, so that a server that was killed is missed even in the middle of a job."""
    try:
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        pass
    except Exception:
        traceback.print_exc()
    os._exit(0)


if __name__ == "__main__":
    main()
