"""The rules that a puzzle's page reminds the player of."""

from trouble.app.operation import Call, operation
from trouble.engine.messages import say
from trouble.learn.puzzles import shipped
from trouble.learn.rules_at_stake import rules_at_stake
from trouble.table.refusal import Refusal


@operation("GET", "/app/puzzles/{id}/rules")
async def puzzle_rules(call: Call, id: str) -> list[str]:
    """The special rules that bear on a puzzle."""
    if (found := (await call.jobs.run(shipped)).get(id)) is None:
        raise Refusal("unknown", say("There is no puzzle at this link."))
    return [call.language.text(rule) for rule in rules_at_stake(found.position)]
