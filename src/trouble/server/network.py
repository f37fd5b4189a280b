"""Sockets to listen on, and this computer's addresses on its home network."""

import errno
import ipaddress
import socket

import ifaddr

from trouble.engine.errors import TroubleError

DEFAULT_PORT = 8765
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "vethernet")


def listen(host: str, port: int | None, *, exactly: bool) -> socket.socket:
    """A listening socket. Unless `exactly`, a taken port gives way to another."""
    wanted = DEFAULT_PORT if port is None else port
    for candidate in (*range(wanted, min(wanted + 10, 65_536)), 0):
        try:
            return bind(host, candidate)
        except OSError as error:
            if exactly or error.errno != errno.EADDRINUSE:
                reason = str(error.strerror).partition(" (while")[0]
                raise TroubleError(f"Cannot listen on {host} port {candidate}: {reason}.") from None
    raise TroubleError(f"There is no free port on {host}.")


def bind(host: str, port: int) -> socket.socket:
    """A socket that listens on exactly this address."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # Accepted sockets inherit this. Without it a state waits 40 ms behind the reply before it.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def home_addresses() -> list[str]:
    """This computer's private IPv4 addresses, the likeliest to be the Wi-Fi's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for ip in adapter.ips:
            address = ipaddress.ip_address(ip.ip) if isinstance(ip.ip, str) else None
            if (
                address
                and address.is_private
                and not (address.is_loopback or address.is_link_local)
            ):
                found.append((virtual, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(found)]
