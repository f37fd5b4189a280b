"""What a person has learnt: their attempts at puzzles and lessons, and their skill."""

from trouble.app.operation import Call, operation
from trouble.app.operations.family import edit, person_in
from trouble.engine.errors import TroubleError
from trouble.engine.messages import say
from trouble.engine.text import quoted
from trouble.family.family import Family
from trouble.family.people import now_ms
from trouble.family.practice import MOST_TASKS, Practice, Times
from trouble.learn.attempts import TASK


@operation("POST", "/app/family/people/{person}/attempts")
async def record_attempt(call: Call, person: str, task: str, solved: bool) -> None:
    """Keep a person's answer to a puzzle, or that they have finished the task `lesson-KEY`."""

    def record(family: Family) -> None:
        own = person_in(family, person).id
        old = family.practice.get(own, Practice(id=own))
        times: Times = {task: (now_ms(),)}
        new = old.plus(Practice(id=own, solved=times) if solved else Practice(id=own, missed=times))
        if not TASK.fullmatch(task) or max(len(new.solved), len(new.missed)) > MOST_TASKS:
            raise TroubleError(say("It cannot hold {value} there.", value=quoted(task)))
        family.practice[own] = new

    await edit(call, record)
