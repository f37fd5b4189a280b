"""How far away a host name or address can be reached from, and what we call ourselves there."""

import ipaddress

from trouble import __version__

USER_AGENT = f"Trouble/{__version__}"  # For every request of ours. Cloudflare refuses urllib's own.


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
