"""Encrypting a notice (RFC 8291), signing it (RFC 8292) and posting it (RFC 8030)."""

import asyncio
import base64
import hashlib
import logging
import ssl
import time
from functools import lru_cache
from typing import Literal
from urllib.parse import urlsplit

import httpx
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from pydantic import AnyHttpUrl
from webpush import WebPush
from webpush.types import WebPushKeys, WebPushSubscription
from webpush.vapid import VAPID

from trouble.server.push.services import is_push_service
from trouble.server.sql.subscriptions import Recipient

log = logging.getLogger("trouble")
Outcome = Literal["sent", "gone", "try_again", "failed"]
_KEPT_SECONDS = 3 * 86_400  # How long a service holds a notice for a device that is off.
_SIGNATURE_SECONDS = 3 * 3600  # Apple asks for no more than one new signature an hour.
_AUTH_BYTES = 16


class Sender:
    """Posts notices. `tls` is None for the usual certificate authorities."""

    def __init__(self) -> None:
        self.is_allowed = is_push_service
        self.tls: ssl.SSLContext | None = None
        self.deadline = 10.0

    async def send(self, recipient: Recipient, notice: dict[str, str]) -> Outcome:
        """Post one notice. It takes the place of any with its `game` that is still undelivered."""
        endpoint = recipient.subscription.endpoint
        if not self.is_allowed(endpoint):
            return "gone"
        service = urlsplit(endpoint).hostname  # The rest is a secret, and stays out of the log.
        try:
            headers, body = await asyncio.to_thread(_request, recipient, notice)
            self.tls = self.tls or await asyncio.to_thread(httpx.create_ssl_context)
            async with (
                asyncio.timeout(self.deadline),
                httpx.AsyncClient(verify=self.tls, timeout=None, trust_env=False) as client,
                client.stream("POST", endpoint, headers=headers, content=body) as answer,
            ):
                status = answer.status_code  # A redirect is not followed, and no body is read.
        except ValueError:  # The row is damaged.
            return "gone"
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            log.warning("A notice did not reach %s: %s.", service, type(error).__name__)
            # After any other failure it may have arrived, and must not come twice.
            return "try_again" if isinstance(error, httpx.ConnectError) else "failed"
        if status in (404, 410):
            return "gone"
        if status < 300:
            return "sent"
        log.warning("%s refused a notice, with status %d.", service, status)
        return "try_again" if status == 429 or status >= 500 else "failed"


def new_keys() -> tuple[str, str]:
    """A public key as browsers take it, and its private key as PEM."""
    private, _, public = VAPID.generate_keys()
    return public, private.decode()


def are_keys(p256dh: str, auth: str) -> bool:
    """Whether a notice can be encrypted with what a browser sent."""
    try:
        point, secret = (
            base64.b64decode(f"{text}==", "-_", validate=False) for text in (p256dh, auth)
        )
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return len(secret) == _AUTH_BYTES and f"{p256dh}{auth}".isprintable()


def _request(recipient: Recipient, notice: dict[str, str]) -> tuple[dict[str, str], bytes]:
    to, private_key = recipient
    keys = WebPushKeys(auth=to.auth, p256dh=to.p256dh)
    target = WebPushSubscription(endpoint=AnyHttpUrl(to.endpoint), keys=keys)
    message = _library(private_key, to.site).get(notice, target)
    period = int(time.time() // _SIGNATURE_SECONDS)
    return (
        {
            "authorization": _signature(private_key, to.site, target.endpoint.host, period),
            "content-encoding": message.headers["content-encoding"],
            "content-type": "application/octet-stream",
            "ttl": str(_KEPT_SECONDS),
            "urgency": "high",  # A sleeping phone holds back any other.
            # The service can read this, and a game's id is the key to its table.
            "topic": hashlib.sha256(f"{notice['game']} {to.auth}".encode()).hexdigest()[:32],
        },
        message.encrypted,
    )


@lru_cache(maxsize=16)
def _library(private_key: str, site: str) -> WebPush:
    public = serialization.load_pem_private_key(private_key.encode(), None).public_key()
    pem = public.public_bytes(
        serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    # A service wants to know who is sending, and Apple's refuses a made-up domain.
    return WebPush(private_key.encode(), pem, subscriber=f"trouble@{site}")


@lru_cache(maxsize=256)
def _signature(private_key: str, site: str, service: str, _period: int) -> str:
    library = _library(private_key, site)
    return library.vapid.get_authorization_header(
        AnyHttpUrl(f"https://{service}"), library.subscriber, library.expiration
    )
