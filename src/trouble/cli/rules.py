"""`trouble rules`."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable

from trouble.cli.options import AsJson, Edition, HouseRules, read_rules


def rules(edition: Edition = None, rule: HouseRules = None, as_json: AsJson = False) -> None:
    """Show the rules of an edition, with any house rules."""
    from trouble.terminal.pages import rules_page

    chosen = read_rules(edition, rule)
    if as_json:
        print(json.dumps({"options": chosen.options}))
        return
    options = " ".join(f"{name}={value}".lower() for name, value in chosen.options.items())
    print_wrapped([*rules_page(chosen), "", f"Options for --rule: {options}"])


def print_wrapped(lines: Iterable[str]) -> None:
    """Print lines, breaking them between words on a terminal and leaving them whole in a pipe."""
    width = min(shutil.get_terminal_size().columns - 1, 100)
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip("- ")))
        print(textwrap.fill(line, width, subsequent_indent=indent) if sys.stdout.isatty() else line)
