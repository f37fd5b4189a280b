"""Ways of playing: the simple bots, and the five usual tips."""

from typing import Literal, NamedTuple

from trouble.bots import scores
from trouble.engine.messages import Words, say

Key = Literal["random", "gentle", "bumper", "tactical", "out", "bump", "spread", "behind", "rush"]


class Way(NamedTuple):
    """`kind` is one of those in `scores`."""

    kind: int
    title: Words
    how: Words


TIPS: dict[Key, Way] = {
    "out": Way(scores.COME_OUT, say("Come out early"), say("Bring a peg out whenever you can.")),
    "bump": Way(scores.BUMP, say("Bump them Home"), say("Bump whenever you can.")),
    "spread": Way(scores.SPREAD_OUT, say("Spread out"), say("Keep your pegs apart on the track.")),
    "behind": Way(
        scores.WATCH_BEHIND, say("Watch behind you"), say("Keep out of reach of pegs behind you.")
    ),
    "rush": Way(scores.RUSH, say("Rush to Finish"), say("Always move your front peg.")),
}
WAYS: dict[Key, Way] = {
    "random": Way(scores.RANDOM, say("Any peg"), say("Move any peg, by chance.")),
    "tactical": Way(scores.TACTICAL, say("Careful play"), say("Weigh every danger and chance.")),
    "gentle": Way(scores.GENTLE, say("Gentle play"), say("Bump only when there is no other move.")),
    "bumper": Way(
        scores.BUMPER,
        say("Cheeky play"),
        say("Bump, or else come out, or else move the front peg."),
    ),
    **TIPS,
}
