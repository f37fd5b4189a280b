"""Making what people type safe to compare and safe to show."""

import unicodedata
from collections.abc import Iterable

MAX_NAME, MAX_RULES_NAME = 20, 40
_JOINERS = "\u200c\u200d"  # Emoji families and Persian spelling need these.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and symbols that draw nothing.


def keyword(text: object) -> str:
    """Fold case, stray spaces and the American spelling, for lookup in a list of words."""
    return text.strip().lower().replace("color", "colour") if isinstance(text, str) else ""


def quoted(value: object) -> str:
    """Show a value from outside in an error message: short, escaped, and never translated."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "..."
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    shown = repr(value)
    return shown if len(shown) <= 42 else shown[:40] + "..."


def printable(text: str) -> str:
    """Text from outside, without anything that a terminal would treat as a control code."""
    return "".join(char for char in text if char.isprintable() or char in "\n" + _JOINERS)


def one_line(name: str) -> str:
    """A name for a row of a table, with a question mark for each control code."""
    return "".join(char if char.isprintable() or char in _JOINERS else "?" for char in name)


def as_cell(name: str) -> str:
    """A name that a spreadsheet would take for a formula, a number or a date stays text."""
    return one_line(name if not name or name[0].isalpha() else f"'{name}")


def listed(words: Iterable[object], last: str = "or") -> str:
    """Join words as a sentence does: "a, b or c"."""
    items = [str(word) for word in words]
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def tidy_name(name: str, longest: int = MAX_NAME) -> str:
    """A name with no controls, direction overrides or long stacks of accents. May be empty."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", name[: longest * 20]):
        category = unicodedata.category(char)
        marks = marks + 1 if category[0] == "M" else 0
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif char in _JOINERS or (category not in ("Cc", "Cf", "Cs", "Co") and marks <= 3):
            kept.append(char)
    tidy = " ".join("".join(kept).split())[:longest].strip(" " + _JOINERS)
    return tidy if any(unicodedata.category(char)[0] not in "MZ" for char in tidy) else ""


def unique_name(name: str, taken: Iterable[str], longest: int = MAX_NAME) -> str:
    """The name, with a number after it if somebody else has it."""
    used = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in used:
        number += 1
        candidate = f"{name[: longest - 2].rstrip()} {number}"
    return candidate
