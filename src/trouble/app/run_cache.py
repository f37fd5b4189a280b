"""The runs that have been played on the spot, kept so that a class plays each of them once."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from functools import partial

from trouble.app.jobs import Jobs
from trouble.engine.messages import say
from trouble.referee.odds.runs import Run, Tally, play_part
from trouble.referee.odds.studies import measured
from trouble.table.refusal import Refusal

_MOST_RUNS, _MOST_WAITING = 5000, 100


class RunCache:
    """One part is played at a time, so all of this takes one place among the long jobs."""

    def __init__(self) -> None:
        self._tallies: OrderedDict[Run, Tally] = OrderedDict()
        self._playing, self._waiting = asyncio.Lock(), 0

    def known(self, runs: Sequence[Run]) -> dict[Run, Tally]:
        """Each run's tally so far. The editions' large runs are whole from the start."""
        return {run: measured(run) or self._tallies.get(run, Tally()) for run in runs}

    async def advanced(self, runs: Sequence[Run], jobs: Jobs) -> dict[Run, Tally]:
        """The same after one more part, if any is left to play."""
        if self._are_whole(runs):
            return self.known(runs)
        if self._waiting >= _MOST_WAITING:
            raise Refusal("too_many", say("This server is busy. Please try again in a moment."))
        self._waiting += 1
        try:
            async with self._playing:
                if not self._are_whole(runs):  # Or those in front have finished them.
                    self._keep(await jobs.run_in_steps(partial(play_part, self.known(runs))))
        finally:
            self._waiting -= 1
        return self.known(runs)

    def _are_whole(self, runs: Sequence[Run]) -> bool:
        return all(tally.is_whole for tally in self.known(runs).values())

    def _keep(self, tallies: dict[Run, Tally]) -> None:
        for run, tally in tallies.items():
            self._tallies[run] = tally
            self._tallies.move_to_end(run)
        while len(self._tallies) > _MOST_RUNS:
            self._tallies.popitem(last=False)
