"""The rules that a puzzle's page reminds the player of."""

from trouble.app.operation import Call, operation
from trouble.engine.position import Position
from trouble.engine.rules import Rules
from trouble.learn.rules_at_stake import rules_at_stake


@operation("GET", "/app/puzzle-rules")
async def puzzle_rules(call: Call, edition: str, position: str) -> list[str]:
    """The special rules that bear on a popped position."""
    found = rules_at_stake(Position.parse(position, Rules.edition(edition)))
    return [call.language.text(rule) for rule in found]
