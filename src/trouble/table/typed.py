"""Dataclasses to and from JSON, with every field checked against its type."""

import json
import zlib
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from trouble.engine.messages import say
from trouble.engine.text import quoted
from trouble.table.refusal import Refusal

T = TypeVar("T")


def as_text(value: object, *, brief: bool = False) -> str:
    """JSON. If it is `brief`, a field that has its default is left out."""
    return (_BRIEF if brief else _WHOLE).encode(value)


def load(kind: type[T], data: object) -> T:
    """Raises `ValueError` if anything is missing, unknown or of another type."""
    try:
        loaded: T = _loader(cast(Any, kind))(data)
    except (KeyError, TypeError):
        raise ValueError(f"Expected {kind}.") from None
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


@cache
def _loader(kind: Any) -> Callable[[Any], Any]:
    """A function that builds a `kind` from JSON data, or raises `KeyError` or `TypeError`."""
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda data: data
    if origin is Literal:
        allowed = {(type(part), part): part for part in parts}
        return lambda data: allowed[type(data), data]
    if origin in (Union, UnionType):  # Ours are all one type or None.
        first = _loader(parts[0])
        return lambda data: None if data is None else first(data)
    if origin in (tuple, list):
        item = _loader(parts[0])
        return lambda data: origin(map(item, _of_type(data, list, tuple)))
    if origin is dict:
        key, value = map(_loader, parts)
        return lambda data: {key(k): value(v) for k, v in _of_type(data, dict).items()}
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        each = {field.name: _loader(hints[field.name]) for field in fields(kind)}
        return lambda data: kind(**{k: each[k](v) for k, v in _of_type(data, dict).items()})
    return lambda data: _of_type(data, kind)


def _of_type(data: Any, *kinds: type) -> Any:
    if type(data) not in kinds:
        raise TypeError
    return data


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    return [(field.name, field.default) for field in fields(kind)]


def _every_field(value: Any) -> dict[str, Any]:
    return {name: getattr(value, name) for name, _ in _defaults(value.__class__)}


def _unusual_fields(value: Any) -> dict[str, Any]:
    defaults = _defaults(value.__class__)
    return {name: own for name, usual in defaults if (own := getattr(value, name)) != usual}


_WHOLE = json.JSONEncoder(default=_every_field, separators=(",", ":"))
_BRIEF = json.JSONEncoder(default=_unusual_fields, separators=(",", ":"))
