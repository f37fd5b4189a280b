"""`trouble rules`."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable

from trouble.cli.options import AsJson, Compare, Edition, HouseRules, read_rules
from trouble.engine.options import option_text
from trouble.engine.rules import EDITIONS, Rules


def rules(
    edition: Edition = None,
    rule: HouseRules = None,
    compare: Compare = False,
    as_json: AsJson = False,
) -> None:
    """Show the rules of an edition, with any house rules."""
    from trouble.terminal.pages import comparison_page, rules_page

    chosen = read_rules(edition, rule)
    if as_json:
        editions = {"editions": {name: Rules.edition(name).options for name in EDITIONS}}
        print(json.dumps({"options": chosen.options} | (editions if compare else {})))
    elif compare:
        print_wrapped(comparison_page())
    else:
        options = " ".join(f"{name}={option_text(value)}" for name, value in chosen.options.items())
        print_wrapped([*rules_page(chosen), "", f"Options for --rule: {options}"])


def print_wrapped(lines: Iterable[str]) -> None:
    """Print lines, breaking them between words on a terminal and leaving them whole in a pipe."""
    width = min(shutil.get_terminal_size().columns - 1, 100)
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip("- ")))
        print(textwrap.fill(line, width, subsequent_indent=indent) if sys.stdout.isatty() else line)
