"""A table's log as a backup holds it: short, and with nothing that names a device.

It is a list of steps. A pop is a word such as `6` or `4+boost`, and a move one such as `>12`. Any
other entry is its JSON object. In a file, the words that follow each other are joined by spaces.
"""

import json
from collections.abc import Callable, Iterable, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, takewhile
from typing import Any

from trouble.table.log import entries
from trouble.table.log.replay import Row

FAMILY = "family"  # Stands for any of the family's devices. Others are guest1, guest2 and so on.
Step = Any


@dataclass(frozen=True, slots=True)
class SavedGame:
    """A table, and when it last changed, in milliseconds since 1970."""

    id: str
    at: int
    log: list[Any]


def steps_of(rows: Iterable[Row], devices: Set[str], people: Set[str]) -> list[Step]:
    """A stored log for a backup of the family that has these devices and people."""
    guests: dict[str, str] = {}

    def device(name: str) -> str:
        return FAMILY if name in devices else guests.setdefault(name, f"guest{len(guests) + 1}")

    steps = []
    for expected, row in enumerate(rows, 1):
        step: Step = "?"  # For an entry that is damaged. Later rounds are still worth having.
        with suppress(ValueError):
            if row.version == expected:
                step = _step_of(row.text)
        steps.append(_renamed(step, device, people.__contains__))
    return steps


def rows_of(steps: Iterable[Step], device: str) -> list[Row]:
    """A backup's log as it is stored, with the family's seats on this device."""

    def holder(name: str) -> str:
        if name != FAMILY and not is_placeholder(name):
            return "guest0"  # A file must not be able to seat somebody else's device.
        return device if name == FAMILY else name

    return [
        Row(
            version,
            _text_of(step) if isinstance(step, str) else _json(_renamed(step, holder, bool)),
        )
        for version, step in enumerate(steps, 1)
    ]


def is_placeholder(holder: str) -> bool:
    """Whether a seat's holder is a guest from a backup, whom no device stands for."""
    return holder.startswith("guest") and holder[5:].isdecimal()


def is_ours(steps: Iterable[Step]) -> bool:
    """Whether the family made a table, or has had a seat at it."""
    objects = [step for step in steps if isinstance(step, dict)]
    parts = (part for entry in objects for part in (entry, *entry.get("seats", ())))
    return any(FAMILY in (part.get("creator"), part.get("holder")) for part in parts)


def shared(one: Iterable[Step], other: Iterable[Step]) -> int:
    """How many steps two logs begin with alike. Who is whose may have changed between copies."""

    def is_same(steps: tuple[Step, Step]) -> bool:
        first, second = (_renamed(step, lambda _: FAMILY, lambda _: False) for step in steps)
        return bool(first == second)

    return len(list(takewhile(is_same, zip(one, other, strict=False))))


def packed(steps: Iterable[Step]) -> list[Any]:
    """Steps for a file."""
    runs = groupby(steps, lambda step: isinstance(step, str))
    return [each for are_words, run in runs for each in ([" ".join(run)] if are_words else run)]


def unpacked(log: Iterable[Any]) -> list[Step]:
    """A file's steps, each written as `steps_of` would write it."""
    return [step for run in log for step in (run.split() if isinstance(run, str) else [_tidy(run)])]


def word_for(data: dict[str, Any]) -> str | None:
    """The word for an entry's JSON object, if it is a pop or a move."""
    match data:
        case {"kind": "pop", "die": int(die), **rest} if rest.keys() <= {"power"}:
            return f"{die}+{rest['power']}" if rest.get("power") else str(die)
        case {"kind": "move", "source": str(source), **rest} if not rest:
            return f">{source}"
    return None


def _tidy(data: Any) -> Step:
    try:
        return _renamed(_step_of(_json(data)), str, bool)
    except ValueError:
        return "?"


def _step_of(text: str) -> Step:
    return _word_of(text) or json.loads(entries.to_text(entries.from_text(text)))


def _word_of(text: str) -> str | None:
    return _cached_word(text) if len(str(text)) < 50 else None


@lru_cache(256)
def _cached_word(text: str) -> str | None:
    return word_for(entries.to_data(entries.from_text(text)))


@lru_cache(256)
def _text_of(word: str) -> str:
    if word.startswith(">"):
        return _json({"kind": "move", "source": word[1:]})
    die, _, power = word.partition("+")
    if die not in tuple("123456"):
        return ""
    return _json({"kind": "pop", "die": int(die)} | ({"power": power} if power else {}))


def _renamed(step: Step, device: Callable[[str], str], is_kept: Callable[[str], bool]) -> Step:
    """A step with other names for its devices, and only some of its people's ids."""
    if not isinstance(step, dict):
        return step
    step = {name: value for name, value in step.items() if name != "person" or is_kept(value)}
    step |= {name: device(step[name]) for name in ("creator", "holder") if step.get(name)}
    if "change" in step:
        step["change"] = _renamed(step["change"], device, is_kept)
    if "seats" in step:
        step["seats"] = [_renamed(seat, device, is_kept) for seat in step["seats"]]
    return step


def _json(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))
