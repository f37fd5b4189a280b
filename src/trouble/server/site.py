"""One running server: its hub, its limits, and the addresses at which it can be reached."""

import hashlib
import hmac
import secrets
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from trouble.addresses import is_loopback, is_nearby
from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.engine.text import quoted
from trouble.folders import data_folder, write_private
from trouble.pages.catalogues import Catalogues
from trouble.server import network
from trouble.server.hub import Hub
from trouble.server.limits import Limits, Rate
from trouble.server.protocol import Invitation
from trouble.table.refusal import Refusal


class Site:
    """What the routes share."""

    def __init__(self, hub: Hub, limits: Limits, host: str, port: int, public_url: str | None):
        self.hub, self.limits, self.port, self.public_url = hub, limits, port, public_url
        self.requests = Rate(limits.requests_per_minute, 60)
        self.new_games = Rate(limits.games_per_hour, 3600)
        self.guesses = Rate(limits.code_guesses_per_minute, 60)
        self.reactions = Rate(limits.reactions_per_minute, 60)
        self.sockets: Counter[str] = Counter()
        self.catalogues = Catalogues()
        self.computer_token = _computer_token()
        # Good for this run only, so the link that holds it is worthless in a browser's history.
        self.ticket = secrets.token_urlsafe(12)
        self.listen_also: Callable[[str], None] | None = None
        everywhere = host in ("0.0.0.0", "::")
        self.local_url = _url(
            "127.0.0.1" if host == "0.0.0.0" else "::1" if everywhere else host, port
        )
        self.home_url: str | None = None
        if everywhere:
            self.home_url = next((_url(ip, port) for ip in network.home_addresses()), None)
        elif not is_loopback(host):
            self.home_url = self.local_url

    def is_ticket(self, ticket: str) -> bool:
        """Whether this is the secret in the link that the command opened."""
        return hmac.compare_digest(hashed(ticket), hashed(self.ticket))

    def invite_phones(self) -> None:
        """Start listening on the home network as well."""
        for address in () if self.home_url else network.home_addresses():
            with suppress(OSError):
                if self.listen_also:
                    self.listen_also(address)
                    self.home_url = self.home_url or _url(address, self.port)
        if not self.home_url:
            raise Refusal(
                "too_early", say("This computer is not on a home network. Join the Wi-Fi first.")
            )

    def invitation(self, game: str, code: str, asked_at: str, *, is_computer: bool) -> Invitation:
        """The link that reaches furthest. `asked_at` is the address that the request used."""
        local = is_loopback(urlsplit(asked_at).hostname or "")
        base = self.public_url or (self.home_url if local else None) or asked_at
        host = urlsplit(base).hostname or ""
        nearby, only_here = (
            is_nearby(host),
            base != self.home_url and is_loopback(host),
        )
        return Invitation(
            url=f"{base}/g/{game}",
            code=" ".join(code[start : start + 3] for start in range(0, len(code), 3)),
            reach="computer" if only_here else "network" if nearby else "anywhere",
            can_invite_phones=is_computer and only_here and not self.public_url,
        )


def hashed(token: str) -> str:
    """A token as it is stored. Tokens are long and random, so a plain hash is enough."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def read_public_url(text: str) -> str:
    """The origin that `--public-url` names."""
    try:
        parts = urlsplit(text.strip().lower())
        default_port = {"http": 80, "https": 443}[parts.scheme]
        if parts.hostname and parts.path in ("", "/") and not (parts.query or parts.username):
            return _url(parts.hostname, parts.port or default_port, parts.scheme).removesuffix(
                f":{default_port}"
            )
    except (KeyError, ValueError):
        pass
    raise TroubleError(
        f"--public-url is like https://trouble.example.org, with no path, not {quoted(text)}."
    )


def _url(host: str, port: int, scheme: str = "http") -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def _computer_token() -> str:
    """The token that all of this computer's browsers share, whatever the port."""
    token = secrets.token_urlsafe(32)
    with suppress(OSError, TroubleError):  # A service with no home folder has no browser either.
        path = data_folder() / "computer.key"
        kept = path.read_text("ascii", errors="ignore").strip() if path.exists() else ""
        if len(kept) == len(token):
            return kept
        write_private(path, token)
    return token
