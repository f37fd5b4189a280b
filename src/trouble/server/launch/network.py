"""Sockets to listen on, and this computer's addresses on its home network."""

import errno
import ipaddress
import re
import socket
import sys
from contextlib import suppress
from typing import Any, ClassVar, Literal, NamedTuple
from weakref import WeakSet

import ifaddr

from trouble.engine.errors import TroubleError

DEFAULT_PORT = 8765
# On Windows the event loop crashes if it watches more than 512 sockets, its own included.
MAX_CONNECTIONS = 480 if sys.platform == "win32" else None
# Windows gives this error for a port that is reserved for Hyper-V or WSL, or is bound exclusively.
_WSAEACCES = 10013
# An adapter's name is its device on Linux and macOS, and its description on Windows.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|flannel|lx[cd]br|incusbr|br-|bridge\d|veth|virbr|vme?net|vnic|vbox"
    r"|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtualbox|vmware|hyper-v virtual|vpn|anyconnect|wireguard|wintun|tailscale|zerotier"
    r"|loopback"
)
_WIFI = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11")
_CABLE = re.compile(r"^(eth|en[dopsx])|ethernet|gbe")  # A Mac's en0 may be either.
Kind = Literal["wifi", "cable", "other"]


class HomeAddress(NamedTuple):
    """One of this computer's addresses that a phone might reach."""

    address: str
    kind: Kind = "other"
    prefix: int = 24

    def is_beside(self, other: str) -> bool:
        """Whether another address is on the same network as this one."""
        network = ipaddress.ip_network((self.address, self.prefix), strict=False)
        try:
            return ipaddress.ip_address(other) in network
        except ValueError:
            return False


class _CappedListener(socket.socket):
    """Closes each new connection while `MAX_CONNECTIONS` are open, counting all listeners."""

    _accepted: ClassVar[WeakSet[socket.socket]] = WeakSet()

    def accept(self) -> tuple[socket.socket, Any]:
        connection, address = super().accept()
        if sum(other.fileno() != -1 for other in self._accepted) == MAX_CONNECTIONS:
            connection.close()
            raise ConnectionAbortedError  # asyncio ignores this error, and keeps listening.
        self._accepted.add(connection)
        return connection, address


def raise_open_file_limit() -> None:
    """Allow as many open files as the system will. The usual 1,024 are used up by 250 tables."""
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 - not on Windows

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, yet refuses a high soft one. It always accepts 10,240.
        for wanted in (hard, 65_536, 24_576, 10_240):
            if wanted >= soft:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                    return


def listen(host: str, port: int | None, *, exactly: bool) -> socket.socket:
    """A listening socket. If the port is taken, another is used, unless `exactly` is set."""
    wanted = DEFAULT_PORT if port is None else port
    for candidate in (*range(wanted, min(wanted + 10, 65_536)), 0):
        try:
            return bind(host, candidate)
        except OSError as error:
            if exactly or not _is_taken(error):
                reason = str(error.strerror).partition(" (while")[0]
                raise TroubleError(f"Cannot listen on {host} port {candidate}: {reason}.") from None
    raise TroubleError(f"There is no free port on {host}.")


def bind(host: str, port: int) -> socket.socket:
    """A socket that listens on exactly this address."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # Accepted sockets inherit this. Without it, a message that follows another is delayed by 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":  # Or a peer that never reads would hold a closed socket for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    if MAX_CONNECTIONS:
        return _CappedListener(family, socket.SOCK_STREAM, fileno=listener.detach())
    return listener


def home_addresses() -> list[HomeAddress]:
    """The private IPv4 addresses of this computer's real adapters, the likeliest first."""
    found = {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        if _VIRTUAL.search(name):
            continue
        kind: Kind = "wifi" if _WIFI.search(name) else "cable" if _CABLE.search(name) else "other"
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and _is_at_home(ipaddress.IPv4Address(ip.ip)):
                found[ip.ip] = HomeAddress(ip.ip, kind, ip.network_prefix)
    return sorted(found.values(), key=_unlikeliness)


def _is_at_home(address: ipaddress.IPv4Address) -> bool:
    unusable = address.is_loopback or address.is_link_local or address.is_unspecified
    return address.is_private and not unusable


def _unlikeliness(home: HomeAddress) -> tuple[bool, bool, bool, str]:
    is_hotspot = home.address.startswith("192.168.137.")  # Windows' mobile hotspot.
    return is_hotspot, home.kind != "wifi", not home.address.startswith("192.168."), home.address


def _is_taken(error: OSError) -> bool:
    # `socket.create_server` raises a new error for the one that it caught, and drops `winerror`.
    codes = [getattr(each, "winerror", None) for each in (error, error.__context__)]
    return error.errno == errno.EADDRINUSE or _WSAEACCES in (error.errno, *codes)
