"""Answers that belong to no one table's views."""

from dataclasses import dataclass
from typing import Literal

Reach = Literal["computer", "network", "anywhere"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Network:
    """One of the server's addresses on a home network."""

    address: str
    kind: Literal["wifi", "cable", "other"]


@dataclass(slots=True, kw_only=True)
class Invitation:
    """How to reach a table, and from how far away the link works.

    While `url` leads through a tunnel, `local_url` is the link for the home network, if it has one.
    """

    url: str
    code: str
    reach: Reach
    can_invite_phones: bool
    can_stop_phones: bool
    networks: list[Network]
    local_url: str | None = None


@dataclass(slots=True, kw_only=True)
class Created(Invitation):
    """A new table. `token` is present if the request had none: keep it to be the host."""

    id: str
    token: str | None = None


@dataclass(frozen=True, slots=True)
class Found:
    """The table that a short code leads to."""

    id: str
