"""What a page or a file gives, checked without the server's Pydantic, which is slow to load."""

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
