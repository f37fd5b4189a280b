"""The server's limits, and the counting that enforces them."""

import time
from dataclasses import dataclass, fields
from typing import Self

from trouble.engine.errors import TroubleError
from trouble.engine.text import keyword, listed, quoted
from trouble.family import backup


@dataclass(frozen=True)
class Limits:
    """Set far above what a household behind one address needs. `docs/hosting.md` explains each."""

    message_bytes: int = 8192
    upload_bytes: int = 1_000_000
    backup_bytes: int = backup.MAX_BYTES
    commands_per_second: int = 50
    reactions_per_minute: int = 12
    requests_per_minute: int = 3000
    sockets_per_address: int = 200
    games_per_hour: int = 300
    restored_steps_per_hour: int = 30_000_000
    code_guesses_per_minute: int = 10
    tables_in_memory: int = 20_000
    short_jobs: int = 200
    long_jobs: int = 8
    idle_seconds: int = 120
    unplayed_days: int = 30

    @classmethod
    def read(cls, changes: list[str]) -> Self:
        """The limits, with each `NAME=VALUE` applied."""
        names = [field.name for field in fields(cls)]
        chosen = {}
        for change in changes:
            name, _, value = (keyword(part).replace("-", "_") for part in change.partition("="))
            if name not in names:
                raise TroubleError(f"There is no limit {quoted(name)}. Choose {listed(names)}.")
            if not (value.isdecimal() and len(value) < 12 and int(value) > 0):
                raise TroubleError(f"The limit {name} must be a whole number above 0.")
            chosen[name] = int(value)
        return cls(**chosen)


class Rate:
    """A token bucket for each key: `amount` at once, refilled over `seconds`."""

    def __init__(self, amount: int, seconds: float) -> None:
        self._amount, self._seconds = amount, seconds
        self._buckets: dict[str, tuple[float, float]] = {}
        self._swept = time.monotonic()

    def allow(self, key: str = "", cost: int = 1) -> bool:
        """Take some tokens, if there are so many."""
        now = time.monotonic()
        if now - self._swept > self._seconds:
            recent = self._buckets.items()
            self._buckets = {k: bucket for k, bucket in recent if now - bucket[1] < self._seconds}
            self._swept = now
        tokens, then = self._buckets.get(key, (self._amount, now))
        tokens = min(self._amount, tokens + (now - then) * self._amount / self._seconds)
        self._buckets[key] = (tokens - cost if tokens >= cost else tokens, now)
        return tokens >= cost

    def refund(self, key: str) -> None:
        """Give back the token just taken."""
        if key in self._buckets:
            tokens, then = self._buckets[key]
            self._buckets[key] = (tokens + 1, then)
