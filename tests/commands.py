"""Running the real `trouble` command."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests import forked
from tests.services import program

TROUBLE = [sys.executable, "-m", "trouble"]


def unprivileged():
    """What to put before a command, so that files' permissions bind it even if we are root."""
    drop = "--bounding-set=-dac_override,-dac_read_search"
    return [program("setpriv"), drop, "--inh-caps=-all"] if os.geteuid() == 0 else []


def manual_steps(word):
    """The one block of shell commands in the hosting manual that has this word in it."""
    manual = (Path(__file__).parents[1] / "docs" / "hosting.md").read_text("utf-8")
    [steps] = [block for block in re.findall(r"```sh\n(.*?)```", manual, re.S) if word in block]
    return steps


def trouble(*arguments, keys="", cwd=None, fresh=False, **options):
    """Run a command to its end. On Linux it is forked, which saves the time of its imports.

    `fresh`, or any option for `subprocess.run`, starts a new Python, with its own hash seed.
    """
    if sys.platform == "linux" and not (fresh or options):
        return forked.run(list(map(str, arguments)), keys, cwd, timeout=120)
    return subprocess.run(
        [*TROUBLE, *map(str, arguments)],
        input=keys,
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
        **options,
    )
