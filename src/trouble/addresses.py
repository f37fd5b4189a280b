"""How far away a host name or address can be reached from."""

import ipaddress


def is_loopback(host: str) -> bool:
    """Whether a name or address means this computer only."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_nearby(host: str) -> bool:
    """Whether a name or address works only on a home network."""
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".lan", ".home.arpa"))
