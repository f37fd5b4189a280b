"""Dataclasses to and from JSON, in place of the server's Pydantic, which is slow to load here."""

import json
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, get_args

from trouble.engine.messages import say
from trouble.engine.text import quoted
from trouble.table import typed
from trouble.table.commands import AnyCommand
from trouble.table.refusal import Refusal

T = TypeVar("T")
_COMMANDS = {
    name: kind
    for kind in get_args(AnyCommand)
    for name in get_args(kind.__dataclass_fields__["type"].type)
}


def as_text(value: object, *, brief: bool = False) -> str:
    """JSON. If it is `brief`, a field that has its default is left out."""

    def plain(each: Any) -> dict[str, Any]:
        found = ((name, getattr(each, name), usual) for name, usual in _defaults(each.__class__))
        return {name: said for name, said, usual in found if not (brief and said == usual)}

    return json.dumps(value, default=plain, separators=(",", ":"))


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in fields(kind)]


def built(kind: type[T], data: object) -> T:
    """JSON data as a dataclass, or a refusal that shows it."""
    try:
        return typed.load(kind, data)
    except ValueError:
        words = say("It cannot hold {value} there.", value=quoted(data))
        raise Refusal("malformed", words) from None


def command_in(data: dict[str, Any]) -> AnyCommand:
    """One of our own page's commands."""
    command: AnyCommand = built(_COMMANDS[data["type"]], data)
    return command
