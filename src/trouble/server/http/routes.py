"""A route for each operation. The OpenAPI page is made from those under `/api`."""

import asyncio
from collections.abc import Awaitable
from dataclasses import asdict, dataclass
from inspect import Parameter, Signature
from typing import Annotated, Any, TypeVar, get_args, get_origin

from fastapi import APIRouter, Query, Request, Response

from trouble.app.operation import Call, File, Json, Operation
from trouble.app.shapes import Created, Invitation
from trouble.engine.messages import say
from trouble.server.http import identity
from trouble.server.http.languages import language_of
from trouble.server.jobs import TRY_AGAIN
from trouble.server.protocol import TableRequest
from trouble.server.site import Site
from trouble.server.sql import queries
from trouble.table.commands import NewTable
from trouble.table.refusal import Refusal, no_such_table
from trouble.table.types import Device

T = TypeVar("T")
_NO_COOKIE = say("Trouble needs a cookie to know which seat is yours. Allow cookies, then reload.")
_FILE_BODY: dict[str, Any] = {"requestBody": {"content": {"application/json": {"schema": {}}}}}


@dataclass
class ServerCall(Call):
    """A call over HTTP. `cookies` are set with its answer."""

    site: Site
    request: Request
    cookies: dict[str, str]

    def creator(self) -> Device:
        if not self.site.new_games.allow(identity.address_of(self.request)):
            words = say("Too many new games from your address. Please try again later.")
            raise Refusal("too_many", words)
        if self.device is None and "x-trouble-page" in self.request.headers:
            # Our own page was sent a cookie, and has lost it.
            raise Refusal("forbidden", _NO_COOKIE)
        if self.device is None:
            self.cookies[identity.DEVICE_COOKIE] = token = identity.new_token()
            self.device = identity.device_for(token)
        return self.device

    async def created(self, game: str) -> Created:
        token = self.cookies.get(identity.DEVICE_COOKIE)
        return Created(id=game, token=token, **asdict(await self.invitation(game)))

    async def invitation(self, game: str) -> Invitation:
        """A table's link and code, for the address that this request came to."""
        code = await self.site.hub.store.run(queries.code_of, game) if game.isalnum() else None
        if code is None:
            raise no_such_table()
        origin, is_computer = identity.origin_of(self.request), identity.is_computer(self.request)
        return self.site.invitation(game, code, origin, is_computer=is_computer)


def add_route(router: APIRouter, operation: Operation) -> None:
    """Serve an operation. FastAPI reads and checks its parameters, except for a file."""
    file = next((each.name for each in operation.parameters if each.annotation is bytes), None)

    async def endpoint(http: Request, **arguments: Any) -> Response:
        site, device = identity.site_of(http), identity.device_of(http)
        call = ServerCall(site.hub, site.hub.answering, language_of(http), device, site, http, {})
        arguments |= {file: await http.body()} if file else {}
        answer = await while_wanted(http, operation.function(call, **arguments))
        response = _response(operation, answer)
        for name, token in call.cookies.items():
            identity.set_cookie(http, response, name, token)
        return response

    request = Parameter("http", Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    checked = [_for_fastapi(each) for each in operation.parameters if each.name != file]
    endpoint.__signature__ = Signature([request, *checked])  # type: ignore[attr-defined]
    router.add_api_route(
        operation.path,
        endpoint,
        methods=[operation.method],
        name=operation.name,
        description=operation.function.__doc__,
        response_model=answer_type(operation),
        include_in_schema=not operation.path.startswith("/app/"),
        openapi_extra=_FILE_BODY if file else None,
    )


def answer_type(operation: Operation) -> Any:
    """The type of an operation's answer as JSON, or None if it has no such answer."""
    kind = operation.answer
    return get_args(kind)[0] if get_origin(kind) is Json else None if kind is File else kind


async def while_wanted(request: Request, work: Awaitable[T]) -> T:
    """The result of some work, which is cancelled if the client disconnects.

    A DELETE is seen through, since it has several steps that belong together.
    """
    if request.method == "DELETE":
        return await work
    working, leaving = asyncio.ensure_future(work), asyncio.create_task(_gone(request))
    try:
        await asyncio.wait((working, leaving), return_when=asyncio.FIRST_COMPLETED)
        if working.done():
            return working.result()
        raise Refusal("malformed", say("The request was cut short."))
    except asyncio.CancelledError:  # The server is stopping, and has waited long enough.
        raise Refusal("unavailable", TRY_AGAIN) from None
    finally:
        working.cancel()
        leaving.cancel()


async def _gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


def _for_fastapi(parameter: Parameter) -> Parameter:
    kind = parameter.annotation
    if get_origin(kind) is Annotated:
        plain, limits = get_args(kind)
        return parameter.replace(annotation=Annotated[plain, Query(**limits)])
    return parameter.replace(annotation=TableRequest) if kind is NewTable else parameter


def _response(operation: Operation, answer: object) -> Response:
    if answer is None:
        return Response(status_code=204)
    if not isinstance(answer, File):
        return Response(operation.as_json(answer), media_type="application/json")
    saved = {"content-disposition": f'attachment; filename="{answer.name}"'} if answer.name else {}
    return Response(answer.text, headers=saved, media_type=answer.media_type)
