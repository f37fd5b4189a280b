"""Where notices can work: the addresses that last, and the browsers' own push services."""

import re
from urllib.parse import urlsplit

# A page chooses the address that we post to, so it is matched whole, and never parsed.
_SERVICE = re.compile(
    r"""https://(
        fcm\.googleapis\.com | jmt17\.google\.com  # Chrome and those built on it; Chromium
      | updates\.push\.services\.mozilla\.com      # Firefox
      | ([a-z0-9-]+\.)+push\.apple\.com            # Safari
      | ([a-z0-9-]+\.)+notify\.windows\.com        # Edge
    )/[!-~]+""",
    re.VERBOSE,
)


def is_push_service(endpoint: str) -> bool:
    """Whether an address is at one of the browsers' push services, over https."""
    return bool(_SERVICE.fullmatch(endpoint))


def is_lasting(origin: str) -> bool:
    """Whether the site can be installed, and send notices, at this address.

    Both need https, and are tied to the address. A quick tunnel has a new one on every run.
    """
    parts = urlsplit(origin)
    return parts.scheme == "https" and not (parts.hostname or "").endswith(".trycloudflare.com")
