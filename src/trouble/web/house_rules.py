"""How a form leads a family through the house rules: by wishes, and then in groups."""

from typing import NamedTuple

from trouble.engine.messages import Words, say


class Wish(NamedTuple):
    """Some options that serve one purpose, with their settings as a form gives them."""

    title: Words
    about: Words
    picture: str
    options: dict[str, str]


class Group(NamedTuple):
    """Some options, each with a line on what it does."""

    title: Words
    picture: str
    lines: dict[str, Words]


WISHES = {
    # Translators: what a family may wish of the game. Each is a button that sets a few rules.
    "shorter": Wish(
        say("Shorter"),
        say("Two pegs each, and one begins on Start."),
        "quick",
        {"pegs": "2", "head_start": "true"},
    ),
    "waiting": Wish(
        say("Less waiting"),
        say("With no peg to move, any number brings one out."),
        "out",
        {"empty_track": "any_number"},
    ),
    "gentler": Wish(
        say("Gentler"),
        say("Your own Start is safe, and nobody has to bump."),
        "heart",
        {"safe_start": "true", "must_bump": "false", "bump_pops": "false"},
    ),
    "wilder": Wish(
        say("Wilder"),
        say("Warps, and spaces that earn another pop."),
        "warp",
        {"warps": "true", "double_trouble": "true"},
    ),
}

GROUPS = (
    Group(
        say("The race"),
        "sixes",
        {
            "teams": say("Opposite colours win together."),
            "pegs": say("Fewer pegs make a shorter game."),
            "head_start": say("Everyone has a peg to move from the first pop."),
            "first": say("Pop for it, or let the youngest go first."),
            "play_on": say("After the winner, the others race on."),
        },
    ),
    Group(
        say("Coming out"),
        "out",
        {
            "empty_track": say("Help for a player who is stuck at Home."),
            "one": say("A 1 can bring out your own peg, or everyone else's."),
            "must_enter": say("A peg that can come out must, and then makes room for the next."),
        },
    ),
    Group(
        say("Bumping"),
        "bump",
        {
            "safe_start": say("Nobody can bump a peg that stands on its own Start."),
            "must_bump": say("No sparing anyone: a move that bumps has to be played."),
            "bump_pops": say("Send a peg Home, and pop again."),
        },
    ),
    Group(
        say("Popping again"),
        "double",
        {
            "max_pops": say("A limit stops a lucky run from going on and on."),
            "blocked_six": say("Whether a 6 that moves nothing still earns another pop."),
            "third_six": say("Whether three 6s in a row are too much luck."),
        },
    ),
    Group(
        say("Reaching Finish"),
        "finish",
        {
            "exact_finish": say("Without it, a number that is too high gets you in too."),
            "lane": say("What pegs may do in the last four spaces."),
        },
    ),
    Group(
        say("Special spaces and dice"),
        "warp",
        {
            "double_trouble": say("End your move on one, and pop again."),
            "warps": say("End your count on a swirl, and zoom across the board."),
            "power_die": say("A second die can boost a peg, bring one out, or shield it."),
        },
    ),
)
