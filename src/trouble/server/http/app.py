"""The web app, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from trouble.engine.errors import TroubleError
from trouble.server.http import api, household, pages, referee, sockets
from trouble.server.http.guards import Guards, refusal_response
from trouble.server.protocol import PROTOCOL, schemas
from trouble.server.refusal import Refusal, malformed
from trouble.server.site import Site
from trouble.server.storage.database import DatabaseError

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
    for module in (sockets, api, household, pages, referee):
        app.include_router(module.router)
    app.mount("/static", StaticFiles(directory=pages.WEB / "static"))
    for error in (TroubleError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _explain)
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    app.add_middleware(Guards)
    return app


async def _explain(request: Request, error: Exception) -> Response:
    """JSON for programs, and a friendly page for people."""
    if isinstance(error, DatabaseError):
        request.app.state.site.hub.failed(error)
        refusal = Refusal("unavailable", "Games cannot be saved just now. Please try again soon.")
    elif isinstance(error, RequestValidationError):
        refusal = malformed(error.errors())
    elif isinstance(error, HTTPException):
        missing = error.status_code == 404
        message = "There is nothing at this address." if missing else f"{error.detail}."
        refusal = Refusal("unknown" if missing else "malformed", message)
        refusal.status = error.status_code
    else:
        refusal = error if isinstance(error, Refusal) else Refusal("illegal", str(error))
    if request.scope["path"].startswith(("/api/", "/app/", "/healthz", "/static/")):
        return refusal_response(refusal)
    return pages.render(request, "sorry.html", refusal.status, message=str(refusal))
