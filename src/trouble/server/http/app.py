"""The web app, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException

from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.server.http import assets, installing, pages
from trouble.server.http.guards import Guards
from trouble.server.http.links import Links
from trouble.server.http.operations import OPERATIONS
from trouble.server.http.refusals import as_refusal, refusal_page, refusal_response
from trouble.server.http.routes import add_route
from trouble.server.live import sockets
from trouble.server.protocol import malformed, schemas
from trouble.server.site import Site
from trouble.table.refusal import Refusal
from trouble.table.types import PROTOCOL

# Some Windows machines call .js plain text, which blanks the page.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _App(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """The routes' schema, with the socket's messages beside it."""
        schema = super().openapi()
        schema["components"]["schemas"] |= schemas()
        return schema


def create_app(site: Site) -> FastAPI:
    """The app for one server."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        site.hub.start()
        yield
        await site.hub.stop()

    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = _App(
        title="Trouble", version=str(PROTOCOL), lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.state.site = site
    for module in (sockets, assets, installing, pages):
        app.include_router(module.router)
    for operation in OPERATIONS.values():
        add_route(app.router, operation)
    if site.travel:
        app.mount(pages.TRAVEL, pages.TravelFiles(directory=site.travel, html=True))
    for error in (TroubleError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _explain)
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    app.add_middleware(Links)
    app.add_middleware(Guards)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    """JSON for programs, and a friendly page for people."""
    status = error.status_code if isinstance(error, HTTPException) else None
    if isinstance(error, TroubleError):
        refusal = as_refusal(request.app.state.site, error)
    elif isinstance(error, RequestValidationError):
        refusal = malformed(error.errors())
    elif isinstance(error, HTTPException) and status != 404:
        refusal = Refusal("malformed", f"{error.detail}.")
    else:
        refusal = Refusal("unknown", say("There is nothing at this address."))
    if request.scope["path"].startswith(("/api/", "/app/", "/healthz", "/static/")):
        return refusal_response(request, refusal, status)
    return refusal_page(request, refusal, status)
