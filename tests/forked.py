"""`trouble serve` in a process that has its imports already, for a run with many restarts."""

import multiprocessing
import os
import sys
from pathlib import Path

from trouble import cli


class Forked:
    """A real process all the same, which can be killed and started again on the same port."""

    def __init__(self, database, *flags):
        self.arguments, self.port = ["serve", "--database", str(database), *flags], 0

    def start(self):
        forks = multiprocessing.get_context("forkserver")  # Windows has none.
        forks.set_forkserver_preload([__name__, "trouble.cli.running", "trouble.server.launch.run"])
        ours, theirs = forks.Pipe(duplex=False)
        arguments = [*self.arguments, "--port", str(self.port)]
        self.process = forks.Process(target=_run, args=(arguments, dict(os.environ), theirs))
        self.process.start(), theirs.close()
        with ours, open(ours.fileno(), closefd=False) as output:
            welcome = next(line for line in output if line.startswith("Trouble is at"))
        self.url = welcome.split()[-1].rstrip("/")
        self.port = int(self.url.rpartition(":")[2])
        return self

    def terminate(self):
        """Ask it to stop, and return its exit status."""
        self.process.terminate(), self.process.join()
        return self.process.exitcode

    def kill(self, *_):
        self.process.kill(), self.process.join()

    __enter__, __exit__ = start, kill


def _run(arguments, environment, output):
    os.environ.update(environment)
    sys.argv = ["trouble", *arguments]
    with (
        open(output.fileno(), "w", closefd=False) as sys.stdout,
        Path(os.devnull).open("w") as sys.stderr,
    ):
        cli.main()
