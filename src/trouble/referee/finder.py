"""Which edition is on the table? At most three questions tell."""

from typing import NamedTuple

from trouble.engine.messages import Words, say


class Ask(NamedTuple):
    """`answers` maps each answer's words to the next question's key, or to an edition."""

    question: Words
    answers: dict[Words, str]


FIRST = "dice"
FINDER = {
    "dice": Ask(
        say("How many dice come with your game?"),
        {say("Just one"): "board", say("Two: one is a Power Die"): "power"},
    ),
    "board": Ask(
        say("Which special spaces are on your track?"),
        {
            say("None, apart from the four Starts"): "sheet",
            say("Double Trouble spaces, halfway along each side"): "modern",
            say("Warps, joining opposite corners"): "warp",
        },
    ),
    "sheet": Ask(
        say("What does your rule sheet say?"),
        {
            say("Every 6 pops again"): "classic",
            say("A turn has two pops at most"): "two-pop",
            say("On a 1, everyone else brings a peg out"): "modern",
            say("The sheet is lost"): "classic",
        },
    ),
}
