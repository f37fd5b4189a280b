"""Dataclasses to and from JSON, with every field checked against its type."""

import json
import zlib
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from trouble.engine.messages import say
from trouble.engine.text import quoted
from trouble.table.refusal import Refusal

T = TypeVar("T")


def as_text(value: object, *, brief: bool = False) -> str:
    """JSON. If it is `brief`, a field that has its default is left out."""

    def plain(each: Any) -> dict[str, Any]:
        found = ((name, getattr(each, name), usual) for name, usual in _defaults(each.__class__))
        return {name: said for name, said, usual in found if not (brief and said == usual)}

    return json.dumps(value, default=plain, separators=(",", ":"))


def load(kind: type[T], data: object) -> T:
    """Raises `ValueError` if anything is missing, unknown or of another type."""
    loaded: T = _load(kind, data)
    return loaded


def checked(kind: type[T], data: object) -> T:
    """The same for what a page or a file gives, with a refusal that shows it."""
    try:
        return load(kind, data)
    except ValueError:
        words = say("It cannot hold {value} there.", value=quoted(data))
        raise Refusal("malformed", words) from None


def with_checksum(value: object) -> str:
    """A line of JSON, and a line with its checksum."""
    text = as_text(value, brief=True)
    return f"{text}\n{_checksum(text)}"


def load_checked(kind: type[T], stored: object) -> T | None:
    """What `with_checksum` wrote, or None if it is missing or damaged. Plain JSON is taken too."""
    text, _, checksum = str(stored).partition("\n")
    try:
        return load(kind, json.loads(text)) if checksum in ("", _checksum(text)) else None
    except ValueError:
        return None


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _load(kind: Any, data: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _load(parts[0], data)
    if kind is Any or type(data) is kind:
        return data
    if origin is Literal and any(type(data) is type(part) and data == part for part in parts):
        return data
    if origin in (Union, UnionType):  # Ours are all one type or None.
        return None if data is None else _load(parts[0], data)
    if origin in (tuple, list) and isinstance(data, list | tuple):
        return origin(_load(parts[0], item) for item in data)
    if origin is dict and isinstance(data, dict):
        return {_load(parts[0], key): _load(parts[1], value) for key, value in data.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(data, dict):
        try:
            return kind(**{name: _load(_types(kind)[name], value) for name, value in data.items()})
        except (KeyError, TypeError):
            pass
    raise ValueError(f"Expected {kind}.")


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in fields(kind)]


@cache
def _types(kind: type) -> dict[str, Any]:
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}
