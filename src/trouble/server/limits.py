"""The server's limits, and the counting that enforces them."""

import math
import time
from dataclasses import dataclass, fields
from typing import Self

from trouble.engine.errors import TroubleError
from trouble.engine.messages import Words
from trouble.engine.text import keyword, listed, quoted
from trouble.family import backup
from trouble.table.refusal import Refusal


@dataclass(frozen=True)
class Limits:
    """Set above what a class of 30 behind one address needs. `docs/hosting.md` explains each."""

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
    code_guesses_per_hour: int = 100
    tables_in_memory: int = 20_000
    short_jobs: int = 200
    long_jobs: int = 64
    bot_seconds: int = 5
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


class TooMany(Refusal):
    """A rate has been exceeded. The same request can succeed after `seconds`."""

    def __init__(self, words: Words, seconds: float) -> None:
        super().__init__("too_many", words)
        self.seconds = math.ceil(seconds)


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
        tokens = self._tokens(key, now)
        self._buckets[key] = (tokens - cost if tokens >= cost else tokens, now)
        return tokens >= cost

    def take(self, key: str, words: Words, cost: int = 1) -> None:
        """Take some tokens, or refuse with these words."""
        if not self.allow(key, cost):
            raise TooMany(words, self.wait(key, cost))

    def wait(self, key: str, cost: int = 1) -> float:
        """Seconds until there are so many tokens."""
        return max(cost - self._tokens(key, time.monotonic()), 0) * self._seconds / self._amount

    def _tokens(self, key: str, now: float) -> float:
        tokens, then = self._buckets.get(key, (self._amount, now))
        return min(self._amount, tokens + (now - then) * self._amount / self._seconds)


class Guesses:
    """Counts wrong codes. A device's own limit keeps one pupil from using up a whole class's."""

    def __init__(self, limits: Limits) -> None:
        self._devices = Rate(limits.code_guesses_per_minute, 60)
        self._addresses = Rate(limits.code_guesses_per_hour, 3600)

    def wait(self, address: str, device: str | None) -> float:
        """Seconds until this asker may be told whether a code is right."""
        return max(self._addresses.wait(address), self._devices.wait(device) if device else 0)

    def count(self, address: str, device: str | None) -> None:
        """Note a wrong code."""
        self._addresses.allow(address)
        if device:
            self._devices.allow(device)
