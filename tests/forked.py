"""The `trouble` command in a real process, forked from one that has done the slow imports."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
import threading
from multiprocessing.connection import wait
from pathlib import Path

from trouble import cli

PRELOADED = [
    __name__,
    "pytest",  # Each fork runs the script that started the tests, as far as its imports.
    "trouble.cli.running",
    "trouble.coach.reviews",
    "trouble.lab.simulator.run",
    "trouble.server.launch.run",
    "trouble.terminal.guest",
    "trouble.terminal.launch",
]
_STREAMS = {"stdin": "r", "stdout": "w", "stderr": "w"}
# Starting a process reads the exit status of others, which only one thread can do.
_statuses = threading.Lock()


def run(arguments, keys, cwd, timeout):
    """As `subprocess.run`, with the output captured as UTF-8."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in _STREAMS]
        files[0].write_text(keys, "utf-8")
        process = _start(arguments, cwd, files)
        try:
            if not wait([process.sentinel], timeout):
                raise subprocess.TimeoutExpired(arguments, timeout)
        finally:
            status = _end(process)
        printed = [file.read_text("utf-8") for file in files[1:]]
    return subprocess.CompletedProcess(arguments, status, *printed)


class Forked:
    """`trouble serve`, which can be killed and started again on the same port."""

    def __init__(self, database, *flags):
        self.arguments, self.port = ["serve", "--database", str(database), *flags], 0

    def start(self):
        ours, theirs = multiprocessing.Pipe(duplex=False)
        arguments = [*self.arguments, "--port", str(self.port)]
        self.process = _start(arguments, None, [Path(os.devnull), theirs, Path(os.devnull)])
        theirs.close()
        with ours, open(ours.fileno(), closefd=False) as output:
            welcome = next(line for line in output if line.startswith("Trouble is at"))
        self.url = welcome.split()[-1].rstrip("/")
        self.port = int(self.url.rpartition(":")[2])
        return self

    def terminate(self):
        """Ask it to stop, and return its exit status."""
        self.process.terminate(), wait([self.process.sentinel])
        return _end(self.process)

    def kill(self, *_):
        _end(self.process)

    __enter__, __exit__ = start, kill


def _start(arguments, cwd, streams):
    forks = multiprocessing.get_context("forkserver")  # Windows has none.
    forks.set_forkserver_preload(PRELOADED)
    process = forks.Process(target=_main, args=(arguments, dict(os.environ), cwd, streams))
    with _statuses:
        process.start()
    return process


def _end(process):
    """Kill it if it is still running, and return its exit status."""
    with _statuses:
        if process.is_alive():
            process.kill()
        process.join()
    return process.exitcode


def _main(arguments, environment, cwd, streams):
    os.environ.clear(), os.environ.update(environment), os.chdir(cwd or ".")
    for number, ((name, mode), stream) in enumerate(zip(_STREAMS.items(), streams, strict=True)):
        source = stream.open(mode) if isinstance(stream, Path) else stream
        os.dup2(source.fileno(), number)
        setattr(sys, name, open(number, mode, encoding="utf-8", closefd=False))  # noqa: SIM115
    sys.argv = ["trouble", *arguments]
    cli.main()
