"""One running server: its hub, its limits, and the addresses at which it can be reached."""

import hashlib
import hmac
import secrets
from collections import Counter
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from trouble.addresses import is_loopback, is_nearby
from trouble.app.shapes import Invitation, Network, Reach
from trouble.engine.errors import TroubleError
from trouble.engine.text import quoted
from trouble.folders import data_folder, write_private
from trouble.server.launch.phones import Phones
from trouble.server.limits import Guesses, Limits, Rate
from trouble.server.live.hub import Hub
from trouble.server.sharing.switch import Sharing


class Site:
    """What the routes share."""

    def __init__(self, hub: Hub, limits: Limits, host: str, port: int, public_url: str | None):
        self.hub, self.limits, self.port, self.public_url = hub, limits, port, public_url
        self.requests = Rate(limits.requests_per_minute, 60)
        self.new_games = Rate(limits.games_per_hour, 3600)
        self.restored_steps = Rate(limits.restored_steps_per_hour, 3600)
        self.guesses = {kind: Guesses(limits) for kind in ("table", "family")}
        self.reactions = Rate(limits.reactions_per_minute, 60)
        self.sockets: Counter[str] = Counter()
        self.catalogues = hub.push.catalogues
        self.computer_token = computer_token()
        # Good for this run only, so the link that holds it is worthless in a browser's history.
        self.ticket = secrets.token_urlsafe(12)
        self.local_url = _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
        # These two are set by a server that is not behind a proxy.
        self.phones: Phones | None = None
        self.sharing: Sharing | None = None
        self.travel: Path | None = None  # The travel edition's folder, if it is offered.

    @property
    def home_url(self) -> str | None:
        """Where phones on the home network find this server, if they can."""
        address = self.phones and self.phones.address
        return _url(address, self.port) if address else None

    @property
    def shared_url(self) -> str | None:
        """Where people far away find this server, while its tunnel is up."""
        return self.sharing.status.url if self.sharing else None

    def is_ticket(self, ticket: str) -> bool:
        """Whether this is the secret in the link that the command opened."""
        return hmac.compare_digest(hashed(ticket), hashed(self.ticket))

    def furthest_url(self, asked_at: str) -> str:
        """The address that most devices can reach, tunnels aside. `asked_at` is a request's own."""
        local = is_loopback(urlsplit(asked_at).hostname or "")
        if local and self.phones:
            self.phones.look_again()
        return self.public_url or (self.home_url if local else None) or asked_at

    def invitation(self, game: str, code: str, asked_at: str, *, is_computer: bool) -> Invitation:
        """The link that reaches furthest. `asked_at` is the address that the request used."""
        local, near = is_loopback(urlsplit(asked_at).hostname or ""), self.furthest_url(asked_at)
        host = urlsplit(near).hostname or ""
        only_here = near != self.home_url and is_loopback(host)
        reach: Reach = "computer" if only_here else "network" if is_nearby(host) else "anywhere"
        invitation = Invitation(
            url=f"{self.shared_url or near}/g/{game}",
            code=" ".join(code[start : start + 3] for start in range(0, len(code), 3)),
            reach="anywhere" if self.shared_url else reach,
            can_invite_phones=is_computer and only_here and not self.public_url,
            can_stop_phones=False,
            networks=[],
        )
        if self.shared_url and reach == "network":
            invitation.local_url = f"{near}/g/{game}"
        if is_computer and local and self.phones and self.phones.address:
            invitation.can_stop_phones = self.phones.by_invitation
            invitation.networks = [
                Network(address=choice.address, kind=choice.kind) for choice in self.phones.choices
            ]
        return invitation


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


def read_travel_folder(folder: Path) -> Path:
    """The site that `--travel` names."""
    folder = folder.expanduser()
    if not (folder / "service-worker.js").is_file():
        raise TroubleError(f"There is no travel edition in {folder}. `make site` writes one.")
    return folder


def _url(host: str, port: int, scheme: str = "http") -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"


def computer_token() -> str:
    """The token that all of this computer's browsers share, whatever the port."""
    token = secrets.token_urlsafe(32)
    with suppress(OSError, TroubleError):  # A service with no home folder has no browser either.
        path = data_folder() / "computer.key"
        kept = path.read_text("ascii", errors="ignore").strip() if path.exists() else ""
        if len(kept) == len(token):
            return kept
        write_private(path, token)
    return token
