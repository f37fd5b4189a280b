"""What every request passes first: its Host, its Origin, its rate and its size."""

import ipaddress
import socket
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from trouble.app.operation import OPERATIONS
from trouble.engine.messages import say
from trouble.server.http.identity import address_of, is_from_afar, origin_of, site_of
from trouble.server.http.refusals import refusal_response
from trouble.server.http.uploads import too_large
from trouble.table.refusal import Refusal

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; manifest-src 'self'; "
    "frame-src 'self'; "
    "connect-src 'self' {socket}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
# The travel edition frames its own pages, and runs WebAssembly in a worker.
_TRAVEL_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)
_HEADERS = {
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}
_OWN_NAME = socket.gethostname().lower().removesuffix(".local")


class Guards:
    """ASGI middleware. Nothing else checks a WebSocket's Origin."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        try:
            _check(connection)
            if scope.get("method") == "POST" and not _takes_large_body(scope["path"]):
                receive = await _bounded(Request(scope, receive))
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await refusal_response(connection, refusal)(scope, receive, send)
        if scope["type"] == "websocket":
            return await self._app(scope, receive, send)
        is_travel = scope["path"].startswith("/travel/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("cache-control", "no-cache")
                # Older Safari does not count a socket to the same host as 'self'.
                own_socket = "ws" + origin_of(connection).removeprefix("http")
                own_socket = "" if "[" in own_socket else own_socket
                policy = _TRAVEL_POLICY if is_travel else _POLICY
                headers["content-security-policy"] = policy.format(socket=own_socket)
            await send(message)

        return await self._app(scope, receive, send_with_headers)


def _check(connection: HTTPConnection) -> None:
    site, headers = site_of(connection), connection.headers
    if is_from_afar(connection):
        if origin_of(connection) != site.shared_url:
            raise Refusal("unavailable", say("The family's computer is not being shared just now."))
    elif not _is_expected(headers.get("host", ""), site.public_url, site.local_url):
        raise Refusal(
            "forbidden",
            say(
                "This server does not answer to that name. If it is yours, start it with {flag}.",
                flag="--public-url",
            ),
        )
    foreign = headers.get("origin") not in (None, origin_of(connection), site.public_url)
    embedded = (
        headers.get("sec-fetch-site") == "cross-site"
        and headers.get("sec-fetch-mode") != "navigate"
    )
    if foreign or embedded:
        raise Refusal("forbidden", say("Requests from another site's page are refused."))
    counted = not connection.scope["path"].startswith(("/static/", "/travel/", "/healthz"))
    if counted:
        words = say("Too many requests from your address. Please wait a minute.")
        site.requests.take(address_of(connection), words)


def _is_expected(host: str, *urls: str | None) -> bool:
    """A numeric address is always fine: only a name can be pointed here by someone else."""
    if not host.isascii() or not all(char.isalnum() or char in ".-_:[]" for char in host):
        return False
    try:
        parts = urlsplit(f"//{host}")
        name, _ = parts.hostname or "", parts.port
        given = [urlsplit(url).hostname for url in urls if url]
        if name not in ("localhost", _OWN_NAME, f"{_OWN_NAME}.local", *given):
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _takes_large_body(path: str) -> bool:
    """Such an operation's route keeps to a limit of its own."""
    return any(each.large and each.path == path for each in OPERATIONS.values())


async def _bounded(request: Request) -> Receive:
    """Read a body up to the limit, and return a `receive` that hands it on."""
    limit = site_of(request).limits.upload_bytes
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large(limit)
    body, more = bytearray(), True
    while more:
        message = await request.receive()
        if message["type"] == "http.disconnect":
            raise Refusal("malformed", say("The request was cut short."))
        body += message.get("body", b"")
        more = message.get("more_body", False)
        if len(body) > limit:
            raise too_large(limit)
    waiting: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def receive() -> Message:
        return waiting.pop() if waiting else await request.receive()

    return receive
