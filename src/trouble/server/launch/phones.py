"""Which home network phones may connect from. The choice is saved between runs."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from trouble.addresses import is_loopback
from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.folders import data_folder, write_private
from trouble.server.launch import network
from trouble.server.launch.network import HomeAddress
from trouble.table.refusal import Refusal

# Starts listening on one more address, and returns what stops that. Raises OSError if it cannot.
Listen = Callable[[str], Callable[[], None]]


class Phones:
    """Chooses `address`, which is the one in invitations. Each database has its own choice."""

    def __init__(self, host: str, database: str, listen: Listen) -> None:
        self._everywhere = host in ("0.0.0.0", "::")
        self.by_invitation = is_loopback(host)
        self.address = None if self._everywhere or self.by_invitation else host
        self.choices: list[HomeAddress] = []
        self._name = hashlib.sha256(database.encode(errors="replace")).hexdigest()[:16]
        self._listen = listen
        self._listening: dict[str, Callable[[], None]] = {}
        self._picked, self._invited = "", False
        with suppress(OSError, TroubleError, ValueError, LookupError, TypeError):
            kept = json.loads(self._file().read_bytes())
            self._picked, self._invited = str(kept["address"]), kept["invited"] is True

    def look_again(self) -> None:
        """Update `address` and `choices`, as the computer's networks and addresses can change."""
        if not (self._everywhere or (self.by_invitation and self._invited)):
            return
        self.choices = network.home_addresses()
        # An invitation is for one network, so a laptop that is taken to another stays closed.
        same = [choice for choice in self.choices if choice.is_beside(self._picked)]
        same.sort(key=lambda choice: choice.address != self._picked)
        self.address = self._open_first(same + self.choices if self._everywhere else same)

    def invite(self, address: str | None = None) -> None:
        """Listen for phones at this address, or at the likeliest, and save the choice."""
        if not (self._everywhere or self.by_invitation):
            return
        self.choices = network.home_addresses()
        if not self.choices:
            raise Refusal(
                "too_early", say("This computer is not on a home network. Join the Wi-Fi first.")
            )
        opened = self._open_first([c for c in self.choices if address in (None, c.address)])
        if opened is None:
            raise Refusal("too_early", say("Phones cannot reach the game on that network."))
        self.address = self._picked = opened
        self._invited = self._invited or self.by_invitation
        self._remember()

    def stop(self) -> None:
        """Take no more connections from the home network, in this run or the next."""
        if self.by_invitation:
            while self._listening:
                self._listening.popitem()[1]()
            self.address, self._invited = None, False
            self._remember()

    def _open_first(self, choices: list[HomeAddress]) -> str | None:
        # Earlier addresses stay open, for the phones that came in by them.
        for choice in choices:
            with suppress(OSError):
                if not (self._everywhere or choice.address in self._listening):
                    self._listening[choice.address] = self._listen(choice.address)
                return choice.address
        return None

    def _remember(self) -> None:
        with suppress(OSError, TroubleError):  # Then the choice lasts for this run.
            kept = {"address": self._picked, "invited": self._invited}
            write_private(self._file(), json.dumps(kept))

    def _file(self) -> Path:
        return data_folder() / f"phones-{self._name}.json"
