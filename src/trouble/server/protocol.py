"""The table's commands and views as JSON: Pydantic checks them, writes them and describes them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter
from pydantic_core import PydanticKnownError

from trouble.engine.text import keyword
from trouble.table.commands import AnyCommand, NewTable
from trouble.table.refusal import Refusal
from trouble.table.views import shapes


class Network(BaseModel):
    """One of the server's addresses on a home network."""

    address: str
    kind: Literal["wifi", "cable", "other"]


class Invitation(BaseModel):
    """How to reach a table, and from how far away the link works."""

    url: str
    code: str
    reach: Literal["computer", "network", "anywhere"]
    can_invite_phones: bool
    can_stop_phones: bool = False
    networks: list[Network] = []
    local_url: str | None = None


class Created(Invitation):
    """A new table. `token` is present if the request had none: keep it to be the host."""

    id: str
    token: str | None = None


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
_KINDS = (shapes.Reply, shapes.Reaction, shapes.TableView, shapes.You, shapes.Actions)
_WRITERS = {kind: TypeAdapter(kind).serializer.to_json for kind in _KINDS}
_LASTING = {"seats", "options"}
_write_events = TypeAdapter(list[shapes.EventView]).serializer.to_json


def as_json(message: shapes.Reply | shapes.Reaction) -> bytes:
    """A message for a socket."""
    return _WRITERS[type(message)](message, exclude_none=isinstance(message, shapes.Reaction))


def lasting_json(table: shapes.TableView) -> bytes:
    """The fields of a table that pops and moves leave alone, without their braces."""
    return _WRITERS[shapes.TableView](table, exclude_defaults=True, include=_LASTING)[1:-1]


def shared_json(lasting: bytes, state: shapes.State) -> bytes:
    """The start of a state, which is the same for every device. It leaves out what says nothing."""
    table = _WRITERS[shapes.TableView](state.table, exclude_defaults=True, exclude=_LASTING)[1:]
    events = _write_events(state.events, exclude_defaults=True)
    if state.past is not None:
        events += b',"past":' + _write_events(state.past, exclude_defaults=True)
    parts = state.protocol, lasting, table, events
    return b'{"type":"state","protocol":%d,"table":{%b,%b,"events":%b' % parts


def state_json(shared: bytes, state: shapes.State) -> bytes:
    """A whole state, from its shared start."""
    you = _WRITERS[shapes.You](state.you, exclude_defaults=True)
    return b'%b,"you":%b,"actions":%b}' % (shared, you, _WRITERS[shapes.Actions](state.actions))


def malformed(problems: Sequence[Mapping[str, Any]]) -> Refusal:
    """The first of Pydantic's complaints, with its place. It is for a programmer, in English."""
    place = ".".join(str(part) for part in problems[0]["loc"] if part != "body")
    message = f"{place}: {problems[0]['msg']}" if place else problems[0]["msg"]
    return Refusal("malformed", ascii(message[:300])[1:-1].replace("\\'", "'") + ".")


def schemas() -> dict[str, Any]:
    """The JSON schema of every message, by name."""
    answers = (Created, Invitation, shapes.Listed, shapes.Missed, shapes.Details, shapes.Results)
    kinds = (NewTable, *get_args(AnyCommand), *get_args(shapes.Outgoing), *answers)
    _, top = TypeAdapter.json_schemas(
        [(kind, "validation", TypeAdapter(kind)) for kind in kinds],
        ref_template="#/components/schemas/{model}",
    )
    return dict(top["$defs"])
