"""The disputes that come up at a real board, each answered from the options."""

from collections.abc import Callable
from typing import NamedTuple

from trouble.engine.messages import Words, paragraph, say
from trouble.engine.rules import EDITIONS, Rules
from trouble.narration.rules import (
    blocked_six_rule,
    edition_titles,
    finish_rule,
    first_rule,
    in_finish_rule,
    one_rule,
    pops_rule,
)


class Scene(NamedTuple):
    """Red's pops from a position, while the turn is red's. The hindmost peg that can move does.

    `{in}` in the position stands for all but one of a colour's pegs, deep in Finish.
    """

    position: str
    dice: tuple[int, ...]
    option: str | None = None


class Question(NamedTuple):
    """A question, its answer under any edition, and scenes for the engine to play out."""

    title: Words
    answer: Callable[[Rules], Words]
    scenes: Callable[[Rules], list[Scene]]


def _always(text: Words) -> Callable[[Rules], Words]:
    return lambda _: text


def _scene(position: str, *dice: int, option: str | None = None) -> Callable[[Rules], list[Scene]]:
    return lambda _: [Scene(position, dice, option)]


def _blocked_six(rules: Rules) -> Words:
    if rules.exact_finish or rules.power_die:
        return blocked_six_rule(rules)
    return say("It cannot happen: Finish needs no exact count, so some peg can always use a 6.")


def _blocked_six_scenes(rules: Rules) -> list[Scene]:
    return [Scene("red=8,{in} blue=0*" if rules.power_die else "red=27,{in} blue=4", (6, 1))]


def _safe(rules: Rules) -> Words:
    if rules.double_trouble and rules.power_die:
        return say(
            "No. Neither Start nor Double Trouble is safe. "
            "Only Finish, and a peg with a shield (our own rule), are."
        )
    if rules.power_die:
        return say(
            "No. Neither Start nor any other space is safe. "
            "Only Finish, and a peg with a shield (our own rule), are."
        )
    if rules.double_trouble:
        return say("No. Neither Start nor Double Trouble is safe. Only Finish is.")
    return say("No. Neither Start nor any other space is safe. Only Finish is.")


def _six_onto_double(rules: Rules) -> Words:
    if rules.double_trouble:
        return say("One extra pop, not two.")
    return say("This edition has no Double Trouble spaces. The 6 earns its one pop.")


def _on_your_start(rules: Rules) -> Words:
    shield = say("If it has a shield (our own rule), you cannot come out.")
    return paragraph(
        say("You may come out on top of it, and it goes back Home."),
        shield if rules.power_die else None,
    )


def _who_starts(rules: Rules) -> Words:
    tie = say("Our ruling: those who tie for highest pop again.")
    return paragraph(first_rule(rules), tie if rules.first == "highest_pop" else None)


QUESTIONS = {
    "one": Question(say("What does a 1 do?"), one_rule, _scene("red=4 blue=", 1)),
    "pops": Question(
        say("How many pops can one turn have?"), pops_rule, _scene("red=2,{in} blue=", 6, 6, 2)
    ),
    "blocked-six": Question(
        say("What if a 6 cannot be played?"), _blocked_six, _blocked_six_scenes
    ),
    "exact": Question(
        say("Do I need an exact count to finish?"), finish_rule, _scene("red=27 blue=4", 5)
    ),
    "own-peg": Question(
        say("May I pass, or land on, my own peg?"),
        _always(say("You may pass any peg. You may never land on your own, even on Start.")),
        lambda _: [Scene("red=2,5 blue=", (3,)), Scene("red=2,5 blue=", (5,))],
    ),
    "must-move": Question(
        say("Must I move if I can?"),
        _always(say("Yes, even if the only move is one that you do not want.")),
        _scene("red=14 blue=2", 4),
    ),
    "safe": Question(
        say("Is Start or Double Trouble safe?"),
        _safe,
        lambda _: [Scene("red=12 blue=0", (2,)), Scene("red=8 blue=24", (2,))],
    ),
    "six-double": Question(
        say("What does a 6 onto Double Trouble earn?"),
        _six_onto_double,
        _scene("red=4,{in} blue=", 6, 2, 2),
    ),
    "your-start": Question(
        say("What if an opponent is on my Start?"), _on_your_start, _scene("red= blue=14", 6)
    ),
    "in-finish": Question(
        say("May a peg move inside Finish?"), in_finish_rule, _scene("red=F1 blue=4", 2)
    ),
    "arrows": Question(
        say("What do the arrows mean?"),
        _always(say("Only the way to go: clockwise. Landing on one does nothing.")),
        _scene("red=2 blue=", 5),
    ),
    "first": Question(say("Who starts?"), _who_starts, lambda _: []),
    "two-colours": Question(
        say("Can two players take two colours each?"),
        _always(
            say(
                "Yes: take opposite colours. Our ruling: each colour keeps its own turn, your two "
                "colours cannot land on each other, and you win when both are in."
            )
        ),
        _scene("red=11 green= blue=0 yellow=", 3, option="teams"),
    ),
    "places": Question(
        say("Can we play on for second and third place?"),
        _always(
            say(
                "The game ends with its winner, but you may agree to play on, "
                "skipping whoever is in."
            )
        ),
        _scene("red=26,{in} green=9 blue=4", 2, option="play_on"),
    ),
    "ludo": Question(
        say("How is Trouble different from Ludo and Sorry!?"),
        _always(
            say(
                "Ludo has a loose die and safe spaces. Sorry! has cards, swaps and slides. "
                "Trouble has its die in a dome, and no safe space on the track."
            )
        ),
        _scene("red=3 green=0 blue=", 4),
    ),
}


def answers(question: Question) -> list[tuple[Words, Words]]:
    """Each different answer, after the editions that give it."""
    groups: dict[Words, list[str]] = {}
    for name in EDITIONS:
        groups.setdefault(question.answer(Rules.edition(name)), []).append(name)
    return [(edition_titles(names), answer) for answer, names in groups.items()]
