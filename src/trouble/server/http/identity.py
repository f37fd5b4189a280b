"""Who is asking. There are no accounts: a device is a random token, in a cookie or a header."""

import ipaddress
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

from trouble.server import devices
from trouble.server.site import Site, hashed
from trouble.table.types import Device

DEVICE_COOKIE, COMPUTER_COOKIE = "trouble_device", "trouble_computer"
_SHORTEST_TOKEN = 20
COOKIE_SECONDS = 400 * 86_400  # The longest that browsers allow. Every page renews it.


def site_of(connection: HTTPConnection) -> Site:
    """The server that a request came to."""
    site: Site = connection.app.state.site
    return site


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
    return [hashed(token) for token in tokens if len(token) >= _SHORTEST_TOKEN]


async def device_of(connection: HTTPConnection) -> Device | None:
    """The device behind a request, unless it showed no token, or one that has been removed."""
    hashes, label = hashes_of(connection), label_of(connection)
    return await devices.device_with(site_of(connection).hub, hashes, label) if hashes else None


def label_of(connection: HTTPConnection) -> str:
    """What the device's family sees it as."""
    return devices.label_for(connection.headers.get("user-agent", ""))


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
    host, public = connection.headers.get("host", "").lower(), site_of(connection).public_url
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
