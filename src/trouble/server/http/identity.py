"""Who is asking. There are no accounts: a device is a random token, in a cookie or a header."""

import ipaddress
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

from trouble.server import devices
from trouble.server.site import Site, hashed
from trouble.server.sql.families import Visit, has_been_at_home
from trouble.table.types import Device

DEVICE_COOKIE, COMPUTER_COOKIE = "trouble_device", "trouble_computer"
TUNNEL = "trouble.tunnel"  # In the scope of a request that came to the tunnel's own port.
_SHORTEST_TOKEN = 20
COOKIE_SECONDS = 400 * 86_400  # The longest that browsers allow. Every page renews it.


def site_of(connection: HTTPConnection) -> Site:
    """The server that a request came to."""
    site: Site = connection.app.state.site
    return site


def is_from_afar(connection: HTTPConnection) -> bool:
    """Whether a request came through the tunnel that shares a home computer."""
    return TUNNEL in connection.scope


def new_token() -> str:
    """A token for a device that has none."""
    return secrets.token_urlsafe(32)


def device_for(token: str) -> Device:
    """A device that has only just been given its token."""
    return Device(hashed(token), frozenset({hashed(token)}))


def hashes_of(connection: HTTPConnection) -> list[str]:
    """The hash of each token that a request showed."""
    scheme, _, bearer = connection.headers.get("authorization", "").partition(" ")
    tokens = [connection.cookies.get(name, "") for name in (COMPUTER_COOKIE, DEVICE_COOKIE)]
    tokens = [bearer.strip()] if scheme.lower() == "bearer" else tokens
    hashes = [hashed(token) for token in tokens if len(token) >= _SHORTEST_TOKEN]
    owner = is_from_afar(connection) and hashed(site_of(connection).computer_token)
    return [each for each in hashes if each != owner]


async def device_of(connection: HTTPConnection) -> Device | None:
    """The device behind a request, unless it showed no token, or one that has been removed."""
    hashes, visit = hashes_of(connection), visit_of(connection)
    return await devices.device_with(site_of(connection).hub, hashes, visit) if hashes else None


def visit_of(connection: HTTPConnection) -> Visit:
    """What is written down about the device behind a request."""
    is_at_home = site_of(connection).sharing is not None and not is_from_afar(connection)
    return Visit(devices.label_for(connection.headers.get("user-agent", "")), is_at_home)


async def is_visitor(connection: HTTPConnection, device: Device | None) -> bool:
    """Whether a device has come through the tunnel, and none of its family has been at home."""
    if not (is_from_afar(connection) and device):
        return is_from_afar(connection)
    return not await site_of(connection).hub.store.run(has_been_at_home, device.family)


def is_computer(connection: HTTPConnection) -> bool:
    """Whether this browser is on the computer that runs the server. An address cannot prove it."""
    return hashed(site_of(connection).computer_token) in hashes_of(connection)


def set_cookie(connection: HTTPConnection, response: Response, name: str, token: str) -> None:
    """Keep a token in the browser, where no script can read it."""
    secure = origin_of(connection).startswith("https:")
    response.set_cookie(name, token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")


def renew_cookies(connection: HTTPConnection, response: Response) -> None:
    """Give a browser its token, or extend the ones that it has."""
    for name in (DEVICE_COOKIE, COMPUTER_COOKIE):
        token = connection.cookies.get(name, "")
        if len(token) >= _SHORTEST_TOKEN and token.isascii() and token.isprintable():
            set_cookie(connection, response, name, token)
        elif name == DEVICE_COOKIE:
            set_cookie(connection, response, name, new_token())


def origin_of(connection: HTTPConnection) -> str:
    """The address at which the client sees this server."""
    site, host = site_of(connection), connection.headers.get("host", "").lower()
    public = site.shared_url if is_from_afar(connection) else site.public_url
    return public if public and public.partition("://")[2] == host else f"http://{host}"


def address_of(connection: HTTPConnection) -> str:
    """The key for per-address limits. One IPv6 household has a whole /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.ip_network((int(address), 64), strict=False))
    return host
