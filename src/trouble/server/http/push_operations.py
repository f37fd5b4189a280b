"""Turning a browser's notices on and off."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from trouble.app.operation import operation
from trouble.engine.messages import say
from trouble.server.http import identity
from trouble.server.http.call import ServerCall
from trouble.server.push import sending
from trouble.server.push.services import is_lasting
from trouble.server.sql import subscriptions as queries
from trouble.table.refusal import Refusal
from trouble.table.types import Request

_ADDRESS = {"max_length": 2000, "pattern": "^[!-~]+$"}


@dataclass(frozen=True, slots=True)
class Endpoint(Request):
    """Where a browser's push service takes its notices. It is a secret, so it goes in no URL."""

    endpoint: str = field(metadata=_ADDRESS)


@dataclass(frozen=True, slots=True)
class NewSubscription(Request):
    """What a browser's push service gave it for our `push_key`."""

    endpoint: str = field(metadata=_ADDRESS)
    p256dh: str = field(metadata={"max_length": 96})
    auth: str = field(metadata={"max_length": 32})
    push_key: str = field(metadata={"max_length": 96, "pattern": "^[!-~]+$"})


@operation("GET", "/app/notices/key")
async def push_key(call: ServerCall) -> str:
    """The public key that a browser subscribes with. It is made when it is first wanted."""
    _site_name(call)
    while not (key := await call.sql(queries.public_key)):
        await call.sql(queries.add_key, *sending.new_keys())
    return key


@operation("POST", "/app/notices")
async def start_notices(call: ServerCall, own: NewSubscription) -> None:
    """Send this browser a notice when a table is waiting for it."""
    site, device = _site_name(call), call.member()
    if not call.site.hub.push.sender.is_allowed(own.endpoint):
        raise Refusal("illegal", say("Trouble cannot send notifications to this browser."))
    if not sending.are_keys(own.p256dh, own.auth):
        raise Refusal("malformed", "p256dh and auth are not the keys of a push subscription.")
    await call.note_visit()
    row = queries.Subscription(
        own.endpoint, device.name, own.p256dh, own.auth, own.push_key, site, call.language.code
    )
    if not await call.sql(queries.add, row):
        raise Refusal("malformed", "push_key is not this server's.")


@operation("POST", "/app/notices/confirm")
async def confirm_notices(call: ServerCall, own: Endpoint) -> bool:
    """Whether this browser is still sent notices. If so, they follow its present language."""
    return await call.sql(queries.confirm, own.endpoint, call.devices, call.language.code)


@operation("POST", "/app/notices/stop")
async def stop_notices(call: ServerCall, own: Endpoint) -> None:
    """Send this browser no more notices."""
    await call.sql(queries.drop, own.endpoint, call.devices)


def _site_name(call: ServerCall) -> str:
    origin = identity.origin_of(call.request)
    if not is_lasting(origin):
        raise Refusal("forbidden", "Notices need an https address that lasts.")
    return urlsplit(origin).hostname or ""
