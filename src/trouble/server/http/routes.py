"""A route for each operation. The OpenAPI page is made from those under `/api`."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack
from functools import partial
from inspect import Parameter, Signature
from typing import Annotated, Any, TypeVar, get_args, get_origin

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse

from trouble.app.operation import File, Json, Operation, Upload
from trouble.engine.errors import TroubleError, words_of
from trouble.engine.messages import say
from trouble.server.http import identity, uploads
from trouble.server.http.call import ServerCall
from trouble.server.http.refusals import as_refusal, retry_after
from trouble.server.jobs import TRY_AGAIN
from trouble.server.protocol import TableRequest
from trouble.table.commands import NewTable
from trouble.table.refusal import Refusal

T = TypeVar("T")
_FILE_BODY: dict[str, Any] = {"requestBody": {"content": {"application/json": {"schema": {}}}}}


def add_route(router: APIRouter, operation: Operation) -> None:
    """Serve an operation. FastAPI reads and checks its parameters, except for a file."""
    file = next((each.name for each in operation.parameters if each.annotation is Upload), None)

    async def endpoint(http: Request, **arguments: Any) -> Response:
        call = await ServerCall.of(http)
        async with AsyncExitStack() as stack:
            if file and operation.large:
                arguments[file] = await stack.enter_async_context(uploads.received(http))
            elif file:
                arguments[file] = Upload(len(body := await http.body()), partial(bytes, body))
            work = operation.function(call, **arguments)
            if "x-trouble-progress" in http.headers:
                response: Response = StreamingResponse(
                    _with_progress(call, operation, work, stack.pop_all()),
                    headers={"x-accel-buffering": "no"},
                    media_type="text/event-stream",
                )
            else:
                response = _response(operation, await while_wanted(http, work))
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


async def _with_progress(
    call: ServerCall, operation: Operation, work: Awaitable[object], stack: AsyncExitStack
) -> AsyncIterator[str]:
    """An answer for our own pages: a line of JSON twice a second, and then the outcome."""
    latest = [0.0]
    call.on_progress = partial(latest.__setitem__, 0)
    async with stack:
        stack.callback((working := asyncio.ensure_future(work)).cancel)
        while not (await asyncio.wait([working], timeout=0.5))[0]:
            yield json.dumps({"progress": latest[0]}) + "\n"
        try:
            yield f'{{"answer":{operation.as_json(working.result())}}}\n'
        except TroubleError as error:
            refusal = as_refusal(call.site, error)
            message = call.language.text(words_of(refusal))
            line = {"error": refusal.code, "message": message, "retry_after": retry_after(refusal)}
            yield json.dumps(line) + "\n"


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
