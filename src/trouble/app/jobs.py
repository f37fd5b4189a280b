"""Slow work, such as replaying a log. The server and the worker each keep it away from moves.

A job is a function with its arguments bound. It may run in another process, so it can be pickled,
and it shares nothing with a live table.
"""

from collections.abc import Callable, Generator
from typing import Protocol, TypeVar

T = TypeVar("T")
# A job that takes seconds is a generator. It yields the share that is done, and returns its result.
InSteps = Generator[float, None, T]

# Stored text up to this length is one ordinary game, which replays in about a tenth of a second.
LONG_BYTES = 48_000


class Jobs(Protocol):
    """A place to run jobs."""

    async def run(self, job: Callable[[], T], *, is_long: bool = False) -> T:
        """Return a job's result. Raises a `too_many` refusal if too many are waiting."""

    async def run_in_steps(self, job: Callable[[], InSteps[T]]) -> T:
        """The same for a long job that can pause."""


def finish(job: Callable[[], InSteps[T]]) -> T:
    """Run all of a long job's steps at once."""
    steps = job()
    try:
        while True:
            next(steps)
    except StopIteration as end:
        result: T = end.value
        return result
