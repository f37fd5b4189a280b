"""The rules in force, written out from the options so that they cannot disagree with play."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from trouble.engine.rules import Rules, nearest_edition
from trouble.engine.text import listed
from trouble.narration.moves import needs
from trouble.narration.words import counted

UNOFFICIAL = (
    "This project is unofficial. Trouble and Pop-O-Matic are trademarks of Hasbro, "
    "which has no part in it."
)


class EditionCard(NamedTuple):
    """An edition as it is offered to players."""

    title: str
    blurb: str


EDITION_CARDS = {
    "classic": EditionCard("Classic", "Every 6 pops again, and Finish needs an exact count."),
    "two-pop": EditionCard("Two-pop", "Like Classic, with at most two pops in a turn."),
    "modern": EditionCard("Modern", "A 1 brings the others out. Double Trouble. No exact count."),
    "warp": EditionCard("Warp", "Modern, with warps that carry you across the board."),
    "power": EditionCard("Power", "Modern, with a Power Die. Its faces are our own."),
    "quick": EditionCard("Quick", "Our own short game: two pegs, one already out."),
}


class Line(NamedTuple):
    """One rule. `mark` says that it is ours and not from a published rule sheet."""

    text: str
    mark: Literal["", "Our ruling", "House rule", "Our own faces"] = ""


class Section(NamedTuple):
    """The rules on one topic."""

    key: str
    title: str
    lines: list[Line]


def rules_title(rules: Rules) -> str:
    """The nearest edition's name, and whether anything differs from it."""
    name, changes = nearest_edition(rules)
    extras = {"teams": "in teams", "play_on": "for places"}
    notes = [note for option, note in extras.items() if changes.pop(option, False)]
    return ", ".join([EDITION_CARDS[name].title, *notes, *["with house rules"] * bool(changes)])


def edition_titles(names: list[str]) -> str:
    """Some editions by name, as in "Classic and Quick"."""
    if len(names) == len(EDITION_CARDS):
        return "Every edition"
    return listed((EDITION_CARDS[name].title for name in names), "and")


def rule_sections(rules: Rules) -> list[Section]:
    """Everything that a player needs to know under these rules."""
    sections = [
        Section("start", "Getting started", list(_start(rules))),
        Section("move", "Popping and moving", list(_moving(rules))),
        Section("again", "Popping again", list(_again(rules))),
        Section("bump", "Bumping", list(_bumping(rules))),
        Section("warp", "Warps", list(_WARPS if rules.warps else ())),
        Section("power", "The Power Die", list(_POWER if rules.power_die else ())),
        Section("finish", "Finishing and winning", list(_finishing(rules))),
    ]
    return [section for section in sections if section.lines]


def first_rule(rules: Rules) -> str:
    """Who starts."""
    if rules.first == "youngest":
        return "The youngest player starts."
    return "Everyone pops once, and the highest number starts."


def one_rule(rules: Rules) -> str:
    """What a 1 does."""
    return {
        "move": "A 1 moves a peg one space, like any other number.",
        "enter": "A 1 brings a peg out or moves a peg one space. It earns no extra pop.",
        "others_enter": "On a 1 you move nothing, and every opponent brings a peg out.",
    }[rules.one]


def pops_rule(rules: Rules) -> str:
    """How many pops a turn may have."""
    if rules.max_pops is None:
        return "Every 6 earns another pop, with no limit."
    if rules.max_pops == 1:
        return "A turn is one pop, even after a 6."
    return f"A 6 earns another pop, but a turn has at most {rules.max_pops} pops."


def blocked_six_rule(rules: Rules) -> str:
    """What a 6 with no move does."""
    if rules.blocked_six == "pop_again" and rules.max_pops != 1:
        return "A 6 that cannot be played still earns its pop."
    return "A 6 that cannot be played ends your turn."


def finish_rule(rules: Rules) -> str:
    """How a peg gets into Finish."""
    if rules.exact_finish:
        return "A peg needs an exact count to land on a free Finish space. Too many is no move."
    return "No exact count is needed: a peg that reaches Finish takes the deepest free space."


def in_finish_rule(rules: Rules) -> str:
    """What a peg may do once it is in Finish."""
    if rules.exact_finish:
        return "A peg in Finish may move deeper by exact count, even past another, but never back."
    return "A peg in Finish stays where it is."


def _start(rules: Rules) -> Iterator[Line]:
    pegs = counted(rules.pegs, "peg")
    yield Line(
        f"Each colour has {pegs}, and races once round the board from Home to Finish.",
        "" if rules.pegs == 4 else "House rule",
    )
    if rules.head_start:
        yield Line("Each colour begins with one peg on its Start.", "House rule")
    if rules.teams:
        yield Line("Opposite colours are one side: two colours each, or two pairs.")
        yield Line(
            "Each colour keeps its own turn. Treat a partner's peg as your own.", "Our ruling"
        )
    yield Line(f"{first_rule(rules)} Turns go clockwise.")
    if rules.first == "highest_pop":
        yield Line("Players who tie for the highest pop again.", "Our ruling")


def _moving(rules: Rules) -> Iterator[Line]:
    yield Line("Pop the die, and move one peg that many spaces clockwise.")
    yield Line(f"It takes {needs(rules)} to bring a peg from Home to Start. You may move instead.")
    yield Line(one_rule(rules), "House rule" if rules.one == "enter" else "")
    if rules.one == "others_enter":
        yield Line(
            "They come out clockwise from you, bumping as usual, unless their Start is closed.",
            "Our ruling",
        )
    yield Line("A peg may pass any peg, but never land on its own colour, even on Start.")
    yield Line("If you can move, you must. If you cannot, the pop is lost.")


def _again(rules: Rules) -> Iterator[Line]:
    yield Line(pops_rule(rules))
    if rules.max_pops != 1:
        yield Line(blocked_six_rule(rules))
        if rules.double_trouble:
            yield Line(
                "Ending on a Double Trouble space earns a pop too. With a 6, it is still one."
            )


def _bumping(rules: Rules) -> Iterator[Line]:
    yield Line("Land on an opponent, also when coming out, and that peg goes back to its Home.")
    if rules.safe_start:
        yield Line("A peg on its own Start cannot be landed on.", "House rule")
    yield Line(f"No {'other ' * rules.safe_start}space on the track is safe. Finish is safe.")


_WARPS = (
    Line("End your count on a warp, and your peg goes to its other end."),
    Line("You must warp, forward or back, and you bump opponents at both ends.", "Our ruling"),
    Line("The move is not allowed if you could not land on either one of the ends.", "Our ruling"),
)
_POWER = (
    Line("It pops with the die. We have not seen this edition's rule sheet.", "Our own faces"),
    Line("Boost: move two more, unless coming out. Only the die's own 6 earns a pop."),
    Line("Start: a peg may come out without a 6."),
    Line("Shield: the peg that you move takes your one shield, if it ends on the track."),
    Line("Nobody can land on a shielded peg. Its shield ends when it reaches Finish."),
    Line("The other three sides are blank. A pop with no move wastes its power."),
)


def _finishing(rules: Rules) -> Iterator[Line]:
    yield Line(finish_rule(rules))
    yield Line(in_finish_rule(rules))
    if rules.teams:
        yield Line("The first side with both colours in Finish wins.")
        yield Line("A colour that has finished is skipped.", "Our ruling")
        return
    yield Line("The first colour with all its pegs in Finish wins.")
    if rules.play_on:
        yield Line("The others play on for places. The move that finishes a colour earns no pop.")
