"""Finds which edition a family owns, in at most three questions."""

from typing import NamedTuple

from trouble.engine.messages import Words, say


class Ask(NamedTuple):
    """`answers` maps each answer's words to the next question's key, or to an edition.

    Where nothing more can be asked, `question` is our guess, and the answers are what it may be.
    """

    question: Words
    answers: dict[Words, str]
    is_guess: bool = False


FIRST = "dice"
FINDER = {
    "dice": Ask(
        say("How many dice come with your game?"),
        {
            say("Just one"): "board",
            say("Two, and the box says Power Die and Shield (2024)"): "power",
            say("Two, in a themed game"): "board",
        },
    ),
    "board": Ask(
        say("Which special spaces are on your track?"),
        {
            say("None, apart from the four Starts"): "sheet",
            say("Double Trouble spaces, but no warps (2013 and later)"): "modern",
            say("Double Trouble spaces, and warps at the corners (2013 to 2016)"): "warp",
        },
    ),
    "sheet": Ask(
        say("What does your rule sheet say?"),
        {
            say("Every 6 pops again (as in 2002)"): "classic",
            say("A turn has two pops at most"): "two-pop",
            say("On a 1, everyone else brings a peg out"): "modern",
            say("The sheet is lost"): "lost",
        },
    ),
    "lost": Ask(
        say("Without the sheet we can only guess: probably Classic. Two-pop has the same board."),
        {
            say("Classic: every 6 pops again"): "classic",
            say("Two-pop: a turn has two pops at most"): "two-pop",
        },
        is_guess=True,
    ),
}
