"""Which edition is on the table? At most three questions tell."""

from typing import NamedTuple


class Ask(NamedTuple):
    """`answers` maps each answer's words to the next question's key, or to an edition."""

    question: str
    answers: dict[str, str]


FIRST = "dice"
FINDER = {
    "dice": Ask(
        "How many dice come with your game?",
        {"Just one": "board", "Two: one is a Power Die": "power"},
    ),
    "board": Ask(
        "Which special spaces are on your track?",
        {
            "None, apart from the four Starts": "sheet",
            "Double Trouble spaces, halfway along each side": "modern",
            "Warps, joining opposite corners": "warp",
        },
    ),
    "sheet": Ask(
        "What does your rule sheet say?",
        {
            "Every 6 pops again": "classic",
            "A turn has two pops at most": "two-pop",
            "On a 1, everyone else brings a peg out": "modern",
            "The sheet is lost": "classic",
        },
    ),
}
