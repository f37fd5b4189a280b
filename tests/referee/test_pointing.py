"""The sentences that point at the board are true of it, and name no step."""

import re
from collections import Counter

import pytest

from tests.referee.test_messages import random_game
from trouble import Position, Rules
from trouble.engine.events import Blocked, Moved
from trouble.engine.pieces import COLOUR_NAMES
from trouble.narration import pointing
from trouble.narration.events import sentence

STEP = re.compile(r"step \d|Finish \d", re.IGNORECASE)
ORDERS = {
    1: ["the peg on the track"],
    2: ["the back peg", "the front peg"],
    3: ["the back peg", "the middle peg", "the front peg"],
    4: ["the back peg", "second peg from the back", "second peg from the front", "the front peg"],
}


def test_in_random_games_they_name_the_peg_that_moved_and_never_a_step():
    seen = Counter()
    for game in (random_game(seed, 400) for seed in range(40)):
        rules, events, befores = game.position.rules, [], []
        for before, _, happened, _ in game.history():
            for stuck in before.stuck:
                assert not STEP.search(str(pointing.why_not(stuck, before, COLOUR_NAMES)))
            events += happened
            befores += [before] * len(happened)
        every = pointing.pegs_before(events, game.position)
        for event, before, pegs in zip(events, befores, every, strict=True):
            shown = pointing.shown(event, pegs, rules, COLOUR_NAMES)
            text = str(shown or sentence(event, rules, COLOUR_NAMES))
            assert not STEP.search(text)
            if isinstance(event, Blocked) or (isinstance(event, Moved) and 0 <= event.source < 28):
                assert sorted(pegs) == sorted(before.pegs(event.colour))
            if isinstance(event, Moved) and 0 <= event.source < 28:
                racing = sorted(place for place in pegs if 0 <= place < 28)
                assert ORDERS[len(racing)][racing.index(event.source)] in text
                if "space" in text:
                    assert f" {before.die + 2 * (before.power == 'boost')} space" in text
                seen[len(racing)] += 1
    assert seen.keys() == ORDERS.keys()


@pytest.mark.parametrize(
    ("edition", "position", "expected"),
    [
        ("classic", "red=3,5 blue= die=2", "the back peg would land on its own colour"),
        ("classic", "red=3,27 blue= die=5", "the front peg would go past the end of Finish"),
        ("classic", "red=0 blue= die=6", "a peg from Home would land on its own colour"),
    ],
)
def test_a_peg_that_cannot_move_is_pointed_at(edition, position, expected):
    popped = Position.parse(position, Rules.edition(edition))
    told = [str(pointing.why_not(peg, popped, COLOUR_NAMES)) for peg in popped.stuck]
    assert f"Not that one: {expected}." in told
