"""The table's commands and views as JSON: Pydantic checks them, writes them and describes them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, Field, TypeAdapter
from pydantic_core import PydanticKnownError

from trouble.engine.text import keyword
from trouble.table.commands import AnyCommand, NewTable
from trouble.table.refusal import Refusal
from trouble.table.views import shapes


def _as_people_type(data: Any) -> Any:
    """A request with either spelling of colour, and with its words in any case."""
    if not isinstance(data, dict):
        raise PydanticKnownError("dict_type")
    if "color" in data and "colour" not in data:
        data = {"colour" if key == "color" else key: value for key, value in data.items()}
    words = {k: keyword(v) for k, v in data.items() if k in _WORDS and isinstance(v, str)}
    if "table" in data and data.get("type") == "arrange":
        return data | {"table": _as_people_type(data["table"])}
    if isinstance(seats := data.get("seats"), list):
        return data | words | {"seats": [_as_people_type(seat) for seat in seats]}
    return data | words


_WORDS = ("colour", "kind", "first")
TableRequest = Annotated[NewTable, BeforeValidator(_as_people_type)]
COMMANDS: TypeAdapter[AnyCommand] = TypeAdapter(
    Annotated[AnyCommand, Field(discriminator="type"), BeforeValidator(_as_people_type)]
)
_WRITERS = {kind: TypeAdapter(kind) for kind in get_args(shapes.Outgoing)}
_last: tuple[shapes.Outgoing | None, str] = None, ""


def as_json(message: shapes.Outgoing) -> str:
    """A message for a socket. One that goes to several in a row is written once."""
    global _last  # noqa: PLW0603
    written, text = _last
    if message is not written:
        text = (
            _WRITERS[type(message)]
            .dump_json(
                message,
                exclude_defaults=isinstance(message, shapes.State),
                exclude_none=isinstance(message, shapes.Reaction),
            )
            .decode()
        )
        _last = message, text
    return text


def malformed(problems: Sequence[Mapping[str, Any]]) -> Refusal:
    """The first of Pydantic's complaints, with its place. It is for a programmer, in English."""
    place = ".".join(str(part) for part in problems[0]["loc"] if part != "body")
    message = f"{place}: {problems[0]['msg']}" if place else problems[0]["msg"]
    return Refusal("malformed", ascii(message[:300])[1:-1].replace("\\'", "'") + ".")


def schemas(*more: Any) -> dict[str, Any]:
    """The JSON schema of each of the socket's messages, and of some `more` types, by name."""
    kinds = (*get_args(AnyCommand), *get_args(shapes.Outgoing), *more)
    _, top = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in kinds],
        ref_template="#/components/schemas/{model}",
    )
    return dict(top["$defs"])
