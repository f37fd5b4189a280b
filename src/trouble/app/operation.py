"""What an operation is: one typed function that a page can call, on a server or in the worker.

The server makes a route of each, the worker answers each by name, and `scripts/client.py` writes
the client's calls and types from them. `docs/architecture.md` has the recipe for adding one.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, is_dataclass
from functools import cached_property, partial
from inspect import Parameter, signature
from typing import Any, Concatenate, Generic, Literal, NamedTuple, ParamSpec, TypeVar, get_origin

from trouble.app.jobs import LONG_BYTES, Jobs
from trouble.app.shapes import Created
from trouble.app.tables import Tables
from trouble.engine.messages import Language
from trouble.table import typed
from trouble.table.log.replay import LogPart
from trouble.table.types import Device

P = ParamSpec("P")
T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Awaitable[object]])
Method = Literal["GET", "POST", "DELETE"]


@dataclass
class Call:
    """Who is asking, and what the operation works with. `device` is None without a token."""

    tables: Tables[Any]
    jobs: Jobs
    language: Language
    device: Device | None

    def __post_init__(self) -> None:
        self.store = self.tables.store

    @property
    def devices(self) -> frozenset[str]:
        """The hashes that the games of the asker's family are listed under."""
        return self.device.family if self.device else frozenset()

    def member(self) -> Device:
        """The asker, who is about to store something. A server gives a token to one with none."""
        assert self.device
        return self.device

    def creator(self) -> Device:
        """The same, for a new table, of which a server allows only so many."""
        return self.member()

    def charge_steps(self, count: int) -> None:
        """Called before entries are restored, of which a server takes only so many."""

    async def report(self, share: float) -> None:
        """Tell the page how much of a long operation is done."""

    async def has_spare_way_in(self) -> bool:
        """Whether the family has another device or a card."""
        return False

    async def part_devices(self) -> None:
        """Take away the family's other devices, and its card."""

    async def created(self, game: str) -> Created:
        """The answer for a new table. A server adds the ways to invite guests."""
        return Created(
            id=game,
            url="",
            code="",
            reach="computer",
            can_invite_phones=False,
            can_stop_phones=False,
            networks=[],
        )

    async def replay(
        self,
        game: str,
        log: LogPart,
        job: Callable[Concatenate[LogPart, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Run a job on part of a game's log."""
        async with self.tables.reporting_damage(game):
            bound = partial(job, log, *args, **kwargs)
            return await self.jobs.run(bound, is_long=log.size > LONG_BYTES)


class Json(Generic[T]):
    """An answer that a job has written out already, since a long one would hold up the tables."""

    def __init__(self, value: T) -> None:
        self.text = typed.as_text(value, brief=True)


class Upload(NamedTuple):
    """A file that was sent. `read` can be pickled, so a job can be the only one to hold it."""

    size: int
    read: Callable[[], bytes]


class File(NamedTuple):
    """An answer that is a file to save, or with no `name`, one to show."""

    name: str | None
    text: str
    media_type: str = "application/json"


@dataclass(frozen=True)
class Operation:
    """A function and its address. A `brief` answer leaves out each field that has its default."""

    function: Callable[..., Awaitable[Any]]
    method: Method
    path: str
    brief: bool
    large: bool

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def parameters(self) -> list[Parameter]:
        """The function's parameters after the `Call`."""
        return list(signature(self.function).parameters.values())[1:]

    @property
    def answer(self) -> Any:
        """The type that it returns."""
        return signature(self.function).return_annotation

    def as_json(self, answer: object) -> str:
        """What the function returned, as JSON."""
        return answer.text if isinstance(answer, Json) else typed.as_text(answer, brief=self.brief)


OPERATIONS: dict[str, Operation] = {}


def operation(
    method: Method, path: str, *, brief: bool = False, large: bool = False
) -> Callable[[F], F]:
    """Declare an operation. Programs may rely on one whose path begins with `/api`.

    A parameter that the path names comes from the path. One that is a dataclass, a dict or an
    `Upload` is the request's body, which may be the size of a backup if `large`. Any other comes
    from the query.
    """

    def declare(function: F) -> F:
        if function.__name__ in OPERATIONS:
            raise ValueError(f"There are two operations called {function.__name__}.")
        OPERATIONS[function.__name__] = Operation(function, method, path, brief, large)
        return function

    return declare


def is_body(parameter: Parameter) -> bool:
    """Whether a parameter is sent as a request's body."""
    kind = parameter.annotation
    return kind is Upload or get_origin(kind) is dict or is_dataclass(kind)
