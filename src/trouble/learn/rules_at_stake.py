"""The rules that bear on a choice, of those that differ between editions."""

from collections.abc import Iterator

from trouble.engine.core import RING
from trouble.engine.messages import Words, say
from trouble.engine.position import Position
from trouble.learn.outcomes import outcome
from trouble.narration.rules import finish_rule, one_rule

_POWERS = {
    "boost": say("Boost: move two more, unless coming out. A boosted 4 is not a 6."),
    "start": say("Start: a peg may come out without a 6."),
    "shield": say("Shield: the peg that you move takes your one shield, if it ends on the track."),
}


def rules_at_stake(position: Position) -> Iterator[Words]:
    """Each is there for the sake of any legal move, so none gives the best one away."""
    rules, outcomes = position.rules, [outcome(position, move) for move in position.moves]
    threats = [threat for each in outcomes for threat in each.threats]
    if position.power in _POWERS:
        yield _POWERS[position.power]
    if position.power == "shield" or any(position.shield(c) is not None for c in position.colours):
        yield say("Nobody can land on a shielded peg. Its shield ends when it reaches Finish.")
    if any(each.warp for each in outcomes) or any(each.way == "warping" for each in threats):
        yield say("End your count on a warp, and your peg goes to its other end.")
    if any(each.extra_pop == "double_trouble" for each in outcomes):
        yield say("Ending on a Double Trouble space earns a pop too. With a 6, it is still one.")
    if any(each.popper != each.by for each in threats):
        yield one_rule(rules)
    if any(move.target >= RING for move in position.moves):
        yield finish_rule(rules)
