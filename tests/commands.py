"""Running the real `trouble` command."""

import subprocess
import sys

TROUBLE = [sys.executable, "-m", "trouble"]


def trouble(*arguments, keys="", **options):
    return subprocess.run(
        [*TROUBLE, *map(str, arguments)],
        input=keys,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        check=False,
        **options,
    )
