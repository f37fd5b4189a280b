"""How sharing stands, and the sentence that says so on a page or in a terminal."""

from dataclasses import dataclass
from typing import Literal

from trouble.engine.messages import Words, say

State = Literal["off", "missing", "starting", "sign_in", "consent", "failed", "on"]


@dataclass(frozen=True, slots=True)
class Status:
    """`link` is a page at which to sign in or consent. `output` is the program's last words."""

    state: State
    program: str = ""
    url: str | None = None
    link: str | None = None
    output: str = ""

    @property
    def words(self) -> Words:
        program = self.program
        return {
            "off": say("Nobody far away can reach this computer."),
            "missing": say(
                "To be reached from far away, this computer needs one of two free programs, "
                "which lends it an address on the internet. Install one, and try again."
            ),
            "starting": say("Starting {program}…", program=program),
            "sign_in": say("Open {program} and sign in. Sharing then starts.", program=program),
            "consent": say("{program} needs your consent, just this once.", program=program),
            "failed": say("{program} has stopped. Trying again…", program=program),
            "on": say("Sharing is on, at {address}", address=self.url or ""),
        }[self.state]
